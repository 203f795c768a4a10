/* Draws a canvas with ncurses. The rows that have changed are copied to stdscr, and ncurses works
 * out what to send. It never reads the keyboard: input.c does that. */
#include "ui/term/display.h"

#include "base/array.h"
#include "base/int.h"
#include "ui/term/palette.h"
#include "ui/term/terminfo.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_SCREEN_SIDE = 1000, TERM_NAME_SIZE = 256 };

/* Bracketed paste has the terminal mark pasted text, so that it is not played as keys. */
static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";

struct Display {
    SCREEN *screen;
    Palette palette;
    Canvas shown;                 /* what stdscr holds */
    cchar_t row[MAX_SCREEN_SIDE]; /* working space for draw_row */
};

/* Errors are ignored here. A terminal that has gone away is noticed when the keyboard is read. */
void display_send(const char *sequence) {
    for (Span rest = span_of(sequence); rest.length > 0;) {
        const ssize_t sent = write(STDOUT_FILENO, rest.start, rest.length);
        if (sent > 0)
            rest = span_skip(rest, (size_t)sent);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

Rect display_area(void) {
    return (Rect){0, 0, int_min(COLS, MAX_SCREEN_SIDE), int_min(LINES, MAX_SCREEN_SIDE)};
}

bool display_has_shades(const Display *display) {
    return display->palette.depth >= DEPTH_256;
}

void display_reset(Display *display) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(int_min(size.ws_row, MAX_SCREEN_SIDE), int_min(size.ws_col, MAX_SCREEN_SIDE));
    erase();
    clearok(curscr, TRUE);
    refresh();
    canvas_reset(&display->shown, display_area().width, display_area().height);
}

void display_set_theme(Display *display, Theme theme) {
    display->palette = palette_start(theme);
    display_reset(display);
}

static void release(Display *display) {
    if (display->screen) {
        endwin();
        delscreen(display->screen);
    }
    canvas_free(&display->shown);
    free(display);
}

/* Until it has been through one endwin and refresh, ncurses flushes after every cursor move. That
 * splits a frame into many writes and, over SSH, many packets. So go through them now, with the
 * sequences that leave and enter the alternate screen emptied meanwhile, so that nothing flickers.
 */
static void buffer_whole_frames(void) {
    char *const sequences[] = {tigetstr("rmcup"), tigetstr("smcup")};
    char first_bytes[COUNT_OF(sequences)] = {0};
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        if (sequences[i]) {
            first_bytes[i] = sequences[i][0];
            sequences[i][0] = '\0';
        }
    }
    endwin();
    refresh();
    for (size_t i = 0; i < COUNT_OF(sequences); i++)
        if (sequences[i])
            sequences[i][0] = first_bytes[i];
}

Display *display_open(FILE *keyboard, Theme theme) {
    Display *display = calloc(1, sizeof *display);
    if (!display)
        return NULL;
    /* Take the size from the tty alone. LINES and COLUMNS in the environment would fix it for good,
     * and some terminfo entries, such as the Linux console's, have no size. */
    use_env(FALSE);
    use_tioctl(TRUE);
    char name[TERM_NAME_SIZE];
    terminfo_choose(name, sizeof name);
    display->screen = newterm(name, stdout, keyboard);
    if (!display->screen || !tigetstr("cup")) {
        release(display);
        return NULL;
    }
    raw(); /* Ctrl-S must not freeze the output. Ctrl-C and Ctrl-Z then arrive as ordinary keys. */
    noecho();
    nonl();
    typeahead(-1); /* terminal.c decides when to skip a frame, so never stop half-way through one */
    curs_set(0);
    leaveok(stdscr, TRUE);
    buffer_whole_frames();
    display_set_theme(display, theme);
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
    display_reset(display); /* the first refresh after endwin restores the terminal's modes */
    display_send(PASTE_ON);
}

static size_t count_changes(const Cell *row, const Cell *shown, int width) {
    size_t count = 0;
    for (int x = 0; x < width; x++)
        count += !cell_equals(&row[x], &shown[x]);
    return count;
}

static bool is_bare_floor(const Cell *cell) {
    return cell->shade != SHADE_NONE && cell->style == STYLE_FLOOR && !cell->reversed &&
           (cell->codes[0] == ' ' || cell->codes[0] == symbol_code(SYMBOL_FLOOR, true));
}

static void convert_cell(const Palette *palette, const Cell *cell, int pair, cchar_t *converted) {
    wchar_t text[CELL_MAX_CODES + 1] = {0};
    for (size_t i = 0; i < CELL_MAX_CODES; i++)
        text[i] = (wchar_t)cell->codes[i];
    /* Actors are bold. If the floor that they leave is too, a step costs no change of attributes.
     */
    const bool is_bold = LOOKS[cell->style].bold || is_bare_floor(cell);
    attr_t attributes = (is_bold ? A_BOLD : A_NORMAL) | (cell->reversed ? A_REVERSE : A_NORMAL);
    /* On terminals such as xterm-color, ncurses loses bold when it goes from coloured text to
     * uncoloured. Giving coloured text an attribute that shows nothing makes it send bold again. */
    if (pair != 0 && palette->colour_reset_clears_all)
        attributes |= A_LOW;
    /* The pair goes in the last argument, because its number may not fit in a short. */
    setcchar(converted, text, attributes, 0, &pair);
}

/* In reverse video the shade is the colour of the glyph, which a tint would make hard to read. */
static Shade shade_of(const Cell *cell) {
    return cell->reversed && cell->shade != SHADE_NONE ? SHADE_FLOOR : cell->shade;
}

/* A blank shows no text colour, so the blank squares of the chessboard are given the one that takes
 * fewest bytes to send. Elsewhere that would only break up runs of one colour. */
static ColourPair colours_of(const Palette *palette, const Cell *cell) {
    ColourPair colours = palette_colours(palette, cell->style, shade_of(cell));
    if (cell->shade == SHADE_FLOOR && cell->style == STYLE_FLOOR && cell->codes[0] == ' ' &&
        !cell->reversed)
        colours.foreground = COLOR_BLACK;
    return colours;
}

static void draw_row(Display *display, int y, const Cell *cells, int width) {
    const Palette *palette = &display->palette;
    ColourPair colours = {COLOUR_DEFAULT, COLOUR_DEFAULT};
    int count = 0;
    int pair = 0;
    for (int x = 0; x < width; x++) {
        const ColourPair next = colours_of(palette, &cells[x]);
        if (next.foreground != colours.foreground || next.background != colours.background)
            pair = palette_pair(palette, next.foreground, next.background);
        colours = next;
        if (cells[x].codes[0]) /* ncurses fills in the right half of a wide character itself */
            convert_cell(palette, &cells[x], pair, &display->row[count++]);
    }
    mvadd_wchnstr(y, 0, display->row, count);
}

const Canvas *display_shown(const Display *display) {
    return &display->shown;
}

size_t display_show(Display *display, const Canvas *canvas) {
    if (canvas->width != display->shown.width || canvas->height != display->shown.height)
        return 0; /* memory ran out for one of the two canvases */
    size_t changed = 0;
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = canvas_cell(canvas, 0, y);
        Cell *shown = canvas_cell(&display->shown, 0, y);
        const size_t changed_in_row = count_changes(row, shown, canvas->width);
        if (changed_in_row > 0) {
            draw_row(display, y, row, canvas->width);
            memcpy(shown, row, (size_t)canvas->width * sizeof *row);
        }
        changed += changed_in_row;
    }
    if (changed > 0)
        refresh();
    return changed;
}
