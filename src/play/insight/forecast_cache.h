/* The forecasts for the turn after the cursor. Each is worked out when it is first asked for, and
 * kept until the game changes, so that drawing the same turn again costs nothing. */
#ifndef OWLBEAST_PLAY_INSIGHT_FORECAST_CACHE_H
#define OWLBEAST_PLAY_INSIGHT_FORECAST_CACHE_H

#include "analysis/forecast/forecast.h"
#include "play/play.h"

typedef struct ForecastCache ForecastCache;

/* What a monster will do if the player waits. */
typedef struct {
    DeedType type; /* DEED_NONE, with no words, if that is not known */
    char words[NAME_SIZE];
} DeedText;

/* For one Play. NULL when memory runs out. */
ForecastCache *forecast_cache_new(const Play *play);
void forecast_cache_free(ForecastCache *cache);
/* Whether there is a turn to forecast: the player is there, and is free to move. */
bool forecast_cache_applies(const Play *play);

/* These may be called only while that holds. The first gives NULL when memory runs out. */
const Forecast *forecast_cache_command(ForecastCache *cache, const Play *play, Command command);
DeedText forecast_cache_deed(ForecastCache *cache, const Play *play, ActorId id);
/* Impacts are not kept, since they cost only one move. False when memory runs out. */
bool forecast_cache_impacts(ForecastCache *cache, const Play *play, Command command,
                            Impacts *impacts);

#endif
