/* A set of actors' ids that can be walked in order. Ids are never used again, so after many births
 * nearly all of them belong to the dead, and a walk must not pay for each. */
#ifndef OWLBEAST_WORLD_ID_SET_H
#define OWLBEAST_WORLD_ID_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ID_WORD_BITS = 64, ID_BLOCK_BITS = ID_WORD_BITS * ID_WORD_BITS };

/* A bit for each of ID_BLOCK_BITS ids. */
typedef struct {
    uint64_t words_in_use; /* a bit for each word that is not 0 */
    uint64_t words[ID_WORD_BITS];
} IdBlock;

/* Starts as {0}. */
typedef struct {
    IdBlock *blocks;
    size_t block_count;
} IdSet;

void id_set_free(IdSet *set);
/* Makes room for the ids below `count`. False when memory runs out. */
bool id_set_reserve(IdSet *set, size_t count);
/* The set has room for the id. */
void id_set_add(IdSet *set, uint32_t id);
void id_set_remove(IdSet *set, uint32_t id);
/* The lowest member that is `from` or higher, or UINT32_MAX if there is none. */
uint32_t id_set_next(const IdSet *set, uint32_t from);

#endif
