/* Sets up the process and hands over to a subcommand. */
#include "app/cli/dispatch.h"
#include "app/cli/subcommand.h"
#include "ui/term/charset.h"

#include <signal.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], CMD_HOST.name) == 0)
        charset_from_locale_name();
    else
        charset_from_environment();
    /* A closed pipe or a file size limit is then a failed write, which we can tidy up after. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    ExitStatus status = options_parse(&options, argc, argv);
    if (status == EXIT_DONE)
        status = dispatch(&options);
    options_free(&options);
    return (int)status;
}
