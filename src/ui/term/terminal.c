/* Waits for the terminal's events, and decides when a frame is worth drawing. Keys are decoded by
 * input.c and not by ncurses, so that one poll can wait for keys, signals and files at once, and
 * can see a hangup. */
#include "ui/term/terminal.h"

#include "ui/term/charset.h"
#include "ui/term/display.h"
#include "ui/term/pace.h"
#include "ui/term/signals.h"
#include "ui/term/terminfo.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 12 };
enum { HURRIED_ANSWER_WAIT = 30 }; /* in milliseconds, when the user did not ask to quit */

struct Terminal {
    Preferences preferences;
    Display *display;
    FILE *keyboard;
    int signals; /* the descriptor from signals_begin, or -1 */
    Canvas canvas;
    Input input;
    Key next_key; /* decoded but not yet returned, or INPUT_NONE */
    Pace pace;
    bool unprompted; /* no key caused the next frame, so it may be skipped on a slow link */
    bool owed;       /* a frame was skipped, and none has been drawn since */
    bool restricted;
    int64_t idle_limit; /* in milliseconds, or 0 for none */
    int64_t key_at;     /* when the last key came */
    Ending ending;
};

int64_t terminal_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void release(Terminal *terminal) {
    display_close(terminal->display);
    if (terminal->signals >= 0)
        signals_end();
    if (terminal->keyboard && terminal->keyboard != stdin)
        fclose(terminal->keyboard);
    canvas_free(&terminal->canvas);
    free(terminal);
}

void terminal_set_preferences(Terminal *terminal, const Preferences *preferences) {
    if (preferences->theme != terminal->preferences.theme)
        display_set_theme(terminal->display, preferences->theme);
    terminal->preferences = *preferences;
    terminal->canvas.shaded = !preferences->no_shading && display_has_shades(terminal->display);
    terminal->canvas.plain = preferences->no_shading;
}

Terminal *terminal_open(const Preferences *preferences, Report *report) {
    Terminal *terminal = calloc(1, sizeof *terminal);
    if (!terminal) {
        report_no_memory(report);
        return NULL;
    }
    terminal->preferences = *preferences;
    terminal->canvas.unicode = !preferences->ascii && charset_is_utf8();
    /* ncurses always runs in UTF-8, of which ASCII is a subset. Unicode can then be switched on
     * later, and ncurses never sends REP (repeat a character), which some emulators draw wrongly.
     */
    charset_force_utf8();
    const char *name = getenv("TERM");
    if (isatty(STDOUT_FILENO) && !(name && strcmp(name, "dumb") == 0))
        terminal->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    terminal->signals = terminal->keyboard ? signals_begin(STDOUT_FILENO) : -1;
    errno = 0;
    terminal->display =
        terminal->signals >= 0 ? display_open(terminal->keyboard, preferences->theme) : NULL;
    if (terminal->display) {
        terminal_set_preferences(terminal, preferences);
        terminal->input.terminal_keys = terminfo_keys();
        return terminal;
    }
    const bool lacks_memory = errno == ENOMEM;
    release(terminal);
    if (lacks_memory)
        report_no_memory(report);
    else
        report_error(
            report, place_of_file(NULL),
            "this needs a terminal that can move its cursor; without one, use 'owlbeast run'");
    return NULL;
}

void terminal_restrict(Terminal *terminal, uint64_t idle_seconds) {
    terminal->restricted = true;
    terminal->idle_limit = (int64_t)idle_seconds * 1000;
    terminal->key_at = terminal_now();
}

void terminal_set_editing(Terminal *terminal, bool is_editing) {
    terminal->input.is_editing = is_editing;
}

const Preferences *terminal_preferences(const Terminal *terminal) {
    return &terminal->preferences;
}

bool terminal_is_unicode(const Terminal *terminal) {
    return terminal->canvas.unicode;
}

void terminal_set_unicode(Terminal *terminal, bool unicode) {
    terminal->canvas.unicode = unicode && charset_is_utf8();
}

Ending terminal_ending(const Terminal *terminal) {
    return terminal->ending;
}

/* Returns false after a hangup, which shows as the end of input or as an error. */
static bool read_keyboard(Terminal *terminal) {
    char bytes[INPUT_BUFFER_SIZE];
    const ssize_t got =
        read(fileno(terminal->keyboard), bytes, INPUT_BUFFER_SIZE - terminal->input.count);
    if (got > 0)
        input_feed(&terminal->input, (Span){bytes, (size_t)got}, terminal_now());
    return got > 0 || (got < 0 && (errno == EINTR || errno == EAGAIN));
}

/* Decodes input until there is a key, and passes any status answers before it to the pacer. */
static bool has_key(Terminal *terminal) {
    while (terminal->next_key == INPUT_NONE) {
        const Key key = input_next(&terminal->input, terminal_now());
        if (key == INPUT_NONE)
            return false;
        if ((key & ~(Key)INPUT_PASTED) == INPUT_ANSWER)
            pace_answered(&terminal->pace, terminal_now());
        else
            terminal->next_key = key;
    }
    return true;
}

/* The earlier of two deadlines, either of which may be NO_DEADLINE. */
static int64_t earlier(int64_t a, int64_t b) {
    return a < 0 || (b >= 0 && b < a) ? b : a;
}

/* A deadline as a timeout for poll. */
static int time_until(int64_t deadline) {
    const int64_t left = deadline - terminal_now();
    return deadline < 0 ? -1 : left <= 0 ? 0 : left < INT32_MAX ? (int)left : INT32_MAX;
}

/* Waits for the answers to our status queries before the terminal is given back, or they would be
 * typed at the shell's prompt. Keys that come meanwhile are dropped. */
static void collect_answers(Terminal *terminal) {
    const int64_t limit =
        terminal->ending > ENDING_KEY ? terminal_now() + HURRIED_ANSWER_WAIT : NO_DEADLINE;
    struct pollfd keyboard = {.fd = fileno(terminal->keyboard), .events = POLLIN};
    for (;;) {
        while (has_key(terminal))
            terminal->next_key = INPUT_NONE;
        const int wait = time_until(earlier(limit, pace_answer_due(&terminal->pace)));
        if (wait == 0 || poll(&keyboard, 1, wait) <= 0 || !read_keyboard(terminal))
            return;
    }
}

void terminal_close(Terminal *terminal) {
    if (!terminal)
        return;
    collect_answers(terminal);
    release(terminal);
}

static bool is_too_small(void) {
    return display_area().width < LEAST_WIDTH || display_area().height < LEAST_HEIGHT;
}

static int64_t frame_ready_at(const Terminal *terminal) {
    return terminal->unprompted ? pace_ready_at(&terminal->pace) : 0;
}

static bool is_link_behind(const Terminal *terminal) {
    return terminal_now() < frame_ready_at(terminal) ||
           poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 0) == 0;
}

static void show(Terminal *terminal, const Canvas *canvas) {
    const size_t changed = display_show(terminal->display, canvas);
    if (changed > 0 && terminal->unprompted && pace_sent(&terminal->pace, changed, terminal_now()))
        display_send(PACE_STATUS_QUERY);
}

Canvas *terminal_begin_frame(Terminal *terminal) {
    if (has_key(terminal) || terminal->ending != ENDING_NONE)
        return NULL;
    terminal->owed = is_link_behind(terminal);
    if (terminal->owed)
        return NULL;
    Canvas *canvas = &terminal->canvas;
    canvas_reset(canvas, display_area().width, display_area().height);
    if (!is_too_small())
        return canvas->cells ? canvas : NULL;
    Pen pen = pen_at(canvas, display_area(), 0);
    pen_text(&pen, STYLE_TITLE, "Too small");
    pen = pen_at(canvas, display_area(), 1);
    pen_text(&pen, STYLE_PLAIN, "Needs %dx%d", LEAST_WIDTH, LEAST_HEIGHT);
    terminal_end_frame(terminal);
    return NULL;
}

void terminal_end_frame(Terminal *terminal) {
    show(terminal, &terminal->canvas);
}

void terminal_show_banner(Terminal *terminal, const char *text) {
    const Canvas *shown = display_shown(terminal->display);
    Canvas canvas = {.unicode = terminal->canvas.unicode};
    canvas_reset(&canvas, shown->width, shown->height);
    if (canvas.cells && !is_link_behind(terminal)) {
        const int row = canvas.height - 1;
        memcpy(canvas.cells, shown->cells, (size_t)(row * canvas.width) * sizeof *canvas.cells);
        Pen pen = pen_at(&canvas, display_area(), row);
        pen_text(&pen, STYLE_WARNING, " %s", text);
        show(terminal, &canvas);
    }
    canvas_free(&canvas);
}

void terminal_time_link(Terminal *terminal) {
    if (terminal->pace.unanswered == 0 && pace_sent(&terminal->pace, 0, terminal_now()))
        display_send(PACE_STATUS_QUERY);
}

bool terminal_link_is_quick(const Terminal *terminal) {
    return pace_is_quick(&terminal->pace, terminal_now());
}

static Event redraw(Terminal *terminal) {
    display_reset(terminal->display);
    return (Event){.type = EVENT_REDRAW};
}

static Event suspend(Terminal *terminal, bool whole_job) {
    if (!terminal->restricted) {
        collect_answers(terminal);
        display_leave();
        signals_suspend(whole_job);
        display_return(terminal->display);
    }
    return (Event){.type = EVENT_REDRAW};
}

/* SIGSTOP cannot be caught, so the terminal was not given back, and the shell may have changed its
 * modes since. Leaving and returning sets them all again. */
static Event resume_after_stop(Terminal *terminal) {
    display_leave();
    display_return(terminal->display);
    return (Event){.type = EVENT_REDRAW};
}

static Event end(Terminal *terminal, Ending ending) {
    terminal->ending = ending;
    return (Event){.type = EVENT_QUIT};
}

static Event take_key(Terminal *terminal) {
    const Key key = terminal->next_key;
    terminal->next_key = INPUT_NONE;
    terminal->unprompted = false;
    terminal->key_at = terminal_now();
    if (key == INPUT_CONTROL('c') || (key == 'q' && is_too_small()))
        return end(terminal, ENDING_KEY);
    if (key == INPUT_CONTROL('z') && !terminal->input.is_editing)
        return suspend(terminal, true);
    if (key == INPUT_CONTROL('l') || is_too_small())
        return redraw(terminal);
    return (Event){EVENT_KEY, key};
}

static Event take_signal(Terminal *terminal) {
    const Signalled signalled = signals_take();
    terminal->unprompted = false;
    if (signalled == SIGNALLED_SUSPEND)
        return suspend(terminal, false);
    if (signalled == SIGNALLED_CONTINUE)
        return resume_after_stop(terminal);
    if (signalled < SIGNALLED_QUIT)
        return redraw(terminal);
    return end(terminal, signalled == SIGNALLED_REPLACED     ? ENDING_REPLACED
                         : signalled == SIGNALLED_OUT_OF_CPU ? ENDING_OUT_OF_CPU
                                                             : ENDING_HANGUP);
}

/* An event that no key caused. If a key's frame is still owed, the next frame stays urgent. */
static Event unprompted(Terminal *terminal, EventType type) {
    terminal->unprompted |= !terminal->owed;
    return (Event){.type = type};
}

Event terminal_wait(Terminal *terminal, int64_t deadline, int descriptor) {
    enum { KEYBOARD, SIGNALS, OTHER, ROOM, WATCHED };
    if (is_too_small())
        deadline = NO_DEADLINE; /* auto-run pauses while the game cannot be seen */
    while (terminal->ending == ENDING_NONE && !has_key(terminal)) {
        const int64_t idle_at =
            terminal->idle_limit ? terminal->key_at + terminal->idle_limit : NO_DEADLINE;
        const int64_t frame_at = terminal->owed ? frame_ready_at(terminal) : NO_DEADLINE;
        const bool frame_is_due = time_until(frame_at) == 0;
        struct pollfd watched[WATCHED] = {
            [KEYBOARD] = {.fd = fileno(terminal->keyboard), .events = POLLIN},
            [SIGNALS] = {.fd = terminal->signals, .events = POLLIN},
            [OTHER] = {.fd = descriptor, .events = POLLIN},
            [ROOM] = {.fd = frame_is_due ? STDOUT_FILENO : NO_DESCRIPTOR, .events = POLLOUT}};
        const int64_t wake_at = earlier(earlier(deadline, input_deadline(&terminal->input)),
                                        earlier(idle_at, frame_is_due ? NO_DEADLINE : frame_at));
        const bool failed = poll(watched, WATCHED, time_until(wake_at)) < 0 && errno != EINTR;
        if (watched[SIGNALS].revents)
            return take_signal(terminal);
        if (failed || (watched[KEYBOARD].revents && !read_keyboard(terminal)))
            return end(terminal, ENDING_HANGUP);
        if (has_key(terminal))
            break;
        if (time_until(idle_at) == 0)
            return end(terminal, ENDING_IDLE);
        if (watched[OTHER].revents)
            return unprompted(terminal, EVENT_READABLE);
        if (time_until(deadline) == 0)
            return unprompted(terminal, EVENT_DEADLINE);
        if (watched[ROOM].revents)
            return (Event){.type = EVENT_REDRAW};
    }
    return terminal->ending == ENDING_NONE ? take_key(terminal) : end(terminal, terminal->ending);
}

Event terminal_peek(Terminal *terminal) {
    const bool was_unprompted = terminal->unprompted;
    const Event event = terminal_wait(terminal, terminal_now(), NO_DESCRIPTOR);
    if (event.type == EVENT_DEADLINE)
        terminal->unprompted = was_unprompted; /* the frame to come is as urgent as it was */
    return event;
}
