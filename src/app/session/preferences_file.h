/* The optional settings file, owlbeast/settings under XDG_CONFIG_HOME. A host's guests do without.
 */
#ifndef OWLBEAST_APP_SESSION_PREFERENCES_FILE_H
#define OWLBEAST_APP_SESSION_PREFERENCES_FILE_H

#include "ui/term/terminal.h"

/* As terminal_open, with the preferences in the file. `ascii` forces ASCII whatever the file says.
 * Mistakes in the file are printed and skipped, and are not an error. */
Terminal *preferences_open_terminal(bool ascii, Report *report);

#endif
