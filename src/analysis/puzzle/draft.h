/* The board of a puzzle that is being worked on: how one is first drawn, and how it is changed. */
#ifndef OWLBEAST_ANALYSIS_PUZZLE_DRAFT_H
#define OWLBEAST_ANALYSIS_PUZZLE_DRAFT_H

#include "analysis/puzzle/theme.h"
#include "load/generate/generate_state.h"

enum { DRAFT_MOST_SIDE = 10, DRAFT_MOST_CELLS = DRAFT_MOST_SIDE * DRAFT_MOST_SIDE };

/* A value, which may be copied. It has one player, and everything else stands on bare floor. */
typedef struct {
    const Theme *theme;
    const Difficulty *difficulty;
    char cells[DRAFT_MOST_SIDE][DRAFT_MOST_SIDE]; /* glyphs by row, with a wall all round */
} Draft;

/* These three use only the dice of `gen`. In what they give, the player could walk to every cell
 * but those of wall, water and spikes, if there were no monsters. */
Draft draft_random(const Theme *theme, const Difficulty *difficulty, GenState *gen);
Draft draft_mutate(const Draft *draft, GenState *gen);
/* Moves a monster elsewhere or, if it can be spared, may take it away. */
Draft draft_shift_monster(const Draft *draft, Pos monster, GenState *gen);

/* Lists the monsters' cells in reading order, and returns how many there are. */
int32_t draft_find_monsters(const Draft *draft, Pos cells[DRAFT_MOST_CELLS]);
Draft draft_without(const Draft *draft, Pos monster);
/* Replaces the grid, actors and items of a Scenario. False when memory runs out. */
bool draft_apply(const Draft *draft, Scenario *scenario);

#endif
