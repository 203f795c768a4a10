/* Prints a trial's results for programs to read: CSV and JSON. */
#include "app/trial/trial_report.h"

#include "app/console/output.h"
#include "app/console/quote.h"
#include "base/json.h"
#include "rules/cast.h"

#include <inttypes.h>

/* "won", "lost" or "limit"; with no player, "over" for the first two. */
static const char *outcome_name(const Run *run) {
    return run->outcome == RUN_LIMIT ? "limit" : STATUS_NAMES[run->status];
}

KindSet trial_report_teams(const Scenario *scenario) {
    const KindSet kinds = scenario_has_player(scenario) ? 0 : cast_of(scenario);
    KindSet teams = 0;
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        if (kinds & kind_bit(kind))
            teams |= kind_bit(trial_team(scenario->rules, kind));
    return teams;
}

const Heat *trial_report_heat(const TrialReport *trial, size_t variant) {
    const Heat *heat = trial->results->heat;
    return heat ? heat + variant * grid_size(&sweep_scenario(trial->sweep, 0)->grid) : NULL;
}

static void add_csv_row(const TrialReport *trial, size_t row, size_t variant, Buffer *out) {
    const Sweep *sweep = trial->sweep;
    const Run *run = run_at(&trial->results->table, row, variant);
    buffer_printf(out, "%" PRIu64 ",%zu,%s,", sweep->first_seed + row, variant + 1,
                  outcome_name(run));
    if (run->winner != KIND_NONE)
        quote_csv(out, sweep_scenario(sweep, variant)->rules->kinds[run->winner]->team);
    buffer_printf(out, ",%" PRIu32 ",%" PRIu64 ",%" PRIu64 ",%" PRIu32 ",%016" PRIx64 ",",
                  run->turns, run->dealt, run->taken, run->stuck, run->hash);
    quote_csv(out, sweep_title(sweep, variant));
    for (size_t axis = 0; axis < sweep->axis_count; axis++) {
        buffer_add_char(out, ',');
        quote_csv(out, sweep_value(sweep, variant, axis));
    }
    buffer_add_char(out, '\n');
}

/* In order of seed, so that the rows for neighbouring ranges of seeds join into those for both. */
void trial_report_add_csv(const TrialReport *trial, Buffer *out, Report *report) {
    const Sweep *sweep = trial->sweep;
    buffer_add(out, "seed,variant,outcome,winner,turns,damage_dealt,damage_taken,stuck,hash,map");
    for (size_t axis = 0; axis < sweep->axis_count; axis++) {
        buffer_add_char(out, ',');
        quote_csv(out, sweep->axes[axis].key);
    }
    buffer_add_char(out, '\n');
    for (size_t row = 0; row < trial->results->table.seeds; row++) {
        for (size_t variant = 0; variant < sweep->variant_count; variant++)
            add_csv_row(trial, row, variant, out);
        if (out->length >= OUTPUT_BATCH && !output_write(out, report))
            return;
    }
}

static void add_estimate(Json *json, const char *name, Estimate estimate) {
    json_open_object(json, name);
    json_double(json, "value", estimate.value);
    json_double(json, "low", estimate.low);
    json_double(json, "high", estimate.high);
    json_close_object(json);
}

static void add_change(const Change *change, Json *json) {
    json_open_object(json, "difference");
    json_uint(json, "pairs", change->pairs);
    add_estimate(json, "win_rate", change->win_rate);
    add_estimate(json, "mean_turns", change->turns);
    add_estimate(json, "damage_dealt", change->dealt);
    add_estimate(json, "damage_taken", change->taken);
    add_estimate(json, "stuck", change->stuck);
    add_estimate(json, "limit_rate", change->limit_rate);
    json_close_object(json);
}

static void add_teams(const Scenario *scenario, const Summary *summary, Json *json) {
    const KindSet teams = trial_report_teams(scenario);
    const KindId home = trial_home_team(scenario);
    json_open_array(json, "teams");
    for (KindId team = 0; team < KIND_COUNT; team++) {
        if (!(teams & kind_bit(team)))
            continue;
        json_open_object(json, NULL);
        json_string(json, "team", scenario->rules->kinds[team]->team);
        json_bool(json, "home", team == home);
        json_uint(json, "won", summary->team_wins[team]);
        add_estimate(json, "win_rate", stats_rate(summary->team_wins[team], summary->finished));
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_histogram(Bins bins, const Summary *summary, Json *json) {
    json_open_array(json, "histogram");
    for (uint32_t bin = 0; bin < bins.count; bin++) {
        const uint32_t from = bins.first + bin * bins.width;
        json_open_object(json, NULL);
        json_uint(json, "from", from);
        json_uint(json, "to", from + bins.width - 1);
        json_uint(json, "won", summary->histogram[bin][RUN_WON]);
        json_uint(json, "lost", summary->histogram[bin][RUN_LOST]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_picks(const TrialReport *trial, size_t variant, Json *json) {
    Buffer command = {0};
    for (Pick pick = 0; pick < PICK_COUNT; pick++) {
        const size_t row = trial->summaries[variant].picks[pick];
        const Run *run = run_at(&trial->results->table, row, variant);
        const uint64_t seed = trial->sweep->first_seed + row;
        json_open_object(json, PICK_NAMES[pick]);
        json_seed(json, seed);
        json_string(json, "outcome", outcome_name(run));
        json_uint(json, "turns", run->turns);
        json_hash(json, "hash", run->hash);
        sweep_add_command(trial->sweep, variant, seed, &command);
        json_take_string(json, "command", &command);
        json_close_object(json);
    }
    buffer_free(&command);
}

static void add_heat(const Grid *grid, const Heat *heat, bool deaths, Json *json) {
    json_open_array(json, deaths ? "deaths" : "steps");
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        json_open_array(json, NULL);
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            const Heat *cell = &heat[grid_index(grid, pos)];
            json_uint(json, NULL, deaths ? cell->deaths : cell->steps);
        }
        json_close_array(json);
    }
    json_close_array(json);
}

static void add_variant(const TrialReport *trial, size_t variant, Json *json) {
    const Sweep *sweep = trial->sweep;
    const Scenario *scenario = sweep_scenario(sweep, variant);
    const Summary *summary = &trial->summaries[variant];
    json_open_object(json, NULL);
    json_open_object(json, "settings");
    for (size_t axis = 0; axis < sweep->axis_count; axis++)
        json_string(json, sweep->axes[axis].key, sweep_value(sweep, variant, axis));
    json_close_object(json);
    json_uint(json, "won", summary->outcomes[RUN_WON]);
    json_uint(json, "lost", summary->outcomes[RUN_LOST]);
    json_uint(json, "limit", summary->outcomes[RUN_LIMIT]);
    add_estimate(json, "win_rate", summary->win_rate);
    add_estimate(json, "mean_turns", summary->turns);
    json_double(json, "median_turns", summary->median_turns);
    json_double(json, "p95_turns", summary->p95_turns);
    add_estimate(json, "damage_dealt", summary->dealt);
    add_estimate(json, "damage_taken", summary->taken);
    add_estimate(json, "stuck", summary->stuck);
    if (summary->reached_limit > 0)
        json_uint(json, "overflowed", summary->reached_limit);
    if (variant > 0)
        add_change(&summary->change, json);
    if (!scenario_has_player(scenario))
        add_teams(scenario, summary, json);
    add_histogram(trial->bins, summary, json);
    add_picks(trial, variant, json);
    const Heat *heat = trial_report_heat(trial, variant);
    if (heat) {
        add_heat(&scenario->grid, heat, false, json);
        add_heat(&scenario->grid, heat, true, json);
    }
    json_close_object(json);
}

void trial_report_add_json(const TrialReport *trial, Buffer *out, Report *report) {
    const Sweep *sweep = trial->sweep;
    const size_t runs = trial->results->table.seeds;
    Json *json = &(Json){.out = out};
    json_open_object(json, NULL);
    json_string(json, "map", sweep_title(sweep, 0));
    json_seed(json, sweep->first_seed);
    json_uint(json, "runs", runs);
    json_uint(json, "turn_limit", sweep->turn_limit);
    json_bool(json, "interrupted", runs < sweep->runs);
    json_open_array(json, "variants");
    for (size_t variant = 0; variant < sweep->variant_count; variant++) {
        add_variant(trial, variant, json);
        if (out->length >= OUTPUT_BATCH && !output_write(out, report))
            return;
    }
    json_close_array(json);
    json_close_object(json);
    json_end_line(json);
}
