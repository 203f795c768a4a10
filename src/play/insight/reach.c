/* Finds whether the player would be hurt on a cell. */
#include "play/insight/reach.h"

#include "play/preview.h"
#include "rules/senses.h"
#include "turn/mind.h"

enum { THREAT_RADIUS = 16 }; /* shots and spells from farther off are not looked for */

/* The ways in which a kind may hurt someone whom it has not walked up to. */
enum { BY_SHOT = 1 << 0, BY_EFFECT = 1 << 1 };

typedef struct {
    const Play *play;
    World **scratch;
    Pos cell;
    Reach reach;
} Threat;

static bool takes_hp_from(const Effect *effect, ActorId id) {
    return effect_hp_target(effect) == id &&
           (effect_is_blow(effect) || effect->hp < effect->hp_before);
}

/* Whether a monster's moves this turn, as the others stand, would hurt the player on the cell. */
static bool would_hurt(const Threat *threat, ActorId monster) {
    const Timeline *timeline = threat->play->timeline;
    const ActorId player = world_player(timeline->world);
    if (!world_is_alive(timeline->world, player) || !world_is_alive(timeline->world, monster))
        return false;
    World *world = preview_copy(timeline->world, threat->scratch);
    if (world && world_has_room_for(world, world_kind_of(world, player), threat->cell))
        effect_apply(world, &(Effect){EFFECT_MOVE, player, .pos = threat->cell});
    if (!world || !pos_equals(world->actors[player].pos, threat->cell))
        return false;
    Effects effects = {0};
    bool hurts = false;
    turn_play_actor(world, timeline->fields, monster, COMMAND_AUTO, &effects, (Observer){0});
    for (size_t i = 0; i < effects.count; i++)
        hurts |= takes_hp_from(&effects.items[i], player);
    effects_free(&effects);
    return hurts;
}

static unsigned means_of_line(const Kind *script, const Rule *line) {
    unsigned means = 0;
    for (int32_t i = 0; i <= line->leading_count; i++) {
        const Rule *clause = kind_clause(script, line, i);
        const ActionSpec *action = clause->action;
        const bool sets_another = action->argument == ARGUMENT_ASSIGNMENT &&
                                  script->nodes[clause->arguments[0]].parts[0] != NO_INDEX;
        if (action == &ACTION_SHOOT)
            means |= BY_SHOT;
        else if (action == &ACTION_HARM || (action->does & DOES_DISPLACE) || sets_another)
            means |= BY_EFFECT;
    }
    return means;
}

/* Of its triggers, only those for `become` can run in its own move with nobody beside it. */
static unsigned means_of_script(const Kind *script) {
    unsigned means = 0;
    for (int32_t i = 0; i < script->rule_count; i++)
        means |= means_of_line(script, &script->rules[i]);
    for (int32_t i = 0; i < script->trigger_count; i++)
        if (script->triggers[i].event == EVENT_BECOME)
            means |= means_of_line(script, &script->triggers[i]);
    return means;
}

static unsigned means_of_kind(const Rulebook *rules, const Kind *kind) {
    unsigned means = means_of_script(kind);
    for (int32_t i = 0; i < kind->ability_count; i++)
        means |= means_of_script(rulebook_ability(rules, kind, i));
    return means;
}

/* Whether that many steps would take an actor to the cell, where the last would be a blow. */
static bool can_walk_to(const Threat *threat, ActorId id, int32_t steps) {
    const World *world = play_world(threat->play);
    const Moves moves = world->rules->moves;
    const Pos from = world->actors[id].pos;
    if (moves_distance(moves, from, threat->cell) > steps)
        return false;
    return world_kind_of(world, id)->travel != TRAVEL_WALK ||
           route_steps(fields_cost(threat->play->timeline->fields, moves, from, threat->cell)) <=
               (uint32_t)steps;
}

static void weigh_threat(void *context, ActorId id) {
    Threat *threat = context;
    const World *world = play_world(threat->play);
    const int32_t steps = (int32_t)mind_moves(world, id);
    if (threat->reach == REACH_STRUCK || steps == 0 ||
        pos_equals(world->actors[id].pos, threat->cell))
        return;
    const unsigned means = means_of_kind(world->rules, world_kind_of(world, id));
    const bool is_in_reach = can_walk_to(threat, id, steps) ||
                             ((means & BY_SHOT) && senses_would_see(world, id, threat->cell));
    if ((is_in_reach || (means & BY_EFFECT)) && would_hurt(threat, id))
        threat->reach = REACH_STRUCK;
    else if (is_in_reach)
        threat->reach = REACH_NEAR;
}

Reach reach_at(const Play *play, World **scratch, Pos cell) {
    const World *world = play_world(play);
    const ActorId player = world_player(world);
    const ActorId there = world_actor_at(world, cell);
    const Travel travel = world->rules->kinds[KIND_PLAYER]->travel;
    Threat threat = {play, scratch, cell, REACH_SAFE};
    if (terrain_admits(grid_at(&world->scenario->grid, cell), travel) &&
        (there == NO_ACTOR || there == player))
        world_visit(world, player == NO_ACTOR ? ~(KindSet)0 : world->rules->enemies[KIND_PLAYER],
                    cell, THREAT_RADIUS, weigh_threat, &threat);
    return threat.reach;
}
