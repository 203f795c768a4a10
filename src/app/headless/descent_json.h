/* One line of `owlbeast descent --format jsonl`. docs/reference/descent-scripts.md lists its
 * members. */
#ifndef OWLBEAST_APP_HEADLESS_DESCENT_JSON_H
#define OWLBEAST_APP_HEADLESS_DESCENT_JSON_H

#include "analysis/forecast/forecast.h"
#include "timeline/timeline.h"

/* `command` is the one that led here, or "". `forecaster` is NULL if no forecasts are wanted. If
 * memory runs out, `out` is marked as failed. */
void descent_json_write(const Timeline *floor, const char *command, Forecaster *forecaster,
                        Buffer *out);

#endif
