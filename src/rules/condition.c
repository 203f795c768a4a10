/* The table of conditions, and how one is tested. */
#include "rules/condition.h"

static int64_t measure_hp(const Situation *situation) {
    return situation->self.hp;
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
        if (other != NO_ACTOR && world_are_enemies(world, situation->self.id, other) &&
            grid_step(&world->scenario->grid, world->rules->moves, here, direction) == STEP_OPEN)
            return 1;
    }
    return 0;
}

const ConditionSpec CONDITION_HP = {
    .name = "hp",
    .help = "its own HP, against a number or a share of max-hp: hp < 25%",
    .form = FORM_COMPARE,
    .share_of_max_hp = true,
    .measure = measure_hp,
};

const ConditionSpec CONDITION_DISTANCE = {
    .name = "distance",
    .help = "steps to the nearest enemy, walls ignored: distance <= 3",
    .form = FORM_COMPARE,
    .measure = measure_distance,
};

const ConditionSpec CONDITION_ADJACENT = {
    .name = "adjacent",
    .help = "one legal step would hit an enemy",
    .form = FORM_FLAG,
    .measure = measure_adjacent,
};

const ConditionSpec CONDITION_CHANCE = {
    .name = "chance",
    .help = "true that share of the time: chance 2/3",
    .form = FORM_ODDS,
};

const ConditionSpec *const CONDITIONS[] = {
    &CONDITION_HP, &CONDITION_DISTANCE, &CONDITION_ADJACENT, &CONDITION_CHANCE, NULL,
};

const char *const COMPARISON_SIGNS[COMPARE_COUNT] = {"<", "<=", ">", ">=", "=", "!="};

int64_t condition_value(const Situation *situation, const Kind *kind, const Node *test) {
    if (test->condition->form != FORM_ODDS)
        return test->condition->measure(situation);
    const uint32_t sides = (uint32_t)kind_value(kind, test->operand).bottom;
    return 1 + (int64_t)dice_below(situation->dice, ROLL_CHANCE, test->draw, sides);
}

/* The operand times its own denominator, so that comparing needs no division. */
static int64_t scaled_operand(const Kind *kind, Number number) {
    return (int64_t)number.top * (number.form == NUMBER_WHOLE ? 1 : kind->max_hp);
}

bool condition_holds(const Kind *kind, const Node *test, int64_t value) {
    if (test->condition->form == FORM_FLAG)
        return value != 0;
    const Number number = kind_value(kind, test->operand);
    if (test->condition->form == FORM_ODDS)
        return value > number.bottom - number.top;
    const int64_t excess = value * number.bottom - scaled_operand(kind, number);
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

int64_t condition_threshold(const Kind *kind, const Node *test) {
    const Number number = kind_value(kind, test->operand);
    return scaled_operand(kind, number) / number.bottom;
}
