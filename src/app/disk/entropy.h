/* Random bits that nobody can predict, from the system. */
#ifndef OWLBEAST_APP_DISK_ENTROPY_H
#define OWLBEAST_APP_DISK_ENTROPY_H

#include <stdbool.h>
#include <stdint.h>

/* False, with errno set, if the system has none to give. There is no weaker fallback. */
bool entropy_read(uint64_t *bits);

#endif
