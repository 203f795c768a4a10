/* Plays one seating of two answers on each of a contest's seeds. */
#include "contest/pairing.h"

#include "analysis/cost.h"
#include "rules/traits.h"
#include "turn/turn.h"

static GameResult win_for(size_t seat) {
    return seat == 0 ? FIRST_SEAT_WON : SECOND_SEAT_WON;
}

/* A seat is out when all who were on its team are gone, or when the player in the other seat has
 * met the map's goal. A player who has died is out, whatever allies are left. */
static bool is_out(const World *world, size_t seat) {
    const KindId kind = world->rules->seats.kinds[seat];
    const KindId rival = world->rules->seats.kinds[1 - seat];
    const KindSet team = ~world->rules->enemies[kind];
    if (kind == KIND_PLAYER)
        return world->status == STATUS_LOST;
    if (rival == KIND_PLAYER)
        return world->status == STATUS_WON;
    return (world->census.ever_kinds & team) && !(world->census.living_kinds & team);
}

static void see_trigger(void *context, const Decision *decision) {
    cost_meter_see_trigger(context, decision);
}

/* False if it was abandoned. */
static bool play_turns(World *world, Fields *fields, uint32_t turns, PairingGame *game,
                       GameResult *result) {
    CostMeter meter = cost_meter_begin(world->scenario);
    const Observer observer = {.context = &meter, .see_trigger = see_trigger};
    Effects effects = {0};
    CostVerdict cost = COST_FITS;
    bool ok = true;
    while (ok && world->status == STATUS_RUNNING && world->turn < turns && !is_out(world, 0) &&
           !is_out(world, 1) &&
           (cost = cost_meter_admit_turn(&meter, world, &effects)) == COST_FITS)
        ok = cost_meter_count_turn(&meter, world, fields_work(fields)) &&
             turn_play(world, fields, COMMAND_AUTO, &effects, observer);
    *game = (PairingGame){world->scenario->seed, world->hash, world->turn, cost == COST_TOO_HIGH};
    if (game->is_forfeit)
        *result = win_for(1 - meter.culprit);
    else if (is_out(world, 0) == is_out(world, 1))
        *result = SEATS_DREW;
    else
        *result = win_for(is_out(world, 0) ? 1 : 0);
    effects_free(&effects);
    cost_meter_free(&meter);
    return ok && cost != COST_NO_MEMORY;
}

/* Where no rule rolls the dice, every seed gives the same game, and one is played for all. */
static bool play_seeds(const ContestSetup *setup, const Scenario *seated, Fields *fields,
                       Pairing *pairing) {
    const Traits traits = traits_of_kinds(seated->rules, scenario_kinds(seated), false);
    const uint32_t alike = traits.reads & READS_DICE ? 1 : setup->runs;
    Scenario scenario = *seated; /* it borrows all but its seed */
    for (uint32_t run = 0; run < setup->runs; run += alike) {
        scenario.seed = seated->seed + run;
        World *world = turn_first_with_work(&scenario, fields_work(fields));
        PairingGame game;
        GameResult result;
        const bool played = world && work_poll(fields_work(fields)) &&
                            play_turns(world, fields, setup->turns, &game, &result);
        world_free(world);
        if (!played)
            return false;
        if (pairing->counts[result] == 0)
            pairing->examples[result] = game;
        pairing->counts[result] += alike;
    }
    return true;
}

ContestEnd contest_play(const Contest *contest, const Source answers[MOST_SEATS], Fields *fields,
                        Pairing *pairing, Report *report) {
    *pairing = (Pairing){0};
    Scenario *seated = contest_seat(contest, answers, report);
    if (!seated)
        return CONTEST_REFUSED;
    Fields *played_on = contest_fields(contest, seated, fields);
    const bool played = played_on && play_seeds(&contest->setup, seated, played_on, pairing);
    if (played_on != fields)
        fields_free(played_on);
    scenario_free(seated);
    if (played)
        return CONTEST_DONE;
    *pairing = (Pairing){0};
    return contest_give_up(fields, report);
}

void standing_add(Standing *standing, const Pairing *pairing, size_t seat) {
    standing->won += pairing->counts[win_for(seat)];
    standing->lost += pairing->counts[win_for(1 - seat)];
    standing->drawn += pairing->counts[SEATS_DREW];
}
