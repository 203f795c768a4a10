/* The table of subcommands, the help made from it, and the choice among them. */
#include "app/cli/subcommand.h"

#include "app/cli/transcript.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "base/suggest.h"
#include "base/version.h"
#include "load/format/shipped.h"
#include "load/import/dialect.h"

#include <string.h>

static const OptionSet COMMON_OPTIONS =
    OPTION_BIT(OPTION_DATA_DIR) | OPTION_BIT(OPTION_HELP) | OPTION_BIT(OPTION_VERSION);

const Subcommand *const SUBCOMMANDS[] = {
    &CMD_PLAY,     &CMD_STEP,     &CMD_DESCENT,     &CMD_PUZZLE,     &CMD_CONTINUE, &CMD_MENU,
    &CMD_SCORES,   &CMD_RUN,      &CMD_REPLAY,      &CMD_CHECK,      &CMD_CONVERT,  &CMD_EDIT,
    &CMD_GENERATE, &CMD_BESTIARY, &CMD_TRIAL,       &CMD_SOLVE,      &CMD_PURSUIT,  &CMD_CONTEST,
    &CMD_SHOW,     &CMD_HOST,     &CMD_HOST_CONFIG, &CMD_HOST_ADMIN, NULL,
};

static bool is_transcript_format(const char *name) {
    return transcript_form(name) != TRANSCRIPT_FORM_COUNT;
}

static const FormatChoices *formats_of(const Subcommand *subcommand) {
    static const FormatChoices transcript_formats = {"text, jsonl or summary",
                                                     is_transcript_format};
    return subcommand->formats ? subcommand->formats : &transcript_formats;
}

static void add_map_help(bool in_full, Buffer *out) {
    buffer_add(out, "\nMAP is a path, - for standard input, or the name of a shipped map:\n");
    Buffer names = {0};
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; *map_list; map_list++) {
        if (!in_full && *map_list != SHIPPED_MAPS)
            continue;
        buffer_clear(&names);
        for (const Source *map = *map_list; map->name; map++)
            buffer_printf(&names, "%.*s ", (int)shipped_stem(map).length, map->name);
        columns_add_help_row(out, "", NULL, buffer_text(&names));
    }
    buffer_free(&names);
}

static void add_general_help(Buffer *out) {
    buffer_add(out, "owlbeast: a roguelike simulation in which every move explains itself.\n\n"
                    "Usage: owlbeast                  open the menu\n"
                    "       owlbeast MAP              play\n"
                    "       owlbeast SUBCOMMAND ...\n\nSubcommands:\n");
    for (const Subcommand *const *row = SUBCOMMANDS; *row; row++)
        columns_add_help_row(out, (*row)->name, (*row)->operand, (*row)->help);
    add_map_help(true, out);
    buffer_add(out, "\n'owlbeast SUBCOMMAND --help' lists its options; --version shows the version."
                    "\nExit status: 0 done, 1 bad input or a failed check, 2 wrong usage.\n");
}

static void add_help(const Subcommand *subcommand, Buffer *out) {
    buffer_printf(out, "Usage: owlbeast %s %s%s[OPTION...]\n  %s\n\nOptions:\n", subcommand->name,
                  subcommand->operand ? subcommand->operand : "", subcommand->operand ? " " : "",
                  subcommand->help);
    for (OptionId id = 0; id < OPTION_VERSION; id++)
        if ((subcommand->options | COMMON_OPTIONS) & OPTION_BIT(id))
            columns_add_help_row(out, OPTIONS[id].name, OPTIONS[id].value,
                                 id == OPTION_FORMAT ? formats_of(subcommand)->help
                                                     : OPTIONS[id].help);
    if (subcommand->options & OPTION_BIT(OPTION_FROM)) {
        add_map_help(false, out);
        buffer_add(out, "\nFormats:\n");
        columns_add_help_row(out, OWN_FORMAT, NULL, "our own");
        for (const Dialect *dialect = DIALECTS; dialect->name; dialect++)
            if (dialect->help)
                columns_add_help_row(out, dialect->name, NULL, dialect->help);
        buffer_add(out, "\nA MEANING is a monster's glyph, or one of:\n ");
        for (size_t i = 0; legend_named_meaning(i) != MEANING_NONE; i++)
            buffer_printf(out, " %s", legend_meaning_name(legend_named_meaning(i), (char[2]){0}));
        buffer_add_char(out, '\n');
    }
    if (subcommand->add_help)
        subcommand->add_help(out);
    buffer_printf(out, "\nExample: owlbeast %s\n", subcommand->example);
}

static ExitStatus show_help(const Subcommand *subcommand, bool version, Report *report) {
    Buffer out = {0};
    if (version)
        buffer_add(&out, "owlbeast " OWLBEAST_VERSION "\n");
    else if (subcommand)
        add_help(subcommand, &out);
    else
        add_general_help(&out);
    return output_finish(&out, report);
}

/* Takes the first operand away if it names a subcommand. */
static const Subcommand *take_subcommand(Strings *operands) {
    for (const Subcommand *const *row = SUBCOMMANDS; operands->count > 0 && *row; row++) {
        if (strcmp(operands->items[0], (*row)->name) == 0) {
            *operands = (Strings){operands->items + 1, operands->count - 1};
            return *row;
        }
    }
    return NULL;
}

static ExitStatus refuse_subcommand(const char *word) {
    Suggestion suggestion = suggest_start(word);
    for (const Subcommand *const *row = SUBCOMMANDS; *row; row++)
        suggest_offer(&suggestion, (*row)->name);
    if (suggestion.best)
        return usage_error("unknown subcommand '%s'; did you mean '%s'?", word, suggestion.best);
    return usage_error("'%s' is neither a subcommand nor a map; see 'owlbeast --help'", word);
}

static bool is_input(const char *path) {
    return path && strcmp(path, "-") == 0;
}

/* Counts how often standard input would be read. A rule file is read once for each map. */
static size_t count_input_readers(const Options *options) {
    size_t count = is_input(options_text(options, OPTION_COMMANDS));
    bool rules_are_input = false;
    for (size_t i = 0; i < options->map.rules.count; i++)
        rules_are_input |= is_input(options->map.rules.items[i]);
    for (size_t i = 0; i < options->map.answers.count; i++)
        count += is_input(options->map.answers.items[i]);
    for (size_t i = 0; i < options->operands.count; i++)
        count += (size_t)is_input(options->operands.items[i]) + rules_are_input;
    return count;
}

static ExitStatus check_usage(const Subcommand *subcommand, const Options *options) {
    const char *name = subcommand->name;
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options_has(options, id) && !((subcommand->options | COMMON_OPTIONS) & OPTION_BIT(id)))
            return usage_error("%s does not take %s; see 'owlbeast %s --help'", name,
                               OPTIONS[id].name, name);
    const Strings *formats = &options->values[OPTION_FORMAT];
    for (size_t i = 0; i < formats->count; i++)
        if (!formats_of(subcommand)->has(formats->items[i]))
            return usage_error("--format takes %s, not '%s'", formats_of(subcommand)->help,
                               formats->items[i]);
    const size_t wanted = subcommand->operand && subcommand->operand[0] != '[' ? 1 : 0;
    if (options->operands.count < wanted)
        return usage_error("%s needs %s, as in 'owlbeast %s'", name, subcommand->operand,
                           subcommand->example);
    const size_t most = subcommand->operand ? 1 : 0;
    if (options->operands.count > most && !subcommand->many)
        return usage_error("unexpected '%s'; see 'owlbeast %s --help'",
                           options->operands.items[most], name);
    if ((subcommand->options & OPTION_BIT(OPTION_RULES)) && count_input_readers(options) > 1)
        return usage_error("standard input can be read only once: for only one of a MAP, one map's "
                           "--rules and --commands");
    return EXIT_DONE;
}

static ExitStatus choose_and_run(Options *options, Report *report) {
    Strings *operands = &options->operands;
    const bool help_word = operands->count > 0 && strcmp(operands->items[0], "help") == 0;
    if (help_word)
        *operands = (Strings){operands->items + 1, operands->count - 1};
    const Subcommand *subcommand = take_subcommand(operands);
    if (help_word || options_has(options, OPTION_HELP) || options_has(options, OPTION_VERSION))
        return show_help(subcommand, options_has(options, OPTION_VERSION), report);
    if (!subcommand && operands->count > 0 && !strpbrk(operands->items[0], "./") &&
        !map_file_exists(operands->items[0], &options->data))
        return refuse_subcommand(operands->items[0]);
    if (!subcommand)
        subcommand = operands->count > 0 ? &CMD_PLAY : &CMD_MENU;
    const ExitStatus status = check_usage(subcommand, options);
    if (status != EXIT_DONE)
        return status;
    options_warn_of_dropped_values(options);
    return subcommand->run(options, report);
}

ExitStatus subcommand_dispatch(Options *options) {
    Report report = {0};
    const ExitStatus status = choose_and_run(options, &report);
    output_first_problem(&report);
    return status;
}
