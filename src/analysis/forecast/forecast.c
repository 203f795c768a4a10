/* Plays the next turn under every combination of rolls, and gathers what comes of it.
 *
 * The search is depth first, an actor at a time. A Journal undoes each actor's turn, so cases that
 * differ only in a late roll share all the moves before it. */
#include "analysis/forecast/forecast.h"

#include "analysis/forecast/movers.h"
#include "base/int.h"
#include "turn/mind.h"
#include "turn/turn.h"
#include "world/journal.h"
#include "world/snapshot.h"

#include <assert.h>
#include <stdlib.h>

_Static_assert((int)FORECAST_MOST_PLAYS <= (int)MOVERS_MOST, "the list of movers is too short");

struct Forecaster {
    World *world; /* the copy */
    Fields *fields;
    Rulebook rules; /* a shallow copy, whose goal may be changed in fog */
    bool in_fog;
    bool may_win_unseen; /* the goal reads monsters that are out of sight */
    Limit deed_plays;
    DiceRig rig;
    Journal journal;
    Movers movers;
};

/* What has happened so far in the case that is being played. */
typedef struct {
    int32_t loss;
    Deed deed; /* of the subject */
} Case;

/* One forecast in the making. */
typedef struct {
    Forecaster *forecaster;
    ActorId subject;       /* the monster whose Deeds are wanted, or NO_ACTOR */
    ActorId first_newborn; /* the lowest id that was not in use when the turn began */
    ActorId mover;
    Case now;
    Limit plays;     /* of monsters */
    bool is_cut_off; /* the cases that follow this move of the player's are not all being played */
    bool has_failed;
    bool has_acted;  /* in some case, the player has taken the step or used the ability */
    bool has_result; /* `forecast` holds at least one case */
    Forecast forecast;
    Deeds deeds;
    Impacts *impacts; /* or NULL */
} Query;

Forecaster *forecaster_new(const Scenario *scenario) {
    Forecaster *forecaster = calloc(1, sizeof *forecaster);
    if (forecaster)
        forecaster->world = world_new(scenario);
    if (!forecaster || !forecaster->world) {
        free(forecaster);
        return NULL;
    }
    forecaster->world->rig = &forecaster->rig;
    return forecaster;
}

void forecaster_free(Forecaster *forecaster) {
    if (!forecaster)
        return;
    world_free(forecaster->world);
    journal_free(&forecaster->journal);
    free(forecaster);
}

/* Takes out the monsters that the player cannot see, and any goal that their absence would meet. */
static void hide_unseen(Forecaster *forecaster, const World *real, ForecastSight *sees) {
    Rulebook *rules = &forecaster->rules;
    FOR_EACH_LIVING (real, id)
        if (id != world_player(real) && !sees(real, real->actors[id].pos))
            effect_apply(forecaster->world, &(Effect){EFFECT_VANISH, .actor = id});
    forecaster->may_win_unseen =
        rules->goal == GOAL_WHEN &&
        (rules->kinds[KIND_PLAYER]->commanded_traits.horizons & 1U << HORIZON_ANYWHERE);
    if (rules->goal == GOAL_SLAY || forecaster->may_win_unseen)
        rules->goal = GOAL_NONE;
}

bool forecaster_load(Forecaster *forecaster, const World *world, Fields *fields,
                     ForecastSight *sees) {
    assert(world->status == STATUS_RUNNING && world_player(world) != NO_ACTOR);
    if (!world_copy(forecaster->world, world) ||
        !world_reserve_slots(forecaster->world, world->rules->slot_count))
        return false;
    forecaster->rules = *world->rules;
    forecaster->world->rules = &forecaster->rules;
    forecaster->fields = fields;
    forecaster->deed_plays = (Limit){.most = FORECAST_MOST_ALL_DEED_PLAYS};
    forecaster->in_fog = sees != NULL;
    forecaster->may_win_unseen = false;
    if (sees)
        hide_unseen(forecaster, world, sees);
    return true;
}

/* A reload can leave the player with more than its max-hp. */
static int32_t greatest_loss(const World *world) {
    return int_max(world->rules->kinds[KIND_PLAYER]->max_hp, world->actors[world_player(world)].hp);
}

/* Takes in one case, or a bound on many. */
static void add_result(Query *query, Forecast more) {
    Forecast *all = &query->forecast;
    if (!query->has_result) {
        *all = more;
        query->has_result = true;
        return;
    }
    all->least = int_min(all->least, more.least);
    if (all->least_if_hurt == 0 ||
        (more.least_if_hurt > 0 && more.least_if_hurt < all->least_if_hurt))
        all->least_if_hurt = more.least_if_hurt;
    all->most = int_max(all->most, more.most);
    all->may_die |= more.may_die;
    all->must_die &= more.must_die;
    all->is_cut_off |= more.is_cut_off;
    all->odds_of_loss += more.odds_of_loss;
    all->odds_of_death += more.odds_of_death;
}

static void add_case(Query *query) {
    const World *world = query->forecaster->world;
    const Odds odds = dice_rig_odds(&query->forecaster->rig);
    const int32_t loss = query->now.loss;
    const bool dies = !world_is_alive(world, world_player(world));
    add_result(query, (Forecast){.least = loss,
                                 .most = loss,
                                 .least_if_hurt = loss,
                                 .may_die = dies,
                                 .must_die = dies,
                                 .odds_of_loss = loss > 0 ? odds : 0,
                                 .odds_of_death = dies ? odds : 0});
    query->now.deed.odds = odds;
    if (query->subject != NO_ACTOR && !deeds_add(&query->deeds, query->now.deed))
        query->is_cut_off = true;
}

/* Stands for all the cases in which the player loses up to `damage` more than it has so far. */
static void add_bound(Query *query, int32_t loss, int32_t damage) {
    const World *world = query->forecaster->world;
    const int32_t hp = world->actors[world_player(world)].hp;
    const int64_t more = damage == REACH_UNBOUNDED ? damage : int_min(damage, hp);
    add_result(query, (Forecast){loss, int_saturate(loss + more), .may_die = damage >= hp,
                                 .is_cut_off = true});
}

static bool note_effect(void *context, const Effect *effect) {
    Query *query = context;
    const World *world = query->forecaster->world;
    if (effect_hp_target(effect) == world_player(world) && effect->hp < effect->hp_before)
        query->now.loss = int_saturate((int64_t)query->now.loss + effect->hp_before - effect->hp);
    if (query->mover == query->subject)
        deed_note(&query->now.deed, world, query->mover, effect);
    if (query->impacts)
        impacts_note(query->impacts, world, effect);
    return journal_note(&query->forecaster->journal, world, effect);
}

static void note_decision(void *context, const Decision *decision) {
    Query *query = context;
    if (decision->commanded) {
        query->has_acted |= decision->used_ability || decision->chosen != DIR_STAY;
    } else if (query->forecaster->in_fog) {
        /* A line that may read anyone might have read someone unseen, so its answer is not known.
         */
        query->is_cut_off |= decision->bookmark.index > decision->self.kind->near_line_count;
    }
}

/* Plays all of one actor's moves. Returns whether the game goes on. */
static bool play_actor(Query *query, ActorId id, Command command) {
    Forecaster *forecaster = query->forecaster;
    const Stage stage = {forecaster->world, forecaster->fields,
                         (Observer){.see = note_decision, .context = query}, note_effect, query};
    query->mover = id;
    if (id == query->subject)
        query->now.deed.type = mind_moves(stage.world, id) > 0 ? DEED_STAYS : DEED_SKIPS;
    query->has_failed |= !turn_stage_actor(&stage, id, command);
    const bool goes_on = judge_move(stage.world, stage.fields) == STATUS_RUNNING;
    query->is_cut_off |= forecaster->rig.is_overloaded;
    return goes_on;
}

static bool must_stop(const Query *query) {
    return query->is_cut_off || query->has_failed;
}

/* Plays every case of the monsters' moves from one place in the list on. It leaves their Effects
 * for the caller to undo, and calls itself only where the dice give a choice. */
static void play_monsters(Query *query, size_t index) {
    Forecaster *forecaster = query->forecaster;
    const size_t mark = forecaster->rig.count;
    for (; index < forecaster->movers.count; index++) {
        const ActorId id = movers_id(&forecaster->movers, index);
        const size_t effects = forecaster->journal.count;
        const Case before = query->now;
        if (!world_is_alive(forecaster->world, id))
            continue;
        bool goes_on = play_actor(query, id, COMMAND_WAIT);
        query->is_cut_off |= !limit_spend(&query->plays, 1);
        if (forecaster->rig.count == mark && goes_on && !must_stop(query))
            continue;
        while (!must_stop(query)) {
            play_monsters(query, goes_on ? index + 1 : forecaster->movers.count);
            if (must_stop(query) || !dice_rig_next(&forecaster->rig, mark))
                break;
            journal_undo(&forecaster->journal, forecaster->world, effects);
            query->now = before;
            goes_on = play_actor(query, id, COMMAND_WAIT);
            query->is_cut_off |= !limit_spend(&query->plays, 1);
        }
        dice_rig_forget(&forecaster->rig, mark);
        return;
    }
    add_case(query);
}

/* Goes on from one way that the player's own move could turn out. */
static void play_replies(Query *query) {
    Forecaster *forecaster = query->forecaster;
    const size_t effects = forecaster->journal.count;
    const int32_t loss = query->now.loss;
    const Reach reach = reach_of(forecaster->world);
    movers_choose(&forecaster->movers, &reach, query->first_newborn, query->subject,
                  (size_t)query->plays.most);
    query->is_cut_off = forecaster->movers.is_cut_off;
    if (!query->is_cut_off)
        play_monsters(query, 0);
    journal_undo(&forecaster->journal, forecaster->world, effects);
    if (query->is_cut_off ||
        (forecaster->may_win_unseen && query->subject == NO_ACTOR && forecaster->movers.count > 0))
        add_bound(query, loss, query->subject == NO_ACTOR ? reach_most_damage(&reach) : 0);
}

static bool play_turn(Query *query, Command command) {
    Forecaster *forecaster = query->forecaster;
    World *world = forecaster->world;
    Limit plays = {.most = FORECAST_MOST_PLAYER_PLAYS};
    bool is_known = true; /* every way that the player's own move could turn out */
    query->first_newborn = world->actor_count;
    dice_rig_forget(&forecaster->rig, 0);
    do {
        query->now = (Case){0};
        query->is_cut_off = forecaster->rig.is_overloaded = false;
        const bool goes_on = play_actor(query, world_player(world), command);
        is_known = limit_spend(&plays, 1) && !must_stop(query);
        if (is_known && goes_on)
            play_replies(query);
        else if (is_known)
            add_case(query);
        journal_undo(&forecaster->journal, world, 0);
    } while (is_known && !query->has_failed && dice_rig_next(&forecaster->rig, 0));
    if (!is_known) {
        add_bound(query, 0, REACH_UNBOUNDED);
        query->has_acted = true;
    }
    return !query->has_failed && !fields_have_failed(forecaster->fields);
}

bool forecast_command(Forecaster *forecaster, Command command, Forecast *forecast) {
    assert(command != COMMAND_AUTO);
    Query query = {forecaster, .subject = NO_ACTOR, .plays.most = FORECAST_MOST_PLAYS};
    const bool ok = play_turn(&query, command);
    *forecast = query.forecast;
    forecast->is_idle = command != COMMAND_WAIT && !query.has_acted;
    forecast->least = int_min(forecast->least, greatest_loss(forecaster->world));
    forecast->most = int_min(forecast->most, greatest_loss(forecaster->world));
    if (forecast->is_cut_off)
        forecast->odds_of_loss = forecast->odds_of_death = 0;
    forecast->least_if_hurt =
        forecast->is_cut_off ? 0 : int_min(forecast->least_if_hurt, forecast->most);
    return ok;
}

bool forecast_impacts(Forecaster *forecaster, Command command, Impacts *impacts) {
    Query query = {forecaster, .subject = NO_ACTOR, .impacts = impacts};
    *impacts = (Impacts){0};
    dice_rig_forget(&forecaster->rig, 0);
    forecaster->rig.is_overloaded = false;
    play_actor(&query, world_player(forecaster->world), command);
    if (forecaster->rig.count > 0 || forecaster->rig.is_overloaded || query.has_failed)
        *impacts = (Impacts){.is_up_to_dice = true};
    impacts_finish(impacts, forecaster->world);
    journal_undo(&forecaster->journal, forecaster->world, 0);
    return !query.has_failed && !fields_have_failed(forecaster->fields);
}

bool forecast_deeds(Forecaster *forecaster, ActorId id, Deeds *deeds) {
    Limit *shared = &forecaster->deed_plays;
    Query query = {forecaster, .subject = id,
                   .plays.most = int_least(FORECAST_MOST_DEED_PLAYS, shared->most - shared->spent)};
    const bool ok = play_turn(&query, COMMAND_WAIT);
    limit_spend(shared, query.plays.spent);
    *deeds = query.deeds;
    if (query.forecast.is_cut_off)
        deeds->count = 0;
    return ok;
}
