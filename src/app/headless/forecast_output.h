/* What `run --forecast` adds to each turn: the HP that each of the nine commands would lose. */
#ifndef OWLBEAST_APP_HEADLESS_FORECAST_OUTPUT_H
#define OWLBEAST_APP_HEADLESS_FORECAST_OUTPUT_H

#include "analysis/forecast/forecast.h"
#include "base/json.h"

/* Fills in a Forecast for each Direction. If the game has ended or has no player, nothing can be
 * lost. False when memory runs out or the Fields' Work is stopped. */
bool forecast_output_make(Forecaster *forecaster, const World *world, Fields *fields,
                          Forecast forecasts[DIR_COUNT]);
/* Adds the member "forecast" to an open object. */
void forecast_output_json(const Forecast forecasts[DIR_COUNT], Json *json);
/* Adds one command's forecast to that member. */
void forecast_output_json_member(const Forecast *forecast, const char *name, Json *json);
/* One line: "Forecast: nw 0, n 0-10, ne 30 (death), ...". */
void forecast_output_text(const Forecast forecasts[DIR_COUNT], Buffer *out);

#endif
