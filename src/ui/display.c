/* The one file that talks to ncurses, which is used for output alone. */
#define NCURSES_WIDECHAR 1
#include "ui/display.h"

#include "base/array.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MOST_CELLS_A_SIDE = 1000, MANY_COLOURS = 256 };

static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";

struct Display {
    SCREEN *screen;
    bool coloured;
    Canvas shown; /* what ncurses holds */
};

static void set_up_colours(Display *display, Theme theme) {
    const char *no_colour = getenv("NO_COLOR");
    display->coloured = theme != THEME_MONO && !(no_colour && no_colour[0]) && has_colors() &&
                        start_color() == OK && use_default_colors() == OK &&
                        COLOR_PAIRS > STYLE_COUNT;
    for (Style style = STYLE_PLAIN; display->coloured && style < STYLE_COUNT; style++) {
        const int colour = style_colour(style, theme, COLORS == MANY_COLOURS);
        init_pair((short)(style + 1), (short)colour, COLOUR_DEFAULT);
    }
}

void display_send(const char *sequence) {
    fputs(sequence, stdout);
    fflush(stdout);
}

void display_reset(Display *display) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(int_min(size.ws_row, MOST_CELLS_A_SIDE),
                    int_min(size.ws_col, MOST_CELLS_A_SIDE));
    erase();
    clearok(curscr, TRUE);
    canvas_reset(&display->shown, COLS, LINES);
}

static void release(Display *display) {
    if (display->screen) {
        endwin();
        delscreen(display->screen);
    }
    canvas_free(&display->shown);
    free(display);
}

Display *display_open(FILE *keyboard, Theme theme) {
    Display *display = calloc(1, sizeof *display);
    if (!display)
        return NULL;
    use_env(FALSE); /* LINES and COLUMNS would pin the size */
    display->screen = newterm(NULL, stdout, keyboard);
    if (!display->screen)
        display->screen = newterm("xterm-256color", stdout, keyboard);
    if (!display->screen || !tigetstr("cup")) {
        release(display);
        return NULL;
    }
    raw(); /* so that Ctrl-S freezes nothing; Ctrl-C and Ctrl-Z become our job */
    noecho();
    nonl();
    typeahead(-1);
    curs_set(0);
    leaveok(stdscr, TRUE);
    set_up_colours(display, theme);
    display_reset(display);
    display_send(PASTE_ON);
    return display;
}

void display_close(Display *display) {
    if (!display)
        return;
    display_send(PASTE_OFF);
    release(display);
}

void display_leave(void) {
    display_send(PASTE_OFF);
    endwin();
}

void display_return(Display *display) {
    refresh();
    display_reset(display);
    display_send(PASTE_ON);
}

Rect display_area(void) {
    return (Rect){0, 0, COLS, LINES};
}

static void show_cell(const Display *display, int x, int y, const Cell *cell) {
    wchar_t text[CELL_MAX_CODES + 1] = {0};
    for (size_t i = 0; i < CELL_MAX_CODES; i++)
        text[i] = (wchar_t)cell->codes[i];
    /* A blank needs no colour, and is cheaper to send without one. */
    const Style style = cell->codes[0] == ' ' && !cell->reversed ? STYLE_PLAIN : cell->style;
    const bool tinted = display->coloured && LOOKS[style].of_256 != COLOUR_DEFAULT;
    cchar_t wide;
    setcchar(&wide, text, (LOOKS[style].bold ? A_BOLD : 0) | (cell->reversed ? A_REVERSE : 0),
             (short)(tinted ? style + 1 : 0), NULL);
    mvadd_wch(y, x, &wide);
}

static bool cells_are_same(const Cell *a, const Cell *b) {
    return memcmp(a->codes, b->codes, sizeof a->codes) == 0 && a->style == b->style &&
           a->reversed == b->reversed;
}

size_t display_show(Display *display, const Canvas *canvas) {
    size_t changed = 0;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            Cell *shown = canvas_cell(&display->shown, x, y);
            if (shown && cells_are_same(cell, shown))
                continue;
            if (shown)
                *shown = *cell;
            if (cell->codes[0])
                show_cell(display, x, y, cell);
            changed++;
        }
    }
    refresh();
    return changed;
}
