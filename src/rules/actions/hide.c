/* `evade hide`: goes to the nearest cell that no threat can see. */
#include "grid/sight.h"
#include "rules/movement/threats.h"
#include "rules/senses.h"

enum { IN_REACH_TOLL = 4 };

_Static_assert(THREAT_RADIUS + FLIGHT_STEPS <= VIEW_MOST_RADIUS, "a View must reach every refuge");

/* Which cells of the square round the actor a threat can see. */
typedef struct {
    const Situation *situation;
    Area area;
    bool exposed[FLIGHT_SIDE][FLIGHT_SIDE];
} Cover;

static bool *exposure_of(Cover *cover, Pos cell) {
    return &cover->exposed[cell.y - cover->area.low.y][cell.x - cover->area.low.x];
}

static void expose(void *context, ActorId threat) {
    Cover *cover = context;
    const World *world = cover->situation->world;
    const Grid *grid = &world->scenario->grid;
    const Pos eye = world->actors[threat].pos;
    const int32_t sight =
        int_min(world_kind_of(world, threat)->sight, THREAT_RADIUS + FLIGHT_STEPS);
    const Area both = area_overlap(cover->area, grid_area(grid, eye, sight));
    if (both.low.x > both.high.x || both.low.y > both.high.y)
        return;
    View view;
    sight_look(&view, grid, world->rules->moves, eye, sight);
    for (Pos cell = both.low; cell.y <= both.high.y; cell.y++)
        for (cell.x = both.low.x; cell.x <= both.high.x; cell.x++)
            *exposure_of(cover, cell) |= view_shows(&view, cell);
    work_add(fields_work(cover->situation->fields), 4 * (uint64_t)sight * (uint64_t)sight);
}

static RuleOutcome evade_hide(const Situation *situation, Decision *decision) {
    Threats threats;
    Cover cover = {situation, .area = grid_area(situation_ground(situation), situation->self.pos,
                                                FLIGHT_STEPS)};
    threats_find_ground(&threats, situation);
    senses_visit(situation, senses_known(situation), situation->target_kinds, THREAT_RADIUS, expose,
                 &cover);
    Search *search = threats_begin_search(&threats, situation, 1, IN_REACH_TOLL);
    for (size_t i = 0; search && i < threats.count; i++)
        if (!*exposure_of(&cover, threats.places[i].cell) &&
            search_price(search, threats.places[i].cell) == 0)
            search_seed(search, threats.places[i].cell, 0);
    return search && route_by_search(search, decision, route_away(situation)) == OUTCOME_FIRED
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
