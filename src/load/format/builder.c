/* A scenario being read, and the checks that must wait until every layer is in. */
#include "load/format/builder.h"

#include "base/array.h"
#include "base/suggest.h"
#include "load/format/grid_errors.h"
#include "rules/action.h"
#include "rules/condition.h"
#include "rules/traits.h"
#include "world/goal.h"

#include <stdlib.h>
#include <string.h>

ScenarioBuilder *builder_new(Rulebook *rules, Report *report) {
    ScenarioBuilder *builder = rules ? calloc(1, sizeof *builder) : NULL;
    if (!builder) {
        rulebook_free(rules);
        report_no_memory(report);
        return NULL;
    }
    builder->report = report;
    builder->rules = rules;
    return builder;
}

void builder_free(ScenarioBuilder *builder) {
    if (!builder)
        return;
    rulebook_free(builder->rules);
    glyph_grid_free(&builder->glyphs);
    free(builder->placements);
    buffer_free(&builder->expectations);
    free(builder);
}

int32_t builder_param(ScenarioBuilder *builder, KindId id, const char *name, Place place) {
    Kind *kind = builder->rules->kinds[id];
    const int32_t index = kind_find_param(kind, name);
    if (index != NO_INDEX)
        return index;
    if (kind->param_count == KIND_MAX_PARAMS) {
        report_error(builder->report, place, "too many params; the limit is %d for each monster",
                     KIND_MAX_PARAMS);
        return NO_INDEX;
    }
    text_copy(kind->params[kind->param_count].name, WORD_SIZE, span_of(name));
    builder->param_places[id][kind->param_count] = place;
    return kind->param_count++;
}

void builder_copy_kind(ScenarioBuilder *builder, KindId to, KindId from) {
    Kind *kind = builder->rules->kinds[to];
    Kind copy = *builder->rules->kinds[from];
    copy.glyph = kind->glyph;
    if (to == KIND_PLAYER) {
        memcpy(copy.name, kind->name, sizeof copy.name);
        memcpy(copy.team, kind->team, sizeof copy.team);
        copy.speed = kind->speed;
    }
    /* A kind written out with no rule lines would read back with a built-in monster's rules. */
    if (copy.rule_count == 0 && kind->rule_count > 0)
        copy.rules[copy.rule_count++] = (Rule){.condition = NO_INDEX, .action = &ACTION_WAIT};
    *kind = copy;
    builder->origin.models |= kind_bit(from);
    memmove(builder->param_places[to], builder->param_places[from],
            sizeof builder->param_places[to]);
    memmove(builder->label_places[to], builder->label_places[from],
            sizeof builder->label_places[to]);
}

bool builder_add_placement(ScenarioBuilder *builder, Placement placement) {
    if (builder->placement_count == MAX_ACTORS)
        return grid_error_too_many_actors(placement.place, builder->report);
    Placement *placements = array_reserve(builder->placements, &builder->placement_capacity,
                                          builder->placement_count + 1, sizeof *placements);
    if (!placements)
        return report_no_memory(builder->report);
    builder->placements = placements;
    placements[builder->placement_count++] = placement;
    return true;
}

NumberUse builder_use_of(const Node *test) {
    if (test->condition->form == FORM_ODDS)
        return USE_ODDS;
    return test->condition->hp_of != HP_OF_NOBODY ? USE_HP : USE_WHOLE;
}

bool builder_check_number(Number number, NumberUse use, Place place, Report *report) {
    const bool whole = number.form == NUMBER_WHOLE;
    if (use == USE_WHOLE && !whole)
        return report_error(report, place, "this is used as a count, so it must be a whole number");
    if (use == USE_HP && !whole && number.top > number.bottom)
        return report_error(report, place, "a share of max-hp cannot be more than 100%%");
    if (use != USE_ODDS || number.top <= number.bottom)
        return true;
    report_error(report, place, "a chance cannot be more than 1");
    if (number.form == NUMBER_FRACTION)
        return report_fix(report, "did you mean %d/%d?", (int)number.bottom, (int)number.top);
    return report_fix(report, "write a fraction such as 2/3, or a percentage such as 25%%");
}

/* `reported` has a bit for each param already reported, so that each is reported once. */
static void check_param(ScenarioBuilder *builder, KindId id, Operand operand, NumberUse use,
                        uint32_t *reported) {
    if (operand.param == NO_INDEX || (*reported >> operand.param & 1))
        return;
    const Kind *kind = builder->rules->kinds[id];
    const Param *param = &kind->params[operand.param];
    const Place place = builder->param_places[id][operand.param];
    if (param_has_value(param) && builder_check_number(param->value, use, place, builder->report))
        return;
    *reported |= UINT32_C(1) << operand.param;
    if (param_has_value(param))
        return;
    Suggestion suggestion = suggest_start(param->name);
    for (int32_t i = 0; i < kind->param_count; i++)
        if (param_has_value(&kind->params[i]))
            suggest_offer(&suggestion, kind->params[i].name);
    report_error(builder->report, place, "unknown param '%s'", param->name);
    if (suggestion.best)
        suggest_fix(&suggestion, builder->report);
    else
        report_fix(builder->report, "give it a value with a line such as 'param %s = 1'",
                   param->name);
}

static void finish_kind(ScenarioBuilder *builder, KindId id) {
    Kind *kind = builder->rules->kinds[id];
    uint32_t reported = 0;
    traits_gather(kind);
    for (int32_t i = 0; i < kind->node_count; i++) {
        const Node *node = &kind->nodes[i];
        if (node->type != NODE_TEST)
            continue;
        if (condition_takes_number(node->condition))
            check_param(builder, id, node->operand, builder_use_of(node), &reported);
    }
    for (int32_t i = 0; i < kind->rule_count; i++) {
        if (kind->rules[i].action->takes_amount)
            check_param(builder, id, kind->rules[i].amount, USE_WHOLE, &reported);
    }
}

static void refuse_mode(const Kind *kind, const Label *mode, Place place, Report *report) {
    Suggestion suggestion = suggest_start(mode->text);
    suggest_offer(&suggestion, kind->first_mode);
    for (int32_t i = 0; i < kind->label_count; i++)
        if (kind->labels[i].is_entered)
            suggest_offer(&suggestion, kind->labels[i].text);
    report_error(report, place, "it neither starts in the mode '%s' nor ever becomes it",
                 mode->text);
    if (suggestion.best)
        suggest_fix(&suggestion, report);
    else
        report_fix(report, "to start in it, add the line 'mode = %s'", mode->text);
}

static void refuse_target(const Rulebook *rules, const Label *target, Place place, Report *report) {
    Suggestion suggestion = suggest_start(target->text);
    KindSet offered = 0; /* one of each team */
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (kind && text_same_ignoring_case(kind->name, target->text)) {
            report_error(report, place, "'%s' is a name, and a target is a glyph or a team",
                         target->text);
            report_fix(report, "did you mean '%c'?", kind->glyph);
            return;
        }
        if (kind && !(offered & ~rules->enemies[id])) {
            suggest_offer(&suggestion, kind->team);
            offered |= kind_bit(id);
        }
    }
    report_error(report, place, "no glyph or team is called '%s'", target->text);
    suggest_fix(&suggestion, report);
}

void builder_finish_rules(ScenarioBuilder *builder) {
    Rulebook *rules = builder->rules;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (rules->kinds[id])
            finish_kind(builder, id);
    rulebook_settle(rules);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        for (int32_t i = 0; kind && i < kind->label_count; i++) {
            const Label *label = &kind->labels[i];
            if (label->type != LABEL_MODE && !label->kinds)
                refuse_target(rules, label, builder->label_places[id][i], builder->report);
            else if (label->type == LABEL_MODE && !label->is_entered &&
                     strcmp(label->text, kind->first_mode) != 0)
                refuse_mode(kind, label, builder->label_places[id][i], builder->report);
        }
    }
}

bool builder_check_goal(ScenarioBuilder *builder, const Grid *grid) {
    const Goal goal = builder->rules->goal;
    if (!builder->goal_is_stated || !goal_asks(builder->rules, ASKS_EXIT) ||
        grid_count(grid, TERRAIN_EXIT) > 0)
        return true;
    report_error(builder->report, builder->goal_place, "the goal is '%s', but the map has no exit",
                 GOALS[goal].name);
    return report_fix(builder->report, "put a '>' in the grid, or choose another goal");
}
