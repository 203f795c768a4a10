/* Writes the program's help, and that of each subcommand. */
#include "app/cli/help.h"

#include "load/import/dialect.h"

static const char *const GROUP_HEADINGS[GROUP_COUNT] = {
    [GROUP_PLAY] = "Play",
    [GROUP_UNDERSTAND] = "Understand a monster",
    [GROUP_BUILD] = "Build a monster or a map",
    [GROUP_SERVE] = "Run a server",
};

static const char MAP_HELP[] =
    "\nMAP is a file, - for standard input, or the name of a map that comes with the\n"
    "program, such as 'classic'. 'owlbeast show' lists those.\n";

void help_add_general(Buffer *out) {
    buffer_add(out, "owlbeast: a roguelike simulation in which every move explains itself.\n\n"
                    "Usage: owlbeast                  open the menu\n"
                    "       owlbeast MAP              play a map\n"
                    "       owlbeast SUBCOMMAND ...   do one of the things below\n");
    for (SubcommandGroup group = 0; group < GROUP_COUNT; group++) {
        buffer_printf(out, "\n%s:\n", GROUP_HEADINGS[group]);
        for (const Subcommand *const *row = SUBCOMMANDS; *row; row++)
            if ((*row)->group == group)
                columns_add_help_row(out, (*row)->name, (*row)->operand, (*row)->help);
    }
    buffer_add(out, MAP_HELP);
    buffer_add(out, "\n'owlbeast SUBCOMMAND --help' lists its options; --version shows the version."
                    "\nExit status: 0 done, 1 bad input or a failed check, 2 wrong usage.\n");
}

/* The values of --from and --legend. */
static void add_import_help(Buffer *out) {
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

static void add_option(Buffer *out, const Subcommand *subcommand, OptionId id) {
    const OptionSpec *option = &OPTIONS[id];
    const char *help = subcommand->option_help[id] ? subcommand->option_help[id] : option->help;
    columns_add_help_row(out, option->name, option->value,
                         id == OPTION_FORMAT ? choices_text(subcommand->formats).text : help);
}

void help_add_subcommand(Buffer *out, const Subcommand *subcommand) {
    buffer_printf(out, "Usage: owlbeast %s %s%s[OPTION...]\n  %s\n\nOptions:\n", subcommand->name,
                  subcommand->operand ? subcommand->operand : "", subcommand->operand ? " " : "",
                  subcommand->help);
    for (OptionId id = 0; id < OPTION_VERSION; id++)
        if (subcommand_takes(subcommand, id))
            add_option(out, subcommand, id);
    if (subcommand_takes(subcommand, OPTION_FROM)) {
        buffer_add(out, MAP_HELP);
        add_import_help(out);
    }
    if (subcommand->add_help)
        subcommand->add_help(out);
    buffer_printf(out, "\nExample: owlbeast %s\n", subcommand->example);
}
