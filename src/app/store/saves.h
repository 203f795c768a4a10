/* The games in the data folder: unfinished ones in saves/, and the rest in replays/. */
#ifndef OWLBEAST_APP_STORE_SAVES_H
#define OWLBEAST_APP_STORE_SAVES_H

#include "app/store/data_folder.h"
#include "timeline/timeline.h"

/* Makes a new file for a game, in "saves" or "replays". Returns it open, or -1. */
int saves_create(const DataFolder *data, const char *folder_name, const Scenario *scenario,
                 Path *path);
/* Reads a replay or a save. */
Timeline *saves_read(const char *path, Report *report);
/* The unfinished games, newest first. */
void saves_list(const DataFolder *data, Listing *listing);
/* The newest of this scenario's map, other than `except`. False if there is none. */
bool saves_find(const DataFolder *data, const Scenario *scenario, const char *except, Path *found);

#endif
