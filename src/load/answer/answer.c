/* Reads answers into a map's seats, and refuses the lines and the actions that they may not hold.
 */
#include "load/answer/answer.h"

#include "load/answer/allowed.h"
#include "load/answer/reserved.h"
#include "load/format/keep_line.h"
#include "load/format/read_map.h"

#include <string.h>

static bool refuse_word(Report *report, Place place, const char *what, const char *word) {
    report_error(report, place, "an answer may not %s '%s'", what, word);
    return report_fix(report, "the map would have to list '%s' in 'allow'", word);
}

static bool refuse_reserved(Report *report, Place place, const char *name) {
    report_error(report, place, "an answer may not change '%s', because the map uses that name",
                 name);
    return report_fix(report, "choose another name");
}

/* A param with a key's name would also take every later setting of that key. */
static bool check_name(const SeatedAnswer *answer, const Word *name, bool is_param,
                       Report *report) {
    const Setting *key = setting_find(name->text);
    if (is_param && key && setting_is_for(key, answer->seat))
        return report_error(report, name->place, "'%s' is a key, so no param can have it",
                            name->text);
    return !reserved_has(&answer->reserved, name->text) ||
           refuse_reserved(report, name->place, name->text);
}

static bool check_key(const SeatedAnswer *answer, const Seats *seats, const Setting *key,
                      Place place, Report *report) {
    if (!setting_is_for(key, answer->seat))
        return report_error(report, place, "an answer may not set '%s', which belongs to the map",
                            key->name);
    return allowed_key(seats, key) || refuse_word(report, place, "set", key->name);
}

/* This tells lines apart just as read_section_line does. Any line that passes here and is none of
 * these forms is an error there. */
static bool check_line(const SeatedAnswer *answer, const ScenarioBuilder *builder, Place at) {
    const Seats *seats = &builder->rules->seats;
    Report *report = builder->report;
    Word first;
    if (keep_line_is_rule(at) || !scan_word(&at, &first))
        return true;
    Place ahead = at;
    Word second;
    const bool has_second = scan_word(&ahead, &second);
    const bool is_param = strcmp(first.text, "param") == 0;
    if (has_second &&
        (is_param || strcmp(first.text, "var") == 0 || strcmp(first.text, "let") == 0))
        return check_name(answer, &second, is_param, report);
    if (has_second && strcmp(first.text, ALLOW_TRIGGERS) == 0)
        return allowed_by_map(seats, ALLOW_TRIGGERS) ||
               refuse_word(report, first.place, "have a trigger, which starts with", first.text);
    if (strcmp(first.text, ALLOW_LIKE) == 0)
        return allowed_by_map(seats, ALLOW_LIKE) ||
               refuse_word(report, first.place, "use", first.text);
    const Setting *key = setting_scan_key(&at, &first);
    return key ? check_key(answer, seats, key, first.place, report)
               : check_name(answer, &first, false, report);
}

/* The glyph is ignored, so that an answer can be tried with --rules, and take either seat. */
static bool check_heading(Place heading, bool is_first, Report *report) {
    Place at = heading;
    scan_sign(&at, "[");
    const bool is_monster = scan_keyword(&at, "monster");
    if (is_monster && !scan_keyword(&at, "player") && kind_of_glyph(scan_peek(&at)) != KIND_NONE)
        scan_next(&at);
    const bool is_of_actor = is_monster || scan_keyword(&at, "player");
    if (is_first && is_of_actor)
        return (scan_sign(&at, "]") || scan_expected(&at, "']'", report)) && scan_end(&at, report);
    report_error(report, heading, "an answer may not have %s",
                 is_first ? "this kind of section" : "a second section");
    return report_fix(report, "put all its lines under one [monster G] or [player], or under none");
}

static void read_lines(const SeatedAnswer *answer, ScenarioBuilder *builder, Source rest) {
    Report *report = builder->report;
    const size_t most_errors = report->errors + REPORT_CAPACITY;
    bool has_heading = false;
    bool is_first_line = true;
    for (Place line; report->errors < most_errors && source_next_filled_line(&rest, &line);) {
        const uint32_t first = scan_peek(&line);
        if (first == '[') {
            if (!check_heading(line, !has_heading, report))
                return;
            has_heading = true;
        } else if (first && first != '#') {
            if (check_line(answer, builder, line))
                read_section_line(builder, answer->seat, is_first_line, line);
            is_first_line = false;
        }
    }
}

static void read_answer(SeatedAnswer *answer, ScenarioBuilder *builder, const Source *raw) {
    Report *report = builder->report;
    const size_t errors_before = report->errors;
    ScriptText *text = &builder->scripts[answer->seat];
    Source source;
    if (raw->text.length > (size_t)ANSWER_MAX_MIB << 20) {
        report_error(report, place_of_file(raw->name), "it is larger than the limit of %d MiB",
                     ANSWER_MAX_MIB);
        return;
    }
    if (!source_decode(raw, &answer->storage, &source, report))
        return;
    answer->layer = ++builder->layer;
    text->rule_count = 0;
    /* A trigger replaces those of an earlier layer that have the same event. Forgetting the events
     * of the map's triggers keeps them all. */
    for (int32_t i = 0; i < text->trigger_count; i++)
        text->triggers[i].event = 0;
    read_lines(answer, builder, source);
    if (text->rule_count == 0 && report->errors == errors_before) {
        report_error(report, place_of_file(raw->name), "this answer has no rule lines");
        report_fix(report, "add a line such as 'otherwise: chase path'");
    }
}

static bool check_count(const ScenarioBuilder *builder, size_t count) {
    const size_t seats = builder->rules->seats.count;
    const Place file = place_of_file(builder->origin.file);
    if (seats == count)
        return true;
    if (seats > 0)
        return report_error(builder->report, file, "this map has %zu seat%s, and %zu %s given",
                            seats, text_plural(seats), count,
                            count == 1 ? "answer was" : "answers were");
    report_error(builder->report, file, "this map has no seat for an answer");
    return report_fix(builder->report, "name one with a line such as 'entry = g' at its top");
}

void answers_read(SeatedAnswers *answers, ScenarioBuilder *builder, const Source *sources,
                  size_t count) {
    if (count == 0 || !check_count(builder, count))
        return;
    for (size_t i = 0; i < count; i++) {
        SeatedAnswer *answer = &answers->each[answers->count++];
        answer->seat = builder->rules->seats.kinds[i];
        if (!builder->rules->kinds[answer->seat]) {
            report_error(builder->report, builder->entry_place, "no monster has the glyph '%c'",
                         kind_glyph(answer->seat));
            return;
        }
        reserved_gather(builder, answer->seat, &answer->reserved);
        if (answer->reserved.failed)
            report_no_memory(builder->report);
    }
    for (size_t i = 0; i < count; i++)
        read_answer(&answers->each[i], builder, &sources[i]);
}

/* Where an action's name stands on its line, after the colon. */
static Place place_of_action(Place line, const ActionSpec *action) {
    Place at = line;
    while (scan_peek(&at) && scan_next(&at) != ':')
        continue;
    Span name = span_of(action->name);
    const Span first = span_cut(&name, ' ');
    for (Word word; scan_peek(&at);) {
        if (!scan_word(&at, &word))
            scan_next(&at);
        else if (span_equals(first, word.text))
            return word.place;
    }
    return line;
}

static bool check_assignment(const SeatedAnswer *answer, const Rulebook *rules, const Rule *clause,
                             Place place, Report *report) {
    const Kind *kind = rules->kinds[answer->seat];
    const Node *name = &kind->nodes[clause->arguments[0]];
    if (allowed_by_map(&rules->seats, clause->action->name) ||
        (name->type == NODE_MEASURE && allowed_by_map(&rules->seats, "hp")))
        return true;
    if (name->type == NODE_OWN_VAR)
        return !reserved_has(&answer->reserved, kind->vars[name->index].name) ||
               refuse_reserved(report, place, kind->vars[name->index].name);
    report_error(report, place, "an answer may set only its own vars, and not %s",
                 name->type == NODE_VAR ? "another actor's" : "anyone's hp");
    return report_fix(report, "the map would have to list 'set' in 'allow'");
}

static void check_actions(const SeatedAnswer *answer, const ScenarioBuilder *builder,
                          const Rule *line, Place text) {
    const Rulebook *rules = builder->rules;
    for (int32_t i = 0; i <= line->leading_count; i++) {
        const Rule *clause = kind_clause(rules->kinds[answer->seat], line, i);
        const Place place = place_of_action(text, clause->action);
        if (!allowed_action(&rules->seats, clause->action))
            refuse_word(builder->report, place, "use", clause->action->name);
        else if (clause->action->argument == ARGUMENT_ASSIGNMENT)
            check_assignment(answer, rules, clause, place, builder->report);
    }
}

void answers_check_actions(const SeatedAnswers *answers, const ScenarioBuilder *builder) {
    for (const SeatedAnswer *answer = answers->each; answer < answers->each + answers->count;
         answer++) {
        const Kind *kind = builder->rules->kinds[answer->seat];
        const ScriptText *text = &builder->scripts[answer->seat];
        for (int32_t i = 0; i < kind->rule_count; i++)
            check_actions(answer, builder, &kind->rules[i], text->rules[i]);
        for (int32_t i = 0; i < kind->trigger_count; i++)
            if (text->triggers[i].layer == answer->layer)
                check_actions(answer, builder, &kind->triggers[i], text->triggers[i].place);
    }
}

void answers_free(SeatedAnswers *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        buffer_free(&answers->each[i].storage);
        buffer_free(&answers->each[i].reserved);
    }
}
