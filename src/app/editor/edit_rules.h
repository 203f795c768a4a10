/* The rule editor's part in the map editor. */
#ifndef OWLBEAST_APP_EDITOR_EDIT_RULES_H
#define OWLBEAST_APP_EDITOR_EDIT_RULES_H

#include "app/editor/edit_host.h"
#include "app/store/map_file.h"
#include "app/store/rule_drafts.h"
#include "ui/editor/editor.h"
#include "ui/term/terminal.h"
#include "ui/workshop/workshop.h"

/* Says so if the map has unsaved rule text from an earlier run. */
void edit_rules_greet(Editor *editor, RuleDrafts *drafts);
/* Opens the rule editor on the first turn of `map`, which is the map as it has been edited. `file`
 * is its text as it was saved, and `*kind` is KIND_NONE for a new monster. Text that is applied
 * goes into the editor's `new_rules`, and `*kind` is then the one whose draft holds it. `host` is
 * NULL except on a server. */
WorkshopRequest edit_rules(Editor *editor, Terminal *terminal, const EditHost *host,
                           RuleDrafts *drafts, MapFile *map, Span file, KindId *kind);

#endif
