/* A map file as the editor sees it: a grid, and text round it that must come through untouched. */
#ifndef OWLBEAST_LOAD_OUTLINE_H
#define OWLBEAST_LOAD_OUTLINE_H

#include "load/draft.h"
#include "load/source.h"

/* Reads a file in our format, as it was saved, as far as a Draft. Faults that drawing could mend,
 * such as a missing exit, are not looked for. NULL after an error. The Draft's places dangle. */
Draft *outline_read(const Source *raw, Report *report);
/* The same file with another grid in it, as UTF-8. Its other lines, its line ends, its indent, its
 * unchanged rows and the comments after rows are kept. It is read back to be sure. */
bool outline_splice(const Source *raw, const Sketch *grid, Buffer *out, Report *report);

#endif
