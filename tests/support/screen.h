/* Runs the real program on a pty, and reads its screen through libvterm. */
#ifndef OWLBEAST_TESTS_SUPPORT_SCREEN_H
#define OWLBEAST_TESTS_SUPPORT_SCREEN_H

#include "support/shell.h"

#include <termios.h>
#include <vterm.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

/* These wait until the text is shown or gone, so that no test depends on the speed of the machine.
 */
#define assert_shows(screen, text) screen_await(screen, text, true, __FILE__, __LINE__)
#define assert_hides(screen, text) screen_await(screen, text, false, __FILE__, __LINE__)
/* Types keys, and waits for text to appear. Fails if the text was on the screen already. */
#define assert_keys(screen, keys, text) screen_expect(screen, keys, text, __FILE__, __LINE__)

typedef struct {
    pid_t child; /* 0 once it has been waited for */
    int master;
    VTerm *terminal;
    Buffer *received; /* every byte that the program has sent */
    struct termios modes_before;
    bool alternate; /* the alternate screen is in use */
    bool cursor_hidden;
    bool mute; /* if set, the terminal does not answer the program's status queries */
    Buffer *text;
} Screen;

/* Runs a line of sh at 80x24 under xterm-256color. If the test sends signals to `child`, begin the
 * line with `exec`, so that they reach the program and not the shell. */
Screen *screen_open(const char *format, ...) PRINTF_LIKE(1, 2);
Screen *screen_open_sized(int width, int height, const char *line);
/* Writes a map to test.map, with `|` ending a line, opens it, and waits for its first frame. */
Screen *screen_open_map(const char *subcommand, const char *map);

/* Types keys without waiting for anything, and returns the screen. */
Screen *screen_type(Screen *screen, const char *keys);
void screen_resize(Screen *screen, int width, int height);
void screen_await(Screen *screen, const char *text, bool wanted, const char *file, int line);
void screen_expect(Screen *screen, const char *keys, const char *text, const char *file, int line);
/* Reads whatever the program sends for that long. */
void screen_listen(Screen *screen, int milliseconds);
/* Reads once, up to `most` bytes. Returns false if nothing came in time or the program has ended.
 */
bool screen_receive(Screen *screen, size_t most, int milliseconds);

/* False once the program has let go of the terminal, and all that it sent has been read. */
bool screen_is_open(const Screen *screen);
/* The screen's rows, each ending in a newline. The text is valid until the next call. */
const char *screen_text(Screen *screen);
/* Waits for some text, and returns the cell in which it starts. */
VTermScreenCell screen_cell(Screen *screen, const char *text);
/* Waits for some text, and returns the number that follows it. */
long screen_number_after(Screen *screen, const char *text);

/* Reads until the program ends, and returns its status as shell_wait does. */
int screen_wait(Screen *screen);
/* Types keys that must end the program with status 0. */
void screen_quit(Screen *screen, const char *keys);
/* Closes the terminal, as a dropped link does, and returns the program's status. */
int screen_hang_up(Screen *screen);
/* Whether the tty's modes, the alternate screen, the cursor and bracketed paste are all as they
 * were before the program started. */
bool screen_is_restored(const Screen *screen);

#endif
