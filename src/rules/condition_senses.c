/* The conditions on what an actor senses round it. */
#include "rules/condition.h"
#include "rules/senses.h"
#include "world/scent.h"

static int64_t measure_sees(const Situation *situation) {
    return senses_count_in_view(situation, situation->target_kinds, situation->self.kind->sight, 1);
}

static int64_t measure_hears(const Situation *situation) {
    return senses_nearest(situation, SENSE_HEARING, situation->target_kinds) != NO_ACTOR;
}

static int64_t measure_smells(const Situation *situation) {
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (situation_can_step(situation, direction) &&
            scent_at(situation->world, pos_step(situation->self.pos, direction),
                     situation->target_kinds) != SCENT_NONE)
            return 1;
    return 0;
}

/* A line of sight is the same both ways, so it looks for those who could see it. */
static int64_t measure_hidden(const Situation *situation) {
    const World *world = situation->world;
    for (KindSet rest = situation->target_kinds & world->census.living_kinds; rest;
         rest &= rest - 1) {
        const KindId kind = kind_first(rest);
        if (senses_count_in_view(situation, kind_bit(kind), world->rules->kinds[kind]->sight, 1))
            return 0;
    }
    return 1;
}

static int64_t count_allies(const Situation *situation, int64_t most) {
    return senses_count_in_view(situation, ~world_enemies_of(situation->world, situation->self.id),
                                situation->self.kind->sight, most);
}

static int64_t count_enemies(const Situation *situation, int64_t most) {
    return senses_count_in_view(situation, world_enemies_of(situation->world, situation->self.id),
                                situation->self.kind->sight, most);
}

static int64_t measure_allies(const Situation *situation) {
    return count_allies(situation, INT64_MAX);
}

static int64_t measure_enemies(const Situation *situation) {
    return count_enemies(situation, INT64_MAX);
}

static uint32_t steps_to_target(const Situation *situation, Pos cell) {
    return route_steps(situation_route_from(situation, cell));
}

static int64_t measure_cornered(const Situation *situation) {
    const Pos here = situation->self.pos;
    if (!situation->target.kind || steps_to_target(situation, here) == route_steps(ROUTE_NONE))
        return 0;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Pos next = pos_step(here, direction);
        if (situation_can_step(situation, direction) &&
            world_actor_at(situation->world, next) == NO_ACTOR &&
            steps_to_target(situation, next) > steps_to_target(situation, here))
            return 0;
    }
    return 1;
}

const ConditionSpec CONDITION_SEES = {
    .name = "sees",
    .help = "an enemy is in view, within `sight`",
    .may_name_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_SENSES,
    .measure = measure_sees,
};

const ConditionSpec CONDITION_HEARS = {
    .name = "hears",
    .help = "an enemy is within `hearing` steps' walk",
    .may_name_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_SENSES,
    .measure = measure_hears,
};

const ConditionSpec CONDITION_SMELLS = {
    .name = "smells",
    .help = "an enemy's scent is on its cell or a step away",
    .may_name_target = true,
    .needs = NEEDS_SCENT,
    .reads = READS_BOARD,
    .measure = measure_smells,
};

const ConditionSpec CONDITION_HIDDEN = {
    .name = "hidden",
    .help = "no enemy can see it",
    .may_name_target = true,
    .reads = READS_BOARD,
    .measure = measure_hidden,
};

const ConditionSpec CONDITION_ALLIES = {
    .name = "allies",
    .help = "how many allies it can see: allies >= 2",
    .form = FORM_COMPARE,
    .reads = READS_BOARD,
    .measure = measure_allies,
    .count_up_to = count_allies,
};

const ConditionSpec CONDITION_ENEMIES = {
    .name = "enemies",
    .help = "how many enemies it can see",
    .form = FORM_COMPARE,
    .reads = READS_BOARD,
    .horizon = HORIZON_SENSES,
    .measure = measure_enemies,
    .count_up_to = count_enemies,
};

const ConditionSpec CONDITION_CORNERED = {
    .name = "cornered",
    .help = "no free step lengthens the walk to the nearest enemy",
    .may_name_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_cornered,
};
