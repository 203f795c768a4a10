/* Writes a game-only sshd configuration, a host key, and the files that an operator may edit. */
#ifndef OWLBEAST_APP_ADMIN_SERVER_SETUP_H
#define OWLBEAST_APP_ADMIN_SERVER_SETUP_H

#include "app/store/data_folder.h"

#include <pwd.h>

typedef struct {
    /* What the operator asks for. */
    const char *address;
    uint64_t port;
    bool any_key;
    const char *user_name;     /* the account that guests log in to; NULL for the operator's own */
    const char *config_folder; /* NULL for ssh/ in the data folder */
    const char *program_name;  /* the name that this program was started by */

    /* What server_setup_write finds. The paths are absolute. */
    const struct passwd *user;
    Path data, config, program;
} ServerSetup;

/* It overwrites only a configuration that it wrote itself, and keeps any other file that exists. */
bool server_setup_write(ServerSetup *setup, const DataFolder *data, Report *report);

#endif
