/* The optional settings file, owlbeast/settings under XDG_CONFIG_HOME, and the meaning of its
 * lines. */
#ifndef OWLBEAST_APP_SESSION_PREFERENCES_FILE_H
#define OWLBEAST_APP_SESSION_PREFERENCES_FILE_H

#include "app/store/conf_file.h"
#include "ui/term/terminal.h"

/* Reads the value of one setting. Its context is the Preferences to change. */
ConfReader preferences_read_setting;
/* As terminal_open, with the preferences in the file. `ascii` forces ASCII whatever the file says.
 * Mistakes in the file are printed and skipped, and are not an error. */
Terminal *preferences_open_terminal(bool ascii, Report *report);

#endif
