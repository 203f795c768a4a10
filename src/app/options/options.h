/* The table of command-line options, and their parser. */
#ifndef OWLBEAST_APP_OPTIONS_OPTIONS_H
#define OWLBEAST_APP_OPTIONS_OPTIONS_H

#include "app/console/output.h"
#include "app/options/choices.h"
#include "app/store/map_file.h"

enum { MOST_JOBS = 1024, DEFAULT_TURNS = 1000, DEFAULT_MIB = 2048 };

typedef enum {
    OPTION_RUNS,
    OPTION_VARY,
    OPTION_JOBS,
    OPTION_HEAT,
    OPTION_CHASERS,
    OPTION_SOLVE,
    OPTION_SECONDS,
    OPTION_MEMORY,
    OPTION_GRADE,
    OPTION_MONSTER,
    OPTION_STARTS,
    OPTION_TURNS,
    OPTION_COMMANDS,
    OPTION_FORMAT,
    OPTION_WHY,
    OPTION_FORECAST,
    OPTION_RECORD,
    OPTION_VERIFY,
    OPTION_AT,
    OPTION_TRAILS,
    OPTION_OVERLAY,
    OPTION_ACTOR,
    OPTION_LIGHT,
    OPTION_JSON,
    OPTION_SIZE,
    OPTION_DIFFICULTY,
    OPTION_SEED,
    OPTION_SET,
    OPTION_RULES,
    OPTION_ANSWER,
    OPTION_EXPECT,
    OPTION_PLACE,
    OPTION_SPAWN,
    OPTION_FROM,
    OPTION_LEVEL,
    OPTION_WALLS,
    OPTION_LEGEND,
    OPTION_PLAYER,
    OPTION_LISTEN,
    OPTION_PORT,
    OPTION_USER,
    OPTION_ANY_KEY,
    OPTION_CONFIG_DIR,
    OPTION_AS_IS,
    OPTION_ASCII,
    OPTION_DATA_DIR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef uint64_t OptionSet;
#define OPTION_BIT(id) ((OptionSet)1 << (id))

#define LOADING_OPTIONS                                                                            \
    (OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_RULES) |                 \
     OPTION_BIT(OPTION_PLACE) | OPTION_BIT(OPTION_SPAWN) | OPTION_BIT(OPTION_FROM) |               \
     OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_WALLS) | OPTION_BIT(OPTION_LEGEND) |             \
     OPTION_BIT(OPTION_ANSWER))

/* Every value of these is used. Of any other option, only the last is. */
#define REPEATING_OPTIONS                                                                          \
    (OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_RULES) | OPTION_BIT(OPTION_PLACE) |                \
     OPTION_BIT(OPTION_SPAWN) | OPTION_BIT(OPTION_LEGEND) | OPTION_BIT(OPTION_VARY) |              \
     OPTION_BIT(OPTION_MONSTER) | OPTION_BIT(OPTION_ANSWER))

typedef struct {
    const char *name;
    const char *value;    /* how help shows it; NULL for a flag */
    const char *help;     /* NULL for --format, whose values depend on the subcommand */
    uint64_t least, most; /* if `most` is not 0, the value is a number in this range */
} OptionSpec;

extern const OptionSpec OPTIONS[OPTION_COUNT];

/* It borrows the strings of argv. */
typedef struct {
    Strings values[OPTION_COUNT]; /* a flag's value is its name */
    Strings operands;
    const char *program; /* the name that it was started by */
    const char **storage;

    /* The same options, in the form that the rest of the program takes them. */
    DataFolder data;
    MapOptions map;
} Options;

/* Prints what is wrong, if anything. Call options_free whatever it returns. */
ExitStatus options_parse(Options *options, int argc, char **argv);
void options_free(Options *options);
/* Prints a warning for each value that a later one overrides. */
void options_warn_of_dropped_values(const Options *options);

bool options_has(const Options *options, OptionId id);
/* The last value given, or NULL. */
const char *options_text(const Options *options, OptionId id);
uint64_t options_number(const Options *options, OptionId id, uint64_t otherwise);
/* The index of the value of --format among a subcommand's formats; 0 if it was not given. */
size_t options_format(const Options *options, const char *const *formats);
/* The value of --size. */
Pos options_size(const Options *options, Pos otherwise);

/* Opens a MAP operand with the loading options. Close it whatever this returns. */
bool options_open_map(const Options *options, const char *name, MapFile *file, Report *report);
/* Loads a MAP operand as the subcommands without a screen want it: with DEFAULT_SEED unless a seed
 * is stated, and with no actors added. NULL after an error. */
Scenario *options_load_map(const Options *options, const char *name, Report *report);

#endif
