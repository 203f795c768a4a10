/* The conditions on what an actor senses round it. */
#include "rules/condition.h"
#include "rules/senses.h"
#include "world/scent.h"

static int64_t measure_sees(const Situation *situation) {
    return senses_nearest(situation, SENSE_SIGHT, situation->target_kinds) != NO_ACTOR;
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

typedef struct {
    const Situation *situation;
    int64_t count;
} Tally;

static void count_one(void *context, ActorId id) {
    (void)id;
    ((Tally *)context)->count++;
}

static void count_if_watching(void *context, ActorId id) {
    Tally *tally = context;
    const ActorView *self = &tally->situation->self;
    tally->count += id != self->id && senses_would_see(tally->situation->world, id, self->pos);
}

static int64_t measure_hidden(const Situation *situation) {
    Tally tally = {situation, 0};
    const World *world = situation->world;
    for (KindSet rest = situation->target_kinds & world->census.living_kinds; rest;
         rest &= rest - 1)
        world_visit(world, kind_bit(kind_first(rest)), situation->self.pos,
                    world->rules->kinds[kind_first(rest)]->sight, count_if_watching, &tally);
    return tally.count == 0;
}

static int64_t count_in_sight(const Situation *situation, bool enemies) {
    const World *world = situation->world;
    const KindSet hostile = world_enemies_of(world, situation->self.id);
    Tally tally = {situation, 0};
    senses_visit(situation, SENSE_SIGHT, enemies ? hostile : ~hostile, NUMBER_MAX, count_one,
                 &tally);
    return tally.count;
}

static int64_t measure_allies(const Situation *situation) {
    return count_in_sight(situation, false);
}

static int64_t measure_enemies(const Situation *situation) {
    return count_in_sight(situation, true);
}

static uint32_t steps_to_target(const Situation *situation, Pos cell) {
    return route_steps(fields_cost(situation->fields, situation->world->rules->moves,
                                   situation->target.pos, cell));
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
};

const ConditionSpec CONDITION_ENEMIES = {
    .name = "enemies",
    .help = "how many enemies it can see",
    .form = FORM_COMPARE,
    .reads = READS_BOARD,
    .horizon = HORIZON_SENSES,
    .measure = measure_enemies,
};

const ConditionSpec CONDITION_CORNERED = {
    .name = "cornered",
    .help = "no free step lengthens the walk to the nearest enemy",
    .may_name_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_cornered,
};
