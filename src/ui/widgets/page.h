/* A whole screen of scrolling text, as help and the message history use. */
#ifndef OWLBEAST_UI_WIDGETS_PAGE_H
#define OWLBEAST_UI_WIDGETS_PAGE_H

#include "ui/widgets/keys.h"

enum { PAGE_END = 1 << 30 }; /* a scroll position that means the bottom of any page */

Lines page_start(const Canvas *canvas);
/* Draws the lines and then frees them. True if there are more below. */
bool page_draw(Canvas *canvas, const char *title, Lines *lines, int *scroll);
/* The same, for a page that has keys of its own. */
bool page_draw_with_keys(Canvas *canvas, const char *title, const KeyTable *keys, Lines *lines,
                         int *scroll);
/* False for a key that closes the page: any that does not scroll it. */
bool page_key(int *scroll, Key key);

#endif
