/* A map file as the editor sees it: a grid, and text round it that must come through untouched. */
#ifndef OWLBEAST_LOAD_FORMAT_SPLICE_GRID_H
#define OWLBEAST_LOAD_FORMAT_SPLICE_GRID_H

#include "load/format/builder.h"
#include "load/format/source.h"

/* Reads a file in our format, as it was saved, as far as a ScenarioBuilder. Faults that drawing
 * could mend, such as a missing exit, are not looked for. NULL after an error. The
 * ScenarioBuilder's places dangle. */
ScenarioBuilder *splice_grid_read(const Source *raw, Report *report);
/* The same file with another grid in it, as UTF-8. Its other lines, its line ends, its indent, its
 * unchanged rows and the comments after rows are kept. It is read back to be sure. */
bool splice_grid(const Source *raw, const GlyphGrid *grid, Buffer *out, Report *report);

#endif
