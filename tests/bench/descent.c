/* How hard the descent is, and what each ability and upgrade is worth. docs/reference/descent.md
 * gives the method. Nothing is timed, so the figures are the same on every machine.
 *
 * While tuning, `build/bench/descent FIRST-SEED COUNT` plays other seeds, so that those below stay
 * a fair test. ROW=runs picks the first table, and ROW=NAME one ability or upgrade. */
#include "descent/descent.h"
#include "analysis/stats.h"
#include "descent/floor_map.h"
#include "descent/stair.h"
#include "measure/measure.h"
#include "measure/pilot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 1001, SEED_COUNT = 200, LOOK_AHEAD = 3 };
enum { HURT_HP = 110 }; /* below this, healing comes before any other upgrade */
enum { USES_OF_OWN_UPGRADE = 5 };

typedef struct {
    uint64_t first;
    size_t count;
} Seeds;

typedef struct {
    uint32_t floors_won, turns;
} Outcome;

typedef struct {
    int32_t hp, gems;
} Haul;

/* An ability to go without or an upgrade to hold, and the differences that it has made. */
typedef struct {
    const char *forgone;
    const Upgrade *upgrade;
    Sample hp, gems;
} Variant;

static const char *const ABILITIES[] = {"shove", "throw", "decoy", "leap"};

static Timeline *play_floor(Pilot pilot, Scenario *floor) {
    Timeline *timeline = floor ? timeline_new(floor) : NULL;
    require(timeline != NULL, "making a floor");
    pilot_play(pilot, timeline);
    return timeline;
}

/* It heals if it is hurt. Otherwise it buys whatever bears on the most monsters below. */
static int32_t choose_upgrade(Pilot pilot, const World *world) {
    Stair stair;
    stair_describe(world, &stair);
    int32_t choice = STAIR_NO_CHOICE;
    uint32_t most = 0;
    for (size_t i = 0; i < stair.offer_count; i++) {
        const Upgrade *upgrade = &stair.offers[i].upgrade;
        uint32_t uses = upgrade->glyph ? stair.offers[i].on_floors_below : USES_OF_OWN_UPGRADE;
        if (upgrade->heal)
            uses = world->actors[0].hp < HURT_HP ? UINT32_MAX : 1;
        if (!upgrade->glyph && !upgrade->heal && strcmp(upgrade->subject, "player") != 0 &&
            !pilot_may_use(pilot, upgrade->subject))
            uses = 0;
        if (upgrade->price <= stair.gems && uses > most) {
            choice = (int32_t)i;
            most = uses;
        }
    }
    return choice;
}

static Outcome play_run(Pilot pilot, uint64_t seed) {
    static Report report;
    Outcome outcome = {0};
    Scenario *floor = descent_floor(seed, (Floor){.depth = 1}, DESCENT_HP, &report);
    for (bool goes_on = true; goes_on;) {
        Timeline *timeline = play_floor(pilot, floor);
        outcome.floors_won += timeline->world->status == STATUS_WON;
        outcome.turns += timeline->world->turn;
        goes_on = descent_goes_on(timeline->world);
        if (goes_on)
            floor = stair_descend(timeline, choose_upgrade(pilot, timeline->world), &report);
        timeline_free(timeline);
    }
    return outcome;
}

/* The caller frees the list. */
static Outcome *play_runs(Pilot pilot, Seeds seeds) {
    Outcome *outcomes = allocate(seeds.count, sizeof *outcomes);
    for (size_t i = 0; i < seeds.count; i++)
        outcomes[i] = play_run(pilot, seeds.first + i);
    return outcomes;
}

static size_t count_past(const Outcome *outcomes, Seeds seeds, uint32_t depth) {
    size_t count = 0;
    for (size_t i = 0; i < seeds.count; i++)
        count += outcomes[i].floors_won >= depth;
    return count;
}

static void print_runs(const char *name, const Outcome *outcomes, Seeds seeds) {
    const size_t wins = count_past(outcomes, seeds, DESCENT_FLOORS);
    const Estimate rate = stats_rate(wins, seeds.count);
    printf("| %s | %.1f%% (%.0f to %.0f) |", name, 100 * rate.value, 100 * rate.low,
           100 * rate.high);
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++)
        printf(" %zu |", count_past(outcomes, seeds, depth));
    putchar('\n');
}

static void measure_runs(Seeds seeds) {
    Outcome *able = play_runs((Pilot){.depth = LOOK_AHEAD}, seeds);
    Outcome *walker = play_runs((Pilot){.depth = 0, .forgoes = EVERY_ABILITY}, seeds);
    Outcome *hasty = play_runs((Pilot){.depth = 1}, seeds);
    Outcome *unable = play_runs((Pilot){LOOK_AHEAD, EVERY_ABILITY}, seeds);
    table("Autopilot|Wins|Past 1|2|3|4|5|6|7|8|9|10");
    print_runs("Walks and hits", walker, seeds);
    print_runs("1 turn ahead", hasty, seeds);
    print_runs("3 turns ahead, no abilities", unable, seeds);
    print_runs("3 turns ahead", able, seeds);

    const size_t wins = count_past(able, seeds, DESCENT_FLOORS);
    const size_t unable_wins = count_past(unable, seeds, DESCENT_FLOORS);
    const size_t walker_wins = count_past(walker, seeds, DESCENT_FLOORS);
    const size_t early = seeds.count - count_past(walker, seeds, DESCENT_FLOORS / 3);
    Sample turns = {0};
    for (size_t i = 0; i < seeds.count; i++)
        if (able[i].floors_won == DESCENT_FLOORS)
            stats_add(&turns, able[i].turns);
    figure("Wins by walking and hitting", "none", walker_wins == 0, "%zu", walker_wins);
    figure("Its deaths by floor 3", "over half", 2 * early > seeds.count, "%zu", early);
    figure("Wins by looking ahead", "half", 2 * wins >= seeds.count, "%zu", wins);
    figure("The same without abilities", "under half of those", 2 * unable_wins < wins, "%zu",
           unable_wins);
    figure("Turns in a won descent", NULL, true, "%.0f", turns.mean);
    free(able);
    free(walker);
    free(hasty);
    free(unable);
}

/* Plays one floor from the starting HP. */
static Haul play_with(const Variant *variant, uint64_t seed, uint32_t depth) {
    static Report report;
    Floor floor = {.depth = depth};
    if (variant->upgrade)
        text_copy(floor.run.upgrades[floor.run.upgrade_count++], WORD_SIZE,
                  span_of(variant->upgrade->id));
    Timeline *timeline = play_floor((Pilot){LOOK_AHEAD, variant->forgone},
                                    descent_floor(seed, floor, DESCENT_HP, &report));
    const World *world = timeline->world;
    const Haul haul = {world->status == STATUS_WON ? world->actors[0].hp : 0,
                       (int32_t)descent_gems(world)};
    timeline_free(timeline);
    return haul;
}

/* Adds the difference that it makes on one seed. The floors that lack an upgrade's monster are the
 * same with it as without, and so are not played. */
static void add_difference(Variant *variant, uint64_t seed, const Haul plain[DESCENT_FLOORS + 1]) {
    const Upgrade *upgrade = variant->upgrade;
    const int32_t sign = variant->forgone ? -1 : 1;
    Haul gain = {0};
    for (uint32_t depth = 2; depth <= DESCENT_FLOORS; depth++) {
        FloorMap map;
        floor_map_make(seed, depth, &map);
        if (upgrade && upgrade->glyph && floor_map_count(&map, upgrade->glyph) == 0)
            continue;
        const Haul haul = play_with(variant, seed, depth);
        gain.hp += sign * (haul.hp - plain[depth].hp);
        gain.gems += sign * (haul.gems - plain[depth].gems);
    }
    stats_add(&variant->hp, gain.hp);
    stats_add(&variant->gems, gain.gems);
}

static void print_variant(const Variant *variant) {
    const Estimate hp = stats_mean(&variant->hp);
    const Estimate gems = stats_mean(&variant->gems);
    if (variant->upgrade)
        printf("| `%s` | %" PRIu32 " |", variant->upgrade->id, variant->upgrade->price);
    else
        printf("| %s | |", variant->forgone);
    printf(" %.0f (%.0f to %.0f) | %.1f (%.1f to %.1f) |\n", hp.value, hp.low, hp.high, gems.value,
           gems.low, gems.high);
}

/* An upgrade that heals is left out, since it is worth just the HP that it states. */
static void measure_variants(Seeds seeds) {
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    Variant variants[COUNT_OF(ABILITIES) + UPGRADE_MAX_COUNT] = {0};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(ABILITIES); i++)
        if (row_is_wanted(ABILITIES[i]))
            variants[count++].forgone = ABILITIES[i];
    for (size_t i = 0, listed = upgrade_list(upgrades); i < listed; i++)
        if (!upgrades[i].heal && row_is_wanted(upgrades[i].id))
            variants[count++].upgrade = &upgrades[i];
    if (count == 0)
        return;
    for (uint64_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
        Haul plain[DESCENT_FLOORS + 1];
        for (uint32_t depth = 2; depth <= DESCENT_FLOORS; depth++)
            plain[depth] = play_with(&(Variant){0}, seed, depth);
        for (size_t i = 0; i < count; i++)
            add_difference(&variants[i], seed, plain);
    }
    table("Ability or upgrade|Price|HP saved|Gems gained");
    for (size_t i = 0; i < count; i++)
        print_variant(&variants[i]);
}

int main(int argc, char **argv) {
    Seeds seeds = {FIRST_SEED, SEED_COUNT};
    uint64_t count = SEED_COUNT;
    require(argc == 1 || (argc == 3 && span_to_number(span_of(argv[1]), UINT32_MAX, &seeds.first) &&
                          span_to_number(span_of(argv[2]), UINT16_MAX, &count) && count > 2),
            "reading the first seed and the number of seeds");
    seeds.count = (size_t)count;
    if (row_is_wanted("runs"))
        measure_runs(seeds);
    measure_variants(seeds);
    return conclude();
}
