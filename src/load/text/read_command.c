/* Reads one of the player's commands from a line. */
#include "load/text/read_command.h"

#include <string.h>

Command read_command(Place *at, const Rulebook *rules, Word *word) {
    CommandText typed;
    Word aim = {.text = ""};
    scan_word(at, word);
    const bool has_aim = word->text[0] && scan_sign(at, ":");
    if (has_aim)
        scan_word(at, &aim);
    text_format(typed.text, sizeof typed.text, "%s%s%s", word->text, has_aim ? ":" : "", aim.text);
    text_copy(word->text, sizeof word->text, span_of(typed.text));
    return command_of_text(rules, span_of(typed.text));
}

void read_command_choices(const Rulebook *rules, char *out, size_t size) {
    const Kind *player = rules->kinds[KIND_PLAYER];
    text_format(out, size, "n ne e se s sw w nw wait auto");
    for (int32_t i = 0; i < player->ability_count; i++) {
        const Kind *ability = rulebook_ability(rules, player, i);
        text_format(out + strlen(out), size - strlen(out), " %s%s", ability->name,
                    ability->has_aim ? ":DIRECTION" : "");
    }
}
