/* Asks the installed sshd its version, because it refuses a configuration with newer keywords. */
#ifndef OWLBEAST_APP_ADMIN_SSHD_VERSION_H
#define OWLBEAST_APP_ADMIN_SSHD_VERSION_H

#include <stdbool.h>

#define USUAL_SSHD "/usr/sbin/sshd"

/* Asks the sshd on PATH or, if there is none, USUAL_SSHD. False if it cannot be told. */
bool sshd_is_at_least(unsigned major, unsigned minor);

#endif
