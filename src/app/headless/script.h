/* The player's commands for `run` and `descent`: from a list, or live from standard input. */
#ifndef OWLBEAST_APP_HEADLESS_SCRIPT_H
#define OWLBEAST_APP_HEADLESS_SCRIPT_H

#include "base/report.h"
#include "timeline/timeline.h"
#include "turn/command.h"

enum { SCRIPT_LINE_SIZE = 4096 };

typedef struct {
    const Rulebook *rules; /* which say what abilities the player has */
    bool live;
    Place at; /* in the list, or in `line` */
    char line[SCRIPT_LINE_SIZE];
} Script;

/* `commands` is the value of --commands, or NULL. A list is checked whole before any is played. */
bool script_open(Script *script, const Rulebook *rules, const char *commands, Report *report);
/* The same without that check, for a caller that has commands of its own. */
void script_start(Script *script, const Rulebook *rules, const char *commands);
/* Waits for the next command, and leaves `at` on it. False if there is none, or after an error. */
bool script_await(Script *script, Report *report);
/* Gives COMMAND_AUTO once a list has run out. False at the end of live input, or after an error. */
bool script_next(Script *script, Command *command, Report *report);

/* Plays a list of commands into a new game, and then the autopilot up to turn `turn`. It leaves the
 * cursor at that turn, or at the game's end if that is sooner. */
bool script_play_into(Timeline *timeline, const char *commands, uint32_t turn, Report *report);

#endif
