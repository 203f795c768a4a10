/* The help's reference to the rule language. */
#ifndef OWLBEAST_UI_GAME_VIEW_REFERENCE_H
#define OWLBEAST_UI_GAME_VIEW_REFERENCE_H

#include "ui/widgets/lines.h"

void view_add_reference(Lines *lines);

#endif
