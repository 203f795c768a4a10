/* Reads one of the player's commands from a line: `ne`, `wait`, `auto`, `teleport` or `kick:e`. */
#ifndef OWLBEAST_LOAD_TEXT_READ_COMMAND_H
#define OWLBEAST_LOAD_TEXT_READ_COMMAND_H

#include "load/text/scan.h"
#include "turn/command.h"

/* Passes it, and leaves in `word` its whole text and its place. COMMAND_NONE if it is no command
 * under these rules; `word` is then empty if no word came next. */
Command read_command(Place *at, const Rulebook *rules, Word *word);
/* "n ne e se s sw w nw wait auto kick:DIRECTION", for an error. */
void read_command_choices(const Rulebook *rules, char *out, size_t size);

#endif
