/* Finds rule lines that can never fire, by reading the rules at every value that could matter:
 * each threshold, the next value up, and both ends of the range. What the dice decide may go either
 * way. */
#include "analysis/lint.h"

#include "rules/action.h"
#include "rules/condition.h"

#include <inttypes.h>

enum { MOST_VALUES = 2 * KIND_MAX_TESTS + 2 };

typedef enum { NO, MAYBE, YES } Truth;

typedef struct {
    int64_t values[MOST_VALUES];
    size_t count;
} Samples;

typedef struct {
    int64_t hp, distance, adjacent;
} Case;

static void add_sample(Samples *samples, int64_t value, int64_t most) {
    for (size_t i = 0; i < samples->count; i++)
        if (samples->values[i] == value)
            return;
    if (value >= 1 && value <= most && samples->count < MOST_VALUES)
        samples->values[samples->count++] = value;
}

static void sample(const Kind *kind, const ConditionSpec *condition, int64_t most,
                   Samples *samples) {
    samples->count = 0;
    add_sample(samples, 1, most);
    add_sample(samples, most, most);
    for (int32_t i = 0; i < kind->node_count; i++)
        for (int64_t step = 0;
             kind->nodes[i].type == NODE_TEST && kind->nodes[i].condition == condition && step <= 1;
             step++)
            add_sample(samples, condition_threshold(kind, &kind->nodes[i]) + step, most);
}

static Truth judge_test(const Kind *kind, const Node *test, Case at) {
    const ConditionSpec *condition = test->condition;
    if (condition->form == FORM_ODDS) {
        const Number odds = kind_value(kind, test->operand);
        return odds.top == 0 ? NO : odds.top == odds.bottom ? YES : MAYBE;
    }
    const int64_t *value = condition == &CONDITION_HP         ? &at.hp
                           : condition == &CONDITION_DISTANCE ? &at.distance
                           : condition == &CONDITION_ADJACENT ? &at.adjacent
                                                              : NULL;
    if (!value || test->label)
        return MAYBE;
    return condition_holds(kind, test, *value) ? YES : NO;
}

static Truth judge(const Kind *kind, int32_t index, Case at) {
    if (index == NO_INDEX)
        return YES;
    const Node *node = &kind->nodes[index];
    if (node->type == NODE_TEST)
        return judge_test(kind, node, at);
    if (node->type == NODE_LET)
        return judge(kind, kind->lets[node->index].node, at);
    if (node->type > NODE_TEST)
        return MAYBE;
    const Truth left = judge(kind, node->parts[0], at);
    if (node->type == NODE_NOT)
        return (Truth)(YES - left);
    const Truth right = judge(kind, node->parts[1], at);
    return (left < right) == (node->type == NODE_AND) ? left : right;
}

static Truth applies(const Kind *kind, const Rule *rule, Case at) {
    const ActionSpec *action = rule->action;
    const bool is_plain =
        rule->leading_count == 0 &&
        (rule->arguments[0] == NO_INDEX || kind->nodes[rule->arguments[0]].type == NODE_NUMBER);
    if (rule->label || action->is_effect || action->aims_at_ally || !is_plain)
        return MAYBE;
    if (action->needs_target && at.distance == MEASURE_NONE)
        return NO;
    if (action->unit == COSTS_ID) /* it strikes whoever is adjacent */
        return at.adjacent ? YES : NO;
    return action->may_decline ? MAYBE : YES;
}

/* One bit for each rule line. */
typedef struct {
    uint64_t can_hold, can_fire;
    int32_t undoes[KIND_MAX_RULES]; /* for a `become` line, 1 + the index of one that it undoes */
} LineSets;

/* Whether a condition depends on the actor's mode, or might. */
static bool may_read_mode(const Kind *kind, int32_t index) {
    if (index == NO_INDEX)
        return false;
    const Node *node = &kind->nodes[index];
    return node->type > NODE_TEST || node->condition == &CONDITION_MODE ||
           node->condition == &CONDITION_MODE_TURNS || may_read_mode(kind, node->parts[0]) ||
           may_read_mode(kind, node->parts[1]);
}

/* Finds pairs of `become` lines that would both fire on every turn of this case. Two conditions
 * that cannot be judged may well be opposites, so one of the pair must be sure to hold. */
static void find_undoing(const Kind *kind, Case at, LineSets *lines) {
    int32_t earlier = NO_INDEX;
    for (int32_t i = 0; i < kind->rule_count; i++) {
        const Rule *rule = &kind->rules[i];
        const Truth holds = judge(kind, rule->condition, at);
        if (holds == YES && applies(kind, rule, at) == YES)
            return;
        if (rule->action != &ACTION_BECOME || holds == NO || may_read_mode(kind, rule->condition))
            continue;
        if (earlier != NO_INDEX && kind->rules[earlier].label != rule->label &&
            (holds == YES || judge(kind, kind->rules[earlier].condition, at) == YES))
            lines->undoes[i] = earlier + 1;
        earlier = i;
    }
}

static void read_rules(const Kind *kind, Case at, LineSets *lines) {
    find_undoing(kind, at, lines);
    bool reached = true;
    for (int32_t i = 0; i < kind->rule_count; i++) {
        const Truth holds = judge(kind, kind->rules[i].condition, at);
        const Truth acts = applies(kind, &kind->rules[i], at);
        if (holds == NO || acts == NO)
            continue;
        lines->can_hold |= UINT64_C(1) << i;
        lines->can_fire |= (uint64_t)reached << i;
        reached = reached && (holds == MAYBE || acts == MAYBE);
    }
}

typedef void CaseReader(const Kind *kind, Case at, LineSets *lines);

static LineSets read_every_case(const Kind *kind, CaseReader *read) {
    Samples hps;
    Samples distances;
    LineSets lines = {0};
    sample(kind, &CONDITION_HP, kind->max_hp, &hps);
    sample(kind, &CONDITION_DISTANCE, MEASURE_NONE, &distances);
    for (size_t h = 0; h < hps.count; h++) {
        read(kind, (Case){hps.values[h], 1, 1}, &lines);
        for (size_t d = 0; d < distances.count; d++)
            read(kind, (Case){hps.values[h], distances.values[d], 0}, &lines);
    }
    return lines;
}

static void read_condition(const Kind *kind, Case at, LineSets *lines) {
    lines->can_hold |= judge(kind, kind->condition, at) != NO;
}

bool lint_condition_can_hold(const Kind *asker) {
    return read_every_case(asker, read_condition).can_hold != 0;
}

static void warn_of_undoing(const Kind *kind, const Rule *earlier, const Rule *later,
                            Report *report) {
    const char *first = kind_label(kind, earlier->label)->text;
    const char *second = kind_label(kind, later->label)->text;
    report_warning(report, place_of_line(kind->rules_file, later->line, 1),
                   "while this line and line %" PRIu32 " both hold, '%c' becomes %s and then %s "
                   "on every turn, so 'mode-turns' stays 0",
                   earlier->line, kind->glyph, first, second);
    report_fix(report, "add 'and mode != %s' to line %" PRIu32, second, earlier->line);
}

void lint_rules(const Kind *kind, Report *report) {
    const LineSets lines = read_every_case(kind, read_rules);
    for (int32_t i = 0; i < kind->rule_count; i++)
        if (lines.undoes[i] && condition_is_used(&CONDITION_MODE_TURNS, kind))
            warn_of_undoing(kind, &kind->rules[lines.undoes[i] - 1], &kind->rules[i], report);
    if (kind->traits.does)
        return; /* an effect on one line may change what the next one finds */
    for (int32_t i = 0; i < kind->rule_count; i++)
        if (!(lines.can_fire >> i & 1))
            report_warning(report, place_of_line(kind->rules_file, kind->rules[i].line, 1),
                           "this rule line of '%c' can never fire: %s", kind->glyph,
                           lines.can_hold >> i & 1 ? "an earlier line always takes the turn"
                                                   : "its condition cannot be met");
}
