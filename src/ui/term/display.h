/* Draws a canvas on standard output with ncurses. Only one Display may be open at a time. */
#ifndef OWLBEAST_UI_TERM_DISPLAY_H
#define OWLBEAST_UI_TERM_DISPLAY_H

#include "ui/term/canvas.h"

#include <stdio.h>

typedef struct Display Display;

/* Takes over the screen and puts the keyboard in raw mode. Returns NULL if the terminal cannot move
 * its cursor. */
Display *display_open(FILE *keyboard, Theme theme);
/* Leaves the terminal as it was found. Accepts NULL. */
void display_close(Display *display);
/* Gives the terminal back to the shell, as before a suspend. */
void display_leave(void);
/* Takes the terminal over again after display_leave, and clears it. */
void display_return(Display *display);
/* Reads the window's size again and clears the screen, so that the next frame is drawn whole. */
void display_reset(Display *display);
/* Also clears the screen, as display_reset does. */
void display_set_theme(Display *display, Theme theme);
/* Whether the terminal and the theme allow enough colours for shades. */
bool display_has_shades(const Display *display);
/* The whole screen. */
Rect display_area(void);
/* Shows a canvas of the screen's size, and returns how many cells differ from the last one shown.
 * If none does, nothing is sent. */
size_t display_show(Display *display, const Canvas *canvas);
/* The canvas that was last shown. It is blank after display_reset. */
const Canvas *display_shown(const Display *display);
/* Sends a control sequence that terminfo has no name for. It must not move the cursor or draw. */
void display_send(const char *sequence);

#endif
