/* Prints what a trial found for programs to read: CSV and JSON. */
#include "app/trial/trial_report.h"

#include "app/console/output.h"
#include "app/console/quote.h"

#include <inttypes.h>
#include <math.h>

/* "won", "lost" or "limit"; with no player, "over" for the first two. */
static const char *outcome_name(const Run *run) {
    if (run->outcome == RUN_LIMIT)
        return "limit";
    if (run->winner != KIND_NONE)
        return STATUS_NAMES[STATUS_OVER];
    return STATUS_NAMES[run->outcome == RUN_WON ? STATUS_WON : STATUS_LOST];
}

KindSet trial_report_teams(const Scenario *scenario) {
    const KindSet kinds = scenario_has_player(scenario) ? 0 : scenario_kinds(scenario);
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

static void add_number(Buffer *out, const char *before, double number) {
    buffer_add(out, before);
    if (isnan(number))
        buffer_add(out, "null");
    else
        buffer_printf(out, "%.10g", number);
}

static void add_estimate(Buffer *out, const char *key, Estimate estimate) {
    buffer_printf(out, ",\"%s\":", key);
    add_number(out, "{\"value\":", estimate.value);
    add_number(out, ",\"low\":", estimate.low);
    add_number(out, ",\"high\":", estimate.high);
    buffer_add_char(out, '}');
}

static void add_change(const Change *change, Buffer *out) {
    buffer_printf(out, ",\"difference\":{\"pairs\":%" PRIu64, change->pairs);
    add_estimate(out, "win_rate", change->win_rate);
    add_estimate(out, "mean_turns", change->turns);
    add_estimate(out, "damage_dealt", change->dealt);
    add_estimate(out, "damage_taken", change->taken);
    add_estimate(out, "stuck", change->stuck);
    add_estimate(out, "limit_rate", change->limit_rate);
    buffer_add_char(out, '}');
}

static void add_teams(const Scenario *scenario, const Summary *summary, Buffer *out) {
    const KindSet teams = trial_report_teams(scenario);
    const KindId home = trial_home_team(scenario);
    const char *comma = "";
    buffer_add(out, ",\"teams\":[");
    for (KindId team = 0; team < KIND_COUNT; team++) {
        if (!(teams & kind_bit(team)))
            continue;
        buffer_printf(out, "%s{\"team\":", comma);
        buffer_add_json(out, scenario->rules->kinds[team]->team);
        buffer_printf(out, ",\"home\":%s,\"won\":%" PRIu64, team == home ? "true" : "false",
                      summary->team_wins[team]);
        add_estimate(out, "win_rate", stats_rate(summary->team_wins[team], summary->finished));
        buffer_add_char(out, '}');
        comma = ",";
    }
    buffer_add_char(out, ']');
}

static void add_histogram(Bins bins, const Summary *summary, Buffer *out) {
    buffer_add(out, ",\"histogram\":[");
    for (uint32_t bin = 0; bin < bins.count; bin++) {
        const uint32_t from = bins.first + bin * bins.width;
        buffer_printf(out,
                      "%s{\"from\":%" PRIu32 ",\"to\":%" PRIu32 ",\"won\":%" PRIu64
                      ",\"lost\":%" PRIu64 "}",
                      bin ? "," : "", from, from + bins.width - 1, summary->histogram[bin][RUN_WON],
                      summary->histogram[bin][RUN_LOST]);
    }
    buffer_add_char(out, ']');
}

static void add_picks(const TrialReport *trial, size_t variant, Buffer *out) {
    for (Pick pick = 0; pick < PICK_COUNT; pick++) {
        const size_t row = trial->summaries[variant].picks[pick];
        const Run *run = run_at(&trial->results->table, row, variant);
        const uint64_t seed = trial->sweep->first_seed + row;
        Buffer command = {0};
        sweep_add_command(trial->sweep, variant, seed, &command);
        buffer_printf(out,
                      ",\"%s\":{\"seed\":%" PRIu64 ",\"outcome\":\"%s\",\"turns\":%" PRIu32
                      ",\"hash\":\"%016" PRIx64 "\",\"command\":",
                      PICK_NAMES[pick], seed, outcome_name(run), run->turns, run->hash);
        buffer_add_json(out, buffer_text(&command));
        buffer_add_char(out, '}');
        out->failed |= command.failed;
        buffer_free(&command);
    }
}

static void add_heat(const Grid *grid, const Heat *heat, bool deaths, Buffer *out) {
    buffer_printf(out, ",\"%s\":[", deaths ? "deaths" : "steps");
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        buffer_add(out, pos.y ? ",[" : "[");
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            const Heat *cell = &heat[grid_index(grid, pos)];
            buffer_printf(out, "%s%" PRIu64, pos.x ? "," : "", deaths ? cell->deaths : cell->steps);
        }
        buffer_add_char(out, ']');
    }
    buffer_add_char(out, ']');
}

static void add_variant(const TrialReport *trial, size_t variant, Buffer *out) {
    const Sweep *sweep = trial->sweep;
    const Scenario *scenario = sweep_scenario(sweep, variant);
    const Summary *summary = &trial->summaries[variant];
    buffer_add(out, "{\"settings\":{");
    for (size_t axis = 0; axis < sweep->axis_count; axis++) {
        buffer_add(out, axis ? "," : "");
        buffer_add_json(out, sweep->axes[axis].key);
        buffer_add_char(out, ':');
        buffer_add_json(out, sweep_value(sweep, variant, axis));
    }
    buffer_printf(out, "},\"won\":%" PRIu64 ",\"lost\":%" PRIu64 ",\"limit\":%" PRIu64,
                  summary->outcomes[RUN_WON], summary->outcomes[RUN_LOST],
                  summary->outcomes[RUN_LIMIT]);
    add_estimate(out, "win_rate", summary->win_rate);
    add_estimate(out, "mean_turns", summary->turns);
    add_number(out, ",\"median_turns\":", summary->median_turns);
    add_number(out, ",\"p95_turns\":", summary->p95_turns);
    add_estimate(out, "damage_dealt", summary->dealt);
    add_estimate(out, "damage_taken", summary->taken);
    add_estimate(out, "stuck", summary->stuck);
    if (variant > 0)
        add_change(&summary->change, out);
    if (!scenario_has_player(scenario))
        add_teams(scenario, summary, out);
    add_histogram(trial->bins, summary, out);
    add_picks(trial, variant, out);
    const Heat *heat = trial_report_heat(trial, variant);
    if (heat) {
        add_heat(&scenario->grid, heat, false, out);
        add_heat(&scenario->grid, heat, true, out);
    }
    buffer_add_char(out, '}');
}

void trial_report_add_json(const TrialReport *trial, Buffer *out, Report *report) {
    const Sweep *sweep = trial->sweep;
    const size_t runs = trial->results->table.seeds;
    buffer_add(out, "{\"map\":");
    buffer_add_json(out, sweep_title(sweep, 0));
    buffer_printf(out,
                  ",\"seed\":%" PRIu64 ",\"runs\":%zu,\"turn_limit\":%" PRIu32
                  ",\"interrupted\":%s,\"variants\":[",
                  sweep->first_seed, runs, sweep->turn_limit,
                  runs < sweep->runs ? "true" : "false");
    for (size_t variant = 0; variant < sweep->variant_count; variant++) {
        buffer_add(out, variant ? "," : "");
        add_variant(trial, variant, out);
        if (out->length >= OUTPUT_BATCH && !output_write(out, report))
            return;
    }
    buffer_add(out, "]}\n");
}
