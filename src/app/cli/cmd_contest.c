/* `owlbeast contest`: marks answers against a map's expectations, or plays them against each other.
 */
#include "app/cli/subcommand.h"
#include "app/contest/reports.h"
#include "app/disk/files.h"

#include <signal.h>

typedef void ContestWriter(const Entrants *entrants, Buffer *out);

/* For each format, the writer for one seat and the writer for two. */
static ContestWriter *const WRITERS[RESULTS_FORMAT_COUNT][MOST_SEATS] = {
    [RESULTS_TEXT] = {marks_add_text, standings_add_text},
    [RESULTS_CSV] = {marks_add_csv, standings_add_csv},
    [RESULTS_JSON] = {marks_add_json, standings_add_json},
};

static bool open_contest(Contest *contest, MapFile *map, const Options *options, Report *report) {
    if (!options_open_map(options, options->operands.items[0], map, report) ||
        (map->on_disk && !files_read(map->path.text, SOURCE_MAX_MIB, &map->bytes, report)))
        return false;
    const ContestSetup setup = {
        .map = {.name = files_label(map->path.text), .text = buffer_span(&map->bytes)},
        .sets = options->map.sets,
        .seed = options_number(options, OPTION_SEED, DEFAULT_SEED),
        .seed_is_given = options->map.seed_is_given,
        .runs = (uint32_t)options_number(options, OPTION_RUNS, 0),
        .turns = (uint32_t)options_number(options, OPTION_TURNS, DEFAULT_TURNS),
    };
    return contest_open(contest, setup, report);
}

/* CSV and JSON go to a file, where a mistyped name would pass unseen as a mark of 0. */
static void note_refusals(const Entrants *entrants) {
    size_t refused = 0;
    for (size_t i = 0; i < entrants->count; i++)
        refused += entrant_is_refused(&entrants->items[i]);
    if (refused > 0)
        output_note("owlbeast: %zu of %zu answers could not be used; the report says why", refused,
                    entrants->count);
}

/* Returns the signal that stopped the contest, or 0. */
static int run_and_report(const Contest *contest, const Options *options, Report *report) {
    const size_t format = options_format(options, RESULTS_FORMATS);
    Entrants entrants;
    const int stop = entrants_run(&entrants, contest, options, report);
    Buffer out = {0};
    if (report->errors == 0 && entrants.finished > 0)
        WRITERS[format][contest->seat_count - 1](&entrants, &out);
    output_finish(&out, report);
    if (report->errors == 0 && !stop && format != RESULTS_TEXT)
        note_refusals(&entrants);
    if (stop && entrants.finished < entrants.count && contest->seat_count == 1)
        output_note("owlbeast: interrupted after %zu of %zu answers", entrants.finished,
                    entrants.count);
    else if (stop && entrants.finished < entrants.count)
        output_note("owlbeast: interrupted; there are no standings, as not every pair had played");
    entrants_free(&entrants);
    return stop;
}

static ExitStatus contest(const Options *options, Report *report) {
    if (options->operands.count < 2)
        return usage_error("contest needs a MAP and at least one ANSWER, as in 'owlbeast %s'",
                           CMD_CONTEST.example);
    MapFile map;
    Contest opened = {0};
    ExitStatus status = EXIT_DONE;
    int stop = 0;
    if (!open_contest(&opened, &map, options, report))
        status = EXIT_BAD_INPUT;
    else if (opened.seat_count == 1 && options_has(options, OPTION_TURNS))
        status = usage_error("--turns is for two seats; an [expect] section sets its own length");
    else
        stop = run_and_report(&opened, options, report);
    contest_close(&opened);
    map_file_close(&map);
    /* Dying by the signal tells a script that this was not the whole contest. */
    if (stop && report->errors == 0)
        raise(stop);
    return report->errors ? EXIT_BAD_INPUT : status;
}

static void add_help(Buffer *out) {
    buffer_add(out,
               "\nThe map's 'entry' key names its seats. With one, each answer is marked against\n"
               "the map's [expect] sections, and --runs (default 1) is for those with no seed.\n"
               "With two, each pair plays both seatings on --runs seeds (default 10), and a game\n"
               "that reaches --turns is a draw. A refused answer does not stop the rest.\n"
               "'owlbeast show' lists the shipped exercises, arenas and answers.\n");
}

const Subcommand CMD_CONTEST = {
    .name = "contest",
    .group = GROUP_UNDERSTAND,
    .operand = "MAP ANSWER...",
    .many = true,
    .help = "mark a class's answers, or play them against each other",
    .example = "contest duel mine.rules duel-rusher duel-waiter",
    .options = OPTION_BIT(OPTION_RUNS) | OPTION_BIT(OPTION_JOBS) | OPTION_BIT(OPTION_TURNS) |
               OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_SET),
    .option_help = {[OPTION_RUNS] = "how many seeds to play; see below",
                    [OPTION_TURNS] = "with two seats, draw after N turns (default 1000)"},
    .formats = RESULTS_FORMATS,
    .add_help = add_help,
    .run = contest,
};
