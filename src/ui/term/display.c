/* The one file that talks to ncurses, which sets the terminal up and knows its sequences. Frames
 * are encoded by wire.c, in about half the bytes that ncurses would send. */
#include "ui/term/display.h"

#include "base/int.h"
#include "ui/term/wire.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

enum { MOST_CELLS_A_SIDE = 1000, FEW_COLOURS = 8, MANY_COLOURS = 256 };

static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";

static const char *const CAPABILITIES[SEQUENCE_COUNT] = {
    [SEQUENCE_MOVE] = "cup",  [SEQUENCE_ROW] = "vpa",        [SEQUENCE_COLUMN] = "hpa",
    [SEQUENCE_LEFT] = "cub1", [SEQUENCE_CLEAR_RIGHT] = "el", [SEQUENCE_PLAIN] = "sgr0",
    [SEQUENCE_BOLD] = "bold", [SEQUENCE_REVERSE] = "rev",    [SEQUENCE_COLOUR] = "setaf",
};

struct Display {
    SCREEN *screen;
    Wire wire;
};

/* Leaves out the delays, written as $<5>, that only a terminal with no flow control needs. */
static void add_sequence(const Wire *wire, Sequence sequence, int first, int second, Buffer *out) {
    const char *text = wire->sequences[sequence];
    if (text && strchr(text, '%'))
        text = tiparm(text, first, second);
    for (; text && *text; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>');
        else
            buffer_add_char(out, *text);
    }
}

static void learn_terminal(Wire *wire, Theme theme) {
    wire->add = add_sequence;
    for (Sequence sequence = SEQUENCE_MOVE; sequence < SEQUENCE_COUNT; sequence++)
        wire->sequences[sequence] = tigetstr(CAPABILITIES[sequence]);
    if (!wire->sequences[SEQUENCE_PLAIN])
        wire->sequences[SEQUENCE_BOLD] = wire->sequences[SEQUENCE_REVERSE] =
            wire->sequences[SEQUENCE_COLOUR] = NULL;
    wire->corner_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
    const char *no_colour = getenv("NO_COLOR");
    const int colours = theme == THEME_MONO || (no_colour && no_colour[0]) ? 0 : tigetnum("colors");
    for (Style style = STYLE_PLAIN; style < STYLE_COUNT; style++)
        wire->colours[style] = colours < FEW_COLOURS
                                   ? COLOUR_DEFAULT
                                   : (int16_t)style_colour(style, theme, colours == MANY_COLOURS);
}

/* A terminal that has gone is noticed by whoever reads it. */
static void send_bytes(Span bytes) {
    while (bytes.length > 0) {
        const ssize_t sent = write(STDOUT_FILENO, bytes.start, bytes.length);
        if (sent > 0)
            bytes = (Span){bytes.start + sent, bytes.length - (size_t)sent};
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

/* Puts the ink and the cursor back as ncurses left them, before it is called on again. */
static void hand_back(Display *display) {
    Wire *wire = &display->wire;
    buffer_clear(&wire->bytes);
    add_sequence(wire, SEQUENCE_PLAIN, 0, 0, &wire->bytes);
    add_sequence(wire, SEQUENCE_MOVE, 0, 0, &wire->bytes);
    send_bytes(buffer_span(&wire->bytes));
}

void display_send(const char *sequence) {
    send_bytes(span_of(sequence));
}

void display_reset(Display *display) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(int_min(size.ws_row, MOST_CELLS_A_SIDE),
                    int_min(size.ws_col, MOST_CELLS_A_SIDE));
    if (display->wire.shown.cells)
        hand_back(display);
    clearok(curscr, TRUE);
    refresh();
    wire_reset(&display->wire, COLS, LINES);
}

static void release(Display *display) {
    if (display->screen) {
        endwin();
        delscreen(display->screen);
    }
    wire_free(&display->wire);
    free(display);
}

/* Asked apart, since a newterm that fails leaks. */
static bool is_terminal_known(void) {
    if (setupterm(NULL, STDOUT_FILENO, &(int){0}) != OK)
        return false;
    del_curterm(cur_term);
    return true;
}

Display *display_open(FILE *keyboard, Theme theme) {
    Display *display = calloc(1, sizeof *display);
    if (!display)
        return NULL;
    use_env(FALSE);   /* LINES and COLUMNS would pin the size */
    use_tioctl(TRUE); /* and some terminals, such as Linux's console, have none on file */
    display->screen = newterm(is_terminal_known() ? NULL : "xterm-256color", stdout, keyboard);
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
    learn_terminal(&display->wire, theme);
    display_reset(display);
    display_send(PASTE_ON);
    return display;
}

void display_close(Display *display) {
    if (!display)
        return;
    hand_back(display);
    display_send(PASTE_OFF);
    release(display);
}

void display_leave(Display *display) {
    hand_back(display);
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

size_t display_show(Display *display, const Canvas *canvas) {
    const size_t changed = wire_encode(&display->wire, canvas);
    send_bytes(buffer_span(&display->wire.bytes));
    return changed;
}
