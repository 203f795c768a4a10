/* Goes through a map's [expect] sections, and plays each on its seeds. */
#include "analysis/expect.h"

#include "analysis/lint.h"
#include "load/answer/check_seats.h"

#include <inttypes.h>

/* A game tracks headings, scent and the like only where its rules read them. This gives a copy of
 * the rules that also tracks what the claims read, or NULL when memory runs out. */
static Rulebook *rules_for_claims(const Rulebook *rules, const Expectation *expectation) {
    Rulebook *copy = rulebook_copy(rules);
    if (!copy)
        return NULL;
    for (size_t i = 0; i < expectation->claim_count; i++)
        for (KindId id = 0; id < KIND_COUNT; id++)
            if (expectation->claims[i].conditions[id])
                copy->kinds[id]->needs |= expectation->claims[i].conditions[id]->needs;
    rulebook_settle(copy);
    return copy;
}

ClaimsEnd expect_play(const ExpectedGame *expected, Fields *fields, bool is_metered,
                      ClaimResult *results) {
    const Expectation *expectation = &expected->expectation;
    Scenario game = *expected->scenario; /* it borrows all but its rules */
    game.rules = rules_for_claims(game.rules, expectation);
    ClaimsEnd end = game.rules ? CLAIMS_JUDGED : CLAIMS_ABANDONED;
    for (size_t i = 0; i < expectation->claim_count; i++)
        results[i] = (ClaimResult){0};
    for (uint32_t i = 0; end == CLAIMS_JUDGED && i < expectation->seed_count; i++) {
        game.seed = expectation->seed + i;
        end = claims_play(&game, expectation, fields, is_metered, results);
    }
    rulebook_free(game.rules);
    return end;
}

/* A condition is never true of the dead, so `never: player hp = 0` passes whatever happens. */
static void warn_if_cannot_fail(const Claim *claim, Report *report) {
    if (claim->when != WHEN_NEVER || claim->type != CLAIM_CONDITION ||
        (claim->is_about_game && claim->kind == KIND_PLAYER))
        return;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (claim->conditions[id] && lint_condition_can_hold(claim->conditions[id]))
            return;
    report_warning(report, claim->place,
                   "this expectation can never fail: its condition is false for all who live");
    report_fix(report,
               "no condition holds for the dead; write 'never: player is dead' or the like");
}

static void report_failure(const Expectation *expectation, const Claim *claim,
                           const ClaimResult *result, Report *report) {
    char name[TITLE_SIZE] = "";
    char seeds[WORD_SIZE] = "";
    if (expectation->name[0])
        text_format(name, sizeof name, " (%s)", expectation->name);
    if (expectation->seed_count > 1)
        text_format(seeds, sizeof seeds, " (it fails on %" PRIu32 " of %" PRIu32 " seeds)",
                    result->failures, expectation->seed_count);
    report_error(report, claim->place, "this expectation fails on turn %" PRIu32 "%s", result->turn,
                 name);
    report_fix(report, "with seed %" PRIu64 "%s, %s", result->seed, seeds, result->found);
}

/* Adds to `met`. False if the games could not be played as far as their claims. */
static bool check_one(const ExpectedGame *game, Fields *fields, size_t *met, Report *report) {
    const Expectation *expectation = &game->expectation;
    ClaimResult results[EXPECT_MOST_CLAIMS];
    if (!fields || expect_play(game, fields, false, results) != CLAIMS_JUDGED)
        return false;
    for (size_t i = 0; i < expectation->claim_count; i++) {
        if (results[i].failures > 0)
            report_failure(expectation, &expectation->claims[i], &results[i], report);
        else
            ++*met;
    }
    return true;
}

size_t expect_check(const Scenario *scenario, Work *work, Report *report) {
    Span rest = buffer_span(&scenario->expectations);
    const bool plays = rest.length > 0 && !seats_await_answer(scenario);
    Fields *fields = plays ? fields_new(&scenario->grid) : NULL;
    if (fields)
        fields_set_work(fields, work);
    ExpectedGame game;
    bool played = true;
    size_t met = 0;
    for (size_t errors = report->errors;
         played && errors < REPORT_CAPACITY && expected_game_read(scenario, &rest, &game, report);
         errors = report->errors) {
        for (size_t i = 0; report->errors == errors && i < game.expectation.claim_count; i++)
            warn_if_cannot_fail(&game.expectation.claims[i], report);
        if (plays && report->errors == errors)
            played = check_one(&game, fields, &met, report);
        expected_game_free(&game);
    }
    if (!played && work_is_stopped(work))
        report_error(report, place_of_file(scenario->origin.file),
                     "the check of its expectations was stopped");
    else if (!played)
        report_no_memory(report);
    fields_free(fields);
    return met;
}

static void describe_failure(const Expectation *expectation, const ClaimResult *results,
                             uint32_t turn, Buffer *out) {
    for (size_t i = 0; i < expectation->claim_count; i++) {
        if (results[i].failures == 0 || results[i].turn != turn)
            continue;
        const Span text = claim_text(&expectation->claims[i]);
        buffer_printf(out, "Expected \"%.*s\", but %s.", (int)text.length, text.start,
                      results[i].found);
        return;
    }
}

void expect_describe_failure(const Scenario *opened, size_t number, uint32_t turn, Buffer *out) {
    Report report = {0};
    ExpectedGame game;
    if (!expected_game_reread(opened, number, &game, &report))
        return;
    game.expectation.seed = opened->seed;
    game.expectation.seed_count = 1;
    ClaimResult results[EXPECT_MOST_CLAIMS];
    Fields *fields = report.errors ? NULL : fields_new(&opened->grid);
    if (fields && expect_play(&game, fields, false, results) == CLAIMS_JUDGED)
        describe_failure(&game.expectation, results, turn, out);
    fields_free(fields);
    expected_game_free(&game);
}
