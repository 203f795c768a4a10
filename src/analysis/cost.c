/* Works out the most that a kind's lines can cost to read, and meters a game by that. */
#include "analysis/cost.h"

#include "base/array.h"
#include "rules/action.h"
#include "rules/condition.h"
#include "rules/function.h"

#include <stdlib.h>
#include <string.h>

static bool is_search(const Node *node) {
    if (node->function)
        return strcmp(node->function->name, "route") == 0 ||
               strcmp(node->function->name, "visible") == 0 ||
               node->function->syntax == SYNTAX_GROUP;
    return node->condition &&
           (node->condition->horizon != HORIZON_TARGET || node->condition == &CONDITION_CORNERED);
}

/* The parser has limited a line to RULE_MAX_SIZE parts with its lets written out, and tallies do
 * not nest. So this is quick, and cannot overflow. */
static uint64_t cost_of_tree(const Kind *kind, int32_t index, uint64_t actors) {
    if (index == NO_INDEX)
        return 0;
    const Node *node = &kind->nodes[index];
    uint64_t parts =
        node->type == NODE_LET ? cost_of_tree(kind, kind->lets[node->index].node, actors) : 0;
    for (size_t i = 0; i < NODE_MAX_PARTS; i++)
        parts += cost_of_tree(kind, node->parts[i], actors);
    if (node->type == NODE_TALLY)
        return (1 + parts) * actors;
    return parts + (is_search(node) ? COST_OF_SEARCH : 1);
}

static uint64_t cost_of_line(const Kind *kind, const Rule *line, uint64_t actors) {
    uint64_t cost = cost_of_tree(kind, line->condition, actors);
    for (int32_t i = 0; i <= line->leading_count; i++) {
        const Rule *clause = kind_clause(kind, line, i);
        const uint64_t cells = clause->action->argument == ARGUMENT_SCORE ? DIR_COUNT : 1;
        cost += COST_OF_SEARCH;
        for (size_t j = 0; j < RULE_MAX_ARGUMENTS; j++)
            cost += cells * cost_of_tree(kind, clause->arguments[j], actors);
    }
    return cost;
}

/* A var's first value is worked out only at a birth, but that can be as often as a move. */
static uint64_t cost_of_kind(const Kind *kind, uint64_t actors) {
    uint64_t cost = COST_OF_SEARCH; /* for finding its target */
    for (int32_t i = 0; i < kind->var_count; i++)
        cost += cost_of_tree(kind, kind->vars[i].node, actors);
    for (int32_t i = 0; i < kind->rule_count; i++)
        cost += cost_of_line(kind, &kind->rules[i], actors);
    for (int32_t i = 0; i < kind->trigger_count; i++)
        cost += cost_of_line(kind, &kind->triggers[i], actors);
    return cost;
}

uint64_t cost_of_move(const Scenario *scenario, KindId id) {
    return cost_of_kind(scenario->rules->kinds[id], scenario->start_count);
}

uint64_t cost_limit_of_move(const Scenario *scenario) {
    return COST_MOST_IN_MOVE + (uint64_t)COST_MORE_FOR_EACH_ACTOR * scenario->start_count;
}

static uint64_t cost_of_ability(const Kind *ability, uint64_t actors) {
    uint64_t cost = 0;
    for (int32_t i = 0; i < ability->rule_count; i++)
        cost += cost_of_line(ability, &ability->rules[i], actors);
    return cost;
}

/* An ability is read once for each `use` line. The player may be told to use any of its own. */
static uint64_t cost_of_uses(const Rulebook *rules, KindId id, uint64_t actors) {
    const Kind *kind = rules->kinds[id];
    uint64_t cost = 0;
    for (int32_t i = 0; id == KIND_PLAYER && i < kind->ability_count; i++)
        cost += cost_of_ability(rulebook_ability(rules, kind, i), actors);
    for (const Rule *line = kind->rules; line < kind->rules + kind->rule_count; line++) {
        if (line->action->argument == ARGUMENT_ABILITY) {
            const ScriptId used = rulebook_find_ability(rules, kind_label(kind, line->label)->text);
            cost += cost_of_ability(rules->kinds[used], actors);
        }
    }
    return cost;
}

uint64_t cost_of_turn(const World *world) {
    const Rulebook *rules = world->rules;
    const Kind *player = rules->kinds[KIND_PLAYER];
    const uint64_t actors = world_count_living(world);
    /* The condition of `goal = when` is read after every move. */
    const uint64_t goal =
        rules->goal == GOAL_WHEN ? cost_of_tree(player, player->condition, actors) : 0;
    uint64_t cost = 0;
    for (KindSet rest = world->census.living_kinds; rest; rest &= rest - 1) {
        const KindId id = kind_first(rest);
        const Kind *kind = rules->kinds[id];
        const uint64_t move = cost_of_kind(kind, actors) + cost_of_uses(rules, id, actors) + goal;
        cost += world->census.living[id] * (uint64_t)kind_most_moves(kind) * move;
    }
    return cost;
}

CostMeter cost_meter_begin(const Scenario *scenario) {
    return (CostMeter){.scenario = scenario};
}

void cost_meter_free(CostMeter *meter) {
    free(meter->owners);
}

static uint8_t seat_of_kind(const Seats *seats, KindId kind) {
    for (size_t i = 0; i < seats->count; i++)
        if (seats->kinds[i] == kind)
            return (uint8_t)(i + 1);
    return 0;
}

/* An actor belongs to whoever spawned it. A seat's limit grows with each actor that the map gives
 * it, and not with those that it spawns for itself. */
static bool note_births(CostMeter *meter, const World *world, const Effects *effects) {
    const size_t known = meter->owner_count;
    if (world->actor_count == known)
        return true;
    uint8_t *owners = array_extend(meter->owners, &meter->owner_count, &meter->owner_capacity,
                                   world->actor_count, sizeof *owners);
    if (!owners)
        return false;
    meter->owners = owners;
    for (size_t i = 0; i < effects->count; i++)
        if (effects->items[i].type == EFFECT_SPAWN)
            owners[effects->items[i].victim] = owners[effects->items[i].actor];
    for (ActorId id = (ActorId)known; id < world->actor_count; id++) {
        if (owners[id])
            continue;
        owners[id] = seat_of_kind(&world->rules->seats, world->actors[id].kind);
        if (owners[id])
            meter->limits[owners[id] - 1].most +=
                cost_limit_of_move(meter->scenario) *
                (uint64_t)kind_most_moves(world_kind_of(world, id));
    }
    return true;
}

CostVerdict cost_meter_admit_turn(CostMeter *meter, const World *world, const Effects *effects) {
    if (!note_births(meter, world, effects))
        return COST_NO_MEMORY;
    FOR_EACH_LIVING (world, id) {
        if (!meter->owners[id])
            continue;
        const KindId kind = world->actors[id].kind;
        if (meter->move_costs[kind] == 0)
            meter->move_costs[kind] = cost_of_move(meter->scenario, kind);
        meter->culprit = meter->owners[id] - 1U;
        if (!limit_spend(&meter->limits[meter->culprit],
                         meter->move_costs[kind] *
                             (uint64_t)kind_most_moves(world_kind_of(world, id))))
            return COST_TOO_HIGH;
    }
    for (size_t i = 0; i < MOST_SEATS; i++)
        meter->limits[i].spent = 0;
    return COST_FITS;
}

void cost_meter_see_trigger(CostMeter *meter, const Decision *decision) {
    const ActorId id = decision->self.id;
    if (id < meter->owner_count && meter->owners[id])
        limit_spend(
            &meter->limits[meter->owners[id] - 1],
            cost_of_line(decision->bookmark.script, decision->rule, meter->scenario->start_count));
}

/* Pricing a turn can take as long as playing it, so it is done again only after a birth, or when
 * some kind has come or gone. */
bool cost_meter_count_turn(CostMeter *meter, const World *world, Work *work) {
    if (!work || !(work->turn_cap || work->job_cap))
        return true;
    if (meter->priced_actors != world->actor_count ||
        meter->priced_kinds != world->census.living_kinds) {
        meter->turn_price = cost_of_turn(world);
        meter->priced_actors = world->actor_count;
        meter->priced_kinds = world->census.living_kinds;
    }
    if (work->turn_cap && meter->turn_price > work->turn_cap)
        work_exceed(work, WORK_PAST_TURN_CAP);
    return work_add(work, meter->turn_price);
}
