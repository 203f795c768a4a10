/* Counts the living at recent moments, replaying only those that it has not seen. */
#include "play/insight/population.h"

#include "rules/traits.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

KindSet population_kinds(const World *world) {
    const Rulebook *rules = world->rules;
    KindSet made = 0;
    for (KindSet rest = traits_of_kinds(rules, world->census.ever_kinds, false).makes; rest;
         rest &= rest - 1)
        if (kind_first(rest) != KIND_PLAYER || rules->kinds[KIND_PLAYER]->ability_count == 0)
            made |= rules->kinds[kind_first(rest)]->traits.makes;
    KindSet kinds = 0;
    for (; made && __builtin_popcountll(kinds) < POPULATION_MAX_KINDS; made &= made - 1)
        if (rules->kinds[kind_first(made)]->rule_count > 0)
            kinds |= kind_bit(kind_first(made));
    return kinds;
}

static PopulationSample *sample_at(const Population *population, size_t moment) {
    return &population->samples[moment % POPULATION_MOMENTS];
}

static void take_sample(Population *population, const History *history, size_t moment,
                        const World *world) {
    PopulationSample *sample = sample_at(population, moment);
    *sample = (PopulationSample){.is_set = true, .serial = history_serial_at(history, moment)};
    uint32_t *living = sample->living;
    for (KindSet rest = population->kinds; rest; rest &= rest - 1)
        *living++ = world->census.living[kind_first(rest)];
}

static bool has_sample(const Population *population, const History *history, size_t moment) {
    const PopulationSample *sample = sample_at(population, moment);
    return sample->is_set && sample->serial == history_serial_at(history, moment);
}

/* Takes the scratch World to a moment. If it is at the moment before, that is one step. */
static bool replay_to(Population *population, const History *history, size_t moment,
                      bool is_just_before) {
    if (is_just_before)
        return history_advance(history, moment - 1, population->scratch);
    if (!population->scratch)
        population->scratch = world_new(history_scenario(history));
    return population->scratch && history_seek(history, moment, population->scratch);
}

bool population_update(Population *population, const Timeline *timeline, size_t first) {
    assert(timeline->moment - first < POPULATION_MOMENTS);
    const History *history = timeline->history;
    const KindSet kinds = population_kinds(timeline->world);
    if (!population->samples)
        population->samples = calloc(POPULATION_MOMENTS, sizeof *population->samples);
    if (!population->samples)
        return false;
    if (kinds != population->kinds)
        memset(population->samples, 0, POPULATION_MOMENTS * sizeof *population->samples);
    population->kinds = kinds;
    take_sample(population, history, timeline->moment, timeline->world);
    bool has_replayed_last = false;
    for (size_t moment = first; moment < timeline->moment; moment++) {
        const bool is_missing = !has_sample(population, history, moment);
        if (is_missing && !replay_to(population, history, moment, has_replayed_last))
            return false;
        if (is_missing)
            take_sample(population, history, moment, population->scratch);
        has_replayed_last = is_missing;
    }
    return true;
}

uint32_t population_at(const Population *population, size_t moment, KindId kind) {
    const int kinds_before = __builtin_popcountll(population->kinds & (kind_bit(kind) - 1));
    return sample_at(population, moment)->living[kinds_before];
}

void population_free(Population *population) {
    free(population->samples);
    world_free(population->scratch);
    *population = (Population){0};
}
