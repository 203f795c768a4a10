/* A set of ids, as a bitmap with a second level that says which of its words are in use. */
#include "world/id_set.h"

#include <stdlib.h>
#include <string.h>

void id_set_free(IdSet *set) {
    free(set->blocks);
    *set = (IdSet){0};
}

bool id_set_reserve(IdSet *set, size_t count) {
    const size_t needed = (count + ID_BLOCK_BITS - 1) / ID_BLOCK_BITS;
    if (needed <= set->block_count)
        return true;
    IdBlock *blocks = realloc(set->blocks, needed * sizeof *blocks);
    if (!blocks)
        return false;
    memset(blocks + set->block_count, 0, (needed - set->block_count) * sizeof *blocks);
    *set = (IdSet){blocks, needed};
    return true;
}

static uint32_t word_of(uint32_t id) {
    return id % ID_BLOCK_BITS / ID_WORD_BITS;
}

static uint64_t bit(uint32_t place) {
    return UINT64_C(1) << place % ID_WORD_BITS;
}

void id_set_add(IdSet *set, uint32_t id) {
    IdBlock *block = &set->blocks[id / ID_BLOCK_BITS];
    block->words[word_of(id)] |= bit(id);
    block->words_in_use |= bit(word_of(id));
}

void id_set_remove(IdSet *set, uint32_t id) {
    IdBlock *block = &set->blocks[id / ID_BLOCK_BITS];
    block->words[word_of(id)] &= ~bit(id);
    if (block->words[word_of(id)] == 0)
        block->words_in_use &= ~bit(word_of(id));
}

/* The id of the lowest bit in `bits`, which are some of those in one word of a block. */
static uint32_t lowest_id(size_t block, uint32_t word, uint64_t bits) {
    return (uint32_t)block * ID_BLOCK_BITS + word * ID_WORD_BITS + (uint32_t)__builtin_ctzll(bits);
}

uint32_t id_set_next(const IdSet *set, uint32_t from) {
    size_t block = from / ID_BLOCK_BITS;
    if (block >= set->block_count)
        return UINT32_MAX;
    const uint64_t rest_of_word = set->blocks[block].words[word_of(from)] & ~(bit(from) - 1);
    if (rest_of_word)
        return lowest_id(block, word_of(from), rest_of_word);
    uint64_t later_words = set->blocks[block].words_in_use & ~(2 * bit(word_of(from)) - 1);
    while (!later_words) {
        if (++block == set->block_count)
            return UINT32_MAX;
        later_words = set->blocks[block].words_in_use;
    }
    const uint32_t word = (uint32_t)__builtin_ctzll(later_words);
    return lowest_id(block, word, set->blocks[block].words[word]);
}
