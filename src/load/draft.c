/* A scenario being read, and the checks that must wait until every layer is in. */
#include "load/draft.h"

#include "base/array.h"
#include "base/suggest.h"
#include "rules/action.h"
#include "rules/condition.h"

#include <stdlib.h>
#include <string.h>

Draft *draft_new(Rulebook *rules, Report *report) {
    Draft *draft = rules ? calloc(1, sizeof *draft) : NULL;
    if (!draft) {
        rulebook_free(rules);
        report_no_memory(report);
        return NULL;
    }
    draft->report = report;
    draft->rules = rules;
    return draft;
}

void draft_free(Draft *draft) {
    if (!draft)
        return;
    rulebook_free(draft->rules);
    sketch_free(&draft->sketch);
    free(draft->placements);
    buffer_free(&draft->expectations);
    free(draft);
}

int32_t draft_param(Draft *draft, KindId id, const char *name, Place place) {
    Kind *kind = draft->rules->kinds[id];
    const int32_t index = kind_find_param(kind, name);
    if (index != NO_INDEX)
        return index;
    if (kind->param_count == KIND_MAX_PARAMS) {
        report_error(draft->report, place, "too many params; the limit is %d for each monster",
                     KIND_MAX_PARAMS);
        return NO_INDEX;
    }
    text_copy(kind->params[kind->param_count].name, WORD_SIZE, span_of(name));
    draft->param_places[id][kind->param_count] = place;
    return kind->param_count++;
}

void draft_copy_kind(Draft *draft, KindId to, KindId from) {
    Kind *kind = draft->rules->kinds[to];
    Kind copy = *draft->rules->kinds[from];
    copy.glyph = kind->glyph;
    if (to == KIND_PLAYER) {
        memcpy(copy.name, kind->name, sizeof copy.name);
        memcpy(copy.team, kind->team, sizeof copy.team);
        copy.speed = kind->speed;
    }
    /* Written out with no lines, it would have a built-in monster's. */
    if (copy.rule_count == 0 && kind->rule_count > 0)
        copy.rules[copy.rule_count++] = (Rule){.condition = NO_INDEX, .action = &ACTION_WAIT};
    *kind = copy;
    draft->origin.models |= kind_bit(from);
    memmove(draft->param_places[to], draft->param_places[from], sizeof draft->param_places[to]);
    memmove(draft->label_places[to], draft->label_places[from], sizeof draft->label_places[to]);
}

bool draft_add_placement(Draft *draft, Placement placement) {
    if (draft->placement_count == MAX_ACTORS)
        return report_error(draft->report, placement.place, "too many actors; the limit is %d",
                            MAX_ACTORS);
    Placement *placements = array_reserve(draft->placements, &draft->placement_capacity,
                                          draft->placement_count + 1, sizeof *placements);
    if (!placements)
        return report_no_memory(draft->report);
    draft->placements = placements;
    placements[draft->placement_count++] = placement;
    return true;
}

NumberUse draft_use_of(const Node *test) {
    if (test->condition->form == FORM_ODDS)
        return USE_ODDS;
    return test->condition->share_of_max_hp ? USE_HP : USE_WHOLE;
}

bool draft_check_number(Number number, NumberUse use, Place place, Report *report) {
    const bool whole = number.form == NUMBER_WHOLE;
    if (use == USE_WHOLE && !whole)
        return report_error(report, place, "this is used as a count, so it must be a whole number");
    if (use == USE_HP && !whole && number.top > number.bottom)
        return report_error(report, place, "a share of max-hp cannot be more than 100%%");
    if (use != USE_ODDS || number.top <= number.bottom)
        return true;
    report_error(report, place, "a chance cannot be more than 1");
    if (number.form == NUMBER_FRACTION)
        return report_mend(report, "did you mean %d/%d?", (int)number.bottom, (int)number.top);
    return report_mend(report, "write a fraction such as 2/3, or a percentage such as 25%%");
}

/* `faulted` has a bit for each param already reported, so that each is reported once. */
static void check_param(Draft *draft, KindId id, Operand operand, NumberUse use,
                        uint32_t *faulted) {
    if (operand.param == NO_INDEX || (*faulted >> operand.param & 1))
        return;
    const Kind *kind = draft->rules->kinds[id];
    const Param *param = &kind->params[operand.param];
    const Place place = draft->param_places[id][operand.param];
    if (param_has_value(param) && draft_check_number(param->value, use, place, draft->report))
        return;
    *faulted |= UINT32_C(1) << operand.param;
    if (param_has_value(param))
        return;
    Suggestion suggestion = suggest_start(param->name);
    for (int32_t i = 0; i < kind->param_count; i++)
        if (param_has_value(&kind->params[i]))
            suggest_offer(&suggestion, kind->params[i].name);
    report_error(draft->report, place, "unknown param '%s'", param->name);
    if (suggestion.best)
        suggest_mend(&suggestion, draft->report);
    else
        report_mend(draft->report, "give it a value with a line such as 'param %s = 1'",
                    param->name);
}

static void finish_kind(Draft *draft, KindId id) {
    Kind *kind = draft->rules->kinds[id];
    uint32_t faulted = 0;
    kind->needs = 0;
    for (int32_t i = 0; i < kind->node_count; i++) {
        const Node *node = &kind->nodes[i];
        if (node->type != NODE_TEST)
            continue;
        kind->needs |= node->condition->needs;
        if (condition_takes_number(node->condition))
            check_param(draft, id, node->operand, draft_use_of(node), &faulted);
    }
    for (int32_t i = 0; i < kind->rule_count; i++) {
        kind->needs |= kind->rules[i].action->needs;
        if (kind->rules[i].action->takes_amount)
            check_param(draft, id, kind->rules[i].amount, USE_WHOLE, &faulted);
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
        suggest_mend(&suggestion, report);
    else
        report_mend(report, "to start in it, add the line 'mode = %s'", mode->text);
}

static void refuse_target(const Rulebook *rules, const Label *target, Place place, Report *report) {
    Suggestion suggestion = suggest_start(target->text);
    KindSet offered = 0; /* one of each team */
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (kind && text_same_ignoring_case(kind->name, target->text)) {
            report_error(report, place, "'%s' is a name, and a target is a glyph or a team",
                         target->text);
            report_mend(report, "did you mean '%c'?", kind->glyph);
            return;
        }
        if (kind && !(offered & ~rules->enemies[id])) {
            suggest_offer(&suggestion, kind->team);
            offered |= kind_bit(id);
        }
    }
    report_error(report, place, "no glyph or team is called '%s'", target->text);
    suggest_mend(&suggestion, report);
}

void draft_finish_rules(Draft *draft) {
    Rulebook *rules = draft->rules;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (rules->kinds[id])
            finish_kind(draft, id);
    rulebook_settle(rules);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        for (int32_t i = 0; kind && i < kind->label_count; i++) {
            const Label *label = &kind->labels[i];
            if (label->type != LABEL_MODE && !label->kinds)
                refuse_target(rules, label, draft->label_places[id][i], draft->report);
            else if (label->type == LABEL_MODE && !label->is_entered &&
                     strcmp(label->text, kind->first_mode) != 0)
                refuse_mode(kind, label, draft->label_places[id][i], draft->report);
        }
    }
}

bool draft_check_goal(Draft *draft, const Grid *grid) {
    const Goal goal = draft->rules->goal;
    if (!draft->goal_is_stated || (goal != GOAL_EXIT && goal != GOAL_ESCAPE) ||
        grid_count(grid, TERRAIN_EXIT) > 0)
        return true;
    report_error(draft->report, draft->goal_place, "the goal is '%s', but the map has no exit",
                 GOAL_NAMES[goal]);
    return report_mend(draft->report, "put a '>' in the grid, or choose another goal");
}
