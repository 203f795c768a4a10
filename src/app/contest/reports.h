/* A contest's results as text, CSV or JSON. Each reports on the entrants that were finished. */
#ifndef OWLBEAST_APP_CONTEST_REPORTS_H
#define OWLBEAST_APP_CONTEST_REPORTS_H

#include "app/contest/entrants.h"

/* For one seat. */
void marks_add_text(const Entrants *entrants, Buffer *out);
void marks_add_csv(const Entrants *entrants, Buffer *out);
void marks_add_json(const Entrants *entrants, Buffer *out);

/* For two. */
void standings_add_text(const Entrants *entrants, Buffer *out);
void standings_add_csv(const Entrants *entrants, Buffer *out);
void standings_add_json(const Entrants *entrants, Buffer *out);

#endif
