/* Prints a trial's results for people to read: tables, histograms and heat maps. */
#include "app/trial/trial_report.h"

#include "app/console/columns.h"
#include "app/console/output.h"
#include "app/console/quote.h"

#include <inttypes.h>
#include <math.h>

enum { BAR_LENGTH = 50, HEAT_LEVELS = 9 };

typedef struct {
    const TrialReport *trial;
    const Sweep *sweep;
    Buffer *out;
    Buffer table; /* for columns_add */
} Page;

typedef struct {
    double scale;
    int places;
    const char *unit;
    bool is_change;
} Notation;

static const Notation RATE = {100, 1, "%", false}, RATE_CHANGE = {100, 1, "", true};
static const Notation MEAN = {1, 1, "", false}, MEAN_CHANGE = {1, 1, "", true};
static const Notation WHOLE = {1, 0, "", false}, SMALL_MEAN = {1, 2, "", false};

static void add_figure(Buffer *out, double value, Notation notation) {
    if (isnan(value))
        buffer_add_char(out, '-');
    else
        buffer_printf(out, notation.is_change ? "%+.*f%s" : "%.*f%s", notation.places,
                      value * notation.scale, notation.unit);
}

static void add_cell(Buffer *table, double value, Notation notation) {
    add_figure(table, value, notation);
    buffer_add_char(table, '\t');
}

/* Two cells: the value, and its interval. */
static void add_estimate(Buffer *table, Estimate estimate, Notation notation) {
    add_cell(table, estimate.value, notation);
    if (!isnan(estimate.low)) {
        add_figure(table, estimate.low, notation);
        buffer_add(table, " to ");
    }
    add_cell(table, estimate.high, notation);
}

static void add_label(const Sweep *sweep, size_t variant, Buffer *out) {
    for (size_t axis = 0; axis < sweep->axis_count; axis++) {
        buffer_add(out, axis ? " " : "");
        quote_plain(out, sweep->axes[axis].key);
        buffer_add_char(out, '=');
        quote_plain(out, sweep_value(sweep, variant, axis));
    }
    buffer_add_char(out, '\n');
}

static void add_home_team(const Scenario *scenario, Buffer *out) {
    buffer_add(out, "With no player, wins and damage are those of the first actor's team (");
    quote_plain(out, scenario->rules->kinds[trial_home_team(scenario)]->team);
    buffer_add(out, ").\n");
}

static bool player_only_waits(const Sweep *sweep) {
    for (size_t variant = 0; variant < sweep->variant_count; variant++)
        if (sweep_scenario(sweep, variant)->rules->kinds[KIND_PLAYER]->rule_count > 0)
            return false;
    return true;
}

/* Without these notes, a trial that measures nothing would look like any other. */
static void add_sameness(Page *page) {
    const RunTable *table = &page->trial->results->table;
    if (summary_ignores_seed(table))
        buffer_add(page->out,
                   "Every seed gave the same result. If no rule rolls the dice, as 'chance' and\n"
                   "'wander' do, these runs are all one game, and the intervals mean nothing.\n");
    if (summary_ignores_variant(table))
        buffer_add(page->out,
                   "Every variant gave the same results. Check that what you vary plays a\n"
                   "part in these games.\n");
}

static void add_heading(Page *page) {
    const Sweep *sweep = page->sweep;
    const Scenario *scenario = sweep_scenario(sweep, 0);
    const size_t runs = page->trial->results->table.seeds;
    quote_plain(page->out, sweep_title(sweep, 0));
    buffer_printf(page->out, "\n%zu run%s", runs, text_plural(runs));
    if (runs < sweep->runs)
        buffer_printf(page->out, " (interrupted; %" PRIu64 " were asked for)", sweep->runs);
    if (sweep->variant_count > 1)
        buffer_printf(page->out, " of each of %zu variants", sweep->variant_count);
    buffer_printf(page->out, ", seeds %" PRIu64 " to %" PRIu64 ", limit %" PRIu32 " turn%s\n",
                  sweep->first_seed, sweep->first_seed + (runs - 1), sweep->turn_limit,
                  text_plural(sweep->turn_limit));
    if (scenario->start_count == 0)
        buffer_add(page->out, "The map has no actors: add some with --place or --spawn.\n");
    else if (!scenario_has_player(scenario))
        add_home_team(scenario, page->out);
    else if (player_only_waits(sweep))
        buffer_add(page->out,
                   "The player has no rule lines, so it only waits. To make it play, add a\n"
                   "[player] section with a line such as 'otherwise: seek exit'.\n");
    uint64_t limited = 0;
    for (size_t variant = 0; variant < sweep->variant_count; variant++)
        limited += page->trial->summaries[variant].outcomes[RUN_LIMIT];
    if (limited)
        buffer_add(page->out,
                   "Runs that hit the limit are left out of win rates, turns and damage.\n");
    add_sameness(page);
}

static void add_outcomes(Page *page) {
    Buffer *table = &page->table;
    buffer_printf(table, "\n#\tWon\tLost\tLimit\tWin rate\t95%% interval\t%s\n",
                  page->sweep->axis_count ? "Variant" : "");
    for (size_t variant = 0; variant < page->sweep->variant_count; variant++) {
        const Summary *summary = &page->trial->summaries[variant];
        buffer_printf(table, "%zu\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t", variant + 1,
                      summary->outcomes[RUN_WON], summary->outcomes[RUN_LOST],
                      summary->outcomes[RUN_LIMIT]);
        add_estimate(table, summary->win_rate, RATE);
        add_label(page->sweep, variant, table);
    }
    columns_add(page->out, table);
}

static void add_teams(Page *page) {
    Buffer *table = &page->table;
    buffer_add(table, "\n#\tWon\tWin rate\t95% interval\tTeam\n");
    for (size_t variant = 0; variant < page->sweep->variant_count; variant++) {
        const Summary *summary = &page->trial->summaries[variant];
        const Scenario *scenario = sweep_scenario(page->sweep, variant);
        const KindSet teams = trial_report_teams(scenario);
        for (KindId team = 0; team < KIND_COUNT; team++) {
            if (!(teams & kind_bit(team)))
                continue;
            buffer_printf(table, "%zu\t%" PRIu64 "\t", variant + 1, summary->team_wins[team]);
            add_estimate(table, stats_rate(summary->team_wins[team], summary->finished), RATE);
            quote_plain(table, scenario->rules->kinds[team]->team);
            buffer_add_char(table, '\n');
        }
    }
    columns_add(page->out, table);
}

static void add_measures(Page *page) {
    Buffer *table = &page->table;
    buffer_add(table,
               "\n#\tMean turns\tMedian\t95th\tDamage dealt\tDamage taken\tStuck monsters\t\n");
    for (size_t variant = 0; variant < page->sweep->variant_count; variant++) {
        const Summary *summary = &page->trial->summaries[variant];
        buffer_printf(table, "%zu\t", variant + 1);
        add_cell(table, summary->turns.value, MEAN);
        add_cell(table, summary->median_turns, MEAN);
        add_cell(table, summary->p95_turns, WHOLE);
        add_cell(table, summary->dealt.value, MEAN);
        add_cell(table, summary->taken.value, MEAN);
        add_cell(table, summary->stuck.value, SMALL_MEAN);
        buffer_add_char(table, '\n');
    }
    columns_add(page->out, table);
}

static void add_changes(Page *page) {
    Buffer *table = &page->table;
    buffer_add(table, "\nDifferences from variant 1, seed by seed; rates in percentage points\n"
                      "#\tPairs\tWin rate\t95% interval\tLimit rate\t95% interval\t\n");
    for (size_t variant = 1; variant < page->sweep->variant_count; variant++) {
        const Change *change = &page->trial->summaries[variant].change;
        buffer_printf(table, "%zu\t%" PRIu64 "\t", variant + 1, change->pairs);
        add_estimate(table, change->win_rate, RATE_CHANGE);
        add_estimate(table, change->limit_rate, RATE_CHANGE);
        buffer_add_char(table, '\n');
    }
    columns_add(page->out, table);
    buffer_add(table, "\n#\tTurns\t95% interval\tDamage taken\t95% interval\t\n");
    for (size_t variant = 1; variant < page->sweep->variant_count; variant++) {
        const Change *change = &page->trial->summaries[variant].change;
        buffer_printf(table, "%zu\t", variant + 1);
        add_estimate(table, change->turns, MEAN_CHANGE);
        add_estimate(table, change->taken, MEAN_CHANGE);
        buffer_add_char(table, '\n');
    }
    columns_add(page->out, table);
}

/* Rounds up, so that only a count of zero is drawn as empty. */
static int scaled(uint64_t count, uint64_t most, int levels) {
    return count ? (int)ceil((double)count * levels / (double)most) : 0;
}

static void add_bar(Buffer *out, char glyph, uint64_t count, uint64_t most) {
    for (int i = scaled(count, most, BAR_LENGTH); i > 0; i--)
        buffer_add_char(out, glyph);
}

static void add_histogram(Page *page, const Summary *summary) {
    const Bins bins = page->trial->bins;
    Buffer *table = &page->table;
    uint64_t most = summary->outcomes[RUN_LIMIT];
    for (uint32_t bin = 0; bin < bins.count; bin++) {
        const uint64_t count = summary->histogram[bin][RUN_WON] + summary->histogram[bin][RUN_LOST];
        most = count > most ? count : most;
    }
    buffer_add(table, "Turns\tRuns\t# won, x lost\n");
    for (uint32_t bin = 0; bin < bins.count; bin++) {
        const uint64_t *counts = summary->histogram[bin];
        const uint32_t from = bins.first + bin * bins.width;
        buffer_printf(table, "%" PRIu32, from);
        if (bins.width > 1)
            buffer_printf(table, "-%" PRIu32, from + bins.width - 1);
        buffer_printf(table, "\t%" PRIu64 "\t", counts[RUN_WON] + counts[RUN_LOST]);
        add_bar(table, '#', counts[RUN_WON], most);
        add_bar(table, 'x', counts[RUN_LOST], most);
        buffer_add_char(table, '\n');
    }
    if (summary->outcomes[RUN_LIMIT]) {
        buffer_printf(table, "limit\t%" PRIu64 "\t", summary->outcomes[RUN_LIMIT]);
        add_bar(table, '.', summary->outcomes[RUN_LIMIT], most);
        buffer_add_char(table, '\n');
    }
    columns_add(page->out, table);
}

static void add_picks(Page *page, size_t variant) {
    static const char *const outcomes[RUN_OUTCOME_COUNT] = {"won", "hit the limit", "lost"};
    for (Pick pick = 0; pick < PICK_COUNT; pick++) {
        const size_t row = page->trial->summaries[variant].picks[pick];
        const Run *run = run_at(&page->trial->results->table, row, variant);
        buffer_printf(page->out, "The %s run %s on turn %" PRIu32 ":\n  ", PICK_NAMES[pick],
                      outcomes[run->outcome], run->turns);
        sweep_add_command(page->sweep, variant, page->sweep->first_seed + row, page->out);
        buffer_add_char(page->out, '\n');
    }
}

static void add_heat(const Grid *grid, const Heat *heat, bool deaths, Buffer *out) {
    uint64_t most = 0;
    for (size_t i = 0; i < grid_size(grid); i++) {
        const uint64_t count = deaths ? heat[i].deaths : heat[i].steps;
        most = count > most ? count : most;
    }
    buffer_printf(out, "\n%s", deaths ? "Deaths on each cell" : "Steps onto each cell");
    if (most == 0) {
        buffer_add(out, ": none\n");
        return;
    }
    buffer_printf(out, ", from 1 to %d, where %d is %" PRIu64 "\n", HEAT_LEVELS, HEAT_LEVELS, most);
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            const Heat *cell = &heat[grid_index(grid, pos)];
            const int level = scaled(deaths ? cell->deaths : cell->steps, most, HEAT_LEVELS);
            buffer_add_char(out, (char)(level ? '0' + level : TERRAINS[grid_at(grid, pos)].glyph));
        }
        buffer_add_char(out, '\n');
    }
}

static void add_variant(Page *page, size_t variant) {
    buffer_add_char(page->out, '\n');
    if (page->sweep->axis_count) {
        buffer_printf(page->out, "Variant %zu: ", variant + 1);
        add_label(page->sweep, variant, page->out);
    }
    const Summary *summary = &page->trial->summaries[variant];
    if (summary->reached_limit > 0)
        buffer_printf(page->out,
                      "In %" PRIu64
                      " run%s the rules reached the limit on triggers or on actors.\n",
                      summary->reached_limit, text_plural(summary->reached_limit));
    add_histogram(page, summary);
    add_picks(page, variant);
    const Heat *heat = trial_report_heat(page->trial, variant);
    if (heat) {
        add_heat(&sweep_scenario(page->sweep, variant)->grid, heat, false, page->out);
        add_heat(&sweep_scenario(page->sweep, variant)->grid, heat, true, page->out);
    }
}

void trial_report_add_text(const TrialReport *trial, Buffer *out, Report *report) {
    Page page = {.trial = trial, .sweep = trial->sweep, .out = out};
    add_heading(&page);
    add_outcomes(&page);
    if (trial_report_teams(sweep_scenario(page.sweep, 0)))
        add_teams(&page);
    add_measures(&page);
    if (page.sweep->variant_count > 1)
        add_changes(&page);
    for (size_t variant = 0; variant < page.sweep->variant_count && output_write(out, report);
         variant++)
        add_variant(&page, variant);
    buffer_free(&page.table);
}
