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

static const Kind *ability_of_player(const Rulebook *rules, int32_t index) {
    return rulebook_ability(rules, rules->kinds[KIND_PLAYER], index);
}

CommandText command_text(const Rulebook *rules, Command command) {
    CommandText out;
    const int32_t ability = command_ability(command);
    if (ability == NO_INDEX)
        text_format(out.text, sizeof out.text, "%s", command_word(command));
    else if (command_aim(command) == DIR_STAY)
        text_format(out.text, sizeof out.text, "%s", ability_of_player(rules, ability)->name);
    else
        text_format(out.text, sizeof out.text, "%s:%s", ability_of_player(rules, ability)->name,
                    direction_word(command_aim(command)));
    return out;
}

Command command_of_text(const Rulebook *rules, Span text) {
    CommandText typed;
    if (!text_copy(typed.text, sizeof typed.text, text))
        return COMMAND_NONE;
    const Command plain = command_of_word(typed.text);
    if (plain != COMMAND_NONE)
        return plain;
    Command commands[COMMAND_MOST_CHOICES];
    const size_t count = command_list(rules, commands);
    for (size_t i = DIR_COUNT; i < count; i++)
        if (text_same_ignoring_case(typed.text, command_text(rules, commands[i]).text))
            return commands[i];
    return COMMAND_NONE;
}

size_t command_list(const Rulebook *rules, Command commands[COMMAND_MOST_CHOICES]) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(STRAIGHT_FIRST); i++)
        commands[count++] = STRAIGHT_FIRST[i];
    commands[count++] = COMMAND_WAIT;
    for (int32_t ability = 0; ability < rules->kinds[KIND_PLAYER]->ability_count; ability++) {
        const bool has_aim = ability_of_player(rules, ability)->has_aim;
        for (size_t i = 0; has_aim && i < COUNT_OF(STRAIGHT_FIRST); i++)
            commands[count++] = command_use(ability, STRAIGHT_FIRST[i]);
        if (!has_aim)
            commands[count++] = command_use(ability, DIR_STAY);
    }
    return count;
}
