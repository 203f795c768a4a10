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
        if (options_has(options, id) && !subcommand_takes(subcommand, id))
            return usage_error("%s does not take %s; see 'owlbeast %s --help'", name,
                               OPTIONS[id].name, name);
    const Strings *formats = &options->values[OPTION_FORMAT];
    for (size_t i = 0; i < formats->count; i++)
        if (!subcommand->formats[choices_find(subcommand->formats, formats->items[i])])
            return usage_error("--format takes %s, not '%s'", choices_text(subcommand->formats).text,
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

ExitStatus dispatch(Options *options) {
    Report report = {0};
    const ExitStatus status = choose_and_run(options, &report);
    output_first_problem(&report);
    return status;
}
