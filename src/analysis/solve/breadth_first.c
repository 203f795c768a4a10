/* A plain breadth-first search, on the solver's keys and its table of states. */
#include "analysis/solve/breadth_first.h"

#include "analysis/solve/solve_frontier.h"
#include "analysis/solve/solve_prune.h"
#include "analysis/solve/solve_state.h"
#include "turn/turn.h"
#include "world/snapshot.h"

#include <assert.h>

typedef struct {
    const World *root;
    BreadthBudget budget;
    World *world;
    Fields *fields;
    Effects record;
    Packer *packer;
    Frontier frontier;
    Command commands[COMMAND_MOST_CHOICES];
    size_t command_count;
    BreadthResult result;
} Breadth;

/* Always false, so that a caller can return it. */
static bool finish(Breadth *search, BreadthEnd end) {
    search->result.end = end;
    return false;
}

/* Queues a World unless it has been met before. False if the search is over. */
static bool meet(Breadth *search, const World *world, Visit visit) {
    visit.hp = world->actors[world_player(world)].hp;
    const Span key = packer_pack(search->packer, world);
    if (key.length == 0)
        return finish(search, BREADTH_FAILED);
    if (!frontier_wants(&search->frontier, key, &visit))
        return true;
    if (!limit_spend(search->budget.states, 1))
        return finish(search, BREADTH_TOO_WIDE);
    search->result.states++;
    return frontier_add(&search->frontier, key, visit, visit.turns, SIZE_MAX) ||
           finish(search, BREADTH_FAILED);
}

static bool keep_win(Breadth *search, Visit last) {
    const Visit *visits = search->frontier.visits;
    for (const Visit *visit = &last; visit->turns > 0; visit = &visits[visit->parent])
        search->result.commands[visit->turns - 1] = (Command)visit->command;
    search->result.turns = last.turns;
    return finish(search, BREADTH_WON);
}

/* Tries each command in one state. False if the search is over. */
static bool expand(Breadth *search, uint32_t parent) {
    const Visit from = search->frontier.visits[parent];
    if (from.turns == search->budget.turns)
        return finish(search, BREADTH_TOO_LONG);
    const World *before = packer_unpack(search->packer, frontier_key(&search->frontier, parent),
                                        search->root->turn + from.turns, from.hp);
    if (!before)
        return finish(search, BREADTH_FAILED);
    for (size_t i = 0; i < search->command_count; i++) {
        const Command command = search->commands[i];
        if (prune_is_plainly_a_wait(before, command) ||
            prune_is_futile_use(before, search->fields, command))
            continue;
        if (!world_copy(search->world, before) ||
            !turn_play(search->world, search->fields, command, &search->record, (Observer){0}))
            return finish(search, BREADTH_FAILED);
        const Visit visit = {
            .parent = parent, .turns = from.turns + 1, .command = (uint8_t)command};
        if (search->world->status == STATUS_WON)
            return keep_win(search, visit);
        if (search->world->status == STATUS_RUNNING && !meet(search, search->world, visit))
            return false;
    }
    return true;
}

BreadthResult breadth_first(const World *root, BreadthBudget budget) {
    assert(budget.turns <= BREADTH_MOST_TURNS);
    if (root->status != STATUS_RUNNING)
        return (BreadthResult){.end =
                                   root->status == STATUS_WON ? BREADTH_WON : BREADTH_UNWINNABLE};
    Breadth search = {.root = root,
                      .budget = budget,
                      .world = world_new(root->scenario),
                      .fields = fields_new(&root->scenario->grid),
                      .packer = packer_new(root),
                      .frontier.is_exact = true,
                      .result.end = BREADTH_FAILED};
    search.command_count = command_list(root->rules, search.commands);
    if (budget.bars_abilities)
        search.command_count = DIR_COUNT;
    if (search.world && search.fields && search.packer) {
        fields_set_work(search.fields, budget.work);
        bool goes_on = meet(&search, root, (Visit){.parent = NO_VISIT});
        for (QueuedVisit next; goes_on;)
            goes_on = frontier_take(&search.frontier, &next) ? expand(&search, next.visit)
                                                             : finish(&search, BREADTH_UNWINNABLE);
    }
    frontier_free(&search.frontier);
    packer_free(search.packer);
    effects_free(&search.record);
    fields_free(search.fields);
    world_free(search.world);
    return search.result;
}
