/* A hill's folder, whose files docs/reference/hills.md describes. Each file is replaced whole, so
 * reading needs no lock. To change the hill, lock it and then read it. */
#ifndef OWLBEAST_APP_HILL_HILL_FILE_H
#define OWLBEAST_APP_HILL_HILL_FILE_H

#include "app/hill/hill.h"

enum { HILL_TABLE_VERSION = 1 };

/* Reads the answers, and the results that still hold for them. */
bool hill_read(Hill *hill, Report *report);

/* False if the lock is held by another process, which is no error, or else after one. The lock
 * lasts until hill_unlock or hill_close. */
bool hill_try_lock(Hill *hill, Report *report);
void hill_unlock(Hill *hill);

/* Stores an entry's text, if `hills-kib` leaves room for it. */
bool hill_write_answer(const Hill *hill, const HillEntry *entry, Report *report);
bool hill_remove_answer(const Hill *hill, PlayerId player, Report *report);
bool hill_write_table(const Hill *hill, Report *report);

#endif
