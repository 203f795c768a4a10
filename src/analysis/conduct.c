/* Says what a move came to, from where it left the actor and whom it struck. */
#include "analysis/conduct.h"

#include <inttypes.h>

typedef struct {
    bool is_nearer, is_farther;
} Change;

/* A detour round spikes counts as coming nearer, although it may lengthen the walk. With no route,
 * it goes by distance. */
static Change change_toward(const Situation *situation, Pos goal, Pos to) {
    const Moves moves = situation->world->rules->moves;
    const Pos from = situation->self.pos;
    const RouteCost before = fields_steps(situation->fields, moves, goal, from);
    const RouteCost after = fields_steps(situation->fields, moves, goal, to);
    if (before == ROUTE_NONE && after == ROUTE_NONE) {
        const int32_t gain = moves_distance(moves, goal, from) - moves_distance(moves, goal, to);
        return (Change){gain > 0, gain < 0};
    }
    const RouteCost safe_before = fields_cost(situation->fields, moves, goal, from);
    const RouteCost safe_after = fields_cost(situation->fields, moves, goal, to);
    const bool is_on_detour = after >= before && safe_after + 1 == safe_before;
    return (Change){after < before || is_on_detour, after > before && !is_on_detour};
}

static Pos cell_after(const Decision *decision) {
    const Intent *step = decision_intent(decision, INTENT_STEP);
    const Intent *jump = decision_intent(decision, INTENT_JUMP);
    const Intent *swap = decision_intent(decision, INTENT_SWAP);
    return step ? step->point : jump ? jump->point : swap ? swap->other.pos : decision->self.pos;
}

MoveConduct conduct_of(const World *world, Fields *fields, const Decision *decision) {
    Situation situation;
    situation_init_all_knowing(&situation, world, fields, decision->self.id);
    const ActorView *victim = decision_victim(decision);
    MoveConduct move = {.self = situation.self,
                        .enemy = situation.target,
                        .victim = victim ? *victim : actor_view_of(world, NO_ACTOR),
                        .to = cell_after(decision),
                        .used_ability = decision->used_ability,
                        .line = decision->rule ? decision->rule->line : 0};
    const Pos home = pos_unpack(world->actors[decision->self.id].home);
    const bool moved = !pos_equals(move.to, move.self.pos);
    const bool waited = !moved && !victim && !move.used_ability;
    const Change enemy =
        moved && move.enemy.kind ? change_toward(&situation, move.enemy.pos, move.to) : (Change){0};
    const bool holds[CONDUCT_COUNT] = {
        [CONDUCT_MOVED] = moved,
        [CONDUCT_WAITED] = waited,
        [CONDUCT_ATTACKED] = victim != NULL,
        [CONDUCT_CHASED] = victim || enemy.is_nearer,
        [CONDUCT_FLED] = enemy.is_farther,
        [CONDUCT_RETURNED] = moved ? change_toward(&situation, home, move.to).is_nearer
                                   : waited && pos_equals(move.to, home),
    };
    for (Conduct conduct = 0; conduct < CONDUCT_COUNT; conduct++)
        move.conducts |= holds[conduct] ? 1U << conduct : 0;
    return move;
}

static void add_actor(const ActorView *actor, Buffer *out) {
    if (actor->kind->glyph == kind_glyph(KIND_PLAYER))
        buffer_add(out, "the player");
    else
        buffer_printf(out, "%s #%" PRIu32, actor->kind->name, actor->id);
}

static void add_cell(const char *before, Pos cell, Buffer *out) {
    buffer_printf(out, " %s %" PRId32 ",%" PRId32, before, cell.x, cell.y);
}

void conduct_describe(const MoveConduct *move, Buffer *out) {
    add_actor(&move->self, out);
    buffer_printf(out, " (%" PRId32 " HP)", move->self.hp);
    if (move->victim.kind) {
        buffer_add(out, " attacked ");
        add_actor(&move->victim, out);
    } else if (conduct_includes(move, CONDUCT_MOVED)) {
        add_cell("moved from", move->self.pos, out);
        add_cell("to", move->to, out);
    } else {
        add_cell(move->used_ability ? "used an ability at" : "waited at", move->to, out);
    }
    if (move->enemy.kind && !move->victim.kind) {
        buffer_add(out, conduct_includes(move, CONDUCT_CHASED)  ? ", toward "
                        : conduct_includes(move, CONDUCT_FLED)  ? ", away from "
                        : conduct_includes(move, CONDUCT_MOVED) ? ", no nearer to nor farther from "
                                                                : ", with ");
        add_actor(&move->enemy, out);
        add_cell("at", move->enemy.pos, out);
    }
    if (move->line > 0)
        buffer_printf(out, ", by the rule on line %" PRIu32, move->line);
}
