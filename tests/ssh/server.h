/* A real sshd on 127.0.0.1, set up by `owlbeast host-config`, that lasts until the test ends. */
#ifndef OWLBEAST_TESTS_SSH_SERVER_H
#define OWLBEAST_TESTS_SSH_SERVER_H

#include "support/screen.h"

typedef struct {
    const char *data, *config; /* folders */
    int port;
} Server;

int server_free_port(void);
/* `options` are for host-config. */
Server server_start(const char *options, const char *sshd_options);
/* Makes a key with that name, and adds it to the server's list. */
void server_admit(const Server *server, const char *key);
/* An ssh command that logs in with that key, making it if need be. `options` go before the host. */
const char *server_ssh(const Server *server, const char *key, const char *options);

#endif
