/* `evade hide`: goes to the nearest cell that no threat can see. */
#include "grid/sight.h"
#include "rules/senses.h"
#include "rules/threats.h"

enum { IN_REACH_TOLL = 4 };

_Static_assert(THREAT_RADIUS + FLIGHT_STEPS <= VIEW_MOST_RADIUS, "a View must reach every refuge");

typedef struct {
    const World *world;
    const Threats *threats;
    bool exposed[MOST_REFUGES];
} Cover;

static void expose(void *context, ActorId threat) {
    Cover *cover = context;
    const World *world = cover->world;
    View view;
    sight_look(&view, &world->scenario->grid, world->rules->moves, world->actors[threat].pos,
               int_min(world_kind_of(world, threat)->sight, THREAT_RADIUS + FLIGHT_STEPS));
    for (size_t i = 0; i < cover->threats->count; i++)
        cover->exposed[i] |= view_shows(&view, cover->threats->places[i].cell);
}

static RuleOutcome evade_hide(const Situation *situation, Decision *decision) {
    Threats threats;
    Cover cover = {.world = situation->world, .threats = &threats};
    threats_find_ground(&threats, situation);
    senses_visit(situation, senses_known(situation), situation->target_kinds, THREAT_RADIUS, expose,
                 &cover);
    Search *search = threats_find(&threats, situation, 1, IN_REACH_TOLL);
    for (size_t i = 0; search && i < threats.count; i++)
        if (!cover.exposed[i] && search_price(search, threats.places[i].cell) == 0)
            search_seed(search, threats.places[i].cell, 0);
    return search && route_by_search(situation, decision, route_away(situation)) == OUTCOME_FIRED
               ? OUTCOME_FIRED
               : OUTCOME_NO_COVER;
}

const ActionSpec ACTION_EVADE_HIDE = {
    .name = "evade hide",
    .help = "go to the nearest cell that no threat can see, and stay there",
    .activity = ACTIVITY_EVADING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .may_decline = true,
    .note = "Steps to cover, +4 for each cell in a threat's reach.",
    .staying = "It is out of sight",
    .reads = READS_BOARD,
    .weigh = evade_hide,
};
