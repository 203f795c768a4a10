/* A bare grid of glyphs, on which tests model other games in plain C. It shares no rule with the
 * engine, so a classic map that keeps in step with its model is right by a second opinion. */
#ifndef OWLBEAST_TESTS_SUPPORT_MODEL_H
#define OWLBEAST_TESTS_SUPPORT_MODEL_H

#include "support/maps.h"

enum { MODEL_MAX_WIDTH = 64, MODEL_MAX_HEIGHT = 24 };

typedef struct {
    int width, height;
    char cells[MODEL_MAX_HEIGHT][MODEL_MAX_WIDTH];
    uint64_t dice; /* for test_random */
} Model;

static inline Pos pos_add(Pos cell, Pos step) {
    return (Pos){cell.x + step.x, cell.y + step.y};
}

/* Floor, with about that percentage of wall scattered over it. */
Model model_new(uint64_t seed, int width, int height, int wall_percent);
/* Everything off the grid is wall. */
char model_at(const Model *model, Pos cell);
void model_put(Model *model, Pos cell, char glyph);
/* Puts a glyph on that many floor cells, chosen at random. */
void model_scatter(Model *model, char glyph, int count);
/* Moves whatever is on `*cell` by a step, leaving floor, and updates `*cell`. */
void model_move(Model *model, Pos *cell, Pos step);
/* Lists the cells that hold any of these glyphs in reading order, which is the order in which
 * monsters act. Returns how many there are. `cells` may be NULL. */
int model_find(const Model *model, const char *glyphs, Pos *cells);
Pos model_player(const Model *model);
/* The one step, of eight, that points most directly from one cell to another. */
Pos model_toward(Pos from, Pos to);
/* A step of the player's onto floor or a potion, or no step, chosen at random. */
Pos model_random_step(Model *model, bool four_way);
/* The rows, joined by `|`, as sim_picture gives them. */
const char *model_picture(const Model *model);

/* Starts a game with the rules of a shipped map, on the model's grid in place of its own. */
Timeline *model_start(const Model *model, const char *map, uint64_t seed, Strings sets);
/* Plays a turn of the game, in which the player takes that step. */
void model_play(Timeline *sim, Pos step);
/* Fails the test, showing both, unless the game looks as the model does. */
void model_assert_same(const Model *model, const Timeline *sim);

#endif
