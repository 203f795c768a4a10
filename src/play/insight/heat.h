/* The field that the heat overlay shows: a figure for each cell, as the selected actor would weigh
 * it in its next move. */
#ifndef OWLBEAST_PLAY_INSIGHT_HEAT_H
#define OWLBEAST_PLAY_INSIGHT_HEAT_H

#include "play/play.h"

/* It may point into itself, so it must not be copied. */
typedef struct {
    /* Its `field` is the action's own, or else the distance to the target. For the player, or an
     * actor with no enemy, that is the distance to the actor itself. */
    Decision decision;

    /* The rest is private. */
    const World *world; /* in which the action is chosen */
    Fields *fields;
    World later;    /* a shallow copy, at the next turn in which the actor has a move */
    World *scratch; /* on which its lines of effects are applied; may be NULL */
} Heat;

typedef struct {
    int32_t least, most; /* `least` is the greater if no cell has a figure */
} HeatRange;

/* False if no living actor is selected, or memory runs out. Call heat_end only after true. */
bool heat_begin(Heat *heat, const Play *play);
void heat_end(Heat *heat);
/* False if the cell has no figure. Only a score can be negative. */
bool heat_at(const Heat *heat, Pos cell, int32_t *figure);
/* Over the cells of the grid that lie between two corners. */
HeatRange heat_range(const Heat *heat, Pos first, Pos last);
/* Which of `count` equal bands of the range holds a figure, from 0. */
int32_t heat_band(HeatRange range, int32_t figure, int32_t count);
/* Writes a figure in at most `room` characters, as "-37000", "-37k" or ".4M". False if it cannot.
 */
bool heat_write_figure(int32_t figure, size_t room, char out[WORD_SIZE]);

#endif
