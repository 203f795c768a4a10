/* Replaces the grid in a map file and leaves the text around it untouched. The editor saves so. */
#ifndef OWLBEAST_LOAD_WRITE_SPLICE_GRID_H
#define OWLBEAST_LOAD_WRITE_SPLICE_GRID_H

#include "load/format/builder.h"
#include "load/text/source.h"

/* Reads a file in our format, as it was saved, as far as a ScenarioBuilder. It does not check
 * for faults that editing could fix, such as a missing exit or a mistake in a monster's lines.
 * Returns NULL after an error. The builder's Places point into freed text, so do not use them. */
ScenarioBuilder *splice_grid_read(const Source *raw, Report *report);
/* Writes the same file with another grid in it, as UTF-8. Its other lines, its line ends, its
 * indent, its unchanged rows and the comments after rows are kept. The result is read back as a
 * check. */
bool splice_grid(const Source *raw, const GlyphGrid *grid, Buffer *out, Report *report);

#endif
