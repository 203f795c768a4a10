/* Names puzzles, and knows them again by their names. */
#include "analysis/puzzle/puzzle_id.h"
#include "base/date.h"

#include <inttypes.h>
#include <string.h>

enum { LAST_DAY = 99991231 };

PuzzleId puzzle_id_of_day(uint32_t day) {
    return (PuzzleId){.seed = day, .difficulty = PUZZLE_USUAL_DIFFICULTY, .day = day};
}

static void write_title(PuzzleId id, char title[TITLE_SIZE]) {
    if (id.day)
        text_format(title, TITLE_SIZE, "Puzzle of %s", date_text(id.day).text);
    else
        text_format(title, TITLE_SIZE, "Puzzle %" PRIu64 ", difficulty %" PRIu32, id.seed,
                    id.difficulty);
}

void puzzle_id_stem(PuzzleId id, char stem[WORD_SIZE]) {
    if (id.day)
        text_format(stem, WORD_SIZE, PUZZLE_NAME "-%s", date_text(id.day).text);
    else
        text_format(stem, WORD_SIZE, PUZZLE_NAME "-d%" PRIu32 "-%" PRIu64, id.difficulty, id.seed);
}

/* In the pattern, 9 stands for any digit. */
static bool starts_like(const char *name, const char *pattern) {
    for (; *pattern; name++, pattern++)
        if (*pattern == '9' ? !text_is_digit((unsigned char)*name) : *name != *pattern)
            return false;
    return true;
}

bool puzzle_id_is_stem(const char *name) {
    return starts_like(name, PUZZLE_NAME "-d9-9") || starts_like(name, PUZZLE_NAME "-9999-99-99");
}

void puzzle_id_label(PuzzleId id, Scenario *scenario) {
    char stem[WORD_SIZE];
    puzzle_id_stem(id, stem);
    text_format(scenario->origin.file, sizeof scenario->origin.file, "%s.map", stem);
    write_title(id, scenario->rules->title);
    scenario->seed = id.day ? id.day : id.seed;
}

static bool has_title_of(const Scenario *scenario, PuzzleId id) {
    char title[TITLE_SIZE];
    write_title(id, title);
    return strcmp(title, scenario->rules->title) == 0;
}

bool puzzle_id_read(const Scenario *scenario, PuzzleId *id) {
    for (uint32_t difficulty = 1; difficulty <= PUZZLE_MOST_DIFFICULTY; difficulty++) {
        *id = (PuzzleId){.seed = scenario->seed, .difficulty = difficulty};
        if (has_title_of(scenario, *id))
            return true;
    }
    *id = puzzle_id_of_day((uint32_t)scenario->seed);
    return scenario->seed <= LAST_DAY && has_title_of(scenario, *id);
}

static const char *aid_words(AidSet aids) {
    if (aids & AID_BIT(AID_WHAT_IF))
        return "with a what-if";
    if (aids & AID_BIT(AID_HINT))
        return "with hints";
    return aids & AID_BIT(AID_REWIND) ? "with undo" : "no undo";
}

/* The line begins with the command that plays the same puzzle. */
bool puzzle_share_line(const Timeline *timeline, char *out, size_t size) {
    const World *world = timeline->world;
    PuzzleId id;
    char name[NAME_SIZE];
    if (world->status != STATUS_WON || !puzzle_id_read(world->scenario, &id))
        return false;
    if (id.day)
        text_copy(name, sizeof name, span_of(date_text(id.day).text));
    else
        text_format(name, sizeof name, "%" PRIu64 " --difficulty %" PRIu32, id.seed, id.difficulty);
    text_format(out, size, "owlbeast " PUZZLE_NAME " %s: %" PRIu32 " turns (par %" PRId32 "), %s",
                name, world->turn, world->scenario->rules->par, aid_words(timeline->aids));
    return true;
}
