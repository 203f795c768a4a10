/* Gets a puzzle ready to be played: from its save if it was left unfinished, or else from its seed.
 */
#ifndef OWLBEAST_APP_SESSION_PUZZLE_SOURCE_H
#define OWLBEAST_APP_SESSION_PUZZLE_SOURCE_H

#include "analysis/puzzle/puzzle_id.h"
#include "app/disk/listing.h"
#include "app/store/data_folder.h"

/* The newest save of the puzzle among these, or NULL. */
const char *puzzle_source_find_save(PuzzleId id, const Listing *saves);
/* Sets `save` to the file that the game was read from, or empties it. NULL after an error, or with
 * no error if the Work was stopped. */
Timeline *puzzle_source_open(PuzzleId id, const DataFolder *data, Work *work, Path *save,
                             Report *report);

#endif
