/* SHA-256, as in FIPS 180-4, whose names for the working variables are kept. */
#include "base/sha256.h"

#include <string.h>

enum { BLOCK_BYTES = 64, BLOCK_WORDS = 16, LENGTH_BYTES = 8, ROUNDS = 64, STATE_WORDS = 8 };

/* The first 32 bits of the fractional parts of the first primes' square roots, and cube roots. */
static const uint32_t FIRST_STATE[STATE_WORDS] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};
static const uint32_t ROUND_CONSTANTS[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static uint32_t rotate(uint32_t word, unsigned bits) {
    return word >> bits | word << (32 - bits);
}

static void make_schedule(const char *block, uint32_t schedule[ROUNDS]) {
    memset(schedule, 0, ROUNDS * sizeof *schedule);
    for (size_t i = 0; i < BLOCK_BYTES; i++)
        schedule[i / 4] = schedule[i / 4] << 8 | (unsigned char)block[i];
    for (size_t i = BLOCK_WORDS; i < ROUNDS; i++) {
        const uint32_t far = schedule[i - 15];
        const uint32_t near = schedule[i - 2];
        schedule[i] = schedule[i - 16] + (rotate(far, 7) ^ rotate(far, 18) ^ far >> 3) +
                      schedule[i - 7] + (rotate(near, 17) ^ rotate(near, 19) ^ near >> 10);
    }
}

static void add_block(uint32_t state[STATE_WORDS], const char *block) {
    enum { A, B, C, D, E, F, G, H };
    uint32_t schedule[ROUNDS];
    uint32_t work[STATE_WORDS];
    make_schedule(block, schedule);
    memcpy(work, state, sizeof work);
    for (size_t i = 0; i < ROUNDS; i++) {
        const uint32_t choice = (work[E] & work[F]) ^ (~work[E] & work[G]);
        const uint32_t majority = (work[A] & work[B]) ^ (work[A] & work[C]) ^ (work[B] & work[C]);
        const uint32_t sum_e = rotate(work[E], 6) ^ rotate(work[E], 11) ^ rotate(work[E], 25);
        const uint32_t sum_a = rotate(work[A], 2) ^ rotate(work[A], 13) ^ rotate(work[A], 22);
        const uint32_t mixed = work[H] + sum_e + choice + ROUND_CONSTANTS[i] + schedule[i];
        memmove(&work[B], &work[A], sizeof work - sizeof work[H]);
        work[E] += mixed;
        work[A] = mixed + sum_a + majority;
    }
    for (size_t i = 0; i < STATE_WORDS; i++)
        state[i] += work[i];
}

Sha256 sha256_of(Span message) {
    const uint64_t bits = (uint64_t)message.length * 8;
    uint32_t state[STATE_WORDS];
    memcpy(state, FIRST_STATE, sizeof state);
    for (; message.length >= BLOCK_BYTES; message = span_skip(message, BLOCK_BYTES))
        add_block(state, message.start);

    /* The rest is followed by a 1 bit, zeros and the length, which may need a second block. */
    char tail[2 * BLOCK_BYTES] = {0};
    const size_t size = message.length < BLOCK_BYTES - LENGTH_BYTES ? BLOCK_BYTES : sizeof tail;
    memcpy(tail, message.start, message.length);
    tail[message.length] = '\x80';
    for (size_t i = 0; i < LENGTH_BYTES; i++)
        tail[size - 1 - i] = (char)(bits >> 8 * i);
    for (size_t at = 0; at < size; at += BLOCK_BYTES)
        add_block(state, tail + at);

    Sha256 digest;
    for (size_t i = 0; i < SHA256_BYTES; i++)
        digest.bytes[i] = (char)(state[i / 4] >> (24 - 8 * (i % 4)));
    return digest;
}
