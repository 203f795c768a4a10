/* Chooses the terminfo entry to draw with, and reads the keys that it describes. */
#include "ui/term/terminfo.h"

#include "base/array.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { NCV_BOLD = 1 << 5 }; /* the bit of "ncv" that says bold cannot be used with colour */

typedef enum { ENTRY_MISSING, ENTRY_LOSES_BOLD, ENTRY_GOOD } EntryQuality;

/* Checks a name with setupterm, because newterm leaks when it fails. */
static EntryQuality examine(const char *name) {
    if (setupterm(name, STDOUT_FILENO, &(int){0}) != OK)
        return ENTRY_MISSING;
    const int not_with_colour = tigetnum("ncv");
    del_curterm(cur_term);
    return not_with_colour > 0 && (not_with_colour & NCV_BOLD) ? ENTRY_LOSES_BOLD : ENTRY_GOOD;
}

void terminfo_choose(char *name, size_t size) {
    const char *given = getenv("TERM");
    const EntryQuality quality = given ? examine(given) : ENTRY_MISSING;
    text_copy(name, size, span_of(quality == ENTRY_MISSING ? "xterm-256color" : given));
    /* Entries such as linux-16color give up bold to get eight more colours, which we do not use.
     * The entry without the suffix describes the same terminal with bold. */
    char *suffix = quality == ENTRY_LOSES_BOLD ? strstr(name, "-16color") : NULL;
    if (suffix) {
        *suffix = '\0';
        if (examine(name) != ENTRY_GOOD)
            *suffix = '-';
    }
}

/* The keypad and F5 to F10 are left out, because entries such as vt100 give those names to the
 * sequences of the keypad's digits. F1 to F4 do nothing, but on some terminals they look like the
 * start of a longer sequence. */
static const struct {
    const char *capability;
    Key key;
} KEYS[] = {
    {"kcuu1", INPUT_UP},    {"kcud1", INPUT_DOWN},    {"kcub1", INPUT_LEFT},
    {"kcuf1", INPUT_RIGHT}, {"khome", INPUT_HOME},    {"kend", INPUT_END},
    {"kpp", INPUT_PAGE_UP}, {"knp", INPUT_PAGE_DOWN}, {"kcbt", INPUT_BACK_TAB},
    {"kf1", INPUT_NONE},    {"kf2", INPUT_NONE},      {"kf3", INPUT_NONE},
    {"kf4", INPUT_NONE},
};

_Static_assert(COUNT_OF(KEYS) <= TERMINAL_MAX_KEYS, "TerminalKeys has room for every key");

TerminalKeys terminfo_keys(void) {
    TerminalKeys keys = {0};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *sequence = tigetstr(KEYS[i].capability);
        if (sequence && sequence[0] == INPUT_ESCAPE && sequence[1])
            keys.list[keys.count++] = (TerminalKey){sequence + 1, KEYS[i].key};
    }
    return keys;
}
