/* Walks the tree of an expression. The functions that are marked `noinline` are the larger or rarer
 * cases of their callers, which would otherwise have to save registers for them every time. */
#include "rules/evaluate.h"

#include "rules/condition.h"
#include "rules/function.h"
#include "rules/senses.h"

/* One walk over one or more expressions of a Situation's script. */
typedef struct {
    Call call; /* is filled in afresh for each function, once its arguments have values */
    const Node *nodes;
    uint64_t noted; /* a bit for each `memo` whose nodes' values are to be traced, or else kept */
    uint64_t kept;  /* a working copy of `memos->kept` */
    Memos *memos;   /* NULL unless cells are being scored */
    bool is_traced;
} Walk;

typedef Value NodeEvaluator(Walk *walk, const Node *node);

static inline Value value_of(Walk *walk, int32_t index);

static void begin_walk(Walk *walk, const Situation *situation) {
    walk->call.situation = situation;
    walk->nodes = situation->script->nodes;
    walk->is_traced = trace_is_on(situation->trace);
    walk->noted = walk->is_traced ? UINT64_MAX : 0;
    walk->kept = 0;
    walk->memos = NULL;
}

static void note(const Situation *situation, Note added) {
    added.script = situation->script;
    added.is_in_let = situation->is_in_let;
    trace_add(situation->trace, added);
}

__attribute__((noinline)) static void note_value(const Situation *situation, NoteType type,
                                                 const Node *node, Value value) {
    note(situation, (Note){type, .reading = {node, value}});
}

/* An actor that waits after finding its own HP low is shown as frozen. */
static void note_if_hp_is_low(const Situation *situation, const Node *subject,
                              Comparison comparison, bool holds) {
    if (situation->trace && subject->condition && subject->condition->hp_of == HP_OF_SELF)
        situation->trace->found_hp_low |= condition_finds_low(comparison, holds);
}

static Value evaluate_test(Walk *walk, const Node *test) {
    const Situation *situation = walk->call.situation;
    const Check check = condition_check(situation, test);
    note_if_hp_is_low(situation, test, test->comparison, check.holds);
    if (walk->is_traced)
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

__attribute__((noinline)) static Value compare_numbers(Walk *walk, const Node *node) {
    const Situation *situation = walk->call.situation;
    const Node *sides[2];
    Value values[2];
    for (size_t i = 0; i < 2; i++) {
        sides[i] = evaluate_through_lets(situation->script, &walk->nodes[node->parts[i]]);
        values[i] = value_of(walk, node->parts[i]);
        if (values[i].absence && sides[i]->type != NODE_MEASURE)
            return values[i];
    }
    const Side left = side_of(sides[0], values[0], values[1]);
    const Side right = side_of(sides[1], values[1], values[0]);
    const bool holds =
        condition_compares(node->comparison, left.top * right.bottom - right.top * left.bottom);
    note_if_hp_is_low(situation, sides[0], node->comparison, holds);
    return value_number(holds);
}

/* Points are only ever equal or unequal, and an actor stands for its cell. */
static Value compare_points(Walk *walk, const Node *node) {
    const Value left = value_of(walk, node->parts[0]);
    if (left.absence)
        return left;
    const Value right = value_of(walk, node->parts[1]);
    if (right.absence)
        return right;
    return value_number(pos_equals(value_pos(left), value_pos(right)) ==
                        (node->comparison == COMPARE_EQUAL));
}

static Value evaluate_comparison(Walk *walk, const Node *node) {
    const ValueType type = walk->nodes[node->parts[0]].value_type;
    return type == TYPE_POINT || type == TYPE_ACTOR ? compare_points(walk, node)
                                                    : compare_numbers(walk, node);
}

static Value evaluate_number(Walk *walk, const Node *node) {
    const Number number = kind_value(walk->call.situation->script, node->operand);
    return value_point(number.top, number.bottom);
}

static Value evaluate_measure(Walk *walk, const Node *node) {
    return condition_measure(walk->call.situation, node);
}

static Value evaluate_mode_name(Walk *walk, const Node *node) {
    return value_number(
        kind_mode_code(kind_label(walk->call.situation->script, node->label)->text));
}

static Value apply(Walk *walk, const Node *node) {
    walk->call.node = node;
    return node->function->apply(&walk->call);
}

__attribute__((noinline)) static Value apply_to_arguments(Walk *walk, const Node *node) {
    const Value a = value_of(walk, node->parts[0]);
    if (a.absence && !node->function->takes_nobody)
        return a;
    if (node->function->argument_count > 1) {
        const Value b = value_of(walk, node->parts[1]);
        if (b.absence)
            return b;
        walk->call.b = b;
    }
    walk->call.a = a;
    return apply(walk, node);
}

static Value evaluate_function(Walk *walk, const Node *node) {
    return node->function->argument_count ? apply_to_arguments(walk, node) : apply(walk, node);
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

static Value evaluate_var(Walk *walk, const Node *node) {
    const Situation *situation = walk->call.situation;
    const VarPlace place = evaluate_var_place(situation, node);
    return place.absence ? value_absent(place.absence)
                         : value_cell(situation_slot(situation, place.actor, place.slot));
}

__attribute__((noinline)) static Value trace_let(const Situation *situation, int32_t body) {
    Situation inner = *situation;
    inner.is_in_let = true;
    return evaluate(&inner, body);
}

static Value evaluate_let(Walk *walk, const Node *node) {
    const int32_t body = walk->call.situation->script->lets[node->index].node;
    return walk->is_traced ? trace_let(walk->call.situation, body) : value_of(walk, body);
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
    const bool leaves_itself_out = is_among(situation, kinds) && !situation->script->counts_itself;
    return value_number(world_count(situation->world, kinds) - leaves_itself_out);
}

static Value evaluate_tally(Walk *walk, const Node *node) {
    const Situation *situation = walk->call.situation;
    const int32_t *parts = node->parts;
    const KindSet kinds = situation_group(situation, node->label);
    const unsigned senses = senses_known(situation);
    if (senses == SENSE_ALL && parts[0] == NO_INDEX && parts[1] == NO_INDEX && parts[2] == NO_INDEX)
        return count_from_census(situation, kinds);
    const Value range = parts[1] == NO_INDEX ? value_number(NUMBER_MAX) : value_of(walk, parts[1]);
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

static Value evaluate_logic(Walk *walk, const Node *node) {
    const Value first = value_of(walk, node->parts[0]);
    if (first.absence)
        return first;
    if (node->type == NODE_NOT)
        return value_number(!first.x);
    if (node->type == NODE_IF)
        return value_of(walk, node->parts[first.x ? 1 : 2]);
    return (first.x != 0) == (node->type == NODE_OR) ? first : value_of(walk, node->parts[1]);
}

/* By NodeType. NODE_WITH is read by `spawn`, and is never evaluated. */
static NodeEvaluator *const EVALUATORS[] = {
    [NODE_OR] = evaluate_logic,          [NODE_AND] = evaluate_logic,
    [NODE_NOT] = evaluate_logic,         [NODE_IF] = evaluate_logic,
    [NODE_TEST] = evaluate_test,         [NODE_COMPARE] = evaluate_comparison,
    [NODE_NUMBER] = evaluate_number,     [NODE_MEASURE] = evaluate_measure,
    [NODE_FUNCTION] = evaluate_function, [NODE_MODE_NAME] = evaluate_mode_name,
    [NODE_LET] = evaluate_let,           [NODE_OWN_VAR] = evaluate_var,
    [NODE_VAR] = evaluate_var,           [NODE_TALLY] = evaluate_tally,
};

/* Keeps the value if cells are being scored, and otherwise traces it. */
__attribute__((noinline)) static Value evaluate_and_note(Walk *walk, const Node *node) {
    const Value value = EVALUATORS[node->type](walk, node);
    if (walk->memos) {
        walk->memos->values[node->memo] = value;
        walk->kept |= UINT64_C(1) << node->memo;
    } else if (node->type > NODE_TEST) {
        note_value(walk->call.situation, NOTE_VALUE, node, value);
    }
    return value;
}

static inline Value value_of(Walk *walk, int32_t index) {
    const Node *node = &walk->nodes[index];
    if (walk->kept >> node->memo & 1)
        return walk->memos->values[node->memo];
    return walk->noted >> node->memo & 1 ? evaluate_and_note(walk, node)
                                         : EVALUATORS[node->type](walk, node);
}

Value evaluate(const Situation *situation, int32_t index) {
    Walk walk;
    begin_walk(&walk, situation);
    return value_of(&walk, index);
}

Value evaluate_argument(const Situation *situation, int32_t index) {
    const Value value = evaluate(situation, index);
    if (trace_is_on(situation->trace))
        note_value(situation, NOTE_ARGUMENT, &situation->script->nodes[index], value);
    return value;
}

void evaluate_scores(const Situation *situation, unsigned ways, Memos *memos,
                     Value scores[DIR_COUNT]) {
    const int32_t score = situation->rule->arguments[0];
    const int32_t filter = situation->rule->arguments[1];
    Situation there = *situation;
    there.trace = NULL;
    Walk walk;
    begin_walk(&walk, &there);
    walk.noted = UINT64_MAX << MEMO_OF_NEXT;
    walk.memos = memos;
    walk.kept = memos->script == there.script ? memos->kept & UINT64_MAX << MEMO_FIRST_COMMON : 0;
    walk.kept |= UINT64_C(1) << MEMO_OF_NEXT;
    for (; ways; ways &= ways - 1) {
        const Direction way = directions_first(ways);
        there.next = pos_step(there.self.pos, way);
        memos->values[MEMO_OF_NEXT] = value_cell(there.next);
        const Value qualifies = filter == NO_INDEX ? value_number(true) : value_of(&walk, filter);
        if (qualifies.absence || !qualifies.x)
            scores[way] = value_absent(qualifies.absence ? qualifies.absence : OUTCOME_NO_CELL);
        else
            scores[way] = value_of(&walk, score);
    }
    memos->script = there.script;
    memos->kept = walk.kept;
}
