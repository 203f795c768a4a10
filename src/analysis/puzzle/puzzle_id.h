/* Says which puzzle is meant, and names it for titles, files and sharing. */
#ifndef OWLBEAST_ANALYSIS_PUZZLE_PUZZLE_ID_H
#define OWLBEAST_ANALYSIS_PUZZLE_PUZZLE_ID_H

#include "timeline/timeline.h"

#define PUZZLE_NAME "puzzle"

enum { PUZZLE_MOST_DIFFICULTY = 5, PUZZLE_USUAL_DIFFICULTY = 3 };

typedef struct {
    uint64_t seed;
    uint32_t difficulty; /* from 1 to PUZZLE_MOST_DIFFICULTY */
    /* For the puzzle of a day, that date, as 20260131; otherwise 0. Such a puzzle goes by its date
     * alone. Its seed is written nowhere in it, so a server can keep the seed secret. */
    uint32_t day;
} PuzzleId;

/* The puzzle that everyone gets on a day, unless a server has a seed of its own for it. */
PuzzleId puzzle_id_of_day(uint32_t day);
/* The name of its file, saves and scores, such as "puzzle-d3-1234" or "puzzle-2026-01-31". */
void puzzle_id_stem(PuzzleId id, char stem[WORD_SIZE]);
/* Whether a name begins as those do. */
bool puzzle_id_is_stem(const char *name);
/* Gives a Scenario the puzzle's title, its file name, and as its seed the
 * number that the puzzle goes by. */
void puzzle_id_label(PuzzleId id, Scenario *scenario);
/* Whether a Scenario has been so labelled, even if it has since been saved or printed. A day's
 * puzzle comes back as from puzzle_id_of_day, since any other seed is not known. */
bool puzzle_id_read(const Scenario *scenario, PuzzleId *id);
/* One line for the winner to pass on. It gives away no move, and says what aid the player had. If
 * the game is not a won puzzle, it returns false and leaves `out` alone. */
bool puzzle_share_line(const Timeline *timeline, char *out, size_t size);

#endif
