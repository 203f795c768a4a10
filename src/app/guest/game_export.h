/* Which of a guest's own games `get` may print. A game's file holds its seed and its whole map. */
#ifndef OWLBEAST_APP_GUEST_GAME_EXPORT_H
#define OWLBEAST_APP_GUEST_GAME_EXPORT_H

#include "app/store/data_folder.h"

/* Reads one of the guest's saves or replays. It refuses a day's game until that day has ended, and
 * every floor of a descent that has not. */
bool game_export_read(const DataFolder *data, const char *path, Buffer *text, Report *report);

#endif
