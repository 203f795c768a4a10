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

/* Each waits until it is true, so that no test depends on how fast the machine is. */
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
    bool alternate, cursor_hidden;
    bool mute; /* it does not answer the program's questions */
    Buffer *text;
} Screen;

/* Runs a line of sh at 80x24 under xterm-256color. Begin the line with `exec` to signal it. */
Screen *screen_open(const char *format, ...) PRINTF_LIKE(1, 2);
Screen *screen_open_sized(int width, int height, const char *line);
/* Writes a map to test.map, with `|` ending a line, opens it, and waits for its first frame. */
Screen *screen_open_map(const char *subcommand, const char *map);

/* Returns the screen. */
Screen *screen_type(Screen *screen, const char *keys);
void screen_resize(Screen *screen, int width, int height);
void screen_await(Screen *screen, const char *text, bool wanted, const char *file, int line);
void screen_expect(Screen *screen, const char *keys, const char *text, const char *file, int line);
/* Takes in whatever is sent for that long. */
void screen_listen(Screen *screen, int milliseconds);
/* Takes in one read of at most `most` bytes. False if nothing came in time, or ever will. */
bool screen_receive(Screen *screen, size_t most, int milliseconds);

/* The rows, each ending in a newline. Valid until the next call. */
const char *screen_text(Screen *screen);
/* The cell at which some text starts. Waits for it. */
VTermScreenCell screen_cell(Screen *screen, const char *text);
/* The number that follows some text. Waits for the text. */
long screen_number_after(Screen *screen, const char *text);

/* Reads to the end, and gives the status as shell_wait does. */
int screen_wait(Screen *screen);
/* Types keys that must end the program with status 0. */
void screen_quit(Screen *screen, const char *keys);
/* Closes the terminal, as a dropped link does, and gives the status. */
int screen_hang_up(Screen *screen);
/* Whether modes, screen, cursor and paste mode are all as they were at first. */
bool screen_is_restored(const Screen *screen);

#endif
