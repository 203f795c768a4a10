/* Makes the floors of a descent, and counts its score. */
#include "load/descent.h"

#include "base/hash.h"
#include "load/format/shipped.h"
#include "load/generate/generate.h"
#include "load/load.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const char *title, *brief;
    const Generator *generator;
    Pos size;
    const char *monsters;
    int32_t gems, potions;
} FloorPlan;

/* Each floor brings in a monster, and its brief says how to deal with it. The descent benchmark
 * shows what a change here does to the difficulty. */
static const FloorPlan PLANS[DESCENT_FLOORS] = {
    {"The cellars",
     "Find the way down, >. Gems are worth points, but you need none. Let a monster step up to "
     "you, and you strike first.",
     &GENERATE_ROOMS,
     {35, 15},
     "cec",
     2,
     1},
    {"The kennels",
     "Hounds go to where they last saw you. In a doorway, only one can reach you.",
     &GENERATE_ROOMS,
     {46, 15},
     "hchhe",
     3,
     1},
    {"The roost",
     "An owlbeast freezes at 200 HP. Bats bite and flit away, but one blow kills them.",
     &GENERATE_CAVE,
     {40, 15},
     "oVhVc",
     3,
     1},
    {"The guardrooms",
     "A sentinel will not leave its post for long. A watchman sees only four cells.",
     &GENERATE_ROOMS,
     {46, 15},
     "NWhWcV",
     3,
     1},
    {"The warren",
     "A kobold runs when it is hurt, and comes back healed. A bloodhound follows your trail.",
     &GENERATE_CAVE,
     {46, 15},
     "KHhHoV",
     3,
     1},
    {"The galleries",
     "Rangers shoot from five cells. Wait round a corner, or behind a door.",
     &GENERATE_ROOMS,
     {46, 15},
     "RhWRKN",
     4,
     1},
    {"The wolf den",
     "Wolves come by different ways. Keep a wall at your back.",
     &GENERATE_CAVE,
     {46, 15},
     "wwLwwVR",
     4,
     1},
    {"The troll halls",
     "A troll moves every other turn. Strike, step back, and it never lands a blow.",
     &GENERATE_ROOMS,
     {46, 15},
     "TLhRwKw",
     4,
     1},
    {"The deep",
     "Lurkers make for where you are going. Double back.",
     &GENERATE_CAVE,
     {46, 15},
     "LTwRLwV",
     4,
     1},
    {"The elder's nest",
     "The last floor. An elder owlbeast flees at 200 HP, heals, and returns. Get out alive.",
     &GENERATE_CAVE,
     {46, 15},
     "OwRLwTV",
     5,
     1},
};

static bool write_floor(uint64_t seed, uint32_t depth, int32_t hp, Buffer *out, Report *report) {
    const FloorPlan *plan = &PLANS[depth - 1];
    const Contents contents = {plan->monsters, (int32_t)strlen(plan->monsters), plan->gems,
                               plan->potions};
    buffer_printf(out, "title = %s\nbrief = %s\n", plan->title, plan->brief);
    buffer_printf(out, "[player]\nhp = %" PRId32 "\nmax-hp = %d\n[map]\n", hp, DESCENT_HP);
    return generate_grid(plan->generator, plan->size, hash_mix(seed, depth), &contents, out,
                         report);
}

Scenario *descent_floor(uint64_t seed, Floor floor, int32_t hp, Report *report) {
    Buffer text = {0};
    Scenario *scenario = NULL;
    if (write_floor(seed, floor.depth, hp, &text, report))
        scenario =
            load_scenario(&(LoadRequest){.map = {.name = DESCENT_NAME, .text = buffer_span(&text)},
                                         .rules = SHIPPED_DESCENT[0],
                                         .from = OWN_FORMAT,
                                         .seed = seed,
                                         .seed_is_given = true},
                          report);
    buffer_free(&text);
    if (scenario)
        scenario->floor = floor;
    return scenario;
}

bool descent_goes_on(const World *world) {
    const uint32_t depth = world->scenario->floor.depth;
    return depth > 0 && depth < DESCENT_FLOORS && world->status == STATUS_WON;
}

Scenario *descent_next(const World *world, Report *report) {
    const Scenario *above = world->scenario;
    return descent_floor(above->seed, (Floor){above->floor.depth + 1, descent_score(world)},
                         world->actors[world_player(world)].hp, report);
}

uint32_t descent_score(const World *world) {
    const Scenario *scenario = world->scenario;
    const ActorId player = world_player(world);
    uint32_t score = scenario->floor.banked;
    score += POINTS_FOR_GEM * (uint32_t)(scenario_count_gems(scenario) - world->gems_left);
    for (ActorId id = 0; id < world->actor_count; id++)
        if (id != player && !world_is_alive(world, id))
            score += POINTS_FOR_KILL;
    if (world->status == STATUS_WON)
        score += POINTS_FOR_FLOOR;
    if (world->status == STATUS_WON && scenario->floor.depth == DESCENT_FLOORS)
        score += POINTS_FOR_LAST_HP * (uint32_t)world->actors[player].hp;
    return score;
}
