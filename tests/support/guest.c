/* Guests of `owlbeast host`, with no SSH. */
#include "support/guest.h"

void guest_lift_memory_cap(void) {
#ifdef SANITIZED
    shell_ok("echo 'memory-mib = 1000000000' >>d/host.conf");
#endif
}

void guest_set_up(const char *caps) {
    shell_ok("mkdir d && echo '%s' >d/host.conf", caps);
    guest_lift_memory_cap();
    test_write("pond.map", POND);
    shell_ok(HOST_AS "ann upload pond <pond.map");
}

Result guest_ask(const char *player, const char *command) {
    return shell(HOST_AS "%s %s", player, command);
}

Screen *guest_connect(const char *player, const char *command) {
    Screen *screen = screen_open("exec " HOST_AS "%s %s", player, command);
    assert_shows(screen, "q quit");
    return screen;
}
