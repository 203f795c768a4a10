/* What a player may be called, and when two names are too much alike. */
#ifndef OWLBEAST_APP_ACCOUNT_PLAYER_NAME_H
#define OWLBEAST_APP_ACCOUNT_PLAYER_NAME_H

#include "base/report.h"

enum { PLAYER_NAME_LENGTH = 20, PLAYER_NAME_SIZE = PLAYER_NAME_LENGTH * UTF8_MAX_BYTES + 1 };

/* Whether the name is safe to store and to show. Every name that a release has stored passes. */
bool player_name_check(const char *name, Report *report);
/* The same, and the stricter rules for a name that is being chosen now: it keeps to one script, and
 * cannot be mistaken for a player's ID. */
bool player_name_check_new(const char *name, Report *report);
/* True if the names differ only in case, or in letters that are drawn alike. */
bool player_names_look_alike(const char *a, const char *b);

#endif
