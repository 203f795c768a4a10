/* The conditions on what an actor remembers. */
#include "rules/condition.h"

static int64_t measure_remembers(const Situation *situation) {
    return situation->memory[MEMORY_SEEN] != 0;
}

static int64_t measure_hurt(const Situation *situation) {
    const uint32_t before = situation->memory[MEMORY_HP];
    return situation->self.hp < (before ? (int32_t)before : situation->self.kind->hp);
}

static int64_t measure_mode(const Situation *situation) {
    return situation->memory[MEMORY_MODE];
}

static int64_t measure_mode_turns(const Situation *situation) {
    return (int64_t)situation->world->turn - situation->memory[MEMORY_MODE_SINCE];
}

static int64_t measure_home_distance(const Situation *situation) {
    const World *world = situation->world;
    return moves_distance(world->rules->moves, situation->self.pos,
                          pos_unpack(world->actors[situation->self.id].home));
}

const ConditionSpec CONDITION_REMEMBERS = {
    .name = "remembers",
    .help = "it has seen an enemy on a cell that it has not yet reached",
    .needs = NEEDS_LAST_SEEN,
    .reads = READS_BOARD,
    .horizon = HORIZON_SENSES,
    .measure = measure_remembers,
};

const ConditionSpec CONDITION_HURT = {
    .name = "hurt",
    .help = "it has lost HP since it last decided",
    .needs = NEEDS_LAST_HP,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_hurt,
};

const ConditionSpec CONDITION_MODE = {
    .name = "mode",
    .help = "it is in that mode: mode = fleeing",
    .form = FORM_MODE,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_mode,
};

const ConditionSpec CONDITION_MODE_TURNS = {
    .name = "mode-turns",
    .help = "whole turns since its mode began: mode-turns >= 7",
    .form = FORM_COMPARE,
    .reads = READS_MODE_AGE,
    .horizon = HORIZON_TARGET,
    .measure = measure_mode_turns,
};

const ConditionSpec CONDITION_HOME_DISTANCE = {
    .name = "home-distance",
    .help = "how far it is from where it started, walls ignored",
    .form = FORM_COMPARE,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .measure = measure_home_distance,
};
