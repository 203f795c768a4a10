/* Compiles the lines that a builder has kept: first every var and let, then the abilities' lines,
 * and then the kinds', since each needs to know about those before it. */
#include "load/rules/compile.h"

#include "base/suggest.h"
#include "load/format/shipped.h"
#include "load/rules/check_modes.h"
#include "load/rules/draws.h"
#include "load/rules/read_line.h"
#include "rules/memo.h"
#include "rules/traits.h"

#include <stdlib.h>

typedef struct {
    Compiler compiler;
    const RulesChange *change;
    bool has_failed;
} Job;

typedef bool LineReader(Parser *parser);

/* Passes on a line's error. A line that `like` has copied is compiled for each kind, but its error
 * is reported once. */
static void fail(Job *job, Place line) {
    Report *report = job->compiler.builder->report;
    const Problem *problem = report_first_error(&job->compiler.scratch);
    const bool is_older_line = job->change && line.text.start != job->change->place.text.start;
    if (problem && !is_older_line) {
        report_add_once(report, problem);
    } else if (problem && !job->has_failed) {
        report_error(report, job->change->place, "%s", problem->message);
        report_fix(report, "%s", problem->fix);
    }
    job->has_failed = true;
}

static void compile_line(Job *job, ScriptId id, Place line, LineReader *read) {
    Parser parser = parser_begin(&job->compiler, id, line);
    const ParserMark mark = parser_mark(&parser);
    if (read(&parser))
        return;
    fail(job, line);
    parser_rewind(&parser, mark);
}

/* One that uses another which is not yet compiled is read again once that one is. */
static void compile_declaration(Job *job, DeclarationId id) {
    const ScriptText *text = &job->compiler.builder->scripts[id.script];
    const Place line = (id.is_var ? text->vars : text->lets)[id.index];
    DeclarationState *state = parser_declaration(&job->compiler, id);
    state->progress = state->progress == NOT_BEGUN ? BEGUN : state->progress;
    while (state->progress == BEGUN) {
        Parser parser = parser_begin(&job->compiler, id.script, line);
        const ParserMark mark = parser_mark(&parser);
        if (read_declaration(&parser, id)) {
            state->progress = COMPILED;
            return;
        }
        if (!parser.is_waiting) {
            state->progress = FAILED;
            fail(job, line);
        }
        parser_rewind(&parser, mark);
        if (parser.is_waiting)
            compile_declaration(job, parser.awaited);
    }
}

static bool add_ability(Parser *parser, const char *name, Place place) {
    Kind *kind = parser->kind;
    const ScriptId ability = rulebook_find_ability(parser->rules, name);
    if (ability == KIND_NONE) {
        Suggestion suggestion = suggest_start(name);
        for (ScriptId id = FIRST_ABILITY; id < SCRIPT_COUNT && parser->rules->kinds[id]; id++)
            suggest_offer(&suggestion, parser->rules->kinds[id]->name);
        for (const char *const *built_in = BUILT_IN_ABILITIES; *built_in; built_in++)
            suggest_offer(&suggestion, *built_in);
        report_error(parser->report, place, "no ability is called '%s'", name);
        return suggestion.best
                   ? suggest_fix(&suggestion, parser->report)
                   : report_fix(parser->report, "define it with an [ability %s] section", name);
    }
    for (int32_t i = 0; i < kind->ability_count; i++)
        if (kind->abilities[i] == ability)
            return report_error(parser->report, place, "'%s' is listed twice", name);
    if (kind->ability_count == KIND_MAX_ABILITIES)
        return report_error(parser->report, place,
                            "too many abilities; the limit is %d for each actor",
                            KIND_MAX_ABILITIES);
    kind->abilities[kind->ability_count++] = ability;
    return true;
}

static bool read_ability_list(Parser *parser) {
    scan_equals(&parser->at);
    do {
        Word name;
        if (!scan_name(&parser->at, &name, "the name of an ability", parser->report) ||
            !add_ability(parser, name.text, name.place))
            return false;
    } while (scan_sign(&parser->at, ",") || scan_peek(&parser->at));
    return true;
}

static bool is_asker(const Job *job, ScriptId id) {
    return job->change && job->change->asker == id;
}

static void compile_lines(Job *job, ScriptId id) {
    const ScenarioBuilder *builder = job->compiler.builder;
    const ScriptText *text = &builder->scripts[id];
    if (builder->rules->kinds[id]->ability_names[0])
        compile_line(job, id, text->abilities, read_ability_list);
    for (int32_t i = 0; i < text->rule_count; i++)
        compile_line(job, id, text->rules[i], read_rule_line);
    for (int32_t i = 0; i < text->trigger_count; i++)
        compile_line(job, id, text->triggers[i].place, read_trigger_line);
    compile_line(job, id, text->abilities, modes_take_from_abilities);
    job->compiler.test_counts[id] = 0; /* a condition has room even if the lines have used it all */
    if (is_asker(job, id))
        compile_line(job, id, job->change->place, read_bare_condition);
    else if (id == KIND_PLAYER && builder->rules->goal == GOAL_WHEN)
        compile_line(job, id, builder->goal_condition, read_bare_condition);
}

/* A claim may name a mode that one answer has and another lacks, and is then just false. */
static bool may_be_an_answers_mode(const Job *job, ScriptId id, const Label *label) {
    const KindSet seats = rulebook_seats(job->compiler.builder->rules);
    return is_asker(job, id) && (label->type == LABEL_MODE ? seats & kind_bit(id) : seats) != 0;
}

static void check_modes(Job *job, ScriptId id) {
    const Kind *script = job->compiler.builder->rules->kinds[id];
    for (int32_t i = 0; i < script->label_count; i++) {
        if (may_be_an_answers_mode(job, id, &script->labels[i]))
            continue;
        const Place place = job->compiler.label_places[id][i];
        Parser parser = parser_begin(&job->compiler, id, place);
        if (!modes_check(&parser, i))
            fail(job, place);
    }
}

static void compile_declarations(Job *job, ScriptId id) {
    const Kind *script = job->compiler.builder->rules->kinds[id];
    for (int32_t i = 0; i < script->var_count; i++)
        compile_declaration(job, (DeclarationId){id, true, i});
    for (int32_t i = 0; i < script->let_count; i++)
        compile_declaration(job, (DeclarationId){id, false, i});
}

static void finish_script(Job *job, ScriptId id) {
    Rulebook *rules = job->compiler.builder->rules;
    draws_number(rules->kinds[id], is_asker(job, id));
    traits_gather(rules, rules->kinds[id]);
    memo_mark(rules->kinds[id]);
}

/* Abilities come first, because the kinds that have them read what is known of them. */
static void for_each_script(Job *job, void (*visit)(Job *job, ScriptId id)) {
    for (ScriptId i = 0; i < SCRIPT_COUNT; i++)
        if (job->compiler.builder->rules->kinds[(FIRST_ABILITY + i) % SCRIPT_COUNT])
            visit(job, (FIRST_ABILITY + i) % SCRIPT_COUNT);
}

/* Forgets all that was compiled before, and makes room for the most nodes that there can be. */
static void open_script(Job *job, ScriptId id) {
    Kind **slot = &job->compiler.builder->rules->kinds[id];
    Kind *script = realloc(*slot, kind_size(KIND_MAX_NODES));
    job->has_failed |= !script;
    if (!script)
        return;
    *slot = script;
    script->ability_count = script->rule_count = script->trigger_count = script->leading_count = 0;
    script->label_count = script->point_count = script->node_count = 0;
    script->condition = NO_INDEX;
    script->has_aim = false;
}

/* Gives back the room that was not used. Shrinking the block in place would leave a hole after each
 * script that is kept, and a game may keep a thousand. */
static void close_script(Job *job, ScriptId id) {
    Kind **slot = &job->compiler.builder->rules->kinds[id];
    Kind *smaller = kind_copy(*slot);
    if (smaller) {
        free(*slot);
        *slot = smaller;
    }
}

void compile_rules(ScenarioBuilder *builder, const RulesChange *change) {
    Job *job = calloc(1, sizeof *job);
    if (job) {
        job->compiler.builder = builder;
        job->change = change;
        for_each_script(job, open_script);
    }
    if (!job || job->has_failed) {
        report_no_memory(builder->report);
        free(job);
        return;
    }
    rulebook_settle(builder->rules);
    for_each_script(job, compile_declarations);
    for_each_script(job, compile_lines);
    /* A line that failed may be the one that enters a mode, so its error would bring false ones. */
    if (!job->has_failed)
        for_each_script(job, check_modes);
    if (!job->has_failed)
        for_each_script(job, finish_script);
    for_each_script(job, close_script);
    rulebook_settle(builder->rules);
    free(job);
}
