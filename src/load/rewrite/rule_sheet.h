/* A rule sheet is the text of a game's scripts: sections that, laid over the built-in monsters,
 * give the rules in force. It keeps the map's own words wherever those are still true. The rule
 * editor compiles its text in place in the sheet, so the text means there what it will mean in the
 * map, `like` and all. */
#ifndef OWLBEAST_LOAD_REWRITE_RULE_SHEET_H
#define OWLBEAST_LOAD_REWRITE_RULE_SHEET_H

#include "load/text/source.h"
#include "world/rulebook.h"

/* What errors and the why panel call the text that is being edited. */
#define EDITED_TEXT_NAME "your text"

/* Makes the sheet for `rules`, from a map in our format that may say other things, or be empty. */
void rule_sheet_make(Span map, const Rulebook *rules, Buffer *sheet);
/* Adds one kind's text to edit: its section with all that it inherits from a built-in monster, and
 * the sheet's sections for its abilities. For a kind that `rules` lack, it adds a text to start
 * from. */
void rule_sheet_add_text(Span sheet, const Rulebook *rules, KindId id, Buffer *out);
/* The rules that the sheet gives with the sections of `text` in place of its own. The keys of the
 * whole map come from `rules`. NULL after an error. */
Rulebook *rule_sheet_compile(Span sheet, Span text, const Rulebook *rules, Report *report);
/* The first kind that a text has a section for, or KIND_NONE. */
KindId rule_sheet_subject(Span text);

#endif
