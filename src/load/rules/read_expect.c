/* Parses the [expect] sections that expect_lines stored. */
#include "load/rules/read_expect.h"

#include "base/array.h"
#include "load/format/expect_lines.h"
#include "load/text/read_command.h"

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

/* Reads a number that `..` may follow, which scan_whole would take for a decimal point. */
static bool read_seed(Place *at, uint64_t least, uint64_t *seed, Report *report) {
    Place number = *at;
    for (Place ahead = *at; scan_peek(&ahead); scan_next(&ahead)) {
        Place dots = ahead;
        if (scan_sign(&dots, "..")) {
            number.text.length = ahead.offset;
            break;
        }
    }
    const bool ok = scan_whole(&number, least, UINT64_MAX, seed, report);
    at->offset = number.offset;
    return ok;
}

/* `3`, `1..20` or `1 to 20`. */
static bool read_seeds(Place *at, Expectation *expectation, Report *report) {
    scan_peek(at);
    const Place start = *at;
    if (!read_seed(at, 0, &expectation->seed, report))
        return false;
    uint64_t last = expectation->seed;
    if ((scan_sign(at, "..") || scan_keyword(at, "to") || scan_sign(at, "-")) &&
        !read_seed(at, expectation->seed, &last, report))
        return false;
    if (last - expectation->seed >= EXPECT_MOST_SEEDS)
        return report_error(report, start, "too many seeds; the limit is %d for each section",
                            EXPECT_MOST_SEEDS);
    expectation->seed_count = (uint32_t)(last - expectation->seed) + 1;
    expectation->seed_is_stated = true;
    return true;
}

static bool read_points(Place *at, Expectation *expectation, Report *report) {
    uint64_t points;
    expectation->has_points = scan_whole(at, 0, EXPECT_MOST_POINTS, &points, report);
    expectation->points = (uint32_t)points;
    return expectation->has_points;
}

/* `turn A to B`, after the word `from`. */
static bool read_span_of_turns(Place *at, Claim *claim, Report *report) {
    scan_keyword(at, "turn");
    if (!read_turn(at, &claim->first_turn, report) ||
        !(scan_keyword(at, "to") || scan_expected(at, "'to'", report)))
        return false;
    scan_keyword(at, "turn");
    scan_peek(at);
    const Place last = *at;
    return read_turn(at, &claim->last_turn, report) &&
           (claim->last_turn >= claim->first_turn ||
            report_error(report, last, "the last turn comes before the first"));
}

/* Reads all that comes before a claim's colon. */
static bool read_when(Place *at, Claim *claim, Report *report) {
    const bool is_by = scan_keyword(at, "by");
    if (is_by || scan_keyword(at, "at")) {
        claim->when = is_by ? WHEN_BY : WHEN_AT;
        scan_keyword(at, "turn");
        const bool ok = read_turn(at, &claim->last_turn, report);
        claim->first_turn = is_by ? 0 : claim->last_turn;
        return ok;
    }
    const size_t start = at->offset;
    claim->when = scan_keyword(at, "never")      ? WHEN_NEVER
                  : scan_keyword(at, "sometime") ? WHEN_BY
                                                 : WHEN_THROUGHOUT;
    if (claim->when == WHEN_THROUGHOUT)
        scan_keyword(at, "always");
    claim->last_turn = CLAIM_NO_LAST_TURN;
    if (scan_keyword(at, "from"))
        return read_span_of_turns(at, claim, report);
    if (at->offset == start)
        return scan_expected(at,
                             "seed, commands, turns, name, points, set, place, 'by turn', "
                             "'at turn', 'from turn', never, always or sometime",
                             report);
    scan_keyword(at, "turn");
    return true;
}

static bool read_claim(const Scenario *scenario, Place *at, Expectation *expectation,
                       Report *report) {
    Claim claim = {.place = *at};
    if (!read_when(at, &claim, report))
        return false;
    if (expectation->claim_count == EXPECT_MOST_CLAIMS)
        return report_error(report, claim.place,
                            "too many claims; the limit is %d for each section",
                            EXPECT_MOST_CLAIMS);
    scan_sign(at, ":");
    if (!claim_read(scenario, at, &claim, report))
        return false;
    expectation->claims[expectation->claim_count++] = claim;
    return true;
}

static bool read_line(const Scenario *scenario, Place *at, Expectation *expectation,
                      Report *report) {
    if (scan_key(at, "seed") || scan_key(at, "seeds"))
        return read_seeds(at, expectation, report);
    if (scan_key(at, "turns"))
        return read_turn(at, &expectation->turns, report);
    if (scan_key(at, "commands"))
        return read_commands(scenario->rules, at, expectation, report);
    if (scan_key(at, "name"))
        return scan_text(at, expectation->name, sizeof expectation->name, report);
    if (scan_key(at, "points"))
        return read_points(at, expectation, report);
    return read_claim(scenario, at, expectation, report);
}

/* Makes the game long enough for every command and claim, and for a `never` to mean something. */
static void choose_length(Expectation *expectation) {
    size_t turns = expectation->command_count;
    const bool is_stated = expectation->turns > 0;
    for (size_t i = 0; i < expectation->claim_count; i++) {
        const uint32_t last = expectation->claims[i].last_turn;
        const size_t needed = last != CLAIM_NO_LAST_TURN ? last
                              : is_stated                ? 0
                                                         : EXPECT_USUAL_TURNS;
        turns = needed > turns ? needed : turns;
    }
    if (turns > expectation->turns)
        expectation->turns = turns < EXPECT_MOST_TURNS ? (uint32_t)turns : EXPECT_MOST_TURNS;
}

bool expect_is_set_up_line(Place line) {
    return scan_keyword(&line, "set") || scan_keyword(&line, "place");
}

bool expect_read(const Scenario *scenario, Span *rest, Expectation *expectation, Report *report) {
    if (rest->length == 0)
        return false;
    const size_t errors_before = report->errors;
    *expectation = (Expectation){
        .heading = expect_take_line(scenario, rest), .seed = scenario->seed, .seed_count = 1};
    for (Span ahead = *rest; ahead.length > 0 && report->errors < errors_before + REPORT_CAPACITY;
         *rest = ahead) {
        Place at = expect_take_line(scenario, &ahead);
        if (expect_is_heading(at))
            break;
        scan_peek(&at);
        if (!expect_is_set_up_line(at) && read_line(scenario, &at, expectation, report))
            scan_end(&at, report);
    }
    if (expectation->claim_count == 0 && report->errors == errors_before) {
        report_error(report, expectation->heading, "this section expects nothing");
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
