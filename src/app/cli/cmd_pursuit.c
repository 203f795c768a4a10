/* `owlbeast pursuit`: perfect play on a map's terrain, and each action's grade against it. */
#include "app/cli/grading.h"
#include "app/cli/subcommand.h"
#include "app/console/long_job.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "base/json.h"
#include "grid/regions.h"

#include <inttypes.h>

typedef struct {
    const Scenario *map;
    int32_t chasers;
    const Pursuit *pursuit;
    PursuitVerdict verdict;
} Solved;

static Pursuit *solve(const Scenario *map, int32_t chasers, const Options *options,
                      Report *report) {
    const Place file = place_of_file(map->origin.file);
    const size_t cells = grid_count_walkable(&map->grid);
    const uint64_t needed = pursuit_mib(&map->grid, chasers);
    const uint64_t limit = options_number(options, OPTION_MEMORY, DEFAULT_MIB);
    if (cells == 0) {
        report_error(report, file, "there is no cell to stand on");
        return NULL;
    }
    if (needed > limit) {
        report_error(report, file,
                     "too large: %" PRId32 " chaser%s on %zu cells would need %" PRIu64
                     " MiB of memory, and the limit is %" PRIu64 " MiB",
                     chasers, text_plural((uint64_t)chasers), cells, needed, limit);
        report_fix(report, "use a smaller map, or raise the limit with --memory");
        return NULL;
    }
    LongJob job;
    long_job_begin(&job, (LongJobSetup){0});
    Pursuit *pursuit = pursuit_new(&map->grid, map->rules->moves, chasers, &job.work);
    long_job_end(&job);
    if (!pursuit)
        report_error(report, file, "out of memory: this needs up to %" PRIu64 " MiB", needed);
    return pursuit;
}

/* The rounds to capture an evader on this walkable cell, with the chasers at their best start. */
static uint32_t rounds_against(const Solved *solved, Pos evader) {
    const Pos *chasers = solved->verdict.chasers;
    return pursuit_rounds(solved->pursuit, (PursuitPosition){{chasers[0], chasers[1]}, evader},
                          PURSUIT_CHASERS_MOVE);
}

static bool is_best_for_evader(const Solved *solved, Pos pos) {
    return terrain_is_walkable(grid_at(&solved->map->grid, pos)) &&
           rounds_against(solved, pos) == solved->verdict.rounds;
}

static Pos find_evader(const Solved *solved) {
    Pos pos = {0, 0};
    while (!is_best_for_evader(solved, pos))
        pos = pos.x + 1 < solved->map->grid.width ? (Pos){pos.x + 1, pos.y} : (Pos){0, pos.y + 1};
    return pos;
}

static void add_json_pos(Json *json, const char *name, Pos pos) {
    json_open_object(json, name);
    json_int(json, "x", pos.x);
    json_int(json, "y", pos.y);
    json_close_object(json);
}

static void add_json(const Solved *solved, Buffer *out) {
    const PursuitVerdict *verdict = &solved->verdict;
    Json *json = &(Json){.out = out};
    json_open_object(json, NULL);
    json_string(json, "file", solved->map->origin.file);
    json_bool(json, "capture", verdict->rounds != PURSUIT_NEVER);
    if (verdict->rounds == PURSUIT_NEVER)
        json_null(json, "rounds");
    else
        json_uint(json, "rounds", verdict->rounds);
    json_int(json, "chasers", solved->chasers);
    json_open_array(json, "placement");
    for (int32_t i = 0; i < solved->chasers; i++)
        add_json_pos(json, NULL, verdict->chasers[i]);
    json_close_array(json);
    add_json_pos(json, "evader", find_evader(solved));
    json_uint(json, "open", grid_count_walkable(&solved->map->grid));
    json_uint(json, "starts", verdict->starts);
    json_uint(json, "forced_starts", verdict->forced_starts);
    json_close_object(json);
    json_end_line(json);
}

static void add_picture(const Solved *solved, Buffer *out) {
    const Grid *grid = &solved->map->grid;
    const bool capture = solved->verdict.rounds != PURSUIT_NEVER;
    const Pos evader = find_evader(solved);
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            const Terrain terrain = grid_at(grid, pos);
            const uint32_t rounds =
                terrain_is_walkable(terrain) ? rounds_against(solved, pos) : PURSUIT_NEVER;
            if (rounds == 0)
                buffer_add_char(out, 'C');
            else if (pos_equals(pos, evader))
                buffer_add_char(out, 'E');
            else if (!capture && rounds != PURSUIT_NEVER)
                buffer_add_char(out, 'x');
            else
                buffer_add_char(out, TERRAINS[terrain].glyph);
        }
        buffer_add_char(out, '\n');
    }
    buffer_add(out, "\nC: the best start for the chase, at");
    for (int32_t i = 0; i < solved->chasers; i++)
        buffer_printf(out, "%s %" PRId32 ",%" PRId32, i ? " and" : "", solved->verdict.chasers[i].x,
                      solved->verdict.chasers[i].y);
    if (solved->verdict.rounds > 0)
        buffer_printf(out, "\nE: a best reply for the evader, at %" PRId32 ",%" PRId32, evader.x,
                      evader.y);
    buffer_add(out, capture ? "\n" : "\nx: an evader that starts here is caught\n");
}

static void add_text(const Solved *solved, Buffer *out) {
    const PursuitVerdict *verdict = &solved->verdict;
    const Scenario *map = solved->map;
    buffer_printf(out, "%s: %s ", map->origin.file,
                  solved->chasers == 1 ? "one chaser" : "two chasers");
    if (verdict->rounds == PURSUIT_NEVER)
        buffer_add(out, "cannot force a capture; the evader can run for ever.\n\n");
    else
        buffer_printf(out, "can force a capture in %" PRIu32 " round%s.\n\n", verdict->rounds,
                      text_plural(verdict->rounds));
    add_picture(solved, out);
    buffer_printf(out, "Capture can be forced from %" PRIu64 " of all %" PRIu64 " starts.\n",
                  verdict->forced_starts, verdict->starts);
    Regions regions;
    if (!regions_find(&regions, &map->grid, map->rules->moves)) {
        out->failed = true;
        return;
    }
    if (regions.count > (uint32_t)solved->chasers)
        buffer_printf(out,
                      "The map is in %" PRIu32
                      " separate parts, so the evader can start out of reach.\n",
                      regions.count);
    regions_free(&regions);
}

static void add_map(size_t number, const Options *options, Buffer *out, Report *report) {
    const int32_t chasers = (int32_t)options_number(options, OPTION_CHASERS, 1);
    Scenario *map = options_load_map(options, options->operands.items[number], report);
    Pursuit *pursuit = map ? solve(map, chasers, options, report) : NULL;
    if (pursuit) {
        const Solved solved = {map, chasers, pursuit, pursuit_verdict(pursuit)};
        map_file_name_format(map);
        if (options_has(options, OPTION_GRADE)) {
            buffer_add(out, number ? ""
                                   : "| Map | Rule | Wins | Rounds to capture | With perfect play "
                                     "|\n|---|---|--:|--:|--:|\n");
            grading_add_rows(map, pursuit, options, out, report);
        } else if (options_has(options, OPTION_JSON)) {
            add_json(&solved, out);
        } else {
            buffer_add(out, number ? "\n" : "");
            add_text(&solved, out);
        }
    }
    pursuit_free(pursuit);
    scenario_free(map);
}

static ExitStatus pursue(const Options *options, Report *report) {
    const bool grading = options_has(options, OPTION_GRADE);
    if (grading && options_has(options, OPTION_JSON))
        return usage_error("--grade prints a Markdown table, and does not take --json");
    if (grading && options_number(options, OPTION_CHASERS, 1) > 1)
        return usage_error(
            "--grade is for one chaser: two can share a cell in the pursuit game but "
            "not in ours, so perfect play would be no true yardstick");
    if (!grading && (options_has(options, OPTION_STARTS) || options_has(options, OPTION_TURNS) ||
                     options_has(options, OPTION_MONSTER)))
        return usage_error("--starts, --turns and --monster are for --grade");
    if (grading && options_has(options, OPTION_RULES) && !options_has(options, OPTION_MONSTER))
        return usage_error("say which monster of the --rules to grade, as in --monster h");
    Buffer out = {0};
    for (size_t i = 0; i < options->operands.count && !report->errors && output_write(&out, report);
         i++)
        add_map(i, options, &out, report);
    return output_finish(&out, report);
}

const Subcommand CMD_PURSUIT = {
    .name = "pursuit",
    .group = GROUP_UNDERSTAND,
    .operand = "MAP...",
    .many = true,
    .help = "work out perfect play for chasers and an evader",
    .example = "pursuit classic --chasers 2",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_CHASERS) | OPTION_BIT(OPTION_MEMORY) |
               OPTION_BIT(OPTION_GRADE) | OPTION_BIT(OPTION_MONSTER) | OPTION_BIT(OPTION_STARTS) |
               OPTION_BIT(OPTION_TURNS) | OPTION_BIT(OPTION_JSON),
    .run = pursue,
};
