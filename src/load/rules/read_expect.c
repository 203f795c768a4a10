/* Parses the [expect] sections that expect_lines stored. */
#include "load/rules/read_expect.h"

#include "base/array.h"
#include "load/format/expect_lines.h"
#include "load/format/read_command.h"

#include <stdlib.h>
#include <string.h>

static bool read_commands(const Rulebook *rules, Place *at, Expectation *expectation,
                          Report *report) {
    while (scan_sign(at, ",") || scan_peek(at)) {
        Word word;
        const Command command = read_command(at, rules, &word);
        if (command == COMMAND_NONE) {
            char what[MESSAGE_SIZE] = "a command: ";
            read_command_choices(rules, what + strlen(what), sizeof what - strlen(what));
            return scan_expected(&word.place, what, report);
        }
        Command *commands = array_reserve(expectation->commands, &expectation->command_capacity,
                                          expectation->command_count + 1, sizeof *commands);
        if (!commands)
            return report_no_memory(report);
        expectation->commands = commands;
        commands[expectation->command_count++] = command;
    }
    return true;
}

static bool read_turn(Place *at, uint32_t *turn, Report *report) {
    uint64_t number;
    const bool ok = scan_whole(at, 0, EXPECT_MOST_TURNS, &number, report);
    *turn = ok ? (uint32_t)number : 0;
    return ok;
}

static bool read_claim(const Scenario *scenario, Place *at, Expectation *expectation,
                       Report *report) {
    static const char *const whens[] = {"by", "at", "never", "always"};
    Claim claim = {.place = *at};
    while (claim.when <= WHEN_ALWAYS && !scan_keyword(at, whens[claim.when]))
        claim.when++;
    if (claim.when > WHEN_ALWAYS)
        return scan_expected(at, "seed, commands, turns, 'by turn', 'at turn', never or always",
                             report);
    if (expectation->claim_count == EXPECT_MOST_CLAIMS)
        return report_error(report, claim.place,
                            "too many claims; the limit is %d for each section",
                            EXPECT_MOST_CLAIMS);
    scan_keyword(at, "turn");
    if (claim.when <= WHEN_AT && !read_turn(at, &claim.turn, report))
        return false;
    scan_sign(at, ":");
    if (!claim_read(scenario, at, &claim, report))
        return false;
    expectation->claims[expectation->claim_count++] = claim;
    return true;
}

/* Makes the game long enough for every command and claim, and for a `never` to mean something. */
static void choose_length(Expectation *expectation) {
    size_t turns = expectation->command_count;
    const bool is_stated = expectation->turns > 0;
    for (size_t i = 0; i < expectation->claim_count; i++) {
        const Claim *claim = &expectation->claims[i];
        const size_t needed = claim->when <= WHEN_AT ? claim->turn
                              : is_stated            ? 0
                                                     : EXPECT_USUAL_TURNS;
        turns = needed > turns ? needed : turns;
    }
    if (turns > expectation->turns)
        expectation->turns = turns < EXPECT_MOST_TURNS ? (uint32_t)turns : EXPECT_MOST_TURNS;
}

bool expect_read(const Scenario *scenario, Span *rest, Expectation *expectation, Report *report) {
    if (rest->length == 0)
        return false;
    const size_t errors_before = report->errors;
    const Place heading = expect_take_line(scenario, rest);
    *expectation = (Expectation){.seed = scenario->seed};
    for (Span ahead = *rest; ahead.length > 0 && report->errors < errors_before + REPORT_CAPACITY;
         *rest = ahead) {
        Place at = expect_take_line(scenario, &ahead);
        if (expect_is_heading(at))
            break;
        scan_peek(&at);
        const bool ok =
            scan_key(&at, "seed")       ? scan_whole(&at, 0, UINT64_MAX, &expectation->seed, report)
            : scan_key(&at, "turns")    ? read_turn(&at, &expectation->turns, report)
            : scan_key(&at, "commands") ? read_commands(scenario->rules, &at, expectation, report)
                                        : read_claim(scenario, &at, expectation, report);
        if (ok)
            scan_end(&at, report);
    }
    if (expectation->claim_count == 0 && report->errors == errors_before) {
        report_error(report, heading, "this section expects nothing");
        report_fix(report, "add a line such as 'by turn 20: won' or 'never stuck'");
    }
    choose_length(expectation);
    return true;
}

void expectation_free(Expectation *expectation) {
    for (size_t i = 0; i < expectation->claim_count; i++)
        claim_free(&expectation->claims[i]);
    free(expectation->commands);
}
