/* The table of subcommands. */
#include "app/cli/subcommand.h"

const Subcommand *const SUBCOMMANDS[] = {
    &CMD_MENU,    &CMD_PLAY,        &CMD_CONTINUE,   &CMD_DESCENT,  &CMD_PUZZLE, &CMD_SCORES,
    &CMD_STEP,    &CMD_RUN,         &CMD_REPLAY,     &CMD_BESTIARY, &CMD_SHOW,   &CMD_PURSUIT,
    &CMD_CONTEST, &CMD_EDIT,        &CMD_CHECK,      &CMD_TRIAL,    &CMD_SOLVE,  &CMD_GENERATE,
    &CMD_CONVERT, &CMD_HOST_CONFIG, &CMD_HOST_ADMIN, &CMD_HOST,     NULL,
};

bool subcommand_takes(const Subcommand *subcommand, OptionId id) {
    const OptionSet common =
        OPTION_BIT(OPTION_DATA_DIR) | OPTION_BIT(OPTION_HELP) | OPTION_BIT(OPTION_VERSION);
    return ((subcommand->options | common) & OPTION_BIT(id)) != 0;
}
