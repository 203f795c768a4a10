/* Quotes a user's text so that a shell, a spreadsheet or Markdown takes it as text. */
#ifndef OWLBEAST_APP_CONSOLE_QUOTE_H
#define OWLBEAST_APP_CONSOLE_QUOTE_H

#include "base/buffer.h"

/* Adds one word for sh. The shell turns it back into exactly the same bytes, yet the word holds no
 * control character, so a file's name cannot forge a line of a report. */
void quote_shell(Buffer *out, const char *text);
/* Adds one CSV field. Control characters become '?', and text that a spreadsheet could take for a
 * formula gets a ' before it. */
void quote_csv(Buffer *out, const char *text);
/* The same for the text in `scratch`, which it empties. If that ran out of memory, so does `out`.
 */
void quote_csv_take(Buffer *out, Buffer *scratch);
/* Adds text for a cell of a Markdown table. Control characters become '?'. */
void quote_markdown(Buffer *out, const char *text);
/* Adds text for the terminal, of any length. Control characters become '?'. */
void quote_plain(Buffer *out, const char *text);

#endif
