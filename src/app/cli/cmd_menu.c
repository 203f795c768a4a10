/* `owlbeast` alone: opens the menu. */
#include "app/cli/subcommand.h"
#include "app/common/output.h"
#include "app/menu/menu_loop.h"
#include "app/store/settings.h"

static ExitStatus menu(const Options *options, Report *report) {
    Terminal *terminal = settings_open_terminal(options, report);
    if (!terminal)
        return EXIT_BAD_INPUT;

    Buffer exit_message = {0};
    menu_loop_run(terminal, options, NULL, &exit_message, report);
    terminal_close(terminal);
    return output_exit_message(&exit_message, report);
}

const Subcommand CMD_MENU = {
    .name = "menu",
    .help = "the campaign, the descent, lessons, maps and saved games",
    .example = "menu",
    .options = OPTION_BIT(OPTION_ASCII),
    .run = menu,
};
