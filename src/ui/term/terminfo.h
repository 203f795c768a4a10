/* Chooses the terminfo entry to draw with, and reads the keys that it describes. */
#ifndef OWLBEAST_UI_TERM_TERMINFO_H
#define OWLBEAST_UI_TERM_TERMINFO_H

#include "ui/term/escape.h"

/* Writes the name to give to newterm. It is $TERM if that is usable, and xterm-256color if $TERM is
 * unknown. */
void terminfo_choose(char *name, size_t size);
/* The keys of the entry that is open. The strings in it last until the display is closed. */
TerminalKeys terminfo_keys(void);

#endif
