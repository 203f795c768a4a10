/* A real sshd on 127.0.0.1 that lasts until the test ends. tests/ssh/run prepares for it. */
#include "ssh/server.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

int server_free_port(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(probe, (struct sockaddr *)&address, size) == 0 &&
              getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

Server server_start(const char *options, const char *sshd_options) {
    ck_assert_msg(getenv("SERVER_FOLDER"), "run this through 'make test-ssh'");
    const char *top = test_format("%s/%d", getenv("SERVER_FOLDER"), (int)getpid());
    const Server server = {test_format("%s/the data", top), test_format("%s/ssh", top),
                           server_free_port()};
    shell_ok(
        "mkdir -m 755 '%s' && owlbeast host-config --data-dir '%s' --config-dir '%s' --port %d "
        "--user \"$SERVER_USER\" %s && echo \"* $(cat '%s/host_key.pub')\" >known_hosts",
        top, server.data, server.config, server.port, options, server.config);
    /* A test that fails releases nothing, and sshd outlives a hang-up. */
    screen_open("exec setpriv --pdeathsig KILL \"$(command -v sshd)\" -D -e %s -f '%s/sshd_config' "
                "-o SetEnv=OWLBEAST_PLAIN=1 2>sshd.log",
                sshd_options, server.config);
    shell_ok("for i in $(seq 300); do grep -qs listening sshd.log && exit; sleep 0.1; done; "
             "cat sshd.log >&2; false");
    return server;
}

static void make_key(const char *key) {
    shell_ok("[ -f %s ] || ssh-keygen -q -t ed25519 -N '' -f %s", key, key);
}

void server_admit(const Server *server, const char *key) {
    make_key(key);
    shell_ok("cat %s.pub >>'%s/authorized_keys'", key, server->config);
}

const char *server_ssh(const Server *server, const char *key, const char *options) {
    make_key(key);
    return test_format(
        "ssh -F none -i %s -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes "
        "-o UserKnownHostsFile=known_hosts -o KexAlgorithms=curve25519-sha256 -p %d %s "
        "\"$SERVER_USER@127.0.0.1\"",
        key, server->port, options);
}
