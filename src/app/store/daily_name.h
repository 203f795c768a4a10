/* The two games of each day, and the names that their saves and scores go by. */
#ifndef OWLBEAST_APP_STORE_DAILY_NAME_H
#define OWLBEAST_APP_STORE_DAILY_NAME_H

#include "app/store/map_name.h"

#include <time.h>

typedef enum { DAILY_PUZZLE, DAILY_DESCENT, DAILY_KIND_COUNT } DailyKind;

extern const char *const DAILY_KIND_NAMES[DAILY_KIND_COUNT];

typedef struct {
    DailyKind kind;
    uint32_t day; /* as in base/date.h; 0 if this is not the game of any day */
} Daily;

/* Days begin at midnight UTC, so that they are the same for everyone. */
uint32_t daily_day_at(time_t moment);
uint32_t daily_today(void);
/* Such as "descent-2026-01-31". */
MapName daily_name(Daily daily);
/* Reads the name of a map, a save or a replay, as far as its first dot. */
Daily daily_of_name(const char *name);

#endif
