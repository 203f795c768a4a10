/* What the fuzzers share: the properties that must hold whatever the input. */
#ifndef OWLBEAST_TESTS_FUZZ_FUZZ_H
#define OWLBEAST_TESTS_FUZZ_FUZZ_H

#include "load/load.h"
#include "timeline/timeline.h"

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void fuzz_fail(const char *what, const char *file, int line);
/* One Report, emptied by each call. */
Report *fuzz_report(void);
/* There is an error exactly when there is no result, and all that is reported is safe to show. */
void fuzz_check_report(const Report *report, bool succeeded);
/* What write_map makes of a scenario loads as the same game, and is written the same again. */
void fuzz_check_written(const Scenario *scenario);
/* The game, saved as a replay, opens again with the same hash. */
void fuzz_check_saving(const Timeline *game);
/* Explains each Decision and trigger, and checks that the words are safe to show. */
Observer fuzz_observer(void);

#endif
