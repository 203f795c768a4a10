/* Measures what a map's turns cost, and refuses one that would take too much of the host. */
#include "app/host/host_cost.h"

#include "analysis/cost.h"
#include "analysis/expect.h"
#include "turn/turn.h"

#include <inttypes.h>

enum {
    TURNS_MEASURED = 8,
    /* A turn may run to this many times the cap while it is measured, so that the refusal can say
     * how far over it is. */
    MEASURING_ROOM = 8,
};

Work host_cost_work(const Host *host) {
    return (Work){.turn_cap = (uint64_t)host->caps.of[CAP_TURN_COST] * WORK_MILLION,
                  .job_cap = (uint64_t)host->caps.of[CAP_CHECK_COST] * WORK_MILLION};
}

/* The last turn that was measured, which is the first to pass the cap if any does. */
typedef struct {
    uint32_t turn; /* 0 for giving the actors their vars */
    uint64_t cost;
    bool is_whole; /* it was played to its end */
} Measurement;

static Measurement measure_turns(const Scenario *scenario, uint64_t cap, Work *work) {
    Fields *fields = fields_new(&scenario->grid);
    World *world = fields ? turn_first_with_work(scenario, work) : NULL;
    Measurement last = {0, work->units, world != NULL};
    Effects effects = {0};
    if (fields)
        fields_set_work(fields, work);
    while (last.is_whole && last.cost <= cap && last.turn < TURNS_MEASURED &&
           world->status == STATUS_RUNNING) {
        const uint64_t before = work->units;
        const uint64_t lines = cost_of_turn(world);
        last.turn++;
        last.is_whole =
            lines <= cap && turn_play(world, fields, COMMAND_AUTO, &effects, (Observer){0});
        last.cost = lines + work->units - before;
    }
    effects_free(&effects);
    world_free(world);
    fields_free(fields);
    return last;
}

bool host_cost_check_turns(const Host *host, const Scenario *scenario, const Work *watcher,
                           Report *report) {
    const Place file = place_of_file(scenario->origin.file);
    const uint64_t cap = host_cost_work(host).turn_cap;
    Work work = {.poll = watcher ? watcher->poll : NULL,
                 .context = watcher ? watcher->context : NULL,
                 .turn_cap = cap * MEASURING_ROOM};
    const Measurement last = measure_turns(scenario, cap, &work);
    if (last.cost <= cap)
        return last.is_whole || (work.is_stopped ? report_error(report, file, "it was abandoned")
                                                 : report_no_memory(report));
    const uint64_t tenths = last.cost / (WORK_MILLION / 10);
    report_error(report, file,
                 "turn %" PRIu32 " costs %s %" PRIu64 ".%" PRIu64
                 " million steps, past this server's cap of %" PRIu64 " million",
                 last.turn, last.is_whole ? "about" : "at least", tenths / 10, tenths % 10,
                 cap / WORK_MILLION);
    return report_fix(report, "use fewer or slower monsters, simpler rules or a smaller map");
}

bool host_cost_refuse(const Work *work, Place place, const char *what, Report *report) {
    if (work->excess == WORK_PAST_TURN_CAP)
        return report_error(report, place,
                            "in %s, a turn costs more than this server's cap of %" PRIu64
                            " million steps",
                            what, work->turn_cap / WORK_MILLION);
    return report_error(report, place,
                        "%s costs more than this server's cap of %" PRIu64 " million steps", what,
                        work->job_cap / WORK_MILLION);
}

size_t host_cost_check(const Host *host, const Scenario *scenario, Report *report) {
    if (!host_cost_check_turns(host, scenario, NULL, report))
        return 0;
    Work work = host_cost_work(host);
    const size_t met = expect_check(scenario, &work, report);
    if (work.is_stopped) {
        report_clear(report); /* it says only that the check was stopped, and not why */
        host_cost_refuse(&work, place_of_file(scenario->origin.file), "checking its expectations",
                         report);
        report_fix(report, "ask for fewer seeds or fewer turns");
    }
    return met;
}
