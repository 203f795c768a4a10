/* `evade hide`: goes to the nearest cell that no threat can see. */
#include "rules/senses.h"
#include "rules/threats.h"

enum { IN_REACH_TOLL = 4 };

typedef struct {
    const World *world;
    const Window *ground;
    bool exposed[WINDOW_SIDE * WINDOW_SIDE];
} Cover;

static void expose(void *context, ActorId threat) {
    Cover *cover = context;
    for (size_t i = 0; i < cover->ground->count; i++)
        cover->exposed[i] = cover->exposed[i] ||
                            senses_would_see(cover->world, threat, window_cell(cover->ground, i));
}

static RuleOutcome evade_hide(const Situation *situation, Decision *decision) {
    Threats threats;
    Cover cover = {.world = situation->world, .ground = &threats.own};
    threats_find_ground(&threats, situation);
    /* Before the survey, since hearing would take over its Search. */
    senses_visit(situation, senses_known(situation), situation->quarry, WINDOW_RADIUS, expose,
                 &cover);
    Search *search = threats_survey(&threats, situation, 1, IN_REACH_TOLL);
    for (size_t i = 0; search && i < threats.own.count; i++)
        if (!cover.exposed[i] && search_price(search, window_cell(&threats.own, i)) == 0)
            search_seed(search, window_cell(&threats.own, i), 0);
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
    .weigh = evade_hide,
};
