/* The tables of themes and difficulties. */
#include "analysis/puzzle/theme.h"

#include "load/format/shipped.h"
#include "load/import/dialect.h"
#include "load/load.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

/* A decoy can be put down in any direction on any turn, so it multiplies a puzzle's states without
 * making it as much harder for a person. */
enum { MORE_STATES_FOR_DECOY = 1200 };

/* clang-format off */
const Theme THEMES[] = {
    {QUEST_SLAY_UNARMED, 5, "Spikes ^ kill, but a hound goes round them.",
     {"shove", "leap", "shove"}, "h^", "ccrT", "###^~"},
    {QUEST_SLAY_UNARMED, 5, "A dying puffball kills all that is beside it.",
     {"throw", "shove", "throw"}, "p", "hcTp", "###~"},
    {QUEST_SLAY_UNARMED, 5, "A shove hurts two in a row, and puffballs burst.",
     {"shove", "throw", "shove"}, "p", "hcr", "###~^"},
    {QUEST_SLAY_UNARMED, 2, "An evader flees a decoy too, even onto spikes ^.",
     {"decoy"}, "e^", "cr", "#~~^"},
    {QUEST_SLAY_UNARMED, 5, "A boar charges in a straight line, spikes ^ or no.",
     {"leap", "shove", "throw"}, "b^", "bcr", "##^~"},
    {QUEST_SLAY, 5, "Your blow does 40 damage, and one bite kills you.",
     {"throw", "shove", "throw"}, "h", "rrc", "##~^"},
    {QUEST_GEM_AND_EXIT, 5, "One stone freezes an owlbeast where it stands.",
     {"throw", "shove", "throw"}, "o", "hhc", "###~"},
    {QUEST_GEM_AND_EXIT, 4, "Monsters go for a decoy that is nearer than you are.",
     {"decoy", "shove"}, "h", "hcrb", "###~"},
    {QUEST_GEM_AND_EXIT, 5, "You can leap over water ~, and a hound must go round.",
     {"leap", "shove", "leap"}, "h~", "hcT", "#~~~"},
    {QUEST_GEM_AND_EXIT, 5, "An archer shoots two cells, but not through grass \".",
     {"shove", "leap", "throw"}, "a\"", "hcrT", "##\"~"},
    {QUEST_GEM_AND_EXIT, 5, "The bear kills whatever comes beside it, one a turn.",
     {"leap", "shove", "shove"}, "B", "hcr", "###~"},
    {QUEST_GEM_AND_EXIT, 5, "A troll moves only on even turns, so count your steps.",
     {"shove", "leap", "shove"}, "T", "Tcb", "###~"},
};
/* clang-format on */

const size_t THEME_COUNT = COUNT_OF(THEMES);

static const Difficulty DIFFICULTIES[PUZZLE_MOST_DIFFICULTY] = {
    {.size = {5, 4},
     .charges = 1,
     .monsters = {2, 2},
     .par = {4, 7},
     .states = {12, 50},
     .novice_wins = 4},
    {.size = {5, 5}, .charges = 1, .monsters = {2, 3}, .par = {7, 11}, .states = {50, 140}},
    {.size = {6, 5}, .charges = 2, .monsters = {3, 3}, .par = {9, 14}, .states = {140, 400}},
    {.size = {7, 5}, .charges = 2, .monsters = {3, 4}, .par = {12, 20}, .states = {320, 900}},
    {.size = {8, 5}, .charges = 3, .monsters = {3, 5}, .par = {14, 30}, .states = {700, 2100}},
};

static const struct {
    const char *words, *goal;
    int32_t damage; /* of the player's blow */
} QUESTS[] = {
    [QUEST_SLAY_UNARMED] = {"Slay them all, unarmed.", "slay", 0},
    [QUEST_SLAY] = {"Slay them all.", "slay", 40},
    [QUEST_GEM_AND_EXIT] = {"Gem $, then exit >.", "exit", 0},
};

/* How many of a theme's first `count` charges are for an ability. */
static int32_t count_charges(const Theme *theme, int32_t count, const char *ability) {
    int32_t charges = 0;
    for (int32_t i = 0; i < count; i++)
        charges += strcmp(theme->charges[i], ability) == 0;
    return charges;
}

Difficulty theme_difficulty(const Theme *theme, uint32_t number) {
    assert(number >= 1 && number <= PUZZLE_MOST_DIFFICULTY);
    Difficulty difficulty = DIFFICULTIES[number - 1];
    if (count_charges(theme, difficulty.charges, "decoy") > 0)
        difficulty.states.most += MORE_STATES_FOR_DECOY;
    return difficulty;
}

static void write_rules_of(const Theme *theme, const Difficulty *difficulty, Buffer *text) {
    buffer_printf(text, "brief = %s %s\ngoal = %s\n", QUESTS[theme->quest].words, theme->rule,
                  QUESTS[theme->quest].goal);
    buffer_printf(text, "[player]\ndamage = %" PRId32 "\nabilities = %s",
                  QUESTS[theme->quest].damage, theme->charges[0]);
    for (int32_t i = 1; i < difficulty->charges; i++)
        if (count_charges(theme, i, theme->charges[i]) == 0)
            buffer_printf(text, ", %s", theme->charges[i]);
    for (int32_t i = 0; i < difficulty->charges; i++)
        if (count_charges(theme, i, theme->charges[i]) == 0)
            buffer_printf(text, "\n[ability %s]\ncharges = %" PRId32, theme->charges[i],
                          count_charges(theme, difficulty->charges, theme->charges[i]));
    buffer_add(text, "\n[map]\n#@h>#\n");
}

Scenario *theme_load_rules(const Theme *theme, const Difficulty *difficulty, Report *report) {
    Buffer text = {0};
    write_rules_of(theme, difficulty, &text);
    Scenario *scenario = NULL;
    if (text.failed)
        report_no_memory(report);
    else
        scenario =
            load_scenario(&(LoadRequest){.map = {.name = "puzzle", .text = buffer_span(&text)},
                                         .rules = SHIPPED_PUZZLE[0],
                                         .from = OWN_FORMAT},
                          report);
    buffer_free(&text);
    return scenario;
}
