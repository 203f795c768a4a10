/* Growing arrays, and small arithmetic that every layer needs. */
#ifndef OWLBEAST_BASE_ARRAY_H
#define OWLBEAST_BASE_ARRAY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `items`, perhaps moved, with room for `needed`; or NULL, leaving `items` as it was. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
/* The same, and raises `count` to `needed`, which is more, with items of all zero bytes. */
void *array_extend(void *items, size_t *count, size_t *capacity, size_t needed, size_t item_size);

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* `least` wins if the range is empty. */
static inline int32_t int_clamp(int32_t value, int32_t least, int32_t most) {
    return int_max(least, int_min(value, most));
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
