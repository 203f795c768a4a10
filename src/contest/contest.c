/* Opens a contest's map, and seats answers in it. */
#include "contest/contest.h"

#include "analysis/cost.h"
#include "load/set_up.h"

#include <inttypes.h>

static Scenario *load_with(const ContestSetup *setup, const Source *answers, size_t count,
                           Report *report) {
    const LoadRequest request = {.map = setup->map,
                                 .answers = answers,
                                 .answer_count = count,
                                 .sets = setup->sets,
                                 .seed = setup->seed,
                                 .seed_is_given = setup->seed_is_given};
    return load_scenario(&request, report);
}

static bool read_expectations(Contest *contest, Report *report) {
    ExpectedGame game;
    for (Span rest = buffer_span(&contest->map->expectations);
         report->errors == 0 && expected_game_read(contest->map, &rest, &game, report);) {
        contest->claim_count += game.expectation.claim_count;
        contest->most_points += expectation_worth(&game.expectation);
        expected_game_free(&game);
    }
    if (report->errors == 0 && contest->claim_count == 0) {
        report_error(report, place_of_file(contest->setup.map.name),
                     "this map expects nothing, so there is nothing to mark answers by");
        report_fix(report, "add an [expect] section, or name a second seat in 'entry'");
    }
    return report->errors == 0;
}

bool contest_open(Contest *contest, ContestSetup setup, Report *report) {
    *contest = (Contest){.setup = setup, .map = load_with(&setup, NULL, 0, report)};
    if (!contest->map)
        return false;
    contest->seat_count = contest->map->rules->seats.count;
    if (setup.runs == 0)
        contest->setup.runs = contest->seat_count == MOST_SEATS ? CONTEST_USUAL_RUNS : 1;
    if (contest->seat_count > 0)
        return contest->seat_count == MOST_SEATS || read_expectations(contest, report);
    report_error(report, place_of_file(setup.map.name), "this map has no seat for an answer");
    return report_fix(report, "name one with a line such as 'entry = g' at its top");
}

void contest_close(Contest *contest) {
    scenario_free(contest->map);
    contest->map = NULL;
}

static bool check_cost(const Scenario *seated, size_t seat, const Source *answer, Report *report) {
    const uint64_t cost = cost_of_move(seated, seated->rules->seats.kinds[seat]);
    const uint64_t limit = cost_limit_of_move(seated);
    if (cost <= limit)
        return true;
    report_error(report, place_of_file(answer->name),
                 "this answer is too slow: one move could cost %" PRIu64
                 " steps, and the limit here is %" PRIu64,
                 cost, limit);
    return report_fix(report, "a let is worked out afresh at each use, and 'route', 'count', 'sum' "
                              "and 'step least' multiply the cost");
}

Scenario *contest_seat(const Contest *contest, const Source *answers, Report *report) {
    /* An answer that fills both seats is read twice, and would have each of its problems twice. */
    Report found = {0};
    Scenario *seated = load_with(&contest->setup, answers, contest->seat_count, &found);
    for (size_t i = 0; i < found.kept; i++)
        report_add_once(report, &found.problems[i]);
    for (size_t seat = 0; seated && seat < contest->seat_count; seat++) {
        if (!check_cost(seated, seat, &answers[seat], report)) {
            scenario_free(seated);
            return NULL;
        }
    }
    return seated;
}

bool contest_admit(const Contest *contest, const Source *answer, Report *report) {
    Scenario *seated = contest_seat(contest, (Source[MOST_SEATS]){*answer, *answer}, report);
    const bool is_admitted = seated != NULL;
    scenario_free(seated);
    return is_admitted;
}

Fields *contest_fields(const Contest *contest, const Scenario *seated, Fields *shared) {
    if (scenario_same_start(seated, contest->map))
        return shared;
    Fields *own = fields_new(&seated->grid);
    if (own)
        fields_set_work(own, fields_work(shared));
    return own;
}

ContestEnd contest_give_up(const Fields *shared, Report *report) {
    if (work_is_stopped(fields_work(shared)))
        return CONTEST_STOPPED;
    report_no_memory(report);
    return CONTEST_REFUSED;
}
