/* The solver, run from the editor. */
#ifndef OWLBEAST_APP_EDITOR_EDIT_SOLVE_H
#define OWLBEAST_APP_EDITOR_EDIT_SOLVE_H

#include "app/editor/edit_host.h"
#include "load/text/source.h"
#include "ui/editor/editor.h"
#include "ui/term/terminal.h"

/* What shows a search's progress as the editor's notice. It must not move during the search. */
typedef struct {
    Editor *editor;
    Terminal *terminal;
    SolveProgress progress;
    Work work;
    int64_t began, drawn;
} EditSearch;

/* Gives the budget for a search that any key stops. `host` is NULL except on a server, here and
 * below. */
SolveBudget edit_search_begin(EditSearch *search, Editor *editor, Terminal *terminal,
                              const EditHost *host);
/* Searches so, and leaves the answer as the editor's notice. */
void edit_solve(Editor *editor, Terminal *terminal, const EditHost *host, const Source *map);

#endif
