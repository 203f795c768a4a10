/* Keeps a section's rule lines, triggers, vars and lets in the builder. */
#include "load/format/keep_line.h"

#include "base/hash.h"
#include "load/text/scan.h"
#include "rules/action.h"
#include "rules/condition.h"

#include <string.h>

bool keep_line_is_rule(Place at) {
    return scan_keyword(&at, "when") || scan_keyword(&at, "otherwise");
}

/* Whether a number follows these last two words of a line. */
static bool takes_a_number(const char *before, const char *word) {
    char both[2 * WORD_SIZE];
    text_format(both, sizeof both, "%s %s", before, word);
    for (const ActionSpec *const *row = ACTIONS; *row; row++)
        if ((*row)->takes_amount &&
            (strcmp((*row)->name, word) == 0 || strcmp((*row)->name, both) == 0))
            return true;
    return strcmp(word, CONDITION_CHANCE.name) == 0;
}

static bool is_comparison_sign(uint32_t code) {
    return code == '<' || code == '>' || code == '=' || code == 0x2260 || code == 0x2264 ||
           code == 0x2265;
}

/* A name where a number should be is taken for a param that has no value yet. Maps rely on that: a
 * plain `limit = 5` below, or --set, may then give it one. It also fixes the order in which params
 * are written, which is part of a map's fingerprint. A wrong guess is ignored by the compiler. */
static void guess_params(Kind *kind, Place at) {
    Word before = {.text = ""};
    bool wants_number = false;
    while (scan_peek(&at)) {
        Word word;
        if (!scan_word(&at, &word)) {
            wants_number =
                is_comparison_sign(scan_next(&at)) && strcmp(before.text, CONDITION_MODE.name) != 0;
            continue;
        }
        if (wants_number && kind_find_param(kind, word.text) == NO_INDEX &&
            kind->param_count < KIND_MAX_PARAMS)
            text_copy(kind->params[kind->param_count++].name, WORD_SIZE, span_of(word.text));
        wants_number = !wants_number && takes_a_number(before.text, word.text);
        before = word;
    }
}

/* The first rule line in a layer drops all those from earlier layers, and the `about` that
 * described them. */
static void keep_rule(ScenarioBuilder *builder, ScriptId id, Place at) {
    Kind *kind = builder->rules->kinds[id];
    ScriptText *text = &builder->scripts[id];
    if (text->rules_layer != builder->layer) {
        text->rules_layer = builder->layer;
        text->rule_count = 0;
        if (text->about_layer != builder->layer)
            kind->about[0] = '\0';
        text_copy(kind->rules_file, sizeof kind->rules_file, span_of(at.file));
    }
    if (text->rule_count == KIND_MAX_RULES) {
        report_error(builder->report, at, "too many rule lines; the limit is %d for each monster",
                     KIND_MAX_RULES);
        return;
    }
    text->rules[text->rule_count++] = at;
    guess_params(kind, at);
}

static uint64_t hash_event(Place at) {
    Word event;
    Word mode = {.text = ""};
    scan_keyword(&at, "on");
    scan_word(&at, &event);
    if (strcmp(event.text, EVENT_NAMES[EVENT_BECOME]) == 0)
        scan_word(&at, &mode);
    return hash_mix(hash_text(span_of(event.text)), hash_text(span_of(mode.text)));
}

/* A trigger drops those for the same event from earlier layers, and no others. */
static void keep_trigger(ScenarioBuilder *builder, ScriptId id, Place at) {
    ScriptText *text = &builder->scripts[id];
    const TriggerText added = {at, hash_event(at), builder->layer};
    int32_t kept = 0;
    for (int32_t i = 0; i < text->trigger_count; i++)
        if (text->triggers[i].event != added.event || text->triggers[i].layer == added.layer)
            text->triggers[kept++] = text->triggers[i];
    text->trigger_count = kept;
    if (kept == KIND_MAX_TRIGGERS)
        report_error(builder->report, at, "too many triggers; the limit is %d for each monster",
                     KIND_MAX_TRIGGERS);
    else
        text->triggers[text->trigger_count++] = added;
}

bool keep_new_value(ScenarioBuilder *builder, ScriptId id, const char *name, Place at) {
    const int32_t var = kind_find_var(builder->rules->kinds[id], name);
    const int32_t let = kind_find_let(builder->rules->kinds[id], name);
    if (var != NO_INDEX)
        builder->scripts[id].vars[var] = at;
    if (let != NO_INDEX)
        builder->scripts[id].lets[let] = at;
    return var != NO_INDEX || let != NO_INDEX;
}

/* A declared name hides any function or direction, but not these. */
static bool is_reserved(const char *name) {
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        if (strcmp(name, (*row)->name) == 0)
            return true;
    return strcmp(name, "and") == 0 || strcmp(name, "or") == 0 || strcmp(name, "not") == 0;
}

static bool keep_declaration(ScenarioBuilder *builder, ScriptId id, bool is_var, Place at) {
    Kind *kind = builder->rules->kinds[id];
    Report *report = builder->report;
    const char *sort = is_var ? "var" : "let";
    const int32_t most = is_var ? KIND_MAX_VARS : KIND_MAX_LETS;
    int32_t *count = is_var ? &kind->var_count : &kind->let_count;
    Word name;
    if (!scan_name(&at, &name, "a name", report))
        return false;
    if (is_reserved(name.text))
        return report_error(report, name.place,
                            "'%s' is a word of the rule language, so no %s can have it", name.text,
                            sort);
    if ((is_var ? kind_find_let : kind_find_var)(kind, name.text) != NO_INDEX)
        return report_error(report, name.place, "'%s' is already a %s", name.text,
                            is_var ? "let" : "var");
    if (keep_new_value(builder, id, name.text, at))
        return true;
    if (*count == most)
        return report_error(report, name.place, "too many %ss; the limit is %d for each monster",
                            sort, most);
    text_copy((is_var ? kind->vars : kind->lets)[(*count)++].name, WORD_SIZE, span_of(name.text));
    return keep_new_value(builder, id, name.text, at);
}

/* A word must follow, because `on = 4` sets a param of that name. */
static bool scan_opening(Place *at, const char *keyword) {
    Place ahead = *at;
    const bool found = scan_keyword(&ahead, keyword) && text_is_letter(scan_peek(&ahead));
    if (found)
        *at = ahead;
    return found;
}

bool keep_line(ScenarioBuilder *builder, ScriptId id, Place at) {
    scan_peek(&at);
    Place rest = at;
    const bool is_var = scan_opening(&rest, "var");
    const bool is_trigger = !is_var && scan_opening(&rest, "on");
    if ((is_var || is_trigger) && script_is_ability(id)) {
        report_error(builder->report, at, "an ability cannot have %s",
                     is_var ? "vars" : "triggers");
        report_fix(builder->report,
                   "put this line in the section of the actor that has the ability");
    } else if (is_trigger) {
        keep_trigger(builder, id, at);
    } else if (is_var || scan_opening(&rest, "let")) {
        keep_declaration(builder, id, is_var, rest);
    } else if (keep_line_is_rule(at)) {
        keep_rule(builder, id, at);
    } else {
        return false;
    }
    return true;
}
