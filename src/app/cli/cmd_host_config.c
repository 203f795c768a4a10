/* `owlbeast host-config`: sets a server up, and says how to start it and to play on it. */
#include "app/admin/server_setup.h"
#include "app/admin/sshd_version.h"
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/host/host_caps.h"

#include <arpa/inet.h>
#include <inttypes.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

enum { USUAL_PORT = 2222 };

static ExitStatus host_config(const Options *options, Report *report) {
    const char *address = options_text(options, OPTION_LISTEN);
    ServerSetup setup = {.address = address ? address : "127.0.0.1",
                         .port = options_number(options, OPTION_PORT, USUAL_PORT),
                         .any_key = options_has(options, OPTION_ANY_KEY),
                         .user_name = options_text(options, OPTION_USER),
                         .config_folder = options_text(options, OPTION_CONFIG_DIR),
                         .program_name = options->program};
    struct in6_addr parsed;
    if (inet_pton(AF_INET, setup.address, &parsed) != 1 &&
        inet_pton(AF_INET6, setup.address, &parsed) != 1)
        return usage_error("--listen takes an IP address, such as 0.0.0.0; not '%s'",
                           setup.address);
    if (!server_setup_write(&setup, &options->data, report))
        return EXIT_BAD_INPUT;
    Buffer out = {0};
    const bool everywhere =
        strcmp(setup.address, "0.0.0.0") == 0 || strcmp(setup.address, "::") == 0;
    buffer_printf(&out, "Caps:  %s/%s\n", setup.data.text, CAPS_FILE);
    if (setup.any_key)
        buffer_add(&out, "Keys:  any key is let in\n");
    else
        buffer_printf(&out, "Keys:  %s/authorized_keys\n", setup.config.text);
    buffer_printf(&out, "Start: " USUAL_SSHD " -D -e -f '%s/sshd_config'\n", setup.config.text);
    buffer_printf(&out, "Play:  ssh -p %" PRIu64 " %s@%s\n", setup.port, setup.user->pw_name,
                  everywhere ? "HOST" : setup.address);
    return output_finish(&out, report);
}

const Subcommand CMD_HOST_CONFIG = {
    .name = "host-config",
    .group = GROUP_SERVE,
    .help = "write a game-only sshd configuration and host key",
    .example = "host-config --port 2222",
    .options = OPTION_BIT(OPTION_LISTEN) | OPTION_BIT(OPTION_PORT) | OPTION_BIT(OPTION_USER) |
               OPTION_BIT(OPTION_ANY_KEY) | OPTION_BIT(OPTION_CONFIG_DIR),
    .run = host_config,
};
