/* The replay that `run --record` writes. */
#ifndef OWLBEAST_APP_STORE_RECORDING_H
#define OWLBEAST_APP_STORE_RECORDING_H

#include "base/report.h"
#include "turn/command.h"
#include "world/effect.h"

/* Starts with a descriptor of -1. */
typedef struct {
    const char *path; /* NULL if there is to be no recording */
    int descriptor;
    Buffer text; /* not written yet */
} Recording;

/* These two need a path, which a failure to write takes away. */
bool recording_start(Recording *recording, const World *world, Report *report);
bool recording_add(Recording *recording, const World *world, Command command,
                   const Effects *effects, bool at_once, Report *report);
/* Call it whatever has happened. */
void recording_finish(Recording *recording, const World *world, Report *report);

#endif
