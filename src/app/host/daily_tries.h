/* Whether a guest has had their one try at each of the day's games. It is kept in the file `tries`
 * of their folder, apart from their saves, so removing a save cannot give another. Only the guest's
 * one playing connection changes it. */
#ifndef OWLBEAST_APP_HOST_DAILY_TRIES_H
#define OWLBEAST_APP_HOST_DAILY_TRIES_H

#include "app/store/daily_name.h"
#include "app/store/data_folder.h"

typedef enum {
    TRY_UNUSED,
    TRY_BEGUN,
    TRY_OVER,
    TRY_UNKNOWN, /* the file cannot be read, so the guest neither plays nor sees the game */
} TryState;

TryState tries_state(const DataFolder *data, Daily daily);
/* Gives the error for TRY_UNKNOWN. Always false. */
bool tries_refuse_reading(Report *report);
/* A failure changes nothing. */
bool tries_set(const DataFolder *data, Daily daily, TryState state, Report *report);
/* Whether the guest may see other people's games of a map, given its name or a save's. Today's
 * games are closed until the guest's own try is over, and then `refusal`, unless it is NULL, says
 * so. */
bool tries_allow_viewing(const DataFolder *data, const char *name, char refusal[MESSAGE_SIZE]);

#endif
