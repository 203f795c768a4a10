/* Quotes a user's text so that a shell, a spreadsheet or Markdown takes it as text. */
#ifndef OWLBEAST_APP_CONSOLE_QUOTE_H
#define OWLBEAST_APP_CONSOLE_QUOTE_H

#include "base/buffer.h"

/* One word for sh, which gives back every byte, and has no control character but a newline. */
void quote_shell(Buffer *out, const char *text);
/* One field. Controls become '?', and what could start a formula gets a ' before it. */
void quote_csv(Buffer *out, const char *text);
/* For a cell of a table. Controls become '?'. */
void quote_markdown(Buffer *out, const char *text);
/* For the terminal: as text_copy, with no limit on length. */
void quote_plain(Buffer *out, const char *text);

#endif
