/* `keep N`: goes to a cell that is N from the target with a clear line to it, or as near N as the
 * ground allows. */
#include "base/int.h"
#include "grid/sight.h"
#include "rules/movement/route.h"

enum { FARTHEST = 32, TOO_CLOSE_COST = 3 };

/* Gives the search a seed for each cell from which there is a clear line to the target. */
static void seed_posts(const Situation *situation, Search *search, int32_t wanted) {
    const Grid *grid = &situation->world->scenario->grid;
    const Moves moves = situation->world->rules->moves;
    const Pos target = situation->target.pos;
    search_add_toll(search, target, TOLL_CLOSED);
    View view;
    sight_look(&view, grid, moves, target, wanted);
    const Area area = grid_area(grid, target, wanted);
    for (Pos cell = area.low; cell.y <= area.high.y; cell.y++)
        for (cell.x = area.low.x; cell.x <= area.high.x; cell.x++)
            if (view_shows(&view, cell) && situation_can_stand(situation, cell) &&
                search_price(search, cell) == 0)
                search_seed(search, cell,
                            TOO_CLOSE_COST *
                                (uint32_t)(wanted - moves_distance(moves, cell, target)));
    work_add(fields_work(situation->fields), 4 * (uint64_t)wanted * (uint64_t)wanted);
}

/* The posts do not depend on who is asking, so all who keep this far from one target share a
 * search. */
static RuleOutcome keep(const Situation *situation, Decision *decision) {
    const Moves moves = situation->world->rules->moves;
    const Pos target = situation->target.pos;
    const int32_t wanted = int_clamp(decision->amount, 1, FARTHEST);
    bool is_new = true;
    Search *search = situation_may_share(situation)
                         ? fields_round(situation->fields, moves, target, (uint32_t)wanted, &is_new)
                         : route_begin_search(situation, 1, 0);
    if (!search)
        return OUTCOME_NO_PATH;
    if (is_new)
        seed_posts(situation, search, wanted);
    const bool too_close = moves_distance(moves, situation->self.pos, target) < wanted;
    return route_by_search(search, decision, too_close ? route_away(situation) : target);
}

const ActionSpec ACTION_KEEP = {
    .name = "keep",
    .help = "hold a distance of N from the target, with a clear line to it",
    .activity = ACTIVITY_HOLDING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .takes_amount = true,
    .needs_target = true,
    .may_decline = true,
    .note = "Steps to a post, +3 for each cell that the post is too close.",
    .staying = "It has no better post",
    .reads = READS_BOARD,
    .weigh = keep,
};
