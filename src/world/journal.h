/* Undoes the Effects of moves. Unlike a snapshot, it costs in proportion to what has changed, so
 * many variations can be tried on a World with a great many actors. */
#ifndef OWLBEAST_WORLD_JOURNAL_H
#define OWLBEAST_WORLD_JOURNAL_H

#include "world/effect.h"

typedef struct JournalEntry JournalEntry;

/* Starts as {0}. */
typedef struct {
    JournalEntry *entries; /* one for each Effect */
    size_t count, capacity;
    Mark *marks; /* the World's scent as it was before each EFFECT_SCENT, end to end */
    size_t mark_count, mark_capacity;
} Journal;

void journal_free(Journal *journal);
/* Call it just before an Effect of a move is applied. The World must already have all the slots
 * that its rules need (world_reserve_slots). False when memory runs out. */
bool journal_note(Journal *journal, const World *world, const Effect *effect);
/* Undoes the latest Effects, until the Journal has only `count` left. */
void journal_undo(Journal *journal, World *world, size_t count);

#endif
