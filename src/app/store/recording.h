/* The replay that `run --record` writes. */
#ifndef OWLBEAST_APP_STORE_RECORDING_H
#define OWLBEAST_APP_STORE_RECORDING_H

#include "base/report.h"
#include "turn/command.h"
#include "world/effect.h"

/* Starts as {.path = PATH, .descriptor = -1}. */
typedef struct {
    const char *path; /* NULL if there is to be no recording */
    int descriptor;
    Buffer text; /* not written yet */
} Recording;

/* Call these two only while `path` is set. After a failed write they set it to NULL. `at_once`
 * writes the turn now, rather than when enough text has gathered. */
bool recording_start(Recording *recording, const World *world, Report *report);
bool recording_add(Recording *recording, const World *world, Command command,
                   const Effects *effects, bool at_once, Report *report);
/* Writes the end line, closes the file and frees the text. Call it even after a failure. */
void recording_finish(Recording *recording, const World *world, Report *report);

#endif
