/* Makes small puzzles from seeds. docs/reference/puzzles.md says what each one is sure to be. */
#ifndef OWLBEAST_ANALYSIS_PUZZLE_PUZZLE_H
#define OWLBEAST_ANALYSIS_PUZZLE_PUZZLE_H

#include "analysis/puzzle/puzzle_id.h"

/* Adds the puzzle to `out` as a map, which holds all its own rules. The text depends on `id` alone.
 * False after an error, or with no error if the Work was stopped. */
bool puzzle_write(PuzzleId id, Work *work, Buffer *out, Report *report);
/* The same puzzle, loaded. NULL in the same two cases. */
Scenario *puzzle_load(PuzzleId id, Work *work, Report *report);

#endif
