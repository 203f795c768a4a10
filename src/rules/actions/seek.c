/* `seek exit`, `seek gem` and `seek potion`: walk to the nearest by route. */
#include "rules/route.h"

typedef struct {
    const World *world;
    char glyph;
} Wanted;

static bool holds(const void *context, Pos cell) {
    const Wanted *wanted = context;
    return wanted->glyph == TERRAINS[TERRAIN_EXIT].glyph
               ? grid_at(&wanted->world->scenario->grid, cell) == TERRAIN_EXIT
               : world_item_at(wanted->world, cell) == wanted->glyph;
}

static RuleOutcome seek(const Situation *situation, Decision *decision, char glyph) {
    Search *search = route_begin_search(situation, 1, 0);
    if (!search)
        return OUTCOME_NONE_TO_SEEK;
    search_seed(search, situation->self.pos, 0);
    Pos cell;
    return search_find(search, holds, &(Wanted){situation->world, glyph}, &cell)
               ? route_to(situation, decision, cell)
               : OUTCOME_NONE_TO_SEEK;
}

static RuleOutcome seek_exit(const Situation *situation, Decision *decision) {
    return seek(situation, decision, TERRAINS[TERRAIN_EXIT].glyph);
}

static RuleOutcome seek_gem(const Situation *situation, Decision *decision) {
    return seek(situation, decision, GLYPH_GEM);
}

static RuleOutcome seek_potion(const Situation *situation, Decision *decision) {
    decision_intend(decision, (Intent){.type = INTENT_DRINK});
    return seek(situation, decision, GLYPH_POTION);
}

#define SEEKING                                                                                    \
    .activity = ACTIVITY_SEEKING, .unit = COSTS_ROUTE, .tie_break = TIE_STRAIGHT,                  \
    .may_decline = true, .goal = "The nearest is", .staying = "It is there"

const ActionSpec ACTION_SEEK_EXIT = {
    .name = "seek exit",
    .help = "walk to the nearest exit",
    .reads = READS_BOARD,
    .weigh = seek_exit,
    SEEKING,
};

const ActionSpec ACTION_SEEK_GEM = {
    .name = "seek gem",
    .help = "walk to the nearest gem; a monster stands on it",
    .reads = READS_BOARD,
    .weigh = seek_gem,
    SEEKING,
};

const ActionSpec ACTION_SEEK_POTION = {
    .name = "seek potion",
    .help = "walk to the nearest potion, and drink it",
    .reads = READS_BOARD,
    .weigh = seek_potion,
    SEEKING,
};
