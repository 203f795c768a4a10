/* `--format svg`, and the options that go with it. `run` and `replay` share it. */
#ifndef OWLBEAST_APP_HEADLESS_PICTURE_OUTPUT_H
#define OWLBEAST_APP_HEADLESS_PICTURE_OUTPUT_H

#include "app/options/options.h"
#include "timeline/timeline.h"

#define PICTURE_OPTIONS                                                                            \
    (OPTION_BIT(OPTION_AT) | OPTION_BIT(OPTION_TRAILS) | OPTION_BIT(OPTION_OVERLAY) |              \
     OPTION_BIT(OPTION_ACTOR) | OPTION_BIT(OPTION_LIGHT))

/* The forms of a transcript, and svg. */
extern const char *const GAME_FORMATS[];

bool picture_output_is_wanted(const Options *options);
/* Prints a usage error if the options do not go together, whether or not a picture is wanted. */
ExitStatus picture_output_check(const Options *options);
/* Takes ownership of the timeline. */
ExitStatus picture_output_print(Timeline *timeline, const Options *options, Report *report);

#endif
