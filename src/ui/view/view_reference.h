/* The help's reference to the rule language. */
#ifndef OWLBEAST_UI_VIEW_VIEW_REFERENCE_H
#define OWLBEAST_UI_VIEW_VIEW_REFERENCE_H

#include "rules/action.h"
#include "ui/widgets/lines.h"

void view_add_reference(Lines *lines);
/* How an action is written, such as "rest N". */
void view_reference_form(const ActionSpec *action, char form[NAME_SIZE]);

#endif
