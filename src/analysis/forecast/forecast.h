/* Forecasts: what the next turn could cost the player, and what each monster could do in it.
 *
 * The real engine plays the turn on a copy of the World, once for each way that the dice could
 * fall. The game's seed is never read, so a forecast is the same for every seed. */
#ifndef OWLBEAST_ANALYSIS_FORECAST_FORECAST_H
#define OWLBEAST_ANALYSIS_FORECAST_FORECAST_H

#include "analysis/forecast/deed.h"
#include "analysis/forecast/impact.h"
#include "grid/path/field.h"
#include "turn/command.h"

/* How many times an actor may be played, over all the ways that the dice could fall. */
enum {
    FORECAST_MOST_PLAYER_PLAYS = 64,
    FORECAST_MOST_PLAYS = 160,          /* of monsters, for one command */
    FORECAST_MOST_DEED_PLAYS = 128,     /* of monsters, to find what one of them does */
    FORECAST_MOST_ALL_DEED_PLAYS = 256, /* and for all who are asked about after one load */
};

/* The player's loss in a turn is the sum of every fall in its HP, up to its max-hp. Healing is not
 * taken off, so that it cannot hide a blow. A blow counts for no more than the HP that is left. */
typedef struct {
    int32_t least, most;
    int32_t least_if_hurt; /* the least loss other than 0, or 0 if there is none */
    Odds odds_of_loss, odds_of_death;
    bool may_die, must_die;
    /* Not every case was played, so the real loss is within the bounds but may never reach them.
     * The odds and `least_if_hurt` are then not known, and are 0. */
    bool is_cut_off;
    bool is_idle; /* the command is a step or an ability that comes to nothing in every case */
} Forecast;

typedef struct Forecaster Forecaster;
/* Whether the player can see a cell. */
typedef bool ForecastSight(const World *world, Pos cell);

/* Borrows the scenario. NULL when memory runs out. */
Forecaster *forecaster_new(const Scenario *scenario);
void forecaster_free(Forecaster *forecaster);

/* The rest are false when memory runs out or the Fields' Work is stopped. */

/* Copies a running game that has a player, for the functions below. In fog, `sees` says which
 * monsters to keep; otherwise it is NULL. The Fields and the World's rules are borrowed. */
bool forecaster_load(Forecaster *forecaster, const World *world, Fields *fields,
                     ForecastSight *sees);
/* For any Command but COMMAND_AUTO. One that cannot be carried out is a wait, as in a script. */
bool forecast_command(Forecaster *forecaster, Command command, Forecast *forecast);
/* What the command itself does, before the monsters move. */
bool forecast_impacts(Forecaster *forecaster, Command command, Impacts *impacts);
/* What a living monster does if the player waits. The list is empty if it was cut off. These share
 * one Limit, so ask first about the monsters that matter most. */
bool forecast_deeds(Forecaster *forecaster, ActorId id, Deeds *deeds);

#endif
