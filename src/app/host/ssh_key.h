/* The fingerprints of SSH public keys. */
#ifndef OWLBEAST_APP_HOST_SSH_KEY_H
#define OWLBEAST_APP_HOST_SSH_KEY_H

#include "base/text.h"

#define KEY_PRINT_PREFIX "SHA256:"
enum { KEY_PRINT_DIGITS = 43 };

/* A key's fingerprint as sshd logs it and `ssh-keygen -l` prints it, or "" for no key. */
typedef struct {
    char text[sizeof KEY_PRINT_PREFIX + KEY_PRINT_DIGITS];
} KeyPrint;

/* Takes a line of the form "publickey TYPE BASE64", and gives "" for any other, or if memory runs
 * out. A certificate has the fingerprint of the key in it, so renewing it changes nothing. */
KeyPrint ssh_key_print(Span line);
/* False unless both are keys, and the same one. */
bool ssh_key_same(const KeyPrint *a, const KeyPrint *b);

#endif
