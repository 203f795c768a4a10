/* Puts a canvas on standard output. There is one at a time. */
#ifndef OWLBEAST_UI_TERM_DISPLAY_H
#define OWLBEAST_UI_TERM_DISPLAY_H

#include "ui/term/canvas.h"

#include <stdio.h>

typedef struct Display Display;

/* Takes over the screen and makes the keyboard raw. NULL if the cursor cannot be moved. */
Display *display_open(FILE *keyboard, Theme theme);
/* Leaves the terminal as it was found. */
void display_close(Display *display);
/* Gives the terminal back for a while, and takes it again. */
void display_leave(Display *display);
void display_return(Display *display);
/* Takes up the window's size, and has the next frame drawn whole. */
void display_reset(Display *display);
Rect display_area(void);
/* Sends what has changed, and nothing if nothing has. Returns how many cells that was. */
size_t display_show(Display *display, const Canvas *canvas);
/* Sends a control sequence. */
void display_send(const char *sequence);

#endif
