/* Reads and writes the value of the `entry` key. */
#ifndef OWLBEAST_LOAD_FORMAT_SEATS_H
#define OWLBEAST_LOAD_FORMAT_SEATS_H

#include "world/rulebook.h"

/* Reads `g`, `player` or `a, b`. The comma may be left out. */
bool seats_read(Place *at, Seats *seats, Report *report);
void seats_write(const Seats *seats, Buffer *out);

#endif
