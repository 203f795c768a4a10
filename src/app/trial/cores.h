/* Counts the cores that this process may use. */
#ifndef OWLBEAST_APP_TRIAL_CORES_H
#define OWLBEAST_APP_TRIAL_CORES_H

#include <stddef.h>

/* At least 1. On Linux it obeys `taskset` and a container's set of CPUs. */
size_t cores_count(void);

#endif
