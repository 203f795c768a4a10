/* Writes and reads a replay's place in a descent. */
#include "timeline/replay_floor.h"

#include "timeline/replay_line.h"

#include <inttypes.h>
#include <string.h>

#define FROM_RELEASE_1 "from-release-1"

void replay_write_floor(const Floor *floor, Buffer *out) {
    const DescentRun *run = &floor->run;
    if (floor->depth)
        buffer_printf(out, "floor %" PRIu32 " %" PRIu32 "\n", floor->depth, floor->banked);
    if (run->version == 0)
        return;
    buffer_printf(out, "run version %" PRIu32 "\n", run->version);
    if (run->began_in_release_1)
        buffer_add(out, "run " FROM_RELEASE_1 "\n");
    buffer_printf(out, "run gems %" PRIu32 "\nrun kills %" PRIu32 "\nrun turns %" PRIu32 "\n",
                  run->gems, run->kills, run->turns);
    for (uint32_t i = 0; i < run->upgrade_count; i++)
        buffer_printf(out, "run upgrade %s\n", run->upgrades[i]);
    for (uint32_t i = 0; i < run->loss_count; i++)
        buffer_printf(out, "run lost %" PRIu32 " %s\n", run->losses[i].hp, run->losses[i].cause);
}

bool replay_began_in_release_1(Span head) {
    span_cut(&head, '\n'); /* the version */
    span_cut(&head, '\n'); /* the map's name */
    if (!span_starts_with(span_cut(&head, '\n'), "floor "))
        return false;
    return !span_starts_with(span_cut(&head, '\n'), "run version ") ||
           span_starts_with(head, "run " FROM_RELEASE_1);
}

static bool read_count(Span digits, uint32_t most, uint32_t *count) {
    uint64_t number;
    if (!span_to_number(digits, most, &number))
        return false;
    *count = (uint32_t)number;
    return true;
}

static bool read_name(Span name, char out[WORD_SIZE]) {
    return name.length > 0 && text_copy(out, WORD_SIZE, name);
}

/* Reads what follows "run " on any such line but the first. */
static bool read_run_fact(Span words, DescentRun *run) {
    const Span key = span_cut(&words, ' ');
    if (span_equals(key, FROM_RELEASE_1)) {
        run->began_in_release_1 = true;
        return words.length == 0;
    }
    if (span_equals(key, "gems"))
        return read_count(words, NUMBER_MAX, &run->gems);
    if (span_equals(key, "kills"))
        return read_count(words, NUMBER_MAX, &run->kills);
    if (span_equals(key, "turns"))
        return read_count(words, NUMBER_MAX, &run->turns);
    if (span_equals(key, "upgrade") && run->upgrade_count < RUN_MAX_UPGRADES)
        return read_name(words, run->upgrades[run->upgrade_count++]);
    if (!span_equals(key, "lost") || run->loss_count == RUN_MAX_LOSSES)
        return false;
    Loss *loss = &run->losses[run->loss_count++];
    return read_count(span_cut(&words, ' '), NUMBER_MAX, &loss->hp) &&
           read_name(words, loss->cause);
}

static bool read_run_version(Place line, Floor *floor, Report *report) {
    uint32_t *version = &floor->run.version;
    if (!floor->depth || !span_starts_with(line.text, "run version ") ||
        !read_count(span_skip(line.text, strlen("run version ")), UINT32_MAX, version) ||
        *version == 0)
        return replay_damaged(report, line, line.text, "expected a floor, and its run's version");
    return *version <= RUN_VERSION ||
           report_error(report, line,
                        "this descent is of version %" PRIu32
                        " and needs a newer owlbeast; this one reads version %d",
                        *version, RUN_VERSION);
}

bool replay_read_floor(Source floor_lines, Source run_lines, Scenario *scenario, Report *report) {
    Floor *floor = &scenario->floor;
    Place line;
    while (replay_next_line(&floor_lines, &line)) {
        Span words = span_skip(line.text, strlen("floor "));
        if (floor->depth || !read_count(span_cut(&words, ' '), DESCENT_FLOORS, &floor->depth) ||
            floor->depth == 0 || !read_count(words, NUMBER_MAX, &floor->banked))
            return replay_damaged(report, line, line.text, "expected one floor and its score");
        if (!scenario_has_player(scenario))
            return replay_damaged(report, line, line.text, "a floor must have a player");
    }
    if (replay_next_line(&run_lines, &line) && !read_run_version(line, floor, report))
        return false;
    while (replay_next_line(&run_lines, &line))
        if (!read_run_fact(span_skip(line.text, strlen("run ")), &floor->run))
            return replay_damaged(report, line, line.text, "expected a fact about the run");
    return true;
}
