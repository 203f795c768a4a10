/* Reads the glyph that names a kind of actor. */
#ifndef OWLBEAST_LOAD_TEXT_READ_GLYPH_H
#define OWLBEAST_LOAD_TEXT_READ_GLYPH_H

#include "base/report.h"
#include "load/text/scan.h"
#include "world/rulebook.h"

/* Reads a glyph or `player`. KIND_NONE on an error. The kind may not be defined yet. */
KindId read_glyph(Place *at, Report *report);
/* Reports that no monster has a glyph. Always false. */
bool read_glyph_is_unknown(const Rulebook *rules, KindId id, Place place, Report *report);

#endif
