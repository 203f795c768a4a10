/* `owlbeast` alone: opens the menu. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/menu/menu_loop.h"
#include "app/session/preferences_file.h"

static ExitStatus menu(const Options *options, Report *report) {
    Terminal *terminal = preferences_open_terminal(options_has(options, OPTION_ASCII), report);
    if (!terminal)
        return EXIT_BAD_INPUT;

    Buffer exit_message = {0};
    menu_loop_run(terminal, &options->data, NULL, &exit_message, report);
    terminal_close(terminal);
    return output_exit_message(&exit_message, report);
}

const Subcommand CMD_MENU = {
    .name = "menu",
    .group = GROUP_PLAY,
    .help = "choose a level, a lesson, a map or a saved game",
    .example = "menu",
    .options = OPTION_BIT(OPTION_ASCII),
    .run = menu,
};
