/* Reads a line that sets a key or a param, and each type of value that a key can have. */
#include "load/format/read_setting.h"

#include "base/array.h"
#include "base/suggest.h"
#include "load/format/keep_line.h"
#include "load/format/seats.h"
#include "load/format/setting.h"
#include "load/text/read_glyph.h"
#include "world/goal.h"

#include <inttypes.h>
#include <string.h>

static bool read_goal(ScenarioBuilder *builder, Place *at) {
    Word word;
    scan_word(at, &word);
    Suggestion suggestion = suggest_start(word.text);
    Goal goal = GOAL_NONE;
    for (; GOALS[goal].name && strcmp(word.text, GOALS[goal].name) != 0; goal++)
        suggest_offer(&suggestion, GOALS[goal].name);
    if (!GOALS[goal].name) {
        scan_expected(&word.place, "a goal", builder->report);
        return suggest_fix(&suggestion, builder->report);
    }
    uint64_t turns = 0;
    if ((GOALS[goal].asks & ASKS_TURNS) && !scan_whole(at, 1, NUMBER_MAX, &turns, builder->report))
        return report_fix(builder->report, "say for how many turns: '%s 40'", GOALS[goal].name);
    builder->goal_condition = *at;
    at->offset = goal == GOAL_WHEN ? at->text.length : at->offset;
    builder->rules->goal = goal;
    builder->rules->survive_turns = (int32_t)turns;
    builder->goal_is_stated = true;
    builder->goal_place = word.place;
    return true;
}

static bool read_switch(const Setting *setting, Place *at, bool *value, Report *report) {
    for (int i = 0; i < 2; i++) {
        const char *word = setting->words[i];
        if (text_is_letter((unsigned char)word[0]) ? scan_keyword(at, word) : scan_sign(at, word)) {
            *value = i == 1;
            return true;
        }
    }
    char what[MESSAGE_SIZE];
    text_format(what, sizeof what, "'%s' or '%s'", setting->words[0], setting->words[1]);
    return scan_expected(at, what, report);
}

static bool read_speed(const ScenarioBuilder *builder, Place *at, Number *speed) {
    const Place start = *at;
    Number read = number_whole(2);
    if (scan_keyword(at, "half"))
        read = (Number){NUMBER_FRACTION, 1, 2};
    else if (!scan_keyword(at, "double") && !scan_number(at, &read, builder->report))
        return false;
    if (read.top == 0 || read.top > (int64_t)read.bottom * KIND_MAX_SPEED)
        return report_error(builder->report, start, "a speed is more than 0, and at most %d",
                            KIND_MAX_SPEED);
    if (speed == &builder->rules->kinds[KIND_PLAYER]->speed && read.top != read.bottom)
        return report_error(builder->report, start,
                            "the player moves once a turn; change the monsters' speed");
    *speed = read;
    return true;
}

static bool read_word(Place *at, char text[WORD_SIZE], Report *report) {
    Word word;
    return scan_name(at, &word, "a word", report) && text_copy(text, WORD_SIZE, span_of(word.text));
}

static bool read_colour(Place *at, Colour *colour, Report *report) {
    Word word;
    scan_word(at, &word);
    const char *name = strcmp(word.text, "gray") == 0 ? "grey" : word.text;
    Suggestion suggestion = suggest_start(name);
    for (Colour each = COLOUR_BY_KIND; each < COLOUR_COUNT; each++) {
        suggest_offer(&suggestion, COLOUR_NAMES[each]);
        if (strcmp(name, COLOUR_NAMES[each]) == 0) {
            *colour = each;
            return true;
        }
    }
    scan_expected(&word.place, "a colour", report);
    return suggest_fix(&suggestion, report);
}

static bool read_travel(Place *at, Travel *travel, Report *report) {
    for (Travel each = TRAVEL_WALK; each < TRAVEL_COUNT; each++) {
        if (scan_keyword(at, TRAVEL_NAMES[each])) {
            *travel = each;
            return true;
        }
    }
    return scan_expected(at, "'walk', 'fly' or 'swim'", report);
}

/* The names are looked up once every ability has been read. */
static bool read_abilities(const Setting *setting, Place *at, char *names, Report *report) {
    names[0] = '\0';
    return scan_keyword(at, "none") || scan_text(at, names, setting->size, report);
}

static bool read_monster_glyph(Place *at, char *glyph, Report *report) {
    const Place start = *at;
    const KindId id = read_glyph(at, report);
    if (id == KIND_NONE || id == KIND_PLAYER)
        return id == KIND_PLAYER && report_error(report, start, "the player cannot be spawned");
    *glyph = kind_glyph(id);
    return true;
}

static bool read_value(ScenarioBuilder *builder, const Setting *setting, void *field, Place *at) {
    Report *report = builder->report;
    uint64_t number;
    scan_peek(at);
    const Place start = *at;
    switch (setting->type) {
    case VALUE_TEXT:
        return scan_text(at, field, setting->size, report);
    case VALUE_COUNT:
        if (!scan_whole(at, (uint64_t)setting->least, NUMBER_MAX, &number, report))
            return false;
        *(int32_t *)field = (int32_t)number;
        return true;
    case VALUE_SWITCH:
        return read_switch(setting, at, field, report);
    case VALUE_RATE:
        return scan_number(at, field, report);
    case VALUE_SPEED:
        return read_speed(builder, at, field);
    case VALUE_WORD:
        return read_word(at, field, report);
    case VALUE_COLOUR:
        return read_colour(at, field, report);
    case VALUE_TRAVEL:
        return read_travel(at, field, report);
    case VALUE_ABILITIES:
        return read_abilities(setting, at, field, report);
    case VALUE_GLYPH:
        return read_monster_glyph(at, field, report);
    case VALUE_SEATS:
        return seats_read(at, field, report);
    case VALUE_GOAL:
        return read_goal(builder, at);
    case VALUE_SEED:
        builder->seed_is_stated = true;
        return scan_whole(at, 0, UINT64_MAX, &builder->seed, report);
    default:
        return scan_whole(at, 1, NUMBER_MAX, &number, report) &&
               (number <= MAP_FORMAT_VERSION ||
                report_error(report, start,
                             "this map is of version %" PRIu64 " and needs a newer owlbeast; this "
                             "one reads version %d",
                             number, MAP_FORMAT_VERSION));
    }
}

static bool read_equals(Place *at, Report *report) {
    return scan_equals(at) || scan_expected(at, "'='", report);
}

static bool read_param_value(ScenarioBuilder *builder, ScriptId id, int32_t index, Place *at) {
    Number *value = &builder->rules->kinds[id]->params[index].value;
    *value = number_whole(0); /* so that a bad value is one error, and not also an unknown param */
    if (!read_equals(at, builder->report))
        return false;
    scan_peek(at);
    builder->scripts[id].params[index] = *at;
    return scan_number(at, value, builder->report) && scan_end(at, builder->report);
}

static bool refuse_key(ScenarioBuilder *builder, ScriptId script, const Word *key) {
    Report *report = builder->report;
    const Kind *kind = builder->rules->kinds[script];
    const Setting *misplaced = setting_find(key->text);
    if (misplaced && misplaced->use == FOR_ABILITIES) {
        report_error(report, key->place, "'%s' is a setting of an ability", key->text);
        return report_fix(report, "put it under [ability NAME], or use --set NAME.%s=...",
                          key->text);
    }
    if (misplaced) {
        kind = misplaced->of_kind ? NULL : kind;
        report_error(report, key->place, "'%s' is a setting of %s", key->text,
                     kind ? "the whole map" : "the player or a monster");
        return report_fix(report,
                          kind ? "put it above the first section, or use --set %s=..."
                               : "put it under [player] or [monster G], or use --set G.%s=...",
                          key->text);
    }
    Suggestion suggestion = suggest_start(key->text);
    for (const Setting *setting = SETTINGS; setting->name; setting++)
        if (setting_is_for(setting, script))
            suggest_offer(&suggestion, setting->name);
    for (int32_t i = 0; kind && i < kind->param_count; i++)
        if (param_has_value(&kind->params[i]))
            suggest_offer(&suggestion, kind->params[i].name);
    report_error(report, key->place, "unknown key '%s'", key->text);
    for (KindId id = 0; !kind && id < KIND_COUNT; id++) {
        const Kind *owner = builder->rules->kinds[id];
        if (owner && builder->first_seen[id].file && kind_find_param(owner, key->text) != NO_INDEX)
            return report_fix(report, "that is a param of the %s: use --set %c.%s=...", owner->name,
                              owner->glyph, key->text);
    }
    return suggest_fix(&suggestion, report);
}

/* A line of an older map may give a number to a param that has the name of a newer key. */
static bool was_meant_as_param(const Setting *setting, ScriptId id, Place at) {
    return setting->is_new && !script_is_ability(id) && scan_equals(&at) &&
           text_is_digit(scan_peek(&at));
}

bool setting_read(ScenarioBuilder *builder, ScriptId id, Place at) {
    Kind *kind = id == KIND_NONE ? NULL : builder->rules->kinds[id];
    Word key;
    if (!scan_word(&at, &key))
        return scan_expected(&at, "'KEY = VALUE'", builder->report);
    /* Params come first, so that a key added later cannot take a name from an older map. */
    const Setting *setting = setting_scan_key(&at, &key);
    const int32_t param = kind ? kind_find_param(kind, key.text) : NO_INDEX;
    if (kind && !setting && keep_new_value(builder, id, key.text, at))
        return true;
    if (param != NO_INDEX &&
        (!setting || param_has_value(&kind->params[param]) || was_meant_as_param(setting, id, at)))
        return read_param_value(builder, id, param, &at);
    if (!setting || !setting_is_for(setting, id))
        return refuse_key(builder, id, &key);
    if (setting->type == VALUE_ABILITIES)
        builder->scripts[id].abilities = at;
    if (kind && setting->offset == offsetof(Kind, about))
        builder->scripts[id].about_layer = builder->layer;
    if (setting->type == VALUE_SEATS)
        builder->entry_place = key.place;
    if (!kind && setting->offset == offsetof(Rulebook, seats.allowed))
        builder->allow_place = at;
    char *owner = kind ? (char *)kind : (char *)builder->rules;
    return read_equals(&at, builder->report) &&
           read_value(builder, setting, owner + setting->offset, &at) &&
           scan_end(&at, builder->report);
}

/* Never add to these: a map may have given any other name to a param. */
static bool is_reserved(const char *name) {
    static const char *const names[] = {"name",   "team",   "hp",   "max-hp",
                                        "max_hp", "damage", "sight"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

bool setting_read_param(ScenarioBuilder *builder, ScriptId id, Place at) {
    Word name;
    if (!scan_name(&at, &name, "a name for the param", builder->report))
        return false;
    if (is_reserved(name.text))
        return report_error(builder->report, name.place, "'%s' is a key, so no param can have it",
                            name.text);
    const int32_t index = builder_param(builder, id, name.text, name.place);
    return index != NO_INDEX && read_param_value(builder, id, index, &at);
}

bool setting_read_dotted(ScenarioBuilder *builder, Place at) {
    Place ahead = at;
    Word word;
    if (!(scan_word(&ahead, &word) || scan_sign(&ahead, "@")) || !scan_sign(&ahead, "."))
        return setting_read(builder, KIND_NONE, at);
    if (rulebook_find_ability(builder->rules, word.text) != KIND_NONE)
        return setting_read(builder, rulebook_find_ability(builder->rules, word.text), ahead);
    const KindId id = read_glyph(&at, builder->report);
    for (KindId each = 0; id == KIND_NONE && each < KIND_COUNT; each++)
        if (builder->rules->kinds[each] &&
            strcmp(builder->rules->kinds[each]->name, word.text) == 0)
            return report_fix(builder->report, "the %s's glyph is %c", word.text, kind_glyph(each));
    if (id == KIND_NONE)
        return false;
    if (!builder->rules->kinds[id])
        return read_glyph_is_unknown(builder->rules, id, word.place, builder->report);
    builder->overridden[id] = word.place;
    return setting_read(builder, id, ahead);
}
