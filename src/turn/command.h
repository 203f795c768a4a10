/* What the player is told to do for one turn. */
#ifndef OWLBEAST_TURN_COMMAND_H
#define OWLBEAST_TURN_COMMAND_H

#include "grid/pos.h"

/* Any Direction is a Command to step that way. */
typedef enum { COMMAND_WAIT = DIR_STAY, COMMAND_AUTO = DIR_COUNT, COMMAND_COUNT } Command;

const char *command_word(Command command);
/* COMMAND_COUNT if the word, in any letter case, is no command. */
Command command_of_word(const char *word);

#endif
