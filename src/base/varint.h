/* Whole numbers packed seven bits to the byte, so that small ones take little room. They are only
 * ever kept in memory, so the reader trusts its input. */
#ifndef OWLBEAST_BASE_VARINT_H
#define OWLBEAST_BASE_VARINT_H

#include <stdint.h>

enum { VARINT_MAX_BYTES = 10, VARINT_BITS = 7, VARINT_MORE = 1 << VARINT_BITS };

/* Writes at `*at`, and moves it past the number. */
static inline void varint_put(uint8_t **at, uint64_t number) {
    for (; number >= VARINT_MORE; number >>= VARINT_BITS)
        *(*at)++ = (uint8_t)(number | VARINT_MORE);
    *(*at)++ = (uint8_t)number;
}

static inline uint64_t varint_get(const uint8_t **at) {
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += VARINT_BITS) {
        const uint8_t byte = *(*at)++;
        number |= (uint64_t)(byte % VARINT_MORE) << shift;
        if (byte < VARINT_MORE)
            return number;
    }
}

#endif
