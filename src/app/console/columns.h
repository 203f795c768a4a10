/* Lines up a table for the terminal. */
#ifndef OWLBEAST_APP_CONSOLE_COLUMNS_H
#define OWLBEAST_APP_CONSOLE_COLUMNS_H

#include "base/buffer.h"

enum { MOST_COLUMNS = 12 };

/* Adds `table` to `out` with its columns lined up, and empties `table`. Each of its lines is some
 * ASCII cells, each ended by a tab, and then any text. The cells are aligned to the right, and the
 * text follows unchanged. */
void columns_add(Buffer *out, Buffer *table);
/* One row of a table in --help: a name, its operand (or NULL), and help wrapped to 80 columns. */
void columns_add_help_row(Buffer *out, const char *name, const char *operand, const char *help);

#endif
