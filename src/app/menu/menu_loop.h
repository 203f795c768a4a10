/* The menu on the terminal, for someone at their own machine or for a host's guest. */
#ifndef OWLBEAST_APP_MENU_MENU_LOOP_H
#define OWLBEAST_APP_MENU_MENU_LOOP_H

#include "app/host/guest.h"

/* Until `q`. `guest` may be NULL. The last game's outcome is left in `exit_message` and the report.
 */
void menu_loop_run(Terminal *terminal, const DataFolder *data, Guest *guest, Buffer *exit_message,
                   Report *report);

#endif
