/* The most that monsters could do to the player in one turn, whatever they decide. */
#include "analysis/forecast/reach.h"

#include "base/int.h"
#include "rules/traits.h"
#include "turn/mind.h"

Reach reach_of(const World *world) {
    const Rulebook *rules = world->rules;
    const Kind *player = rules->kinds[KIND_PLAYER];
    /* The player has moved, so only its triggers are left. They may set its own HP. */
    const Traits triggers = player->events ? player->commanded_traits : (Traits){0};
    const KindSet living = world->census.living_kinds & ~kind_bit(KIND_PLAYER);
    const Traits monsters = traits_of_kinds(rules, living | triggers.makes, true);
    Reach reach = {world, .powers = monsters.powers | triggers.powers};
    if (triggers.does & DOES_ALTER)
        reach.powers |= POWER_UNBOUNDED;
    reach.morphs = triggers.makes;
    for (KindSet rest = monsters.makes; rest; rest &= rest - 1) {
        const Kind *kind = rules->kinds[kind_first(rest)];
        reach.top_speed = int_max(reach.top_speed, kind_most_moves(kind));
        reach.morphs |= kind->traits.makes;
    }
    if (!(reach.powers & POWER_MORPHS))
        reach.morphs = 0;
    return reach;
}

/* How far from the player a kind may start and still strike it in its last move, or -1 if it never
 * strikes it. */
static int32_t range_of_kind(const Rulebook *rules, KindId id, int32_t moves) {
    const Kind *kind = rules->kinds[id];
    if (moves == 0 || !(rules->enemies[id] & kind_bit(KIND_PLAYER)))
        return -1;
    if (moves > 1 && (kind->traits.powers & POWER_JUMPS))
        return NUMBER_MAX;
    return moves - 1 + (kind->traits.powers & POWER_SHOOTS ? int_max(kind->sight, 1) : 1);
}

/* Each of its moves is a blow, if the moves before it could have brought it within range. */
static int64_t damage_of_kind(const Rulebook *rules, KindId id, int32_t moves, int32_t distance) {
    int64_t damage = 0;
    for (int32_t move = 1; move <= moves; move++)
        damage += distance <= range_of_kind(rules, id, move) ? rules->kinds[id]->damage : 0;
    return damage;
}

static int32_t damage_of_actor(const Reach *reach, ActorId id) {
    const World *world = reach->world;
    const Rulebook *rules = world->rules;
    const int32_t distance =
        moves_distance(rules->moves, world->actors[world_player(world)].pos, world->actors[id].pos);
    int32_t most = int_saturate(
        damage_of_kind(rules, world->actors[id].kind, (int32_t)mind_moves(world, id), distance));
    for (KindSet rest = reach->morphs; rest; rest &= rest - 1) {
        const KindId kind = kind_first(rest);
        const int32_t moves = kind_most_moves(rules->kinds[kind]);
        most = int_max(most, int_saturate(damage_of_kind(rules, kind, moves, distance)));
    }
    return most;
}

typedef struct {
    const Reach *reach;
    ActorVisitor *visit;
    void *context;
} Visiting;

static void visit_if_striker(void *context, ActorId id) {
    const Visiting *visiting = context;
    if (damage_of_actor(visiting->reach, id) > 0)
        visiting->visit(visiting->context, id);
}

void reach_visit_strikers(const Reach *reach, ActorVisitor *visit, void *context) {
    const World *world = reach->world;
    const KindSet monsters = world->census.living_kinds & ~kind_bit(KIND_PLAYER);
    int32_t radius = 0;
    for (KindSet rest = monsters | reach->morphs; rest; rest &= rest - 1) {
        const KindId id = kind_first(rest);
        radius = int_max(radius,
                         range_of_kind(world->rules, id, kind_most_moves(world->rules->kinds[id])));
    }
    world_visit(world, monsters, world->actors[world_player(world)].pos, radius, visit_if_striker,
                &(Visiting){reach, visit, context});
}

typedef struct {
    const Reach *reach;
    int32_t damage;
} DamageSum;

static void add_damage(void *context, ActorId id) {
    DamageSum *sum = context;
    sum->damage = int_saturate((int64_t)sum->damage + damage_of_actor(sum->reach, id));
}

int32_t reach_most_damage(const Reach *reach) {
    if (reach->powers & POWER_UNBOUNDED)
        return REACH_UNBOUNDED;
    DamageSum sum = {reach, 0};
    reach_visit_strikers(reach, add_damage, &sum);
    return int_min(sum.damage, REACH_UNBOUNDED - 1);
}
