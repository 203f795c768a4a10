/* Chooses the subcommand, checks its operands and options, and runs it. */
#include "app/cli/dispatch.h"

#include "app/cli/help.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "base/suggest.h"
#include "base/version.h"

#include <string.h>

static ExitStatus show_help(const Subcommand *subcommand, bool version, Report *report) {
    Buffer out = {0};
    if (version)
        buffer_add(&out, "owlbeast " OWLBEAST_VERSION "\n");
    else if (subcommand)
        help_add_subcommand(&out, subcommand);
    else
        help_add_general(&out);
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

static size_t count_inputs(Strings paths) {
    size_t count = 0;
    for (size_t i = 0; i < paths.count; i++)
        count += is_input(paths.items[i]);
    return count;
}

/* Counts how often standard input would be read. Rule files and answers are read for each map. */
static size_t count_input_readers(const Options *options) {
    const size_t for_each_map =
        (count_inputs(options->map.rules) > 0) + count_inputs(options->map.answers);
    return is_input(options_text(options, OPTION_COMMANDS)) + count_inputs(options->operands) +
           for_each_map * options->operands.count;
}

static ExitStatus check_usage(const Subcommand *subcommand, const Options *options) {
    const char *name = subcommand->name;
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options_has(options, id) && !subcommand_takes(subcommand, id))
            return usage_error("%s does not take %s; see 'owlbeast %s --help'", name,
                               OPTIONS[id].name, name);
    const Strings *formats = &options->values[OPTION_FORMAT];
    for (size_t i = 0; i < formats->count; i++)
        if (!subcommand->formats[choices_find(subcommand->formats, formats->items[i])])
            return usage_error("--format takes %s, not '%s'",
                               choices_text(subcommand->formats).text, formats->items[i]);
    const size_t wanted = subcommand->operand && subcommand->operand[0] != '[' ? 1 : 0;
    if (options->operands.count < wanted)
        return usage_error("%s needs %s, as in 'owlbeast %s'", name, subcommand->operand,
                           subcommand->example);
    const size_t most = subcommand->operand ? 1 : 0;
    if (options->operands.count > most && !subcommand->many)
        return usage_error("unexpected '%s'; see 'owlbeast %s --help'",
                           options->operands.items[most], name);
    if (subcommand->operand && span_starts_with(span_of(subcommand->operand), "MAP") &&
        count_input_readers(options) > 1)
        return usage_error(
            "standard input can be read only once: for only one of a MAP, an answer, "
            "one map's --rules and --commands");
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

ExitStatus dispatch(Options *options) {
    Report report = {0};
    const ExitStatus status = choose_and_run(options, &report);
    output_first_problem(&report);
    return status;
}
