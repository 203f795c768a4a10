/* Reads the names of things outside a script: glyphs, teams and modes. */
#ifndef OWLBEAST_LOAD_RULES_READ_LABEL_H
#define OWLBEAST_LOAD_RULES_READ_LABEL_H

#include "load/rules/parser.h"

/* A glyph, a team, `allies` or `enemies`. */
bool read_group(Parser *parser, int32_t *label);
/* The glyph of a monster to be spawned or morphed into. In an ability, `glyph` is that key's. */
bool read_monster(Parser *parser, int32_t *label);
/* `type` is LABEL_MODE or LABEL_OTHER_MODE. Whether anyone has the mode is checked at the end. */
bool read_mode(Parser *parser, LabelType type, int32_t *label);

#endif
