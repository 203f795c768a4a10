/* What the player is told to do for one turn: step, wait, follow its rule lines or use an ability.
 */
#ifndef OWLBEAST_TURN_COMMAND_H
#define OWLBEAST_TURN_COMMAND_H

#include "world/rulebook.h"

/* Any Direction is a Command to step that way. One that uses an ability is made by command_use, and
 * fits a byte. */
typedef uint32_t Command;
enum {
    COMMAND_WAIT = DIR_STAY,
    COMMAND_AUTO = DIR_COUNT,
    COMMAND_COUNT, /* of those that use no ability */
    COMMAND_NONE = COMMAND_COUNT,
    COMMANDS_PER_ABILITY = 16,
    COMMAND_MOST_CHOICES = DIR_COUNT * (1 + KIND_MAX_ABILITIES),
};

typedef struct {
    char text[WORD_SIZE + sizeof ":ne"];
} CommandText;

/* These two are for the Commands that use no ability. The second takes any letter case, and gives
 * COMMAND_NONE for a word that is none of them. */
const char *command_word(Command command);
Command command_of_word(const char *word);
/* The same two for any Command, such as "kick:e". The rules say what abilities the player has. */
CommandText command_text(const Rulebook *rules, Command command);
Command command_of_text(const Rulebook *rules, Span text);
/* Lists the nine directions and then every use of an ability, ready or not. Returns how many. */
size_t command_list(const Rulebook *rules, Command commands[COMMAND_MOST_CHOICES]);

/* `ability` is a place in the player's list. The aim is DIR_STAY for one that has none. */
static inline Command command_use(int32_t ability, Direction aim) {
    return (Command)(ability + 1) * COMMANDS_PER_ABILITY + aim;
}

/* That place, or NO_INDEX for a Command that uses no ability. */
static inline int32_t command_ability(Command command) {
    return (int32_t)(command / COMMANDS_PER_ABILITY) - 1;
}

static inline Direction command_aim(Command command) {
    return (Direction)(command % COMMANDS_PER_ABILITY);
}

#endif
