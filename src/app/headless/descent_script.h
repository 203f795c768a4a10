/* A descent that is played by --commands. It touches no data folder, so it is neither saved nor
 * ranked. */
#ifndef OWLBEAST_APP_HEADLESS_DESCENT_SCRIPT_H
#define OWLBEAST_APP_HEADLESS_DESCENT_SCRIPT_H

#include "app/console/output.h"
#include "app/options/options.h"
#include "timeline/timeline.h"

/* Plays until the run or the commands end. Takes ownership of the first floor. */
ExitStatus descent_script_play(Timeline *first_floor, const Options *options, Report *report);

#endif
