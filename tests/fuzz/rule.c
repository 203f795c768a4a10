/* Fuzzes the rule reader. The input is a --rules file, and then any number of parts, each after a
 * form feed, whose first letter says what the rest is:
 *   s --set    p --place    n --spawn    w a what-if setting    c a typed condition
 * What loads is played, and no line that the linter says can never fire may do so. */
#include "analysis/lint.h"
#include "fuzz/fuzz.h"
#include "timeline/redecide.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 8, TURNS = 4 };

static const char ARENA[] = "#########\n"
                            "#@c.^.$o#\n"
                            "#.#~.!..#\n"
                            "#e.+.h.>#\n"
                            "#########\n";

typedef struct {
    const char *items[MOST_PARTS];
    size_t count;
} Parts;

static Strings parts_of(const Parts *all, char letter, Parts *chosen) {
    chosen->count = 0;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i][0] == letter)
            chosen->items[chosen->count++] = all->items[i] + 1;
    return (Strings){chosen->items, chosen->count};
}

static void ask(const Timeline *game, const char *condition) {
    const World *world = game->world;
    const ActorId id = world->actor_count - 1;
    Report *report = fuzz_report();
    Kind *asker = load_condition(world->rules, world->actors[id].kind,
                                 place_of_option("until", condition), report);
    fuzz_check_report(report, asker != NULL);
    if (asker && world_is_alive(world, id))
        decide_condition(world, game->fields, id, asker);
    free(asker);
}

static void see(void *context, const Decision *decision) {
    (void)context;
    fuzz_observer().see(NULL, decision);
    if (!decision->rule)
        return;
    const Kind *kind = decision->self.kind;
    Report *report = fuzz_report();
    lint_rules(kind, report);
    for (size_t i = 0; i < report->kept; i++)
        REQUIRE(report->problems[i].line != decision->rule->line);
}

/* On odd turns the player uses an ability, if it has any. */
static Command command_for(const World *world) {
    Command commands[COMMAND_MOST_CHOICES];
    const size_t uses = command_list(world->rules, commands) - DIR_COUNT;
    return uses > 0 && world->turn % 2 ? commands[DIR_COUNT + world->hash % uses] : COMMAND_AUTO;
}

/* Deciding the game again, with the Trace off, comes to the same Effects. */
static void check_redeciding(Timeline *game) {
    REQUIRE(timeline_seek(game, 0));
    for (; timeline_has_future(game); game->moment++) {
        Redecision told;
        REQUIRE(redecide_entry(game->history, game->moment, game->world, game->fields,
                               (Observer){0}, &told));
        REQUIRE(!told.differs);
    }
}

static void play(Timeline *game, const Parts *parts, Observer observer) {
    for (int turn = 0; turn < TURNS && game->world->status == STATUS_RUNNING; turn++)
        REQUIRE(timeline_play(game, command_for(game->world), observer));
    for (size_t i = 0; i < parts->count; i++) {
        const char *part = parts->items[i];
        Report *report = fuzz_report();
        if (part[0] == 'c')
            ask(game, part + 1);
        else if (part[0] == 'w')
            fuzz_check_report(report, timeline_set(game, part + 1, report));
    }
    if (game->world->status == STATUS_RUNNING)
        REQUIRE(timeline_play(game, COMMAND_AUTO, fuzz_observer()));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span rest = {(const char *)data, size};
    LoadRequest request = {.map = {.name = "arena.map", .text = span_of(ARENA)},
                           .rules = {.name = "a.rules", .text = span_cut(&rest, '\f')}};
    Parts parts = {0};
    for (; rest.length > 0 && parts.count < MOST_PARTS; parts.count++) {
        const Span part = span_cut(&rest, '\f');
        parts.items[parts.count] = strndup(part.start, part.length);
        REQUIRE(parts.items[parts.count]);
    }
    Parts sets;
    Parts places;
    Parts spawns;
    request.sets = parts_of(&parts, 's', &sets);
    request.places = parts_of(&parts, 'p', &places);
    request.spawns = parts_of(&parts, 'n', &spawns);
    Report *report = fuzz_report();
    Scenario *scenario = load_scenario(&request, report);
    fuzz_check_report(report, scenario != NULL);
    if (scenario) {
        fuzz_check_written(scenario);
        Timeline *game = timeline_new(scenario);
        REQUIRE(game);
        play(game, &parts,
             (Observer){see, .explains = true, .see_trigger = fuzz_observer().see_trigger});
        check_redeciding(game);
        fuzz_check_saving(game);
        timeline_free(game);
    }
    for (size_t i = 0; i < parts.count; i++)
        free((char *)parts.items[i]);
    return 0;
}
