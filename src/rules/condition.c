/* The table of conditions, and how one is tested. */
#include "rules/condition.h"

#include <string.h>

static int64_t measure_hp(const Situation *situation) {
    return situation->self.hp;
}

static int64_t measure_target_hp(const Situation *situation) {
    return situation->target.kind ? situation->target.hp : MEASURE_NONE;
}

static int64_t measure_distance(const Situation *situation) {
    if (!situation->target.kind)
        return MEASURE_NONE;
    return moves_distance(situation->world->rules->moves, situation->self.pos,
                          situation->target.pos);
}

static int64_t measure_adjacent(const Situation *situation) {
    const World *world = situation->world;
    const Pos here = situation->self.pos;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const ActorId other = world_actor_at(world, pos_step(here, direction));
        if (other != NO_ACTOR && other != situation->self.id &&
            (situation->target_kinds & kind_bit(world->actors[other].kind)) &&
            situation_can_strike(situation, direction))
            return 1;
    }
    return 0;
}

const ConditionSpec CONDITION_HP = {
    .name = "hp",
    .help = "its own HP, against a number or a share of max-hp: hp < 25%",
    .form = FORM_COMPARE,
    .hp_of = HP_OF_SELF,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_hp,
};

const ConditionSpec CONDITION_TARGET_HP = {
    .name = "target-hp",
    .help = "the same for the nearest enemy",
    .form = FORM_COMPARE,
    .hp_of = HP_OF_TARGET,
    .may_name_target = true,
    .reads = READS_OTHERS,
    .horizon = HORIZON_TARGET,
    .measure = measure_target_hp,
};

const ConditionSpec CONDITION_DISTANCE = {
    .name = "distance",
    .help = "steps to the nearest enemy, walls ignored: distance <= 3",
    .form = FORM_COMPARE,
    .may_name_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_distance,
};

const ConditionSpec CONDITION_ADJACENT = {
    .name = "adjacent",
    .help = "one legal step would hit an enemy",
    .form = FORM_FLAG,
    .may_name_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_adjacent,
};

const ConditionSpec CONDITION_CHANCE = {
    .name = "chance",
    .help = "true that share of the time: chance 2/3",
    .form = FORM_ODDS,
    .reads = READS_DICE,
    .horizon = HORIZON_TARGET,
};

const ConditionSpec *const CONDITIONS[] = {
    &CONDITION_HP,       &CONDITION_TARGET_HP,  &CONDITION_DISTANCE,
    &CONDITION_ADJACENT, &CONDITION_CHANCE,     &CONDITION_SEES,
    &CONDITION_HEARS,    &CONDITION_SMELLS,     &CONDITION_REMEMBERS,
    &CONDITION_HIDDEN,   &CONDITION_ALLIES,     &CONDITION_ENEMIES,
    &CONDITION_CORNERED, &CONDITION_HURT,       &CONDITION_HOME_DISTANCE,
    &CONDITION_MODE,     &CONDITION_MODE_TURNS, NULL,
};

const char *const COMPARISON_SIGNS[COMPARE_COUNT] = {"<", "<=", ">", ">=", "=", "!="};

/* The operand times its own denominator, so that comparing needs no division. */
static int64_t scaled_operand(Number number, int32_t whole) {
    return (int64_t)number.top * (number.form == NUMBER_WHOLE ? 1 : whole);
}

bool condition_compares(Comparison comparison, int64_t excess) {
    switch (comparison) {
    case COMPARE_LESS:
        return excess < 0;
    case COMPARE_AT_MOST:
        return excess <= 0;
    case COMPARE_GREATER:
        return excess > 0;
    case COMPARE_AT_LEAST:
        return excess >= 0;
    case COMPARE_EQUAL:
        return excess == 0;
    default:
        return excess != 0;
    }
}

/* For any form but FORM_MODE. */
static bool holds(const Kind *script, const Node *test, int64_t value, int32_t whole) {
    if (test->condition->form == FORM_FLAG)
        return value != 0;
    const Number number = kind_value(script, test->operand);
    if (test->condition->form == FORM_ODDS)
        return value > number.bottom - number.top;
    return condition_compares(test->comparison,
                              value * number.bottom - scaled_operand(number, whole));
}

bool condition_holds(const Kind *kind, const Node *test, int64_t value) {
    return holds(kind, test, value, kind->max_hp);
}

/* Any count from this one up gives a test the same result. */
static int64_t count_that_settles(const Situation *situation, const Node *test) {
    const Number number = kind_value(situation->script, test->operand);
    const int64_t operand = scaled_operand(number, situation->self.kind->max_hp) / number.bottom;
    return operand < 0 ? 1 : operand + 1;
}

/* Fills in all but `holds`. */
static Check measure(const Situation *situation, const Node *node) {
    const ConditionSpec *condition = node->condition;
    Situation aimed;
    if (node->label && condition->may_name_target) {
        aimed = situation_aimed_at(situation, situation_group(situation, node->label));
        situation = &aimed;
    }
    const bool is_targets = condition->hp_of == HP_OF_TARGET && situation->target.kind;
    Check check = {.node = node,
                   .whole = (is_targets ? situation->target : situation->self).kind->max_hp};
    if (condition->form == FORM_ODDS) {
        const Number odds = kind_value(situation->script, node->operand);
        check.value = 1 + (int64_t)dice_against(situation->dice, ROLL_CHANCE, node->draw,
                                                (uint32_t)odds.bottom, odds.bottom - odds.top);
    } else if (condition->count_up_to && node->type == NODE_TEST &&
               !trace_is_on(situation->trace)) {
        check.value = condition->count_up_to(situation, count_that_settles(situation, node));
    } else {
        check.value = condition->measure(situation);
    }
    return check;
}

Check condition_check(const Situation *situation, const Node *test) {
    Check check = measure(situation, test);
    if (test->condition->form == FORM_MODE) {
        const char *mode = kind_mode_name(situation->self.kind, (uint32_t)check.value);
        check.holds = condition_compares(
            test->comparison, strcmp(mode, kind_label(situation->script, test->label)->text));
    } else {
        check.holds = holds(situation->script, test, check.value, check.whole);
    }
    return check;
}

Value condition_measure(const Situation *situation, const Node *node) {
    const Check check = measure(situation, node);
    if (node->condition->form == FORM_MODE)
        return value_number(
            kind_mode_code(kind_mode_name(situation->self.kind, (uint32_t)check.value)));
    if (check.value == MEASURE_NONE)
        return value_absent(node->label ? OUTCOME_NO_NEAREST : OUTCOME_NO_TARGET_TO_READ);
    return value_point(check.value, check.whole);
}

bool condition_finds_low(Comparison comparison, bool is_true) {
    return is_true ? comparison == COMPARE_LESS || comparison == COMPARE_AT_MOST
                   : comparison == COMPARE_GREATER || comparison == COMPARE_AT_LEAST;
}

int64_t condition_threshold(const Kind *kind, const Node *test) {
    const Number number = kind_value(kind, test->operand);
    return scaled_operand(number, kind->max_hp) / number.bottom;
}

bool condition_is_used(const ConditionSpec *condition, const Kind *script) {
    for (int32_t i = 0; i < script->node_count; i++)
        if (script->nodes[i].condition == condition)
            return true;
    return false;
}
