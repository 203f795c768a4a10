/* The games in the data folder: unfinished ones in saves/, and the rest in replays/. */
#ifndef OWLBEAST_APP_STORE_SAVES_H
#define OWLBEAST_APP_STORE_SAVES_H

#include "app/disk/scratch_file.h"
#include "app/store/data_folder.h"
#include "timeline/timeline.h"

#define SAVES_FOLDER "saves"
#define REPLAYS_FOLDER "replays"

/* Gives a file that holds a whole game of this scenario a new name in saves/ or replays/, and
 * leaves that in `path`. The folder must exist. A failure changes nothing, and leaves its cause in
 * errno. */
bool saves_move_into(const Path *folder, const Scenario *scenario, Path *path);
/* Writes a game's text to a new file in one of those folders, and leaves it open in `file`. It is
 * locked before it gets its name, so that no other process can claim it first. */
bool saves_create(const DataFolder *data, const char *folder_name, const Scenario *scenario,
                  Span text, ScratchFile *file);
/* Writes a whole game to a new file in replays/. A failure leaves its cause in errno. */
bool saves_add_replay(const DataFolder *data, const Timeline *timeline);
/* Reads a replay or a save. */
Timeline *saves_read(const char *path, Report *report);
/* Whether a file holds a descent that began in release 1. It reads only the first few lines. */
bool saves_began_in_release_1(const char *path);
/* The unfinished games, newest first. */
void saves_list(const DataFolder *data, Listing *listing);
/* Finds the newest save of this scenario's map, other than the path `except`. False if there is
 * none. */
bool saves_find(const DataFolder *data, const Scenario *scenario, const char *except, Path *found);

#endif
