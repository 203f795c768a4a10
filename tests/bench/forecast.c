/* Key to frame with forecasts on: the processor time to handle a key and draw the next frame on a
 * 160x48 canvas, without the terminal. Each game is played three times with the same random keys,
 * and each key's time is the best of the three. A figure is that of the slowest key. */
#include "descent/descent.h"
#include "load/format/shipped.h"
#include "load/load.h"
#include "measure/measure.h"
#include "ui/game/game_keys.h"
#include "ui/view/view.h"

#include <stdlib.h>

enum { KEYS = 150, CROWD_KEYS = 12, REPEATS = 3, SEEDS = 5, COLUMNS = 160, ROWS = 48 };
enum { TARGET_MS = 5, CROWD_SIDE = 512 };

/* Returns the time of the slowest key, in milliseconds. Frees the scenario. */
static double slowest_key(Scenario *scenario, int keys, bool has_forecasts) {
    const Preferences preferences = {.no_animation = true, .no_forecasts = !has_forecasts};
    double best[KEYS] = {0};
    Canvas canvas = {.unicode = true, .shaded = true};
    Game *game = allocate(1, sizeof *game);
    require(scenario != NULL, "loading a map");
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        uint64_t state = scenario->seed;
        game_init(game, &preferences, false);
        game_start(game, timeline_new(scenario_copy(scenario)), PLAY_MODE_NORMAL);
        canvas_reset(&canvas, COLUMNS, ROWS);
        view_game(game, &canvas);
        for (int i = 0; i < keys && game->play.timeline->world->status == STATUS_RUNNING; i++) {
            const double start = cpu_now();
            game_key(game, (Key) "ykuh.lbjn"[roll(&state, DIR_COUNT)]);
            canvas_reset(&canvas, COLUMNS, ROWS);
            view_game(game, &canvas);
            keep_best(&best[i], start);
        }
        game_free(game);
    }
    double slowest = 0;
    for (int i = 0; i < keys; i++)
        slowest = best[i] > slowest ? best[i] : slowest;
    free(game);
    canvas_free(&canvas);
    scenario_free(scenario);
    return slowest * 1000;
}

static void measure_shipped_maps(void) {
    double worst = 0;
    const char *name = "";
    for (const Source *const *list = SHIPPED_MAP_LISTS; *list; list++) {
        for (const Source *map = *list; map->name; map++) {
            for (uint64_t seed = 1; seed <= SEEDS; seed++) {
                const LoadRequest request = {.map = *map, .seed = seed, .seed_is_given = true};
                const double time = slowest_key(load_scenario(&request, &(Report){0}), KEYS, true);
                name = time > worst ? map->name : name;
                worst = time > worst ? time : worst;
            }
        }
    }
    figure("Key to frame with forecasts: the slowest key on any shipped map", "5 ms",
           worst < TARGET_MS, "%.2f ms (%s)", worst, name);
}

static void measure_descent(void) {
    double worst = 0;
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Scenario *floor =
                descent_floor(seed, (Floor){.depth = depth}, DESCENT_HP, &(Report){0});
            const double time = slowest_key(floor, KEYS, true);
            worst = time > worst ? time : worst;
        }
    }
    figure("On any floor of a descent", "5 ms", worst < TARGET_MS, "%.2f ms", worst);
}

/* An open field with a monster on about one cell in `spacing`, and the player in the middle. */
static Scenario *crowd(const char *lines, size_t spacing) {
    Buffer text = {0};
    uint64_t state = 1;
    buffer_printf(&text, "goal = none\n[player]\nhp = 100000\n[monster x]\n%s\n[map]\n", lines);
    for (int y = 0; y < CROWD_SIDE; y++) {
        for (int x = 0; x < CROWD_SIDE; x++) {
            const bool is_middle = x == CROWD_SIDE / 2 && y == CROWD_SIDE / 2;
            buffer_printf(&text, "%s", is_middle ? "@" : roll(&state, spacing) ? "." : "x");
        }
        buffer_add_char(&text, '\n');
    }
    Scenario *scenario = load_scenario(
        &(LoadRequest){.map = {.name = "crowd", .text = buffer_span(&text)}}, &(Report){0});
    buffer_free(&text);
    return scenario;
}

static void measure_crowds(void) {
    static const struct {
        const char *work, *lines;
        size_t spacing;
    } crowds[] = {
        {"What forecasts add among 10,000 wanderers", "otherwise: wander", 26},
        {"Among 87,000 wanderers", "otherwise: wander", 3},
        {"Among 87,000 hounds", "otherwise: chase path", 3},
        {"Among 10,000 that can harm from afar",
         "when chance 1/9999: harm player by 1\notherwise: wander", 26},
    };
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        const double off =
            slowest_key(crowd(crowds[i].lines, crowds[i].spacing), CROWD_KEYS, false);
        const double on = slowest_key(crowd(crowds[i].lines, crowds[i].spacing), CROWD_KEYS, true);
        figure(crowds[i].work, "5 ms, or half again", on - off < TARGET_MS || on < off * 1.5,
               "%.1f ms, to %.1f ms", on - off, off);
    }
}

int main(void) {
    measure_shipped_maps();
    measure_descent();
    measure_crowds();
    return conclude();
}
