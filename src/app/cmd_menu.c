/* `owlbeast` alone: opens the menu. */
#include "app/lobby.h"
#include "app/output.h"
#include "app/settings.h"
#include "app/subcommand.h"

static ExitStatus menu(const Options *options, Report *report) {
    Terminal *terminal = settings_open_terminal(options, report);
    if (!terminal)
        return EXIT_BAD_INPUT;

    Buffer farewell = {0};
    lobby_run(terminal, options, NULL, &farewell, report);
    terminal_close(terminal);
    return output_farewell(&farewell, report);
}

const Subcommand CMD_MENU = {
    .name = "menu",
    .help = "the campaign, the descent, lessons, maps and saved games",
    .example = "menu",
    .options = OPTION_BIT(OPTION_ASCII),
    .run = menu,
};
