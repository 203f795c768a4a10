/* Keeps the forecasts for the turn after the cursor. */
#include "play/insight/forecast_cache.h"

#include "base/text.h"

#include <stdlib.h>

enum { COMMANDS = COMMANDS_PER_ABILITY * (KIND_MAX_ABILITIES + 1), MOST_DEEDS_KEPT = 128 };

struct ForecastCache {
    Forecaster *forecaster;
    bool is_loaded, in_fog;
    uint64_t serial; /* of the history entry that led to the World that is loaded */
    bool is_known[COMMANDS];
    Forecast forecasts[COMMANDS]; /* by Command */
    size_t deed_count;
    ActorId doers[MOST_DEEDS_KEPT];
    DeedText deeds[MOST_DEEDS_KEPT];
};

ForecastCache *forecast_cache_new(const Play *play) {
    ForecastCache *cache = calloc(1, sizeof *cache);
    if (cache)
        cache->forecaster = forecaster_new(play->timeline->world->scenario);
    if (cache && cache->forecaster)
        return cache;
    free(cache);
    return NULL;
}

void forecast_cache_free(ForecastCache *cache) {
    if (cache)
        forecaster_free(cache->forecaster);
    free(cache);
}

bool forecast_cache_applies(const Play *play) {
    const World *world = play->timeline->world;
    return world->status == STATUS_RUNNING && world_player(world) != NO_ACTOR && play->acted == 0 &&
           play_allows(play, MAY_MOVE);
}

static bool catch_up(ForecastCache *cache, const Play *play) {
    const Timeline *timeline = play->timeline;
    const uint64_t serial = history_serial_at(timeline->history, timeline->moment);
    const bool in_fog = play_fog(play) != NULL;
    if (cache->is_loaded && cache->serial == serial && cache->in_fog == in_fog)
        return true;
    memset(cache->is_known, 0, sizeof cache->is_known);
    cache->deed_count = 0;
    cache->serial = serial;
    cache->in_fog = in_fog;
    cache->is_loaded = forecaster_load(cache->forecaster, timeline->world, timeline->fields,
                                       in_fog ? fog_shows : NULL);
    return cache->is_loaded;
}

const Forecast *forecast_cache_command(ForecastCache *cache, const Play *play, Command command) {
    if (!catch_up(cache, play))
        return NULL;
    if (!cache->is_known[command])
        cache->is_known[command] =
            forecast_command(cache->forecaster, command, &cache->forecasts[command]);
    return cache->is_known[command] ? &cache->forecasts[command] : NULL;
}

DeedText forecast_cache_deed(ForecastCache *cache, const Play *play, ActorId id) {
    DeedText text = {.type = DEED_NONE};
    if (!catch_up(cache, play))
        return text;
    for (size_t i = 0; i < cache->deed_count; i++)
        if (cache->doers[i] == id)
            return cache->deeds[i];
    Deeds deeds;
    if (!forecast_deeds(cache->forecaster, id, &deeds))
        return text;
    Buffer words = {0};
    text.type = deeds_describe(&deeds, play->timeline->world->rules, &words);
    text_copy(text.words, sizeof text.words, buffer_span(&words));
    buffer_free(&words);
    if (cache->deed_count < MOST_DEEDS_KEPT) {
        cache->doers[cache->deed_count] = id;
        cache->deeds[cache->deed_count++] = text;
    }
    return text;
}

bool forecast_cache_impacts(ForecastCache *cache, const Play *play, Command command,
                            Impacts *impacts) {
    return catch_up(cache, play) && forecast_impacts(cache->forecaster, command, impacts);
}
