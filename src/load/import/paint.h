/* Step 3 of reading a grid: gives each symbol its meaning, and draws the result in our glyphs. */
#ifndef OWLBEAST_LOAD_IMPORT_PAINT_H
#define OWLBEAST_LOAD_IMPORT_PAINT_H

#include "load/import/dialect.h"

/* Gives the symbols that `given` names their meanings from it. Call this first. */
void paint_apply_legend(AsciiGrid *grid, const Legend *given);
/* Gives every symbol that is left a meaning, from the dialect or by guessing. */
bool paint_decide(AsciiGrid *grid, const Dialect *dialect, const Legend *given, Report *report);
/* Moves the cells of `grid` into `glyphs`, translated. The symbols stay. */
bool paint_glyphs(AsciiGrid *grid, const Dialect *dialect, GlyphGrid *glyphs, Report *report);
/* Lists the symbols that are on some cell: walls, then floors, then the rest. */
void paint_list_legend(const AsciiGrid *grid, Legend *legend);

#endif
