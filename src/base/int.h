/* Small arithmetic that every layer needs. */
#ifndef OWLBEAST_BASE_INT_H
#define OWLBEAST_BASE_INT_H

#include <stdint.h>

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* int_min for 64-bit unsigned values. */
static inline uint64_t int_least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* Returns `least` if `most` is below it. */
static inline int32_t int_clamp(int32_t value, int32_t least, int32_t most) {
    return int_max(least, int_min(value, most));
}

/* Stops at the ends of the 32-bit range, where a cast would wrap round. */
static inline int32_t int_saturate(int64_t value) {
    return value < INT32_MIN ? INT32_MIN : value > INT32_MAX ? INT32_MAX : (int32_t)value;
}

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* -1, 0 or 1, as for qsort. */
static inline int int_compare(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static inline uint64_t int_common_divisor(uint64_t a, uint64_t b) {
    return b ? int_common_divisor(b, a % b) : a;
}

#endif
