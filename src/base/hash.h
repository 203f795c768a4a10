/* The integer mixer behind the dice and the state hash. Stored replays depend on every bit. */
#ifndef OWLBEAST_BASE_HASH_H
#define OWLBEAST_BASE_HASH_H

#include "base/text.h"

/* Folds `value` into `hash`, with the SplitMix64 finaliser. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t bits = (hash ^ value) + UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

static inline uint64_t hash_text(Span text) {
    uint64_t hash = 0;
    for (size_t i = 0; i < text.length; i++)
        hash = hash_mix(hash, (unsigned char)text.start[i]);
    return hash;
}

#endif
