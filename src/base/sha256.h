/* SHA-256, as in FIPS 180-4. It is here to give SSH keys the fingerprints that OpenSSH does. */
#ifndef OWLBEAST_BASE_SHA256_H
#define OWLBEAST_BASE_SHA256_H

#include "base/text.h"

enum { SHA256_BYTES = 32 };

typedef struct {
    char bytes[SHA256_BYTES];
} Sha256;

Sha256 sha256_of(Span message);

#endif
