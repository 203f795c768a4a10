/* Finds a MAP operand on disk or among the shipped maps, and loads it with the options. */
#include "app/store/map_file.h"

#include "app/console/output.h"
#include "app/store/answer_file.h"
#include "base/array.h"
#include "base/suggest.h"
#include "load/answer/check_seats.h"
#include "load/format/expect_lines.h"
#include "load/format/shipped.h"
#include "load/set_up.h"
#include "load/write/write_map.h"
#include "timeline/replay.h"
#include "world/goal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool find_own(const char *name, const DataFolder *data, Path *path) {
    Path folder;
    return !strchr(name, '/') && data_folder_path(data, "maps", &folder) &&
           ((path_format(path, "%s/%s", folder.text, name) && files_exists(path->text)) ||
            (path_format(path, "%s/%s.map", folder.text, name) && files_exists(path->text)));
}

bool map_file_exists(const char *name, const DataFolder *data) {
    Path path;
    return strcmp(name, "-") == 0 || files_exists(name) || shipped_find(name) ||
           find_own(name, data, &path);
}

static bool refuse_name(const char *name, Report *report) {
    char wanted[WORD_SIZE];
    text_format(wanted, sizeof wanted, "%s.map", name);
    Suggestion suggestion = suggest_start(wanted);
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; *map_list; map_list++)
        for (const Source *map = *map_list; map->name; map++)
            suggest_offer(&suggestion, map->name);
    report_error(report, place_of_file(name), "no such file, and no shipped map has that name");
    return suggest_fix(&suggestion, report);
}

bool map_file_open_shipped(MapFile *file, const char *name, Report *report) {
    const Source *shipped = shipped_find(name);
    *file = (MapFile){0};
    path_format(&file->path, "%s%s",
                span_starts_with(span_of(name), SHIPPED_PREFIX) ? SHIPPED_PREFIX : "",
                shipped->name);
    buffer_add_span(&file->bytes, shipped->text);
    return !file->bytes.failed || report_no_memory(report);
}

bool map_file_open(MapFile *file, const char *name, const DataFolder *data, Report *report) {
    *file = (MapFile){0};
    const bool is_path = strcmp(name, "-") == 0 || files_exists(name);
    const bool is_own = !is_path && find_own(name, data, &file->path);
    const Source *shipped = is_path ? NULL : shipped_find(name);
    if (shipped && !(is_own && shipped_yields_name(shipped)))
        return map_file_open_shipped(file, name, report);
    if (!is_own) {
        struct stat status;
        if (!is_path && !strpbrk(name, "./") && stat(name, &status) != 0)
            return refuse_name(name, report);
        path_format(&file->path, "%s", name);
    }
    file->on_disk = files_is_ordinary(file->path.text);
    return file->on_disk || files_read(file->path.text, SOURCE_MAX_MIB, &file->bytes, report);
}

void map_file_close(MapFile *file) {
    buffer_free(&file->bytes);
    buffer_free(&file->commands);
    for (size_t i = 0; i < MOST_SEATS; i++)
        buffer_free(&file->answer_bytes[i]);
    for (size_t i = 0; i < file->rule_count; i++)
        buffer_free(&file->rule_bytes[i]);
    free(file->rule_bytes);
    file->rule_bytes = NULL;
    file->rule_count = file->rule_capacity = 0;
}

/* Fills in a Source for each rule file. An ordinary file is read afresh, and a pipe only once. */
static bool read_rule_files(MapFile *file, Source *sources, Report *report) {
    const Strings paths = file->options.rules;
    if (paths.count > file->rule_count) {
        Buffer *bytes = array_extend(file->rule_bytes, &file->rule_count, &file->rule_capacity,
                                     paths.count, sizeof *bytes);
        if (!bytes)
            return report_no_memory(report);
        file->rule_bytes = bytes;
    }
    for (size_t i = 0; i < paths.count; i++) {
        if (!file->holds_files && (!file->has_read_rules || files_is_ordinary(paths.items[i])) &&
            !files_read(paths.items[i], SOURCE_MAX_MIB, &file->rule_bytes[i], report))
            return false;
        sources[i] = (Source){.name = files_label(paths.items[i]),
                              .text = buffer_span(&file->rule_bytes[i])};
    }
    file->has_read_rules = true;
    return true;
}

/* As with rule files, an ordinary file is read afresh, and anything else only once. */
static bool read_answer_files(MapFile *file, Source sources[MOST_SEATS], Report *report) {
    const Strings names = file->options.answers;
    if (names.count > MOST_SEATS)
        return report_error(
            report, place_of_option("--answer", names.items[MOST_SEATS]),
            "no map has more than two seats; 'owlbeast contest' takes many answers");
    for (size_t i = 0; i < names.count; i++) {
        Buffer *bytes = &file->answer_bytes[i];
        if (!file->holds_files && (bytes->length == 0 || files_is_ordinary(names.items[i])) &&
            !answer_file_read(names.items[i], bytes, report))
            return false;
        sources[i] = (Source){.name = files_label(names.items[i]), .text = buffer_span(bytes)};
    }
    return true;
}

/* Frees the map. */
static Scenario *open_expectation(MapFile *file, Scenario *map, Report *report) {
    buffer_clear(&file->commands);
    Scenario *game = expected_game_open(map, file->options.expectation, file->options.seed_is_given,
                                        &file->commands, report);
    scenario_free(map);
    return game;
}

/* `rules` has the rule files, or with none, one Source that has no name. */
static Scenario *load_from_bytes(MapFile *file, const Source *rules, uint64_t seed,
                                 Buffer *additions, Report *report) {
    const MapOptions *options = &file->options;
    const char *name = files_label(file->path.text);
    if (replay_detect(buffer_span(&file->bytes))) {
        report_error(report, place_of_file(name), "this is a replay, not a map");
        report_fix(report, "open it with 'owlbeast replay'");
        return NULL;
    }
    Source answers[MOST_SEATS];
    if (!read_answer_files(file, answers, report))
        return NULL;
    LoadRequest request = {
        .map = {.name = name, .text = buffer_span(&file->bytes)},
        .rules = rules[0],
        .more_rules = rules + 1,
        .more_rule_count = options->rules.count > 0 ? options->rules.count - 1 : 0,
        .answers = answers,
        .answer_count = options->answers.count,
        .warns_of_absent_kinds = options->warns_of_absent_kinds,
        .from = options->from,
        .import = options->import,
        .sets = options->sets,
        .places = options->places,
        .spawns = options->spawns,
        .seed = options->seed_is_given ? options->seed
                : options->expectation ? DEFAULT_SEED
                                       : seed,
        .seed_is_given = options->seed_is_given,
        .additions = options->adds_no_actors ? NULL : additions,
        .legend = &file->legend,
    };
    request.import.changes = &file->changes;
    Scenario *scenario = load_scenario(&request, report);
    if (scenario)
        file->is_imported = strcmp(scenario->origin.format, OWN_FORMAT) != 0;
    return scenario && options->expectation ? open_expectation(file, scenario, report) : scenario;
}

Scenario *map_file_load(MapFile *file, uint64_t seed, Buffer *additions, Report *report) {
    if (file->on_disk && !files_read(file->path.text, SOURCE_MAX_MIB, &file->bytes, report))
        return NULL;
    Source *rules = calloc(file->options.rules.count + 1, sizeof *rules);
    Scenario *scenario = NULL;
    if (!rules)
        report_no_memory(report);
    else if (read_rule_files(file, rules, report))
        scenario = load_from_bytes(file, rules, seed, additions, report);
    free(rules);
    return scenario;
}

void map_file_write_ours(const Scenario *scenario, bool all_kinds, Buffer *out) {
    KindSet kinds = all_kinds ? scenario_kinds(scenario) : 0;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (scenario->origin.kind_lines[id] > 0)
            kinds |= kind_bit(id);
    write_map(scenario, kinds | ALL_ABILITIES, scenario->seed_is_stated, out);
    expect_write(scenario, out);
}

/* Picks the first unused name of NAME.map, NAME-2.map and so on. `folder` is "" or ends in '/'. */
static void choose_unused_name(Span folder, const char *name, Path *path) {
    const int stem = (int)strcspn(name, ".");
    const int length = (int)folder.length;
    path_format(path, "%.*s%.*s.map", length, folder.start, stem, name);
    for (int number = 2; files_exists(path->text); number++)
        if (!path_format(path, "%.*s%.*s-%d.map", length, folder.start, stem, name, number))
            return;
}

bool map_file_choose_copy(const MapFile *file, const DataFolder *data, Path *path, Report *report) {
    const char *name = text_file_name(file->path.text);
    if (file->on_disk) {
        choose_unused_name(span_between(file->path.text, name), name, path);
        return true;
    }
    Path folder;
    if (!data_folder_path(data, "maps/", &folder) || !files_make_folder(&folder)) {
        files_refuse("the folder for your maps", "write it", report);
        return false;
    }
    /* The copy gets a name of its own, so that it and the shipped map can both be opened. */
    char own[NAME_SIZE];
    text_format(own, sizeof own, "my-%s", strcmp(name, "-") == 0 ? "map" : name);
    choose_unused_name(span_of(folder.text), own, path);
    return true;
}

void map_file_name_format(const Scenario *scenario) {
    if (scenario->origin.reading[0])
        output_note("%s: %s", scenario->origin.file, scenario->origin.reading);
}

void map_file_describe(const Scenario *scenario, size_t expectations_met, const Report *found,
                       Buffer *out) {
    const Grid *grid = &scenario->grid;
    const size_t open = grid_count_walkable(grid);
    buffer_printf(out, "%s: ok: %s format, %" PRId32 "x%" PRId32 ", %zu open cell%s, %zu actor%s",
                  scenario->origin.file, scenario->origin.format, grid->width, grid->height, open,
                  text_plural(open), scenario->start_count, text_plural(scenario->start_count));
    buffer_printf(out, ", goal %s", GOALS[scenario->rules->goal].name);
    if (expectations_met)
        buffer_printf(out, ", %zu expectation%s met", expectations_met,
                      text_plural(expectations_met));
    if (seats_await_answer(scenario))
        buffer_add(out, scenario->rules->seats.count == 1 ? ", awaits an answer"
                                                          : ", awaits two answers");
    if (found->warnings)
        buffer_printf(out, ", %zu warning%s", found->warnings, text_plural(found->warnings));
    buffer_add_char(out, '\n');
    if (scenario->origin.reading[0])
        buffer_printf(out, "%s: %s\n", scenario->origin.file, scenario->origin.reading);
}
