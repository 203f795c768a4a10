/* Gives an [expect] section the game that it describes: the map, changed by the section's own `set`
 * and `place` lines. */
#ifndef OWLBEAST_LOAD_SET_UP_H
#define OWLBEAST_LOAD_SET_UP_H

#include "load/rules/read_expect.h"

typedef struct {
    const Scenario *scenario; /* the map itself, or else `changed` */
    Scenario *changed;        /* NULL if the section has no set-up */
    Expectation expectation;  /* it borrows from both scenarios */
} ExpectedGame;

/* Reads the next section from `rest`, which starts as the map's `expectations`. Returns false if no
 * section is left. Otherwise free the game, and play it only if no error was reported. */
bool expected_game_read(const Scenario *map, Span *rest, ExpectedGame *game, Report *report);
void expected_game_free(ExpectedGame *game);

/* Returns the game of the section with this number, from 1. If the section has commands, it adds to
 * `commands` the text of one for each of its turns. The game has the section's first seed unless
 * `keeps_seed`. NULL after an error. */
Scenario *expected_game_open(const Scenario *map, size_t number, bool keeps_seed, Buffer *commands,
                             Report *report);
/* As expected_game_read, for the game that expected_game_open returned for that number. It already
 * has the section's set-up, so that is not applied again. */
bool expected_game_reread(const Scenario *opened, size_t number, ExpectedGame *game,
                          Report *report);

#endif
