/* Runs the real program on a pty, and reads its screen through libvterm. */
#include "support/screen.h"

#include "base/int.h"
#include "ui/term/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    TIMEOUT_MS = 30000,
    READ_SIZE = 4096,
    LINE_SIZE = 4096
};

static int note_property(VTermProp property, VTermValue *value, void *context) {
    Screen *screen = context;
    if (property == VTERM_PROP_ALTSCREEN)
        screen->alternate = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        screen->cursor_hidden = !value->boolean;
    return 1;
}

static void answer(const char *bytes, size_t length, void *context) {
    Screen *screen = context;
    if (!screen->mute && write(screen->master, bytes, length) < 0)
        screen->mute = true;
}

static void release(void *context) {
    Screen *screen = context;
    if (screen->child) {
        kill(screen->child, SIGKILL);
        shell_wait(screen->child);
    }
    if (screen->master >= 0)
        close(screen->master);
    vterm_free(screen->terminal);
}

void screen_resize(Screen *screen, int width, int height) {
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    /* Emulators differ in what they keep after a resize, so the program must not rely on any of it.
     */
    vterm_input_write(screen->terminal, "\033[H\033[2J", strlen("\033[H\033[2J"));
    vterm_set_size(screen->terminal, height, width);
    ck_assert_int_eq(ioctl(screen->master, TIOCSWINSZ, &size), 0);
}

static void start_emulator(Screen *screen) {
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    screen->terminal = vterm_new(USUAL_HEIGHT, USUAL_WIDTH);
    vterm_set_utf8(screen->terminal, 1);
    vterm_output_set_callback(screen->terminal, answer, screen);
    VTermScreen *cells = vterm_obtain_screen(screen->terminal);
    vterm_screen_set_callbacks(cells, &callbacks, screen);
    vterm_screen_enable_altscreen(cells, 1);
    vterm_screen_reset(cells, 1);
}

Screen *screen_open_sized(int width, int height, const char *line) {
    Screen *screen = test_alloc(sizeof *screen);
    *screen = (Screen){.master = posix_openpt(O_RDWR | O_NOCTTY),
                       .received = test_buffer(),
                       .text = test_buffer()};
    ck_assert(screen->master >= 0 && grantpt(screen->master) == 0 &&
              unlockpt(screen->master) == 0 && fcntl(screen->master, F_SETFD, FD_CLOEXEC) == 0);
    const int slave = open(ptsname(screen->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert(slave >= 0 && tcgetattr(slave, &screen->modes_before) == 0);
    start_emulator(screen);
    screen_resize(screen, width, height);
    screen->child = fork();
    if (screen->child == 0) {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
            dup2(slave, descriptor);
        setenv("TERM", "xterm-256color", 1);
        shell_become(line);
    }
    ck_assert_int_gt(screen->child, 0);
    close(slave);
    return test_keep(screen, release);
}

Screen *screen_open(const char *format, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return screen_open_sized(USUAL_WIDTH, USUAL_HEIGHT, line);
}

Screen *screen_open_map(const char *subcommand, const char *map) {
    test_write("test.map", strchr(map, '|') ? test_replace(map, "|", "\n") : map);
    Screen *screen = screen_open("exec owlbeast %s test.map", subcommand);
    assert_shows(screen, "q quit");
    return screen;
}

Screen *screen_type(Screen *screen, const char *keys) {
    ck_assert_int_eq(write(screen->master, keys, strlen(keys)), (ssize_t)strlen(keys));
    return screen;
}

bool screen_receive(Screen *screen, size_t most, int milliseconds) {
    char bytes[READ_SIZE];
    if (poll(&(struct pollfd){.fd = screen->master, .events = POLLIN}, 1, milliseconds) <= 0)
        return false;
    const ssize_t got = read(screen->master, bytes, most < READ_SIZE ? most : READ_SIZE);
    if (got <= 0)
        return false;
    buffer_add_span(screen->received, (Span){bytes, (size_t)got});
    vterm_input_write(screen->terminal, bytes, (size_t)got);
    return true;
}

bool screen_is_open(const Screen *screen) {
    struct pollfd master = {.fd = screen->master, .events = POLLIN};
    return poll(&master, 1, 0) <= 0 || master.revents != POLLHUP;
}

static bool receive_before(Screen *screen, int64_t deadline) {
    const int64_t left = deadline - terminal_now();
    return left > 0 && screen_receive(screen, READ_SIZE, (int)left);
}

void screen_listen(Screen *screen, int milliseconds) {
    for (const int64_t deadline = terminal_now() + milliseconds; receive_before(screen, deadline);)
        continue;
}

/* Fills in screen->text, and returns the cell whose character starts at byte `wanted` of it. */
static VTermScreenCell read_cells(Screen *screen, size_t wanted) {
    VTermScreenCell found = {0};
    VTermPos size;
    vterm_get_size(screen->terminal, &size.row, &size.col);
    buffer_clear(screen->text);
    for (VTermPos at = {0, 0}; at.row < size.row; at.row++) {
        VTermScreenCell cell;
        for (at.col = 0; at.col < size.col; at.col += int_max(cell.width, 1)) {
            char bytes[UTF8_MAX_BYTES];
            vterm_screen_get_cell(vterm_obtain_screen(screen->terminal), at, &cell);
            if (screen->text->length == wanted)
                found = cell;
            const size_t length = utf8_encode(cell.chars[0] ? cell.chars[0] : ' ', bytes);
            buffer_add_span(screen->text, (Span){bytes, length});
        }
        buffer_add_char(screen->text, '\n');
    }
    return found;
}

const char *screen_text(Screen *screen) {
    read_cells(screen, 0);
    return buffer_text(screen->text);
}

/* Reads what the program has already sent, and no more. */
static void receive_pending(Screen *screen) {
    int pending = 0;
    if (ioctl(screen->master, FIONREAD, &pending) == 0 && pending > 0)
        screen_receive(screen, (size_t)pending, 0);
}

void screen_expect(Screen *screen, const char *keys, const char *text, const char *file, int line) {
    receive_pending(screen);
    if (strstr(screen_text(screen), text))
        ck_abort_msg("%s:%d: \"%s\" was shown before the keys, so it proves nothing:\n%s", file,
                     line, text, screen_text(screen));
    screen_await(screen_type(screen, keys), text, true, file, line);
}

void screen_await(Screen *screen, const char *text, bool wanted, const char *file, int line) {
    const int64_t deadline = terminal_now() + TIMEOUT_MS;
    while ((strstr(screen_text(screen), text) != NULL) != wanted)
        if (!receive_before(screen, deadline))
            ck_abort_msg("%s:%d: %s \"%s\" on:\n%s", file, line,
                         wanted ? "expected" : "did not expect", text, screen_text(screen));
}

VTermScreenCell screen_cell(Screen *screen, const char *text) {
    assert_shows(screen, text);
    const char *all = screen_text(screen);
    return read_cells(screen, (size_t)(strstr(all, text) - all));
}

long screen_number_after(Screen *screen, const char *text) {
    assert_shows(screen, text);
    return strtol(strstr(screen_text(screen), text) + strlen(text), NULL, 10);
}

static int reap(Screen *screen) {
    const pid_t child = screen->child;
    screen->child = 0;
    return shell_wait(child);
}

int screen_wait(Screen *screen) {
    const int64_t deadline = terminal_now() + TIMEOUT_MS;
    while (receive_before(screen, deadline))
        continue;
    ck_assert_msg(terminal_now() < deadline, "it did not end:\n%s", screen_text(screen));
    return reap(screen);
}

void screen_quit(Screen *screen, const char *keys) {
    screen_type(screen, keys);
    const int status = screen_wait(screen);
    ck_assert_msg(status == 0, "status %d:\n%s", status, screen_text(screen));
}

int screen_hang_up(Screen *screen) {
    close(screen->master);
    screen->master = -1;
    return reap(screen);
}

bool screen_is_restored(const Screen *screen) {
    const char *sent = buffer_text(screen->received);
    const struct termios *before = &screen->modes_before;
    struct termios now;
    return tcgetattr(screen->master, &now) == 0 && now.c_lflag == before->c_lflag &&
           now.c_iflag == before->c_iflag && now.c_oflag == before->c_oflag && !screen->alternate &&
           !screen->cursor_hidden &&
           test_count(sent, "\033[?2004h") == test_count(sent, "\033[?2004l");
}
