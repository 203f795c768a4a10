/* The table of command-line options, and their parser. */
#include "app/options/options.h"

#include "analysis/puzzle/puzzle_id.h"
#include "base/suggest.h"
#include "grid/pursuit/pursuit.h"
#include "load/import/dialect.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const OptionSpec OPTIONS[OPTION_COUNT] = {
    [OPTION_RUNS] = {"--runs", "N", "how many seeds to play (default 1000)", 1, NUMBER_MAX},
    [OPTION_VARY] = {"--vary", "KEY=A,B,C", "compare these values of a setting (repeats)", 0, 0},
    [OPTION_JOBS] = {"--jobs", "N", "games to play at once; default one for each core", 1,
                     MOST_JOBS},
    [OPTION_HEAT] = {"--heat", NULL, "map where actors went and died", 0, 0},
    [OPTION_CHASERS] = {"--chasers", "K", "1 (the default) or 2", 1, PURSUIT_MOST_CHASERS},
    [OPTION_SOLVE] = {"--solve", NULL, "also fail a map that is proved unwinnable", 0, 0},
    [OPTION_SECONDS] = {"--seconds", "N", "the longest to search one map (default 60)", 1,
                        NUMBER_MAX},
    [OPTION_MEMORY] = {"--memory", "MIB", "the most to use for one map (default 2048)", 1,
                       NUMBER_MAX},
    [OPTION_GRADE] = {"--grade", NULL, "grade each chase and evade action against perfect play", 0,
                      0},
    [OPTION_MONSTER] = {"--monster", "G", "grade this monster's rules instead (repeats)", 0, 0},
    [OPTION_STARTS] = {"--starts", "N", "of each kind, for --grade (default 200)", 1, 1000000},
    [OPTION_TURNS] = {"--turns", "N", "stop after N turns (default 1000)", 0, NUMBER_MAX},
    [OPTION_COMMANDS] = {"--commands", "LIST|-",
                         "n ne e se s sw w nw wait auto; kick:e; - for stdin", 0, 0},
    [OPTION_FORMAT] = {"--format", "FORM", NULL, 0, 0},
    [OPTION_WHY] = {"--why", NULL, "explain every decision", 0, 0},
    [OPTION_FORECAST] = {"--forecast", NULL, "give the HP that each next command would lose", 0, 0},
    [OPTION_RECORD] = {"--record", "FILE", "write a replay", 0, 0},
    [OPTION_VERIFY] = {"--verify", NULL, "play it again under its rules, and compare", 0, 0},
    [OPTION_AT] = {"--at", "TURN", "svg: draw that turn alone, and not an animation", 0,
                   NUMBER_MAX},
    [OPTION_TRAILS] = {"--trails", NULL, "svg: draw one turn, and the way that each actor came", 0,
                       0},
    [OPTION_OVERLAY] = {"--overlay", "NAME", "svg: heat, route, threat or senses", 0, 0},
    [OPTION_ACTOR] = {"--actor", "ID", "svg: whom the overlay and --why are about", 0, NUMBER_MAX},
    [OPTION_LIGHT] = {"--light", NULL, "svg: draw on white", 0, 0},
    [OPTION_JSON] = {"--json", NULL, "print one JSON object for each map", 0, 0},
    [OPTION_SIZE] = {"--size", "WxH", "width and height in cells", 0, 0},
    [OPTION_DIFFICULTY] = {"--difficulty", "N", "of a puzzle, from 1 to 5 (default 3)", 1,
                           PUZZLE_MOST_DIFFICULTY},
    [OPTION_SEED] = {"--seed", "N", "the seed of the dice", 0, UINT64_MAX},
    [OPTION_SET] = {"--set", "KEY=VALUE", "change a setting: moves=4, o.gate=100 (repeats)", 0, 0},
    [OPTION_RULES] = {"--rules", "FILE", "lay this file's sections over the map's (repeats)", 0, 0},
    [OPTION_ANSWER] = {"--answer", "FILE", "put this answer in the map's next seat (repeats)", 0,
                       0},
    [OPTION_EXPECT] = {"--expect", "N", "take the set-up, seed and commands of the Nth [expect]", 1,
                       NUMBER_MAX},
    [OPTION_PLACE] = {"--place", "G=X,Y", "add a monster; @ moves or adds the player (repeats)", 0,
                      0},
    [OPTION_SPAWN] = {"--spawn", "G=N", "add N monsters at random free cells (repeats)", 0, 0},
    [OPTION_FROM] = {"--from", "FORMAT", "read the map in this format", 0, 0},
    [OPTION_LEVEL] = {"--level", "N", "which level of a collection, from 1", 1, NUMBER_MAX},
    [OPTION_WALLS] = {"--walls", "VALUES", "which values of a matrix are wall: 1 or 3,7,10-20", 0,
                      0},
    [OPTION_LEGEND] = {"--legend", "C=MEANING",
                       "say what a map's symbols are: '*=wall S=player G=h'", 0, 0},
    [OPTION_PLAYER] = {"--player", "NAME", "who this is, in place of their SSH key", 0, 0},
    [OPTION_LISTEN] = {"--listen", "ADDRESS", "default 127.0.0.1; 0.0.0.0 is public", 0, 0},
    [OPTION_PORT] = {"--port", "N", "default 2222", 1, UINT16_MAX},
    [OPTION_USER] = {"--user", "NAME", "the account that guests log in to; default yours", 0, 0},
    [OPTION_ANY_KEY] = {"--any-key", NULL, "let in any key, and not only those listed", 0, 0},
    [OPTION_CONFIG_DIR] = {"--config-dir", "DIR",
                           "for sshd's files; default ssh/ in the data folder", 0, 0},
    [OPTION_AS_IS] = {"--as-is", NULL, "add no player or monsters to a map that lacks them", 0, 0},
    [OPTION_ASCII] = {"--ascii", NULL, "draw with ASCII alone", 0, 0},
    [OPTION_DATA_DIR] = {"--data-dir", "DIR", "for saves and maps; default $XDG_DATA_HOME/owlbeast",
                         0, 0},
    [OPTION_HELP] = {"--help", NULL, "show this help", 0, 0},
    [OPTION_VERSION] = {"--version", NULL, "show the version", 0, 0},
};

static ExitStatus check_format_name(const char *value) {
    Suggestion formats = suggest_start(value);
    suggest_offer(&formats, OWN_FORMAT);
    for (const Dialect *dialect = DIALECTS; dialect->name; dialect++)
        if (dialect->help)
            suggest_offer(&formats, dialect->name);
    if (text_same_ignoring_case(value, OWN_FORMAT) || dialect_by_name(value))
        return EXIT_DONE;
    return usage_error("--from takes one of %s; not '%s'", formats.choices, value);
}

/* Only the form is checked here. Whether a value suits the map is for the loader to say. */
static ExitStatus check_value(OptionId id, const char *value) {
    const OptionSpec *spec = &OPTIONS[id];
    uint64_t number;
    if (spec->most &&
        (!span_to_number(span_of(value), spec->most, &number) || number < spec->least))
        return usage_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                           spec->name, spec->least, spec->most, value);
    if (spec->value && ((strchr(spec->value, '=') && !strchr(value, '=')) ||
                        (value[0] == '\0' && id != OPTION_COMMANDS)))
        return usage_error("%s takes %s, not '%s'", spec->name, spec->value, value);
    if (id == OPTION_SIZE && !glyph_grid_read_size(value, &(Pos){0, 0}))
        return usage_error("--size takes WxH, each from 1 to %d, not '%s'", GRID_MAX_SIDE, value);
    return id == OPTION_FROM ? check_format_name(value) : EXIT_DONE;
}

static OptionId find_option(const char *argument) {
    char name[WORD_SIZE];
    text_copy(name, sizeof name, (Span){argument, strcspn(argument, "=")});
    Suggestion suggestion = suggest_start(name);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (strcmp(name, OPTIONS[id].name) == 0 || (id == OPTION_HELP && strcmp(name, "-h") == 0))
            return id;
        suggest_offer(&suggestion, OPTIONS[id].name);
    }
    if (suggestion.best)
        usage_error("unknown option '%s'; did you mean '%s'?", name, suggestion.best);
    else
        usage_error("unknown option '%s'; see 'owlbeast --help'", name);
    return OPTION_COUNT;
}

/* Each list has a row of `storage` to itself, with room for every argument. */
static void append(Options *options, size_t row, size_t row_length, const char *value) {
    Strings *list = row == OPTION_COUNT ? &options->operands : &options->values[row];
    list->items = options->storage + row * row_length;
    options->storage[row * row_length + list->count++] = value;
}

static MapOptions map_options_of(const Options *options) {
    return (MapOptions){
        .rules = options->values[OPTION_RULES],
        .answers = options->values[OPTION_ANSWER],
        .expectation = (size_t)options_number(options, OPTION_EXPECT, 0),
        /* A monster that is to be graded need not be on the map. */
        .warns_of_absent_kinds = !options_has(options, OPTION_MONSTER),
        .from = options_text(options, OPTION_FROM),
        .import = {.level = (uint32_t)options_number(options, OPTION_LEVEL, 0),
                   .walls = options_text(options, OPTION_WALLS),
                   .legends = options->values[OPTION_LEGEND]},
        .sets = options->values[OPTION_SET],
        .places = options->values[OPTION_PLACE],
        .spawns = options->values[OPTION_SPAWN],
        .seed = options_number(options, OPTION_SEED, 0),
        .seed_is_given = options_has(options, OPTION_SEED),
        .adds_no_actors = options_has(options, OPTION_AS_IS) ||
                          options_has(options, OPTION_ANSWER) ||
                          options_has(options, OPTION_EXPECT),
    };
}

static void warn_of_dropped_value(OptionId id, const char *value) {
    Report report = {0};
    report_warning(&report, place_of_option(OPTIONS[id].name, value),
                   "this value is ignored, because %s is given again", OPTIONS[id].name);
    output_problems(&report);
}

/* It is not an error, because scripts often override a default by giving an option again. */
void options_warn_of_dropped_values(const Options *options) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Strings *values = &options->values[id];
        for (size_t i = 0; !(REPEATING_OPTIONS & OPTION_BIT(id)) && i + 1 < values->count; i++)
            if (strcmp(values->items[i], options_text(options, id)) != 0)
                warn_of_dropped_value(id, values->items[i]);
    }
}

ExitStatus options_parse(Options *options, int argc, char **argv) {
    const size_t count = (size_t)argc;
    *options = (Options){.program = argc > 0 ? argv[0] : "",
                         .storage = calloc((OPTION_COUNT + 1) * count + 1, sizeof(char *))};
    if (!options->storage) {
        usage_error("out of memory");
        return EXIT_BAD_INPUT;
    }
    bool only_operands = false;
    for (size_t i = 1; i < count; i++) {
        const char *argument = argv[i];
        if (only_operands || argument[0] != '-' || argument[1] == '\0') {
            append(options, OPTION_COUNT, count, argument);
            continue;
        }
        only_operands = strcmp(argument, "--") == 0;
        if (only_operands)
            continue;
        const OptionId id = find_option(argument);
        if (id == OPTION_COUNT)
            return EXIT_USAGE;
        const OptionSpec *spec = &OPTIONS[id];
        const char *equals = strchr(argument, '=');
        if (!spec->value && equals)
            return usage_error("%s takes no value", spec->name);
        if (spec->value && !equals && i + 1 == count)
            return usage_error("%s needs a value: %s %s", spec->name, spec->name, spec->value);
        const char *value = equals ? equals + 1 : spec->value ? argv[++i] : spec->name;
        if (check_value(id, value) != EXIT_DONE)
            return EXIT_USAGE;
        append(options, id, count, value);
    }
    options->data = data_folder_at(options_text(options, OPTION_DATA_DIR));
    options->map = map_options_of(options);
    return EXIT_DONE;
}

void options_free(Options *options) {
    free(options->storage);
}

bool options_has(const Options *options, OptionId id) {
    return options->values[id].count > 0;
}

const char *options_text(const Options *options, OptionId id) {
    const Strings *values = &options->values[id];
    return values->count ? values->items[values->count - 1] : NULL;
}

uint64_t options_number(const Options *options, OptionId id, uint64_t otherwise) {
    uint64_t number;
    const char *text = options_text(options, id);
    return text && span_to_number(span_of(text), OPTIONS[id].most, &number) ? number : otherwise;
}

size_t options_format(const Options *options, const char *const *formats) {
    return choices_find(formats, options_text(options, OPTION_FORMAT));
}

Pos options_size(const Options *options, Pos otherwise) {
    Pos size;
    const char *text = options_text(options, OPTION_SIZE);
    return text && glyph_grid_read_size(text, &size) ? size : otherwise;
}

bool options_open_map(const Options *options, const char *name, MapFile *file, Report *report) {
    const bool opened = map_file_open(file, name, &options->data, report);
    file->options = options->map;
    return opened;
}

Scenario *options_load_map(const Options *options, const char *name, Report *report) {
    MapFile file;
    Scenario *scenario = options_open_map(options, name, &file, report)
                             ? map_file_load(&file, DEFAULT_SEED, NULL, report)
                             : NULL;
    map_file_close(&file);
    return scenario;
}
