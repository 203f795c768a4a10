/* The menu on the terminal, for someone at their own machine or for a host's guest. */
#ifndef OWLBEAST_APP_MENU_MENU_LOOP_H
#define OWLBEAST_APP_MENU_MENU_LOOP_H

#include "app/guest/guest.h"

/* Runs until the user quits. `guest` may be NULL. Leaves in `exit_message` where the last game was
 * saved, and in the report any failure to save it. */
void menu_loop_run(Terminal *terminal, const DataFolder *data, Guest *guest, Buffer *exit_message,
                   Report *report);

#endif
