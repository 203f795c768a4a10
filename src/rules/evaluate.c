/* Walks the tree of an expression. */
#include "rules/evaluate.h"

#include "rules/condition.h"
#include "rules/function.h"
#include "rules/senses.h"

static void note(const Situation *situation, Note added) {
    added.script = situation->script;
    added.is_in_let = situation->is_in_let;
    trace_add(situation->trace, added);
}

/* An actor that waits after finding its own HP low is shown as frozen. */
static void note_if_hp_is_low(const Situation *situation, const Node *subject,
                              Comparison comparison, bool holds) {
    if (situation->trace && subject->condition && subject->condition->hp_of == HP_OF_SELF)
        situation->trace->found_hp_low |= condition_finds_low(comparison, holds);
}

static Value evaluate_test(const Situation *situation, const Node *test) {
    const Check check = condition_check(situation, test);
    note_if_hp_is_low(situation, test, test->comparison, check.holds);
    if (trace_is_on(situation->trace))
        note(situation, (Note){NOTE_CHECK, .check = check});
    return value_number(check.holds);
}

const Node *evaluate_through_lets(const Kind *script, const Node *node) {
    while (node->type == NODE_LET)
        node = &script->nodes[script->lets[node->index].node];
    return node;
}

/* One side of a comparison, as a fraction. A share is of the max-hp that comes with the other side.
 * A measure of nobody, such as `distance` with no enemy, is more than any number. */
typedef struct {
    int64_t top, bottom;
} Side;

static Side side_of(const Node *node, Value value, Value opposite) {
    if (value.absence)
        return (Side){MEASURE_NONE, 1};
    if (node->value_type == TYPE_RATIO)
        return (Side){(int64_t)value.x * (opposite.absence ? 1 : opposite.y), value.y};
    return (Side){value.x, 1};
}

static Value evaluate_comparison(const Situation *situation, const Node *node) {
    const Node *sides[2];
    Value values[2];
    for (size_t i = 0; i < 2; i++) {
        sides[i] =
            evaluate_through_lets(situation->script, &situation->script->nodes[node->parts[i]]);
        values[i] = evaluate(situation, node->parts[i]);
        if (values[i].absence && sides[i]->type != NODE_MEASURE)
            return values[i];
    }
    const ValueType type = sides[0]->value_type;
    if (type == TYPE_POINT || type == TYPE_ACTOR)
        return value_number(condition_compares(
            node->comparison, !pos_equals(value_pos(values[0]), value_pos(values[1]))));
    const Side left = side_of(sides[0], values[0], values[1]);
    const Side right = side_of(sides[1], values[1], values[0]);
    const bool holds =
        condition_compares(node->comparison, left.top * right.bottom - right.top * left.bottom);
    note_if_hp_is_low(situation, sides[0], node->comparison, holds);
    return value_number(holds);
}

static Value evaluate_function(const Situation *situation, const Node *node) {
    const FunctionSpec *function = node->function;
    Call call = {.situation = situation, .node = node};
    if (function->argument_count > 0)
        call.a = evaluate(situation, node->parts[0]);
    if (call.a.absence && !function->takes_nobody)
        return call.a;
    if (function->argument_count > 1)
        call.b = evaluate(situation, node->parts[1]);
    return call.b.absence ? call.b : function->apply(&call);
}

VarPlace evaluate_var_place(const Situation *situation, const Node *node) {
    const Kind *script = situation->script;
    const bool is_own = node->type == NODE_OWN_VAR;
    if (is_own && script == situation->self.kind)
        return (VarPlace){situation->self.id, .slot = node->index};
    /* Otherwise go by the name. Even its own kind is another once it has morphed in mid-line. */
    Value owner = {.actor = situation->self.id};
    if (node->parts[0] != NO_INDEX)
        owner = evaluate(situation, node->parts[0]);
    if (owner.absence)
        return (VarPlace){.absence = owner.absence};
    const Kind *kind = world_kind_of(situation->world, owner.actor);
    const int32_t slot = kind_find_var(kind, is_own ? script->vars[node->index].name
                                                    : kind_label(script, node->label)->text);
    if (slot == NO_INDEX || kind->vars[slot].type != node->value_type)
        return (VarPlace){.absence = OUTCOME_NO_SUCH_VAR};
    return (VarPlace){owner.actor, .slot = slot};
}

static Value evaluate_var(const Situation *situation, const Node *node) {
    const VarPlace place = evaluate_var_place(situation, node);
    return place.absence ? value_absent(place.absence)
                         : value_cell(situation_slot(situation, place.actor, place.slot));
}

static Value evaluate_let(const Situation *situation, const Node *node) {
    const int32_t body = situation->script->lets[node->index].node;
    if (!trace_is_on(situation->trace))
        return evaluate(situation, body);
    Situation inner = *situation;
    inner.is_in_let = true;
    return evaluate(&inner, body);
}

/* The totals are 64 bits wide and the worst absence wins, so the order of visiting cannot matter.
 */
typedef struct {
    Situation situation;
    const Node *node;
    int64_t x, y;
    RuleOutcome absence;
} Tally;

static void tally_one(void *context, ActorId id) {
    Tally *tally = context;
    const int32_t *parts = tally->node->parts;
    if (!work_add(fields_work(tally->situation.fields), WORK_PER_MOVE / 8))
        return;
    tally->situation.other = id;
    Value value = parts[2] == NO_INDEX ? value_number(true) : evaluate(&tally->situation, parts[2]);
    if (!value.absence && !value.x)
        return;
    if (!value.absence && parts[0] != NO_INDEX)
        value = evaluate(&tally->situation, parts[0]);
    tally->absence = value.absence > tally->absence ? value.absence : tally->absence;
    tally->x += value.x;
    tally->y += value.y;
}

static bool is_among(const Situation *situation, KindSet kinds) {
    const World *world = situation->world;
    const ActorId self = situation->self.id;
    return world_is_alive(world, self) && (kinds & kind_bit(world->actors[self].kind));
}

static Value count_from_census(const Situation *situation, KindSet kinds) {
    const World *world = situation->world;
    int64_t count = -(int64_t)(is_among(situation, kinds) && !situation->script->counts_itself);
    for (KindSet rest = kinds & world->census.living_kinds; rest; rest &= rest - 1)
        count += world->census.living[kind_first(rest)];
    return value_number(count);
}

static Value evaluate_tally(const Situation *situation, const Node *node) {
    const int32_t *parts = node->parts;
    const KindSet kinds = situation_group(situation, node->label);
    const unsigned senses = senses_known(situation);
    if (senses == SENSE_ALL && parts[0] == NO_INDEX && parts[1] == NO_INDEX && parts[2] == NO_INDEX)
        return count_from_census(situation, kinds);
    const Value range =
        parts[1] == NO_INDEX ? value_number(NUMBER_MAX) : evaluate(situation, parts[1]);
    if (range.absence)
        return range;
    Tally tally = {.situation = *situation, .node = node};
    tally.situation.trace = NULL;
    if (range.x >= 0)
        senses_visit(situation, senses, kinds, range.x, tally_one, &tally);
    if (range.x >= 0 && situation->script->counts_itself && is_among(situation, kinds))
        tally_one(&tally, situation->self.id);
    return tally.absence ? value_absent(tally.absence) : value_point(tally.x, tally.y);
}

static Value evaluate_logic(const Situation *situation, const Node *node) {
    const Value first = evaluate(situation, node->parts[0]);
    if (first.absence)
        return first;
    if (node->type == NODE_NOT)
        return value_number(!first.x);
    if (node->type == NODE_IF)
        return evaluate(situation, node->parts[first.x ? 1 : 2]);
    return (first.x != 0) == (node->type == NODE_OR) ? first : evaluate(situation, node->parts[1]);
}

static Value evaluate_node(const Situation *situation, const Node *node) {
    switch (node->type) {
    case NODE_TEST:
        return evaluate_test(situation, node);
    case NODE_COMPARE:
        return evaluate_comparison(situation, node);
    case NODE_NUMBER: {
        const Number number = kind_value(situation->script, node->operand);
        return value_point(number.top, number.bottom);
    }
    case NODE_MEASURE:
        return condition_measure(situation, node);
    case NODE_FUNCTION:
        return evaluate_function(situation, node);
    case NODE_MODE_NAME:
        return value_number(kind_mode_code(kind_label(situation->script, node->label)->text));
    case NODE_LET:
        return evaluate_let(situation, node);
    case NODE_OWN_VAR:
    case NODE_VAR:
        return evaluate_var(situation, node);
    case NODE_TALLY:
        return evaluate_tally(situation, node);
    default:
        return evaluate_logic(situation, node);
    }
}

Value evaluate(const Situation *situation, int32_t index) {
    const Node *node = &situation->script->nodes[index];
    const Value value = evaluate_node(situation, node);
    if (trace_is_on(situation->trace) && node->type > NODE_TEST)
        note(situation, (Note){NOTE_VALUE, .reading = {node, value}});
    return value;
}

Value evaluate_argument(const Situation *situation, int32_t index) {
    const Value value = evaluate(situation, index);
    if (trace_is_on(situation->trace))
        note(situation,
             (Note){NOTE_ARGUMENT, .reading = {&situation->script->nodes[index], value}});
    return value;
}
