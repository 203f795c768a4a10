/* The one file that talks to ncurses. It is used for output alone: keys are read by input.c, so
 * that one poll can wait for keys, signals and files, and can see a hangup. */
#define NCURSES_WIDECHAR 1
#include "ui/terminal.h"

#include "base/array.h"
#include "ui/signals.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 12, MOST_CELLS_A_SIDE = 1000, MANY_COLOURS = 256 };

struct Terminal {
    SCREEN *screen;
    FILE *keyboard;
    int signals;
    Canvas canvas;
    Input input;
    Key next_key; /* read ahead */
    bool coloured, ended;
};

int64_t terminal_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool locale_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static void set_up_colours(Terminal *terminal) {
    const char *no_colour = getenv("NO_COLOR");
    terminal->coloured = !(no_colour && no_colour[0]) && has_colors() && start_color() == OK &&
                         use_default_colors() == OK && COLOR_PAIRS > STYLE_COUNT;
    for (Style style = STYLE_PLAIN; terminal->coloured && style < STYLE_COUNT; style++) {
        const int colour = COLORS == MANY_COLOURS ? LOOKS[style].of_256 : LOOKS[style].of_8;
        init_pair((short)(style + 1), (short)(COLORS > MANY_COLOURS ? LOOKS[style].of_8 : colour),
                  COLOUR_DEFAULT);
    }
}

static void set_bracketed_paste(bool on) {
    fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
    fflush(stdout);
}

static void follow_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(int_min(size.ws_row, MOST_CELLS_A_SIDE),
                    int_min(size.ws_col, MOST_CELLS_A_SIDE));
    clearok(curscr, TRUE);
}

static bool start_curses(Terminal *terminal) {
    use_env(FALSE); /* LINES and COLUMNS would pin the size */
    terminal->screen = newterm(NULL, stdout, terminal->keyboard);
    if (!terminal->screen)
        terminal->screen = newterm("xterm-256color", stdout, terminal->keyboard);
    if (!terminal->screen || !tigetstr("cup"))
        return false;
    raw(); /* so that Ctrl-S freezes nothing; Ctrl-C and Ctrl-Z become our job */
    noecho();
    nonl();
    typeahead(-1);
    curs_set(0);
    leaveok(stdscr, TRUE);
    set_up_colours(terminal);
    follow_size();
    set_bracketed_paste(true);
    return true;
}

static void release(Terminal *terminal) {
    if (terminal->screen) {
        endwin();
        delscreen(terminal->screen);
    }
    if (terminal->signals >= 0)
        signals_end();
    if (terminal->keyboard && terminal->keyboard != stdin)
        fclose(terminal->keyboard);
    canvas_free(&terminal->canvas);
    free(terminal);
}

Terminal *terminal_open(bool ascii, Report *report) {
    Terminal *terminal = calloc(1, sizeof *terminal);
    if (!terminal) {
        report_no_memory(report);
        return NULL;
    }
    terminal->canvas.unicode = !ascii && locale_is_utf8();
    /* ASCII is the same in UTF-8, where ncurses does not send REP, which some emulators garble. */
    if (!locale_is_utf8())
        setlocale(LC_CTYPE, "C.UTF-8");
    const char *name = getenv("TERM");
    if (isatty(STDOUT_FILENO) && !(name && strcmp(name, "dumb") == 0))
        terminal->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    terminal->signals = terminal->keyboard ? signals_begin(STDOUT_FILENO) : -1;
    if (terminal->signals >= 0 && start_curses(terminal))
        return terminal;
    release(terminal);
    report_error(report, place_of_file(NULL),
                 "this needs a terminal that can move its cursor; without one, use 'owlbeast run'");
    return NULL;
}

void terminal_close(Terminal *terminal) {
    if (!terminal)
        return;
    set_bracketed_paste(false);
    release(terminal);
}

static bool is_too_small(void) {
    return COLS < LEAST_WIDTH || LINES < LEAST_HEIGHT;
}

Canvas *terminal_begin_frame(Terminal *terminal) {
    if (terminal->next_key == INPUT_NONE)
        terminal->next_key = input_next(&terminal->input, terminal_now());
    if (terminal->next_key != INPUT_NONE || terminal->ended)
        return NULL;
    Canvas *canvas = &terminal->canvas;
    canvas_reset(canvas, COLS, LINES);
    if (!is_too_small())
        return canvas->cells ? canvas : NULL;
    Pen pen = {canvas, 0, 0, COLS};
    pen_text(&pen, STYLE_TITLE, "Too small");
    pen = (Pen){canvas, 0, 1, COLS};
    pen_text(&pen, STYLE_PLAIN, "Needs %dx%d", LEAST_WIDTH, LEAST_HEIGHT);
    terminal_end_frame(terminal);
    return NULL;
}

static void show_cell(const Terminal *terminal, int x, int y, const Cell *cell) {
    wchar_t text[CELL_MAX_CODES + 1] = {0};
    for (size_t i = 0; i < CELL_MAX_CODES; i++)
        text[i] = (wchar_t)cell->codes[i];
    /* A blank needs no colour, and is cheaper to send without one. */
    const Style style = cell->codes[0] == ' ' && !cell->reversed ? STYLE_PLAIN : cell->style;
    const bool tinted = terminal->coloured && LOOKS[style].of_256 != COLOUR_DEFAULT;
    cchar_t wide;
    setcchar(&wide, text, (LOOKS[style].bold ? A_BOLD : 0) | (cell->reversed ? A_REVERSE : 0),
             (short)(tinted ? style + 1 : 0), NULL);
    mvadd_wch(y, x, &wide);
}

void terminal_end_frame(Terminal *terminal) {
    const Canvas *canvas = &terminal->canvas;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, x, y)->codes[0])
                show_cell(terminal, x, y, canvas_cell(canvas, x, y));
    refresh();
}

static Event suspend(bool whole_job) {
    set_bracketed_paste(false);
    endwin();
    signals_suspend(whole_job);
    refresh();
    follow_size();
    set_bracketed_paste(true);
    return (Event){.type = EVENT_REDRAW};
}

static Event redraw(void) {
    follow_size();
    return (Event){.type = EVENT_REDRAW};
}

static Event end(Terminal *terminal) {
    terminal->ended = true;
    return (Event){.type = EVENT_QUIT};
}

static Event interpret(Terminal *terminal, Key key) {
    if (key == INPUT_CONTROL('c') || (key == 'q' && is_too_small()))
        return end(terminal);
    if (key == INPUT_CONTROL('z'))
        return suspend(true);
    if (key == INPUT_CONTROL('l') || is_too_small())
        return redraw();
    return (Event){EVENT_KEY, key};
}

/* False at a hangup, which shows as the end of input or an error. */
static bool read_keyboard(Terminal *terminal) {
    char bytes[INPUT_BUFFER_SIZE];
    const ssize_t got =
        read(fileno(terminal->keyboard), bytes, INPUT_BUFFER_SIZE - terminal->input.count);
    if (got > 0)
        input_feed(&terminal->input, (Span){bytes, (size_t)got}, terminal_now());
    return got > 0 || (got < 0 && (errno == EINTR || errno == EAGAIN));
}

static int time_to_wait(int64_t deadline, int64_t other) {
    const int64_t first = deadline < 0 || (other >= 0 && other < deadline) ? other : deadline;
    const int64_t left = first - terminal_now();
    return first < 0 ? -1 : left > 0 ? (int)left : 0;
}

Event terminal_wait(Terminal *terminal, int64_t deadline, int descriptor) {
    if (is_too_small())
        deadline = NO_DEADLINE; /* the game waits */
    while (!terminal->ended) {
        Key key = terminal->next_key;
        terminal->next_key = INPUT_NONE;
        if (key != INPUT_NONE || (key = input_next(&terminal->input, terminal_now())) != INPUT_NONE)
            return interpret(terminal, key);

        struct pollfd watched[] = {{.fd = fileno(terminal->keyboard), .events = POLLIN},
                                   {.fd = terminal->signals, .events = POLLIN},
                                   {.fd = descriptor, .events = POLLIN}};
        const int ready = poll(watched, COUNT_OF(watched),
                               time_to_wait(deadline, input_deadline(&terminal->input)));
        const Signalled signalled = watched[1].revents ? signals_take() : SIGNALLED_NOTHING;
        if ((ready < 0 && errno != EINTR) || signalled == SIGNALLED_QUIT)
            break;
        if (signalled != SIGNALLED_NOTHING)
            return signalled == SIGNALLED_SUSPEND ? suspend(false) : redraw();
        if (watched[0].revents && !read_keyboard(terminal))
            break;
        if (watched[2].revents)
            return (Event){.type = EVENT_READABLE};
        if (ready == 0 && deadline >= 0 && terminal_now() >= deadline)
            return (Event){.type = EVENT_DEADLINE};
    }
    return end(terminal);
}
