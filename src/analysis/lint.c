/* Warns of goals out of reach, monsters sealed in or never used, and lines that the map defeats. */
#include "analysis/lint.h"

#include "grid/regions.h"
#include "grid/travel.h"
#include "rules/action.h"
#include "rules/cast.h"
#include "rules/traits.h"
#include "world/goal.h"

#include <inttypes.h>
#include <stdlib.h>

static void lint_reach(const Scenario *scenario, const Regions *regions, Report *report) {
    const Grid *grid = &scenario->grid;
    const uint32_t home = regions_at(regions, scenario->starts[0].pos);
    for (size_t i = 0; i < scenario->item_count; i++) {
        const Pos pos = pos_unpack(scenario->items[i].cell);
        if (scenario->items[i].glyph == GLYPH_GEM && regions_at(regions, pos) != home)
            report_warning(report, scenario_place_of(scenario, pos),
                           "the gem at %" PRId32 ",%" PRId32 " is unreachable", pos.x, pos.y);
    }
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (grid_at(grid, pos) == TERRAIN_EXIT && regions_at(regions, pos) != home)
                report_warning(report, scenario_place_of(scenario, pos),
                               "the exit at %" PRId32 ",%" PRId32 " is unreachable", pos.x, pos.y);
}

static void lint_goal(const Scenario *scenario, Report *report) {
    const GoalSpec *goal = goal_of(scenario->rules);
    const KindSet enemies = scenario->rules->enemies[KIND_PLAYER] & scenario_kinds(scenario);
    if ((goal->asks == ASKS_GEMS && scenario_count_gems(scenario) == 0) ||
        (goal->asks == ASKS_SLAYING && !enemies))
        report_warning(report, place_of_file(scenario->origin.file),
                       "the goal is '%s' but there are no %s, so the game is won at once",
                       goal->name, goal->asks == ASKS_GEMS ? "gems" : "enemies");
}

static KindSet walkers_among(const Rulebook *rules, KindSet kinds) {
    for (KindSet rest = kinds; rest; rest &= rest - 1)
        if (rules->kinds[kind_first(rest)]->travel != TRAVEL_WALK)
            kinds &= ~kind_bit(kind_first(rest));
    return kinds;
}

/* Whether a monster could do nothing without a path to an enemy that starts on the map. One with
 * vars may be there for others to read, such as a clock. */
static bool needs_path(const Rulebook *rules, KindId id, KindSet walkers, KindSet other_enemies) {
    const Kind *kind = rules->kinds[id];
    return id != KIND_PLAYER && (walkers & kind_bit(id)) && !(rules->enemies[id] & other_enemies) &&
           !kind->traits.does && kind->var_count == 0;
}

static bool lint_sealed(const Scenario *scenario, const Regions *regions, Report *report) {
    KindSet *kinds_in = calloc((size_t)regions->count + 1, sizeof *kinds_in);
    if (!kinds_in)
        return false;
    const KindSet present = scenario_kinds(scenario);
    const KindSet walkers = walkers_among(scenario->rules, present);
    const KindSet may_arrive = (present & ~walkers) | cast_made_in_play(scenario);
    for (size_t i = 0; i < scenario->start_count; i++)
        kinds_in[regions_at(regions, scenario->starts[i].pos)] |=
            kind_bit(scenario->starts[i].kind);
    for (size_t i = 0; i < scenario->start_count; i++) {
        const Start start = scenario->starts[i];
        const KindSet enemies = scenario->rules->enemies[start.kind];
        if (needs_path(scenario->rules, start.kind, walkers, may_arrive) && (enemies & present) &&
            !(enemies & kinds_in[regions_at(regions, start.pos)]))
            report_warning(report, scenario_place_of(scenario, start.pos),
                           "the %s at %" PRId32 ",%" PRId32
                           " is sealed in: it has no path to any enemy",
                           scenario->rules->kinds[start.kind]->name, start.pos.x, start.pos.y);
    }
    free(kinds_in);
    return true;
}

static void lint_points(const Kind *kind, const Grid *grid, Report *report) {
    for (const Rule *rule = kind->rules; rule < kind->rules + kind->rule_count; rule++) {
        for (int32_t i = 0; !rule->points_are_steps && i < rule->point_count; i++) {
            const Pos cell = kind->points[rule->first_point + i];
            if (!grid_contains(grid, cell) || !terrain_admits(grid_at(grid, cell), kind->travel))
                report_warning(report, place_of_line(kind->rules_file, rule->line, 1),
                               "'%c' can never stand on %" PRId32 ",%" PRId32, kind->glyph, cell.x,
                               cell.y);
        }
    }
}

/* A flier's or a swimmer's table is of the cells that it can enter. */
static void lint_table(const Kind *kind, const Rule *rule, const Grid *grid, Report *report) {
    Grid ground;
    if (!travel_grid_init(&ground, grid, kind->travel))
        report_no_memory(report);
    else if (!pursuit_fits_in_play(&ground, 1))
        report_warning(report, place_of_line(kind->rules_file, rule->line, 1),
                       "'%s' never applies: the map is too large, and its table would need "
                       "%" PRIu64 " MiB",
                       rule->action->name, pursuit_mib(&ground, 1));
    grid_free(&ground);
}

static void lint_tables(const Kind *kind, const Grid *grid, Report *report) {
    for (const Rule *rule = kind->rules; rule < kind->rules + kind->rule_count; rule++)
        if (rule->action->unit == COSTS_ROUNDS)
            lint_table(kind, rule, grid, report);
}

static void lint_kinds(const Scenario *scenario, Report *report) {
    const KindSet present = cast_of(scenario);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const uint32_t line = scenario->origin.kind_lines[id];
        if (present & kind_bit(id)) {
            lint_rules(scenario->rules->kinds[id], report);
            lint_points(scenario->rules->kinds[id], &scenario->grid, report);
            lint_tables(scenario->rules->kinds[id], &scenario->grid, report);
        } else if (line > 0 && !(scenario->origin.models & kind_bit(id))) {
            report_warning(report, place_of_line(scenario->origin.file, line, 1),
                           "'%c' is defined but unused: there is none on the map", kind_glyph(id));
        }
    }
}

/* A blow can only fall on an enemy. */
static void lint_victims(const Scenario *scenario, Report *report) {
    const Rulebook *rules = scenario->rules;
    const KindSet present = cast_of(scenario);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = present & kind_bit(id) ? rules->kinds[id] : NULL;
        for (int32_t i = 0; kind && i < kind->rule_count; i++) {
            const Rule *rule = &kind->rules[i];
            if (rule->label && rule->action->activity == ACTIVITY_ATTACKING &&
                kind_label(kind, rule->label)->type != LABEL_ENEMIES &&
                !(kind_label(kind, rule->label)->kinds & rules->enemies[id]))
                report_warning(report, place_of_line(kind->rules_file, rule->line, 1),
                               "this rule line of '%c' can never fire: '%s' is on its own team",
                               kind->glyph, kind_label(kind, rule->label)->text);
        }
    }
}

bool lint_scenario(const Scenario *scenario, Report *report) {
    const size_t errors_before = report->errors;
    lint_kinds(scenario, report);
    if (report->errors > errors_before)
        return false; /* memory ran out */
    lint_victims(scenario, report);
    lint_unused(scenario, report);
    const bool has_player = scenario_has_player(scenario);
    if (has_player)
        lint_goal(scenario, report);
    /* Walls prove nothing once someone can jump or swap. */
    const Traits traits = traits_of_kinds(scenario->rules, scenario_kinds(scenario), false);
    if (scenario->start_count == 0 || (traits.does & DOES_DISPLACE))
        return true;
    Regions regions;
    if (!regions_find(&regions, &scenario->grid, scenario->rules->moves))
        return report_no_memory(report);
    if (has_player && scenario->rules->kinds[KIND_PLAYER]->travel == TRAVEL_WALK)
        lint_reach(scenario, &regions, report);
    const bool ok = lint_sealed(scenario, &regions, report);
    regions_free(&regions);
    return ok || report_no_memory(report);
}
