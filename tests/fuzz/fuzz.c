/* What the fuzzers share: the properties that must hold whatever the input. */
#include "fuzz/fuzz.h"

#include "explain/explain.h"
#include "load/write/write_map.h"
#include "timeline/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, what);
    abort();
}

Report *fuzz_report(void) {
    static Report report;
    report_clear(&report);
    return &report;
}

static void check_safe(const char *text) {
    Span rest = span_of(text);
    REQUIRE(utf8_is_valid(rest));
    while (rest.length > 0)
        REQUIRE(!text_is_control(utf8_take(&rest)));
}

void fuzz_check_report(const Report *report, bool succeeded) {
    REQUIRE(succeeded == (report->errors == 0));
    for (size_t i = 0; i < report->kept; i++) {
        const Problem *problem = &report->problems[i];
        check_safe(problem->file);
        check_safe(problem->message);
        check_safe(problem->fix);
        check_safe(problem->excerpt);
        REQUIRE(problem->caret <= strlen(problem->excerpt));
    }
}

static uint64_t start_hash(const Scenario *scenario) {
    World *world = turn_first(scenario);
    REQUIRE(world);
    const uint64_t hash = world->hash;
    world_free(world);
    return hash;
}

void fuzz_check_written(const Scenario *scenario) {
    Buffer first = {0};
    Buffer second = {0};
    write_map(scenario, ALL_KINDS, true, &first);
    const LoadRequest request = {.map = {.name = "written.map", .text = buffer_span(&first)}};
    Report *report = fuzz_report();
    Scenario *again = load_scenario(&request, report);
    if (!again)
        fprintf(stderr, "line %u: %s\n%s", (unsigned)report->problems[0].line,
                report->problems[0].message, report->problems[0].excerpt);
    REQUIRE(again);
    REQUIRE(strcmp(again->origin.format, OWN_FORMAT) == 0);
    REQUIRE(scenario_same_start(again, scenario));
    REQUIRE(start_hash(again) == start_hash(scenario));
    write_map(again, ALL_KINDS, true, &second);
    REQUIRE(strcmp(buffer_text(&first), buffer_text(&second)) == 0);
    scenario_free(again);
    buffer_free(&first);
    buffer_free(&second);
}

void fuzz_check_saving(const Timeline *game) {
    const History *history = game->history;
    const size_t length = history_length(history);
    Buffer saved = {0};
    replay_write_start(history_scenario(history), history_start_hash(history), &saved);
    for (size_t i = 0; i < length; i++)
        replay_write_entry(history, i, &saved);
    replay_write_end(length, game->aids, &saved);
    Timeline *again =
        replay_read(&(Source){.name = "saved.replay", .text = buffer_span(&saved)}, fuzz_report());
    REQUIRE(again);
    REQUIRE(again->world->hash ==
            (length ? history_entry(history, length - 1)->hash : history_start_hash(history)));
    timeline_free(again);
    buffer_free(&saved);
}

static void check_line(void *context, WhyRole role, const char *line) {
    (void)context;
    (void)role;
    check_safe(line);
}

static void explain(void *context, const Decision *decision) {
    REQUIRE(explain_decision(decision, check_line, context));
}

Observer fuzz_observer(void) {
    return (Observer){.see = explain, .explains = true, .see_trigger = explain};
}
