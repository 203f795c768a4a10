/* Parses the [expect] sections that expect_lines stored. */
#include "load/rules/read_expect.h"

#include "base/array.h"
#include "load/format/expect_lines.h"
#include "load/format/read_command.h"
#include "load/rules/load_rules.h"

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

static bool read_subject(const Scenario *scenario, Place *at, Claim *claim, Report *report) {
    scan_peek(at);
    const Place start = *at;
    uint64_t id;
    Word word;
    if (scan_sign(at, "#")) {
        if (!scan_whole(at, 0, MAX_ACTORS, &id, report))
            return false;
        if (id >= scenario->start_count)
            return report_error(report, start, "no actor has that id");
        claim->id = (ActorId)id;
        claim->kind = scenario->starts[id].kind;
        return true;
    }
    const uint32_t glyph = scan_peek(at);
    if (scan_sign(at, "@") || scan_keyword(at, "player"))
        claim->kind = KIND_PLAYER;
    else if (scan_word(at, &word) && strlen(word.text) == 1)
        claim->kind = kind_of_glyph(glyph);
    else
        return scan_expected(&word.place, "won, lost, over, running, stuck, a glyph or #ID",
                             report);
    return (scenario_kinds(scenario) & kind_bit(claim->kind)) ||
           report_error(report, start, "there is no '%c' on this map", kind_glyph(claim->kind));
}

static bool read_fact(const Scenario *scenario, Place *at, Claim *claim, Report *report) {
    for (claim->status = STATUS_RUNNING; claim->status < STATUS_COUNT; claim->status++)
        if (scan_keyword(at, STATUS_NAMES[claim->status]))
            return true;
    claim->type = CLAIM_STUCK;
    if (scan_keyword(at, "stuck"))
        return true;
    if (!read_subject(scenario, at, claim, report))
        return false;
    if (!scan_keyword(at, "is"))
        scan_keyword(at, "has");
    scan_keyword(at, "in");
    claim->type = scan_keyword(at, "at")      ? CLAIM_AT
                  : scan_keyword(at, "hit")   ? CLAIM_HAS_HIT
                  : scan_keyword(at, "dead")  ? CLAIM_DEAD
                  : scan_keyword(at, "stuck") ? CLAIM_STUCK
                                              : CLAIM_CONDITION;
    scan_peek(at);
    const Place start = *at;
    if (claim->type == CLAIM_AT)
        return scan_cell(at, &claim->cell, report) &&
               (grid_contains(&scenario->grid, claim->cell) ||
                report_error(report, start, "this cell is outside the map"));
    if (claim->type != CLAIM_CONDITION)
        return true;
    claim->condition = load_condition(scenario->rules, claim->kind, *at, report);
    at->offset = at->text.length;
    return claim->condition != NULL;
}

static bool read_claim(const Scenario *scenario, Place *at, Expectation *expectation,
                       Report *report) {
    static const char *const whens[] = {"by", "at", "never", "always"};
    Claim claim = {.place = *at, .id = NO_ACTOR, .kind = KIND_NONE};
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
    if (!read_fact(scenario, at, &claim, report))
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
        free(expectation->claims[i].condition);
    free(expectation->commands);
}
