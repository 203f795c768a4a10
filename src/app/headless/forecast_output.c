/* What `run --forecast` adds to each turn. */
#include "app/headless/forecast_output.h"

#include "play/fog.h"

#include <inttypes.h>

enum { ODDS_DIGITS_SCALE = 1000000 };

bool forecast_output_make(Forecaster *forecaster, const World *world, Fields *fields,
                          Forecast forecasts[DIR_COUNT]) {
    const bool has_next_turn = world->status == STATUS_RUNNING && world_player(world) != NO_ACTOR;
    bool ok = !has_next_turn ||
              forecaster_load(forecaster, world, fields, fog_applies(world) ? fog_shows : NULL);
    for (Command command = 0; command < DIR_COUNT; command++) {
        forecasts[command] = (Forecast){0};
        ok = ok && (!has_next_turn || forecast_command(forecaster, command, &forecasts[command]));
    }
    return ok;
}

/* Rounded to six places, beyond which the sum of many cases is not exact. */
static double probability_of(Odds odds) {
    const uint64_t scaled = ((uint64_t)odds * ODDS_DIGITS_SCALE + ODDS_CERTAIN / 2) / ODDS_CERTAIN;
    return (double)scaled / (double)ODDS_DIGITS_SCALE;
}

void forecast_output_json_member(const Forecast *forecast, const char *name, Json *json) {
    json_open_object(json, name);
    json_int(json, "least", forecast->least);
    json_int(json, "most", forecast->most);
    if (forecast->may_die)
        json_string(json, "death", forecast->must_die ? "certain" : "possible");
    if (forecast->is_cut_off)
        json_bool(json, "cut_off", true);
    else if (forecast->least == 0 && forecast->most > 0)
        json_double(json, "odds", probability_of(forecast->odds_of_loss));
    if (!forecast->is_cut_off && forecast->may_die && !forecast->must_die)
        json_double(json, "death_odds", probability_of(forecast->odds_of_death));
    json_close_object(json);
}

void forecast_output_json(const Forecast forecasts[DIR_COUNT], Json *json) {
    json_open_object(json, "forecast");
    for (Command command = 0; command < DIR_COUNT; command++)
        forecast_output_json_member(&forecasts[command], command_word(command), json);
    json_close_object(json);
}

void forecast_output_text(const Forecast forecasts[DIR_COUNT], Buffer *out) {
    for (Command command = 0; command < DIR_COUNT; command++) {
        const Forecast *forecast = &forecasts[command];
        buffer_printf(out, "%s%s %" PRId32, command == 0 ? "Forecast: " : ", ",
                      command_word(command), forecast->least);
        if (forecast->most > forecast->least)
            buffer_printf(out, "-%" PRId32, forecast->most);
        if (forecast->may_die)
            buffer_add(out, forecast->must_die ? " (death)" : " (maybe death)");
        if (forecast->is_cut_off)
            buffer_add(out, " (cut off)");
    }
    buffer_add_char(out, '\n');
}
