/* Applies the `set` and `place` lines of an [expect] section to a copy of its map. */
#include "load/set_up.h"

#include "load/format/expect_lines.h"
#include "load/populate.h"
#include "load/rules/load_rules.h"
#include "load/text/read_glyph.h"

#include <stdlib.h>

static void apply_setting(Scenario *scenario, Place at, Report *report) {
    Rulebook *rules = load_setting(scenario, scenario->rules, at, report);
    if (!rules)
        return;
    rulebook_free(scenario->rules);
    scenario->rules = rules;
}

/* A Populator starts from an empty map, so those who are there already are placed again first. */
static void apply_placement(Scenario *scenario, Place at, Report *report) {
    Placement added = {.place = at};
    added.start.kind = read_glyph(&at, report);
    if (added.start.kind == KIND_NONE ||
        !(scan_equals(&at) || scan_expected(&at, "'=' and a cell, as in h = 3,4", report)) ||
        !scan_cell(&at, &added.start.pos, report) || !scan_end(&at, report))
        return;
    Start *starts = scenario->starts;
    const size_t count = scenario->start_count;
    scenario->starts = NULL;
    scenario->start_count = 0;
    Populator populator;
    bool ok = populate_begin(&populator, scenario, report);
    for (size_t i = 0; ok && i < count; i++)
        ok = populate_place(&populator, (Placement){starts[i], added.place});
    if (ok)
        populate_place(&populator, added);
    populate_end(&populator);
    free(starts);
}

/* Returns NULL if the section has no set-up, or there is no memory for it. */
static Scenario *apply_set_up(const Scenario *map, Span section, Report *report) {
    Scenario *changed = NULL;
    const size_t errors_before = report->errors;
    expect_take_line(map, &section);
    while (section.length > 0 && report->errors == errors_before) {
        Place at = expect_take_line(map, &section);
        if (expect_is_heading(at))
            break;
        if (!expect_is_set_up_line(at))
            continue;
        changed = changed ? changed : scenario_copy(map);
        Place placement = at;
        const bool is_setting = scan_keyword(&at, "set");
        scan_keyword(&placement, "place");
        at = is_setting ? at : placement;
        scan_equals(&at);
        scan_peek(&at);
        if (!changed)
            report_no_memory(report);
        else
            (is_setting ? apply_setting : apply_placement)(changed, at, report);
    }
    return changed;
}

bool expected_game_read(const Scenario *map, Span *rest, ExpectedGame *game, Report *report) {
    if (rest->length == 0)
        return false;
    game->changed = apply_set_up(map, *rest, report);
    game->scenario = game->changed ? game->changed : map;
    return expect_read(game->scenario, rest, &game->expectation, report);
}

void expected_game_free(ExpectedGame *game) {
    expectation_free(&game->expectation);
    scenario_free(game->changed);
}

/* Leaves `rest` at the heading of the section with that number. Returns how many it found. */
static size_t skip_to_section(const Scenario *map, size_t number, Span *rest) {
    size_t found = 0;
    for (Span ahead = *rest; ahead.length > 0; *rest = ahead)
        if (expect_is_heading(expect_take_line(map, &ahead)) && ++found == number)
            break;
    return found;
}

static void write_commands(const Rulebook *rules, const Expectation *expectation, Buffer *out) {
    for (size_t i = 0; expectation->command_count > 0 && i < expectation->turns; i++)
        buffer_printf(out, "%s ", command_text(rules, expectation_command(expectation, i)).text);
}

Scenario *expected_game_open(const Scenario *map, size_t number, bool keeps_seed, Buffer *commands,
                             Report *report) {
    const size_t errors_before = report->errors;
    Span rest = buffer_span(&map->expectations);
    const size_t found = skip_to_section(map, number, &rest);
    ExpectedGame game;
    if (!expected_game_read(map, &rest, &game, report)) {
        report_error(report, place_of_file(map->origin.file),
                     "there is no [expect] section %zu: this map has %zu", number, found);
        return NULL;
    }
    const Expectation *expectation = &game.expectation;
    Scenario *scenario = report->errors == errors_before ? scenario_copy(game.scenario) : NULL;
    if (scenario)
        write_commands(scenario->rules, expectation, commands);
    if (scenario && !keeps_seed) {
        scenario->seed = expectation->seed;
        scenario->seed_is_stated = true;
    }
    expected_game_free(&game);
    if (report->errors == errors_before && (!scenario || commands->failed)) {
        scenario_free(scenario);
        report_no_memory(report);
        return NULL;
    }
    return scenario;
}

bool expected_game_reread(const Scenario *opened, size_t number, ExpectedGame *game,
                          Report *report) {
    Span rest = buffer_span(&opened->expectations);
    skip_to_section(opened, number, &rest);
    *game = (ExpectedGame){.scenario = opened};
    return expect_read(opened, &rest, &game->expectation, report);
}
