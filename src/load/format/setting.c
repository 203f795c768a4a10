/* The table of keys, and finding a key in it. */
#include "load/format/setting.h"

#include "base/suggest.h"

#include <string.h>

const Setting SETTINGS[] = {
    {.name = "version", .type = VALUE_VERSION},
    {"title", false, VALUE_TEXT, offsetof(Rulebook, title), .size = TITLE_SIZE},
    {"brief", false, VALUE_TEXT, offsetof(Rulebook, brief), .size = TITLE_SIZE},
    {"try", false, VALUE_TEXT, offsetof(Rulebook, suggestion), .size = TITLE_SIZE},
    {"par", false, VALUE_COUNT, offsetof(Rulebook, par), .least = 0},
    {.name = "goal", .type = VALUE_GOAL},
    {"moves", false, VALUE_SWITCH, offsetof(Rulebook, moves.four_way), .words = {"8", "4"}},
    {"corners", false, VALUE_SWITCH, offsetof(Rulebook, moves.cut_corners),
     .words = {"block", "cut"}},
    {"spike-damage", false, VALUE_COUNT, offsetof(Rulebook, spike_damage), .least = 0},
    {"potion-heal", false, VALUE_COUNT, offsetof(Rulebook, potion_heal), .least = 0},
    {"scent-turns", false, VALUE_COUNT, offsetof(Rulebook, scent_turns), .least = 0},
    {"fog", false, VALUE_SWITCH, offsetof(Rulebook, fog), .words = {"no", "yes"}},
    {"order", false, VALUE_SWITCH, offsetof(Rulebook, nearest_move_first),
     .words = {"id", "nearest"}, .is_new = true},
    {"entry", false, VALUE_SEATS, offsetof(Rulebook, seats), .is_new = true},
    {"allow", false, VALUE_TEXT, offsetof(Rulebook, seats.allowed), .size = TITLE_SIZE,
     .is_new = true},
    {.name = "seed", .type = VALUE_SEED},
    {"name", true, VALUE_TEXT, offsetof(Kind, name), .size = NAME_SIZE,
     .help = "what the log and the panels call it"},
    {"team", true, VALUE_TEXT, offsetof(Kind, team), .size = NAME_SIZE,
     .help = "its side; any other team is an enemy"},
    {"hp", true, VALUE_COUNT, offsetof(Kind, hp), .least = 1,
     .help = "the HP that a new one starts with"},
    {"max-hp", true, VALUE_COUNT, offsetof(Kind, max_hp), .least = 1,
     .help = "the most HP that it can heal to"},
    {"damage", true, VALUE_COUNT, offsetof(Kind, damage), .least = 0,
     .help = "the HP that its blow takes"},
    {"sight", true, VALUE_COUNT, offsetof(Kind, sight), .least = 0,
     .help = "how many cells away it can see"},
    {"hearing", true, VALUE_COUNT, offsetof(Kind, hearing), .least = 0,
     .help = "how many steps' walk away it can hear"},
    {"knows", true, VALUE_SWITCH, offsetof(Kind, needs_senses), .words = {"all", "senses"},
     .help = "`all`, or with `senses` only those whom it sees or hears"},
    {.name = "speed",
     true,
     VALUE_SPEED,
     offsetof(Kind, speed),
     .help = "its moves in a turn: half, double, or any ratio up to 8"},
    {.name = "regen",
     true,
     VALUE_RATE,
     offsetof(Kind, regen),
     .help = "the HP that it gains each turn"},
    {.name = "mode",
     true,
     VALUE_WORD,
     offsetof(Kind, first_mode),
     .help = "the mode that it starts in"},
    {.name = "colour",
     true,
     VALUE_COLOUR,
     offsetof(Kind, colour),
     .help = "the colour of its glyph"},
    {"travel", true, VALUE_TRAVEL, offsetof(Kind, travel), .is_new = true,
     .help = "walk; fly over water and spikes; or swim in water alone"},
    {"abilities", true, VALUE_ABILITIES, offsetof(Kind, ability_names), .size = TITLE_SIZE,
     .is_new = true, .help = "the names of its abilities"},
    {"about", true, VALUE_TEXT, offsetof(Kind, about), .size = TITLE_SIZE, .use = FOR_BOTH,
     .is_new = true, .help = "one plain sentence for players"},
    {"cooldown", true, VALUE_COUNT, offsetof(Kind, cooldown), .least = 0, .use = FOR_ABILITIES,
     .is_new = true, .help = "the turns that must pass between two uses"},
    {"charges", true, VALUE_COUNT, offsetof(Kind, charges), .least = 1, .use = FOR_ABILITIES,
     .is_new = true, .help = "how many times it can be used in all"},
    {"glyph", true, VALUE_GLYPH, offsetof(Kind, glyph), .use = FOR_ABILITIES, .is_new = true,
     .help = "the monster that `spawn glyph` adds"},
    {.name = NULL},
};

bool setting_is_for(const Setting *setting, ScriptId id) {
    if (id == KIND_NONE || !setting->of_kind)
        return id == KIND_NONE && !setting->of_kind;
    return setting->use != (script_is_ability(id) ? FOR_ACTORS : FOR_ABILITIES);
}

const Setting *setting_find(const char *name) {
    if (strcmp(name, "color") == 0)
        name = "colour";
    for (const Setting *setting = SETTINGS; setting->name; setting++) {
        size_t i = 0;
        while (name[i] && (name[i] == '_' ? '-' : name[i]) == setting->name[i])
            i++;
        if (name[i] == '\0' && setting->name[i] == '\0')
            return setting;
    }
    return NULL;
}

const Setting *setting_scan_key(Place *at, Word *key) {
    Place ahead = *at;
    Word second;
    if (!scan_word(&ahead, &second))
        return setting_find(key->text);
    char both[WORD_SIZE];
    text_format(both, sizeof both, "%s-%s", key->text, second.text);
    if (setting_find(both)) {
        *at = ahead;
        text_copy(key->text, sizeof key->text, span_of(both));
    }
    return setting_find(key->text);
}

bool setting_is_near(const char *name) {
    Suggestion suggestion = suggest_start(name);
    for (const Setting *setting = SETTINGS; setting->name; setting++)
        if (!setting->of_kind && !setting->is_new)
            suggest_offer(&suggestion, setting->name);
    const Setting *same = setting_find(name);
    return suggestion.best || (same && !same->is_new);
}
