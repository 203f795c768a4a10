/* Loads every variant of a trial, and gives the command that shows any one of its games. */
#include "app/trial/sweep.h"

#include "app/console/quote.h"
#include "app/store/map_file.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_RUNS = 1000 };

/* These must be ordinary files, since each is read once for every variant that uses it, and again
 * by the command that shows a game. */
static bool check_rule_files(const Axis *axis, const Options *options, Place place,
                             Report *report) {
    if (options_has(options, OPTION_RULES))
        return report_error(report, place,
                            "the rule files are being varied, so --rules cannot be given too");
    for (size_t i = 0; i < axis->count; i++) {
        const char *path = axis_value(axis, i);
        struct stat status;
        if (strcmp(path, VARY_NO_RULES) != 0 &&
            (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode))))
            return report_error(report, place, "'%s' is not an ordinary file", path);
    }
    return true;
}

static bool read_axes(Sweep *sweep, const Options *options, size_t *variants, Report *report) {
    const Strings *texts = &options->values[OPTION_VARY];
    sweep->axes = calloc(texts->count + 1, sizeof(Axis));
    if (!sweep->axes)
        return report_no_memory(report);
    for (size_t i = 0; i < texts->count; i++) {
        const Place place = place_of_option("--vary", texts->items[i]);
        Axis *axis = &sweep->axes[sweep->axis_count++];
        if (!axis_read(axis, texts->items[i], report) ||
            (axis->is_rules && !check_rule_files(axis, options, place, report)))
            return false;
        for (size_t other = 0; other < i; other++)
            if (strcmp(sweep->axes[other].key, axis->key) == 0)
                return report_error(report, place, "'%s' is varied twice; list its values together",
                                    axis->key);
        assert(axis->count > 0);
        *variants *= axis->count;
        if (*variants > MOST_VARIANTS)
            return report_error(report, place,
                                "this makes %zu variants, and a trial has at most %d", *variants,
                                MOST_VARIANTS);
    }
    return true;
}

/* The index of the value that a variant takes from an axis. */
static size_t choice_of(const Sweep *sweep, size_t variant, size_t axis) {
    size_t choice = 0;
    for (size_t i = sweep->axis_count; i > axis; i--) {
        const size_t count = sweep->axes[i - 1].count;
        assert(count > 0);
        choice = variant % count;
        variant /= count;
    }
    return choice;
}

const char *sweep_value(const Sweep *sweep, size_t variant, size_t axis) {
    return axis_value(&sweep->axes[axis], choice_of(sweep, variant, axis));
}

static bool choose_options(Sweep *sweep, size_t number, const Options *options) {
    Variant *variant = &sweep->variants[number];
    const Strings *given = &options->map.sets;
    variant->options = options->map;
    variant->sets = calloc(given->count + sweep->axis_count + 1, sizeof(char *));
    if (!variant->sets)
        return false;
    size_t count = 0;
    for (; count < given->count; count++)
        variant->sets[count] = given->items[count];
    for (size_t axis = 0; axis < sweep->axis_count; axis++) {
        if (!sweep->axes[axis].is_rules) {
            variant->sets[count++] = sweep->axes[axis].settings[choice_of(sweep, number, axis)];
        } else if (strcmp(sweep_value(sweep, number, axis), VARY_NO_RULES) != 0) {
            variant->varied_rules = sweep_value(sweep, number, axis);
            variant->options.rules = (Strings){&variant->varied_rules, 1};
        }
    }
    variant->options.sets = (Strings){variant->sets, count};
    return true;
}

/* The loader was given the varied settings as --set, and names that in its messages. */
static void blame_vary(const Sweep *sweep, Report *report) {
    for (size_t i = 0; i < report->kept; i++) {
        Problem *problem = &report->problems[i];
        for (const Axis *axis = sweep->axes; axis < sweep->axes + sweep->axis_count; axis++)
            for (size_t value = 0; value < axis->count; value++)
                if (strcmp(problem->file, "--set") == 0 &&
                    strcmp(problem->excerpt, axis->settings[value]) == 0)
                    text_copy(problem->file, sizeof problem->file, span_of("--vary"));
    }
}

static bool has_message(const Report *report, const char *message) {
    for (size_t i = 0; i < report->kept; i++)
        if (strcmp(report->problems[i].message, message) == 0)
            return true;
    return false;
}

/* Errors end the trial, and replace any warnings. A warning is given once for all variants. */
static void pass_on(const Report *found, Report *report) {
    if (found->errors > 0)
        *report = *found;
    for (size_t i = 0; found->errors == 0 && i < found->kept; i++)
        if (!has_message(report, found->problems[i].message))
            report_add_once(report, &found->problems[i]);
}

static Scenario *load_with(MapFile *file, const MapOptions *options, Buffer *additions,
                           Report *report) {
    file->options = *options;
    Scenario *scenario = map_file_load(file, DEFAULT_SEED, additions, report);
    file->on_disk = false; /* every variant is to have the same terrain, even if the file changes */
    return scenario;
}

/* Finds whether `step` would add a player or monsters to this variant, as a trial never does. */
static bool find_additions(Variant *variant, MapFile *file, Report *report) {
    const Scenario *scenario = variant->setup.scenario;
    if (scenario_has_player(scenario) && scenario->start_count > 1)
        return true;
    Buffer added = {0};
    Scenario *filled = load_with(file, &variant->options, &added, report);
    const bool loaded = filled != NULL;
    /* Whether there is room for monsters depends on where a lone actor was spawned. */
    variant->step_adds_actors = added.length > 0 || added.failed ||
                                (variant->setup.unspawned && scenario->start_count == 1);
    scenario_free(filled);
    buffer_free(&added);
    return loaded;
}

static bool load_variant(Variant *variant, MapFile *file, Report *report) {
    TrialSetup *setup = &variant->setup;
    if (variant->varied_rules)
        file->has_read_rules = false; /* any that it has read are another variant's */
    setup->scenario = load_with(file, &variant->options, NULL, report);
    variant->options.warns_of_absent_kinds = false; /* the loads below have other actors */
    setup->spawns = variant->options.spawns;
    if (!setup->scenario)
        return false;
    if (setup->spawns.count > 0) {
        MapOptions unspawned = variant->options;
        unspawned.spawns.count = 0;
        setup->unspawned = load_with(file, &unspawned, NULL, report);
        if (!setup->unspawned)
            return false;
    }
    return find_additions(variant, file, report);
}

bool sweep_load(Sweep *sweep, const Options *options, Report *report) {
    *sweep = (Sweep){.options = options,
                     .runs = options_number(options, OPTION_RUNS, DEFAULT_RUNS),
                     .turn_limit = (uint32_t)options_number(options, OPTION_TURNS, DEFAULT_TURNS)};
    size_t count = 1;
    if (!read_axes(sweep, options, &count, report))
        return false;
    sweep->variants = calloc(count, sizeof(Variant));
    if (!sweep->variants)
        return report_no_memory(report);
    sweep->variant_count = count;
    MapFile file;
    bool ok = map_file_open(&file, options->operands.items[0], &options->data, report);
    for (size_t i = 0; ok && i < count; i++) {
        Report found = {0};
        ok = (choose_options(sweep, i, options) || report_no_memory(&found)) &&
             load_variant(&sweep->variants[i], &file, &found);
        blame_vary(sweep, &found);
        pass_on(&found, report);
    }
    map_file_close(&file);
    if (!ok)
        return false;
    sweep->first_seed = sweep_scenario(sweep, 0)->seed;
    if (sweep->runs - 1 > UINT64_MAX - sweep->first_seed)
        return report_error(report, place_of_file("--runs"),
                            "%" PRIu64 " runs from seed %" PRIu64
                            " would pass the last seed, %" PRIu64,
                            sweep->runs, sweep->first_seed, UINT64_MAX);
    return true;
}

void sweep_free(Sweep *sweep) {
    for (size_t i = 0; i < sweep->variant_count; i++) {
        scenario_free(sweep->variants[i].setup.scenario);
        scenario_free(sweep->variants[i].setup.unspawned);
        free(sweep->variants[i].sets);
    }
    for (size_t i = 0; i < sweep->axis_count; i++)
        axis_free(&sweep->axes[i]);
    free(sweep->variants);
    free(sweep->axes);
}

const char *sweep_title(const Sweep *sweep, size_t variant) {
    const Scenario *scenario = sweep_scenario(sweep, variant);
    return scenario_title(scenario, scenario->rules);
}

static void add_loading_options(const Options *options, const Variant *variant, Buffer *out) {
    const OptionSet wanted =
        (LOADING_OPTIONS | OPTION_BIT(OPTION_DATA_DIR)) & ~OPTION_BIT(OPTION_SEED);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        Strings values = options->values[id];
        if (id == OPTION_SET)
            values = variant->options.sets;
        else if (id == OPTION_RULES)
            values = variant->options.rules;
        for (size_t i = 0; (wanted & OPTION_BIT(id)) && i < values.count; i++) {
            buffer_printf(out, " %s ", OPTIONS[id].name);
            quote_shell(out, values.items[i]);
        }
    }
}

/* If `step` would add actors, it would show a different game. The command then records the game
 * with `run` and replays it. */
void sweep_add_command(const Sweep *sweep, size_t variant, uint64_t seed, Buffer *out) {
    const Options *options = sweep->options;
    const bool recording = sweep->variants[variant].step_adds_actors;
    const char *map = options->operands.items[0];
    const bool like_an_option = map[0] == '-' && map[1] != '\0';
    char replay[2 * WORD_SIZE];
    text_format(replay, sizeof replay, "trial-%zu-%" PRIu64 ".replay", variant + 1, seed);
    buffer_add(out, recording ? "owlbeast run" : "owlbeast step");
    if (!like_an_option) {
        buffer_add_char(out, ' ');
        quote_shell(out, map);
    }
    buffer_printf(out, " --seed %" PRIu64, seed);
    add_loading_options(options, &sweep->variants[variant], out);
    if (recording)
        buffer_printf(out, " --turns %" PRIu32 " --format summary --record %s", sweep->turn_limit,
                      replay);
    if (like_an_option) {
        buffer_add(out, " -- ");
        quote_shell(out, map);
    }
    if (recording)
        buffer_printf(out, " && owlbeast replay %s", replay);
}
