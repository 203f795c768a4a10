/* `owlbeast edit`: opens the editor on a map, or on an empty room if there is none by that name. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/editor/edit_session.h"
#include "app/session/preferences_file.h"

enum { NEW_WIDTH = 32, NEW_HEIGHT = 14 };

static EditSession *open_or_create(const Options *options, Report *report) {
    const char *name = options->operands.items[0];
    if (!map_file_exists(name, &options->data))
        return edit_session_create(name, options_size(options, (Pos){NEW_WIDTH, NEW_HEIGHT}),
                                   &options->data, options->map.import.level, report);
    MapFile map;
    EditSession *session = options_open_map(options, name, &map, report)
                               ? edit_session_open(&map, &options->data, report)
                               : NULL;
    map_file_close(&map);
    return session;
}

static ExitStatus edit(const Options *options, Report *report) {
    if (options_text(options, OPTION_SIZE) &&
        map_file_exists(options->operands.items[0], &options->data))
        return usage_error("--size is for a new map; in the editor, r resizes this one");
    EditSession *session = open_or_create(options, report);
    Terminal *terminal =
        session ? preferences_open_terminal(options_has(options, OPTION_ASCII), report) : NULL;
    Buffer exit_message = {0};
    if (terminal)
        edit_session_run(session, terminal, &exit_message, report);
    terminal_close(terminal);
    edit_session_free(session);
    return output_exit_message(&exit_message, report);
}

const Subcommand CMD_EDIT = {
    .name = "edit",
    .group = GROUP_BUILD,
    .operand = "MAP",
    .help = "draw a new map, or change one",
    .example = "edit my.map --size 40x15",
    .options = OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_FROM) | OPTION_BIT(OPTION_LEVEL) |
               OPTION_BIT(OPTION_WALLS) | OPTION_BIT(OPTION_LEGEND) | OPTION_BIT(OPTION_ASCII),
    .run = edit,
};
