/* The effects that change who is in the game: `spawn`, `vanish` and `morph`. */
#include "grid/travel.h"
#include "rules/action.h"
#include "rules/evaluate.h"

static KindId named_kind(const Situation *situation) {
    return kind_first(situation_group(situation, situation->rule->label));
}

/* One of the neighbours that it could step to if it were of that kind, counted in reading order. If
 * there is none, the value is absent. */
static Value cell_beside(const Situation *situation, const Kind *kind) {
    const World *world = situation->world;
    Pos cells[DIR_COUNT];
    uint32_t count = 0;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        const Pos cell = pos_step(situation->self.pos, way);
        if (way != DIR_STAY && world_has_room_for(world, kind, cell) &&
            travel_can_step(&world->scenario->grid, world->rules->moves, kind->travel,
                            situation->self.pos, way))
            cells[count++] = cell;
    }
    if (count == 0)
        return value_absent(OUTCOME_NOT_FREE);
    return value_cell(cells[dice_below(situation->dice, ROLL_CELL, situation->rule->draw, count)]);
}

/* Works out each `with`, for the Intent's HP or the newborn's vars. */
static RuleOutcome endow(const Situation *situation, const Kind *kind, Intent *intent,
                         PendingSlots *vars) {
    const Kind *script = situation->script;
    vars->changed = 0;
    for (int32_t index = situation->rule->arguments[1]; index != NO_INDEX;
         index = script->nodes[index].parts[1]) {
        const Node *with = &script->nodes[index];
        const Value value = evaluate_argument(situation, with->parts[0]);
        if (value.absence)
            return value.absence;
        if (with->label)
            pending_set(vars, kind_find_var(kind, kind_label(script, with->label)->text),
                        value_to_slot(value, with->value_type));
        else
            intent->amount = int_min(value.x, kind->max_hp);
    }
    return intent->amount > 0 ? OUTCOME_APPLIED : OUTCOME_NO_CHANGE;
}

static RuleOutcome spawn(const Situation *situation, Decision *decision) {
    const Kind *kind = situation->world->rules->kinds[named_kind(situation)];
    const int32_t at = situation->rule->arguments[0];
    const Value cell =
        at == NO_INDEX ? cell_beside(situation, kind) : evaluate_argument(situation, at);
    if (cell.absence)
        return cell.absence;
    if (!world_has_room_for(situation->world, kind, value_pos(cell)))
        return OUTCOME_NOT_FREE;
    Intent intent = {INTENT_SPAWN, .point = value_pos(cell), .amount = kind->hp,
                     .kind = named_kind(situation)};
    const RuleOutcome outcome = endow(situation, kind, &intent, &decision->newborn);
    if (outcome == OUTCOME_APPLIED)
        decision_intend(decision, intent);
    return outcome;
}

static RuleOutcome vanish(const Situation *situation, Decision *decision) {
    if (situation->self.hp == 0 || !world_can_remake(situation->world, situation->self.id))
        return OUTCOME_NO_CHANGE;
    decision_intend(decision, (Intent){.type = INTENT_VANISH});
    return OUTCOME_APPLIED;
}

static RuleOutcome morph(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const int32_t argument = situation->rule->arguments[0];
    const Value who = argument == NO_INDEX ? (Value){.actor = situation->self.id}
                                           : evaluate_argument(situation, argument);
    if (who.absence)
        return who.absence;
    const ActorView actor = actor_view_of(world, who.actor);
    const Travel travel = world->rules->kinds[named_kind(situation)]->travel;
    if (!world_can_remake(world, actor.id) ||
        !terrain_admits(grid_at(&world->scenario->grid, actor.pos), travel))
        return OUTCOME_NO_CHANGE;
    decision_intend(decision, (Intent){INTENT_MORPH, actor, .kind = named_kind(situation)});
    return OUTCOME_APPLIED;
}

#define ALTERING                                                                                   \
    .activity = ACTIVITY_ACTING, .is_effect = true, .may_decline = true, .reads = READS_BOARD,     \
    .does = DOES_ALTER

/* With `beside` it reads the dice too: see rules/traits.c. */
const ActionSpec ACTION_SPAWN = {
    .name = "spawn",
    .help = "add a monster on a free cell, or `beside` it; may add: with hp = V, with NAME = V",
    .argument = ARGUMENT_SPAWN,
    .pattern = "G at P",
    .weigh = spawn,
    ALTERING,
    .powers = POWER_INDIRECT,
};

const ActionSpec ACTION_VANISH = {
    .name = "vanish",
    .help = "leave the game, which is not a death",
    .weigh = vanish,
    ALTERING,
    .horizon = HORIZON_TARGET,
    .powers = POWER_INDIRECT,
};

const ActionSpec ACTION_MORPH_INTO = {
    .name = "morph into",
    .help = "start afresh as another kind, with the same id and cell",
    .argument = ARGUMENT_PATTERN,
    .pattern = "G",
    .weigh = morph,
    ALTERING,
    .horizon = HORIZON_TARGET,
    .powers = POWER_MORPHS,
};

const ActionSpec ACTION_MORPH = {
    .name = "morph",
    .help = "do the same to another actor",
    .argument = ARGUMENT_PATTERN,
    .pattern = "WHO into G",
    .weigh = morph,
    ALTERING,
    .horizon = HORIZON_TARGET,
    .powers = POWER_MORPHS,
};
