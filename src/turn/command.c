/* What the player is told to do for one turn. */
#include "turn/command.h"

#include "base/text.h"

const char *command_word(Command command) {
    return command == COMMAND_AUTO ? "auto" : direction_word((Direction)command);
}

Command command_of_word(const char *word) {
    Command command = 0;
    while (command < COMMAND_COUNT && !text_same_ignoring_case(word, command_word(command)))
        command++;
    return command;
}
