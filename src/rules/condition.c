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
            grid_can_step(&world->scenario->grid, world->rules->moves, here, direction))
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
    .measure = measure_hp,
};

const ConditionSpec CONDITION_TARGET_HP = {
    .name = "target-hp",
    .help = "the same for the nearest enemy",
    .form = FORM_COMPARE,
    .hp_of = HP_OF_TARGET,
    .may_name_target = true,
    .reads = READS_OTHERS,
    .measure = measure_target_hp,
};

const ConditionSpec CONDITION_DISTANCE = {
    .name = "distance",
    .help = "steps to the nearest enemy, walls ignored: distance <= 3",
    .form = FORM_COMPARE,
    .may_name_target = true,
    .reads = READS_BOARD,
    .measure = measure_distance,
};

const ConditionSpec CONDITION_ADJACENT = {
    .name = "adjacent",
    .help = "one legal step would hit an enemy",
    .form = FORM_FLAG,
    .may_name_target = true,
    .reads = READS_BOARD,
    .measure = measure_adjacent,
};

const ConditionSpec CONDITION_CHANCE = {
    .name = "chance",
    .help = "true that share of the time: chance 2/3",
    .form = FORM_ODDS,
    .reads = READS_DICE,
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

static int64_t measure(const Situation *situation, const Kind *kind, const Node *test) {
    if (test->condition->form != FORM_ODDS)
        return test->condition->measure(situation);
    const uint32_t sides = (uint32_t)kind_value(kind, test->operand).bottom;
    return 1 + (int64_t)dice_below(situation->dice, ROLL_CHANCE, test->draw, sides);
}

/* The operand times its own denominator, so that comparing needs no division. */
static int64_t scaled_operand(Number number, int32_t whole) {
    return (int64_t)number.top * (number.form == NUMBER_WHOLE ? 1 : whole);
}

static bool holds(const Kind *kind, const Node *test, int64_t value, int32_t whole) {
    if (test->condition->form == FORM_MODE)
        return (strcmp(kind_mode_name(kind, (uint32_t)value),
                       kind_label(kind, test->label)->text) == 0) ==
               (test->comparison == COMPARE_EQUAL);
    if (test->condition->form == FORM_FLAG)
        return value != 0;
    const Number number = kind_value(kind, test->operand);
    if (test->condition->form == FORM_ODDS)
        return value > number.bottom - number.top;
    const int64_t excess = value * number.bottom - scaled_operand(number, whole);
    switch (test->comparison) {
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

bool condition_holds(const Kind *kind, const Node *test, int64_t value) {
    return holds(kind, test, value, kind->max_hp);
}

Check condition_check(const Situation *situation, const Kind *kind, const Node *test) {
    Situation aimed;
    if (test->label && test->condition->may_name_target) {
        aimed = situation_aimed_at(situation, kind_label(kind, test->label)->kinds);
        situation = &aimed;
    }
    const Kind *owner = test->condition->hp_of == HP_OF_TARGET && situation->target.kind
                            ? situation->target.kind
                            : kind;
    Check check = {.node = test, .value = measure(situation, kind, test), .whole = owner->max_hp};
    check.holds = holds(kind, test, check.value, check.whole);
    return check;
}

bool condition_finds_hp_low(const Check *check) {
    const Comparison comparison = check->node->comparison;
    if (check->node->condition->hp_of != HP_OF_SELF)
        return false;
    return check->holds ? comparison == COMPARE_LESS || comparison == COMPARE_AT_MOST
                        : comparison == COMPARE_GREATER || comparison == COMPARE_AT_LEAST;
}

int64_t condition_threshold(const Kind *kind, const Node *test) {
    const Number number = kind_value(kind, test->operand);
    return scaled_operand(number, kind->max_hp) / number.bottom;
}
