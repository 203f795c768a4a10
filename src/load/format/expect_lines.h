/* Stores a map's [expect] sections as text, one "NUMBER TEXT" line for each line of the file. They
 * are parsed later, by read_expect, because their conditions may use params and modes that are not
 * final until every layer has been read. */
#ifndef OWLBEAST_LOAD_FORMAT_EXPECT_LINES_H
#define OWLBEAST_LOAD_FORMAT_EXPECT_LINES_H

#include "world/scenario.h"

/* Stores a line of a section, or the heading that starts one. */
void expect_keep_line(Buffer *kept, Place line);
/* Removes the next line from `rest`, which starts as the scenario's `expectations`. */
Place expect_take_line(const Scenario *scenario, Span *rest);
bool expect_is_heading(Place line);
/* Writes the stored lines as the map had them. */
void expect_write(const Scenario *scenario, Buffer *out);

#endif
