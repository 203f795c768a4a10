/* Lines up a table for the terminal. */
#ifndef OWLBEAST_APP_CONSOLE_COLUMNS_H
#define OWLBEAST_APP_CONSOLE_COLUMNS_H

#include "base/buffer.h"

enum { MOST_COLUMNS = 12 };

/* Each line of `table` is some ASCII cells, each ended by a tab, and then any text. The cells are
 * set flush right, and the text follows as it is. Empties `table`. */
void columns_add(Buffer *out, Buffer *table);
/* One row of a table in --help: a name, its operand (or NULL), and help wrapped to 80 columns. */
void columns_add_help_row(Buffer *out, const char *name, const char *operand, const char *help);

#endif
