/* The words that every answer may use, and those that a map's `allow` key adds. */
#include "load/answer/allowed.h"

#include "base/array.h"
#include "base/suggest.h"

#include <string.h>

static const char *const USUAL_KEYS[] = {"name", "mode"};

/* Each of these walks, strikes a neighbour, waits, changes only the actor's own mind, or uses an
 * ability that the map has given it. */
static const ActionSpec *const USUAL_ACTIONS[] = {
    &ACTION_CHASE_LITERAL, &ACTION_CHASE_DIRECT,   &ACTION_CHASE_LINE,
    &ACTION_CHASE_PATH,    &ACTION_CHASE_SCENT,    &ACTION_CHASE_LAST_SEEN,
    &ACTION_CHASE_AHEAD,   &ACTION_CHASE_SURROUND, &ACTION_CHASE_PERFECT,
    &ACTION_EVADE_LITERAL, &ACTION_EVADE_DIRECT,   &ACTION_EVADE_SAFETY,
    &ACTION_EVADE_HIDE,    &ACTION_EVADE_PERFECT,  &ACTION_KEEP,
    &ACTION_PATROL,        &ACTION_GUARD,          &ACTION_FOLLOW,
    &ACTION_SEEK_EXIT,     &ACTION_SEEK_GEM,       &ACTION_SEEK_POTION,
    &ACTION_WANDER,        &ACTION_STEP,           &ACTION_STEP_LEAST,
    &ACTION_STEP_MOST,     &ACTION_WALK_TO,        &ACTION_ATTACK,
    &ACTION_WAIT,          &ACTION_BECOME,         &ACTION_SET,
    &ACTION_USE,
};

/* One item of the `allow` list: a word, or the two words of an action's name. */
typedef struct {
    char text[2 * WORD_SIZE];
    Place place;
} AllowedWord;

static bool is_action_name(const char *name) {
    for (const ActionSpec *const *row = ACTIONS; *row; row++)
        if (strcmp((*row)->name, name) == 0)
            return true;
    return false;
}

/* False if no word comes next. */
static bool take_word(Place *at, AllowedWord *item) {
    Word first;
    Word second;
    scan_sign(at, ",");
    if (!scan_word(at, &first))
        return false;
    item->place = first.place;
    Place ahead = *at;
    scan_word(&ahead, &second);
    text_format(item->text, sizeof item->text, "%s %s", first.text, second.text);
    if (is_action_name(item->text)) {
        *at = ahead;
        return true;
    }
    const Setting *key = setting_find(first.text);
    text_copy(item->text, sizeof item->text, span_of(key ? key->name : first.text));
    return true;
}

static bool word_covers(const AllowedWord *item, const char *name) {
    const size_t length = strlen(item->text);
    return strncmp(name, item->text, length) == 0 && (name[length] == '\0' || name[length] == ' ');
}

bool allowed_by_map(const Seats *seats, const char *word) {
    AllowedWord item;
    for (Place at = place_of_option(NULL, seats->allowed); take_word(&at, &item);)
        if (word_covers(&item, word))
            return true;
    return false;
}

bool allowed_key(const Seats *seats, const Setting *key) {
    for (size_t i = 0; i < COUNT_OF(USUAL_KEYS); i++)
        if (strcmp(key->name, USUAL_KEYS[i]) == 0)
            return true;
    return allowed_by_map(seats, key->name);
}

bool allowed_action(const Seats *seats, const ActionSpec *action) {
    for (size_t i = 0; i < COUNT_OF(USUAL_ACTIONS); i++)
        if (action == USUAL_ACTIONS[i])
            return true;
    return allowed_by_map(seats, action->name);
}

static bool is_declared_by_a_seat(const Rulebook *rules, const char *name) {
    for (size_t i = 0; i < rules->seats.count; i++) {
        const Kind *seat = rules->kinds[rules->seats.kinds[i]];
        if (seat &&
            (kind_find_param(seat, name) != NO_INDEX || kind_find_var(seat, name) != NO_INDEX ||
             kind_find_let(seat, name) != NO_INDEX))
            return true;
    }
    return false;
}

static void check_word(const Rulebook *rules, const AllowedWord *item, Report *report) {
    Suggestion suggestion = suggest_start(item->text);
    bool is_known = word_covers(item, ALLOW_TRIGGERS) || word_covers(item, ALLOW_LIKE) ||
                    is_declared_by_a_seat(rules, item->text);
    for (const ActionSpec *const *row = ACTIONS; *row; row++) {
        is_known |= word_covers(item, (*row)->name);
        suggest_offer(&suggestion, (*row)->name);
    }
    for (const Setting *key = SETTINGS; key->name; key++) {
        if (setting_is_for(key, KIND_PLAYER)) {
            is_known |= word_covers(item, key->name);
            suggest_offer(&suggestion, key->name);
        }
    }
    if (is_known)
        return;
    report_error(report, item->place, "'%s' is not a word that can be allowed", item->text);
    if (suggestion.best)
        suggest_fix(&suggestion, report);
    else
        report_fix(report, "list actions, a monster's keys, 'on', or names that the seat declares");
}

void allowed_check_words(const ScenarioBuilder *builder) {
    if (!builder->allow_place.file)
        return;
    Place at = builder->allow_place;
    AllowedWord item;
    scan_equals(&at);
    while (take_word(&at, &item))
        check_word(builder->rules, &item, builder->report);
    scan_end(&at, builder->report);
}
