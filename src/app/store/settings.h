/* The optional settings file, owlbeast/settings under XDG_CONFIG_HOME. A host's guests do without.
 */
#ifndef OWLBEAST_APP_STORE_SETTINGS_H
#define OWLBEAST_APP_STORE_SETTINGS_H

#include "app/common/options.h"
#include "ui/term/terminal.h"

/* As terminal_open. Mistakes in the file are printed and passed over, and are no error. */
Terminal *settings_open_terminal(const Options *options, Report *report);

#endif
