/* What the reports on marks and on standings share. */
#ifndef OWLBEAST_APP_CONTEST_REPORT_PARTS_H
#define OWLBEAST_APP_CONTEST_REPORT_PARTS_H

#include "app/contest/entrants.h"
#include "base/json.h"

/* One game of a contest, as `owlbeast step` can open it. */
typedef struct {
    const Entrant *seated[MOST_SEATS]; /* the second is NULL with one seat */
    uint64_t seed;
    size_t section; /* of [expect], from 1; 0 for none */
    uint32_t turn;  /* to open it at */
} ContestGame;

/* Adds the command that opens the game, as one line for sh with no control character in it. */
void entrants_add_command(const Entrants *entrants, ContestGame game, Buffer *out);
void entrants_json_command(const Entrants *entrants, ContestGame game, Json *json);

/* Adds a refused entrant's errors, as indented lines. */
void entrant_add_errors(const Entrant *entrant, Buffer *out);
/* Adds its first error as a CSV field, or as the member "error", which is null if it has none. */
void entrant_csv_error(const Entrant *entrant, Buffer *out);
void entrant_json_error(const Entrant *entrant, Json *json);

/* Opens the outermost object, and adds the members that describe the contest. */
void entrants_json_begin(const Entrants *entrants, Json *json);

#endif
