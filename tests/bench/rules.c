/* Times every action, condition and function, by the cases in tests/support/rule_cases.c.
 *
 * Each is played by 100 monsters on 100x100 cells and by 1,000 on 316x316, on open ground with
 * pillars and in a cave. The perfect actions need a smaller map, and have 10 monsters on 24x24 and
 * 100 on 76x76. A figure is the least processor time of several tries, made at each size
 * in turn. A try has a seed of its own, plays one turn untimed, and times the next 8, or 96 if the
 * case is long. Before each turn the player is put on a new cell, so the routes to the player are
 * searched afresh.
 *
 * Last, 10,000 monsters on 1000x1000 play two turns with empty caches, under a Work that is stopped
 * after a tenth of a second. That shows any loop that does not count its work. */
#include "measure/arena.h"
#include "support/rule_cases.h"
#include "turn/turn.h"

#include <math.h>
#include <stdio.h>

enum { TURNS = 8, LONG_TURNS = 96, MOST_TRIES = 7, GEMS = 12, MONSTERS_PER_POTION = 2, SIZES = 2 };

static const double ENOUGH_SECONDS = 0.2; /* a slow case is not tried again after this long */
static const double STOP_SECONDS = 0.1;

static const struct {
    const char *work;
    double most; /* 0 for no target */
} TARGETS[] = {
    [GROWS_WITH_CROWD] = {"Growth, at worst", 15},
    [GROWS_WITH_ROUTE] = {"Where each monster needs a route of its own", 40},
    [GROWS_WITH_PAIRS] = {"A `sum` or `where` with no `within`", 0},
};

typedef struct {
    int32_t side;
    size_t monsters;
} Size;

static const Size USUAL_SIZES[SIZES] = {{100, 100}, {316, 1000}};
static const Size TABLE_SIZES[SIZES] = {{24, 10}, {76, 100}};
static const Size HUGE_SIZE = {1000, 10000};

static Scenario *make_scenario(const RuleCase *rule_case, const Arena *arena, size_t monsters) {
    const Troop troops[] = {{'@', .count = 1},
                            {'x', .count = monsters},
                            {'>', .count = 1},
                            {'$', .count = GEMS},
                            {'!', .count = monsters / MONSTERS_PER_POTION},
                            {'y', .count = rule_case->has_prey ? monsters : 0},
                            {0}};
    Buffer header = {0};
    rule_case_header(rule_case, &header);
    Scenario *scenario = arena_scenario(arena, buffer_text(&header), troops);
    buffer_free(&header);
    return scenario;
}

typedef struct {
    Arena arena;
    Scenario *scenario;
    Fields *fields;
    Effects effects;
    uint64_t state; /* for the player's leaps */
    double seconds; /* the least so far */
} Timing;

static Timing timing_begin(const RuleCase *rule_case, Arena arena, size_t monsters) {
    Timing timing = {arena, make_scenario(rule_case, &arena, monsters), .state = UINT32_MAX};
    timing.fields = fields_new(&timing.scenario->grid);
    require(timing.fields != NULL, "allocating");
    return timing;
}

static void timing_end(Timing *timing) {
    effects_free(&timing->effects);
    fields_free(timing->fields);
    scenario_free(timing->scenario);
    arena_free(&timing->arena);
}

static void play_turns(Timing *timing, World *world, int turns) {
    for (int turn = 0; turn < turns; turn++) {
        arena_leap(&timing->arena, world, &timing->state);
        require(world->status == STATUS_RUNNING &&
                    turn_play(world, timing->fields, COMMAND_AUTO, &timing->effects, (Observer){0}),
                "playing a turn");
    }
}

static void try_once(Timing *timing, int turns) {
    timing->scenario->seed++;
    World *world = turn_first(timing->scenario);
    require(world != NULL, "allocating");
    play_turns(timing, world, 1);
    const double start = cpu_now();
    play_turns(timing, world, turns);
    keep_best(&timing->seconds, start);
    world_free(world);
}

/* Prints the cost of a step at each size, and returns the growth. */
static double measure_on(const RuleCase *rule_case, Arena (*make_arena)(int32_t side)) {
    const Size *sizes = rule_case->needs_table ? TABLE_SIZES : USUAL_SIZES;
    const int turns = rule_case->is_long ? LONG_TURNS : TURNS;
    Timing timings[SIZES];
    for (size_t i = 0; i < SIZES; i++)
        timings[i] = timing_begin(rule_case, make_arena(sizes[i].side), sizes[i].monsters);
    for (int tries = 0; tries < MOST_TRIES && tries * timings[1].seconds < ENOUGH_SECONDS; tries++)
        for (size_t i = 0; i < SIZES; i++)
            try_once(&timings[i], turns);
    for (size_t i = 0; i < SIZES; i++) {
        printf(" %.0f |", timings[i].seconds * 1e9 / turns / (double)sizes[i].monsters);
        timing_end(&timings[i]);
    }
    const double growth = timings[1].seconds / timings[0].seconds;
    const double most = TARGETS[rule_case->growth].most;
    printf(most > 0 && growth > most ? " **%.1f×** |" : " %.1f× |", growth);
    return growth;
}

typedef struct {
    double started, polled, longest;
} Watch;

static bool note_poll(void *context, const WorkProgress *progress) {
    Watch *watch = context;
    const double now = cpu_now();
    (void)progress;
    watch->longest = fmax(watch->longest, now - watch->polled);
    watch->polled = now;
    return now - watch->started < STOP_SECONDS;
}

/* The longest that a game goes without polling its Work, or takes to give up once that is stopped.
 */
static double measure_deafness(const RuleCase *rule_case, const Arena *huge) {
    Arena small = arena_of_pillars(TABLE_SIZES[1].side);
    Scenario *scenario = rule_case->needs_table
                             ? make_scenario(rule_case, &small, TABLE_SIZES[1].monsters)
                             : make_scenario(rule_case, huge, HUGE_SIZE.monsters);
    World *world = turn_first(scenario);
    Fields *fields = fields_new(&scenario->grid);
    require(world && fields, "allocating");
    Effects effects = {0};
    Watch watch = {cpu_now(), cpu_now(), 0};
    Work work = {.poll = note_poll, .context = &watch};
    fields_set_work(fields, &work);
    if (turn_play(world, fields, COMMAND_AUTO, &effects, (Observer){0}))
        turn_play(world, fields, COMMAND_AUTO, &effects, (Observer){0});
    note_poll(&watch, NULL);
    effects_free(&effects);
    fields_free(fields);
    world_free(world);
    scenario_free(scenario);
    arena_free(&small);
    return watch.longest;
}

int main(void) {
    Arena huge = arena_of_pillars(HUGE_SIZE.side);
    double deafest = 0;
    double worst[COUNT_OF(TARGETS)] = {0};
    const char *worst_name[COUNT_OF(TARGETS)] = {0};
    table("Case|Pillars: ns a step|Then|Growth|Cave: ns a step|Then|Growth|Deaf for, ms");
    for (const RuleCase *rule_case = RULE_CASES; rule_case->name; rule_case++) {
        if (!row_is_wanted(rule_case->name))
            continue;
        printf("| `%s` |", rule_case->name);
        const double on_pillars = measure_on(rule_case, arena_of_pillars);
        const double growth = fmax(on_pillars, measure_on(rule_case, arena_of_cave));
        const double deafness = measure_deafness(rule_case, &huge);
        printf(" %.1f |\n", deafness * 1e3);
        deafest = fmax(deafest, deafness);
        if (growth > worst[rule_case->growth]) {
            worst[rule_case->growth] = growth;
            worst_name[rule_case->growth] = rule_case->name;
        }
    }
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        char target[WORD_SIZE];
        text_format(target, sizeof target, "%.0f×", TARGETS[i].most);
        if (worst_name[i])
            figure(TARGETS[i].work, TARGETS[i].most > 0 ? target : NULL,
                   worst[i] <= TARGETS[i].most, "%.1f×, for `%s`", worst[i], worst_name[i]);
    }
    figure("The longest time in which a turn cannot be stopped", "100 ms", deafest <= 0.1,
           "%.0f ms", deafest * 1e3);
    arena_free(&huge);
    return conclude();
}
