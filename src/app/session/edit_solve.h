/* The solver, run from the editor. */
#ifndef OWLBEAST_APP_SESSION_EDIT_SOLVE_H
#define OWLBEAST_APP_SESSION_EDIT_SOLVE_H

#include "load/format/source.h"
#include "ui/editor/editor.h"
#include "ui/term/terminal.h"

/* Shows its progress and its answer as the editor's notice. Any key stops it. */
void edit_solve(Editor *editor, Terminal *terminal, const Source *map);

#endif
