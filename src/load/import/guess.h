/* Works out from the picture what its symbols mean, where no dialect and no --legend has said.
 * Whatever is doubtful gets a warning that says how to choose otherwise. */
#ifndef OWLBEAST_LOAD_IMPORT_GUESS_H
#define OWLBEAST_LOAD_IMPORT_GUESS_H

#include "load/cut/ascii_grid.h"

/* Chooses the wall and the floor. It is an error if nothing shows which symbol is wall. */
bool guess_terrain(AsciiGrid *grid, Report *report);
/* Chooses the start and the exit, and lets our own glyphs mean what they do in our format. */
void guess_marks(AsciiGrid *grid, Report *report);
/* Makes floor of every symbol that still has no meaning, and lists them in a warning. */
void guess_leftovers(AsciiGrid *grid, Report *report);

/* Whether a symbol means something in a bare grid of ours. */
bool guess_is_our_glyph(const MapSymbol *symbol);
/* Whether the only undecided letters are one `s` and one `e`, with no `@`. In our format they are
 * monsters.
 */
bool guess_has_lone_s_and_e(const AsciiGrid *grid);

#endif
