/* Lines up a table for the terminal. */
#ifndef OWLBEAST_APP_COMMON_COLUMNS_H
#define OWLBEAST_APP_COMMON_COLUMNS_H

#include "base/buffer.h"

enum { MOST_COLUMNS = 12 };

/* Each line of `table` is some ASCII cells, each ended by a tab, and then any text. The cells are
 * set flush right, and the text follows as it is. Empties `table`. */
void columns_add(Buffer *out, Buffer *table);

#endif
