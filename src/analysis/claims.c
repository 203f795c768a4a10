/* Plays one game of an [expect] section through the real engine, and judges its claims. */
#include "analysis/claims.h"

#include "analysis/conduct.h"
#include "analysis/cost.h"
#include "analysis/stuck.h"
#include "base/array.h"
#include "turn/turn.h"

#include <inttypes.h>
#include <stdlib.h>

/* What a claim about conduct has seen of the moves that it is about. */
typedef struct {
    bool has_seen_move;
    bool
        is_decided; /* by a move that did as a `by` or a `never` says, or not as an `always` does */
    MoveConduct move; /* that one, or else the latest */
} Watch;

typedef struct {
    const Expectation *expectation;
    World *world;
    Fields *fields;
    CostMeter meter;
    Stuck stuck;
    bool *has_hit; /* by id, for the first `hit_count`; it grows as actors are born */
    size_t hit_count, hit_capacity;
    KindSet kinds_that_hit; /* as they were at the time, since an actor may morph afterwards */
    bool is_settled[EXPECT_MOST_CLAIMS];
    Watch watches[EXPECT_MOST_CLAIMS];
    bool failed;
} Playing;

static bool note_hit(Playing *run, ActorId id) {
    if (id >= run->hit_count) {
        bool *flags = array_extend(run->has_hit, &run->hit_count, &run->hit_capacity,
                                   (size_t)id + 1, sizeof *flags);
        if (!flags)
            return false;
        run->has_hit = flags;
    }
    run->has_hit[id] = true;
    run->kinds_that_hit |= kind_bit(run->world->actors[id].kind);
    return true;
}

static bool is_about(const Claim *claim, const World *world, ActorId id) {
    return claim->id != NO_ACTOR
               ? id == claim->id
               : claim->kind == KIND_NONE || claim->kind == world->actors[id].kind;
}

/* A `when` is read as the actor's own lines were: just before its move, in the turn being played.
 */
static bool is_watching(const Claim *claim, const Playing *run, ActorId id) {
    World during_turn = *run->world;
    const Kind *asker = claim->conditions[during_turn.actors[id].kind];
    during_turn.turn++;
    return during_turn.turn >= claim->first_turn && is_about(claim, run->world, id) &&
           (!claim->has_when || (asker && decide_condition(&during_turn, run->fields, id, asker)));
}

static void watch_move(Playing *run, const Decision *decision) {
    const ActorId id = decision->self.id;
    if (decision->moves == 0 || !world_is_alive(run->world, id))
        return;
    for (size_t i = 0; i < run->expectation->claim_count; i++) {
        const Claim *claim = &run->expectation->claims[i];
        Watch *watch = &run->watches[i];
        if (claim->type != CLAIM_CONDUCT || run->is_settled[i] || watch->is_decided ||
            !is_watching(claim, run, id))
            continue;
        watch->has_seen_move = true;
        watch->move = conduct_of(run->world, run->fields, decision);
        watch->is_decided =
            conduct_includes(&watch->move, claim->conduct) != (claim->when == WHEN_THROUGHOUT);
    }
}

static void see(void *context, const Decision *decision) {
    Playing *run = context;
    run->failed |= !stuck_see(&run->stuck, decision) ||
                   (decision_victim(decision) && !note_hit(run, decision->self.id));
    watch_move(run, decision);
}

static void see_trigger(void *context, const Decision *decision) {
    Playing *run = context;
    cost_meter_see_trigger(&run->meter, decision);
}

/* A condition about the game must have a reader, even once the player or everyone has died. */
static bool reads_when_dead(const Claim *claim, const World *world) {
    return claim->is_about_game && (claim->kind == KIND_PLAYER || !world->census.living_kinds);
}

static bool is_true_of(const Claim *claim, const Playing *run, ActorId id) {
    const World *world = run->world;
    const Actor *actor = &world->actors[id];
    const bool is_alive = world_is_alive(world, id);
    const Kind *asker = claim->conditions[actor->kind];
    switch (claim->type) {
    case CLAIM_HAS_HIT:
        return claim->id != NO_ACTOR && id < run->hit_count && run->has_hit[id];
    case CLAIM_DEAD:
        return !is_alive && !actor->has_vanished;
    case CLAIM_VANISHED:
        return actor->has_vanished;
    case CLAIM_AT:
        return is_alive && pos_equals(actor->pos, claim->cell);
    case CLAIM_STUCK:
        return is_alive && stuck_cycle(&run->stuck, id) > 0;
    default:
        return (is_alive || reads_when_dead(claim, world)) && asker &&
               decide_condition(world, run->fields, id, asker);
    }
}

/* Leaves in `witness` an actor of whom it is true, or else the first that it is about. */
static bool is_true(const Claim *claim, const Playing *run, ActorId *witness) {
    *witness = NO_ACTOR;
    if (claim->type == CLAIM_STATUS)
        return run->world->status == claim->status;
    for (ActorId id = 0; id < run->world->actor_count; id++) {
        if (!is_about(claim, run->world, id))
            continue;
        const bool holds = is_true_of(claim, run, id);
        if (holds || *witness == NO_ACTOR)
            *witness = id;
        if (holds)
            return true;
    }
    return claim->type == CLAIM_HAS_HIT && claim->id == NO_ACTOR &&
           (run->kinds_that_hit & kind_bit(claim->kind));
}

static void describe_state(const Claim *claim, const World *world, ActorId witness, Buffer *found) {
    buffer_printf(found, "the game is %s", STATUS_NAMES[world->status]);
    if (witness == NO_ACTOR) {
        if (claim->id != NO_ACTOR || claim->kind != KIND_NONE)
            buffer_add(found, ", and there is no such actor");
        return;
    }
    const Actor *actor = &world->actors[witness];
    const Kind *kind = world_kind_of(world, witness);
    buffer_printf(found, ", and %s #%" PRIu32 " is at %" PRId32 ",%" PRId32 " with %" PRId32 " HP",
                  kind->name, witness, actor->pos.x, actor->pos.y, actor->hp);
    if (actor->has_vanished)
        buffer_add(found, ", having vanished");
    if (kind_has_modes(kind))
        buffer_printf(found, ", in mode %s", kind_mode_name(kind, actor->memory[MEMORY_MODE]));
}

static void describe_conduct(const Claim *claim, const Watch *watch, Buffer *found) {
    if (!watch->has_seen_move) {
        buffer_add(found, claim->has_when ? "it never had a move with that condition true"
                                          : "it had no move in those turns");
        return;
    }
    buffer_add(found,
               watch->is_decided || claim->when == WHEN_AT ? "" : "it had not; in its last move, ");
    conduct_describe(&watch->move, found);
}

/* What is known of a claim after a turn. */
typedef struct {
    bool is_settled, holds;
    ActorId witness; /* as is_true gives it */
} Finding;

/* A game that has ended stays as it ended, so its last state stands for any later turn. */
static Finding find_state(const Claim *claim, const Playing *run, bool is_due) {
    Finding finding = {.witness = NO_ACTOR};
    if (run->world->turn < claim->first_turn && !is_due)
        return finding;
    finding.holds = is_true(claim, run, &finding.witness) != (claim->when == WHEN_NEVER);
    finding.is_settled = is_due || finding.holds == (claim->when == WHEN_BY);
    return finding;
}

/* An `always` with no `when` fails if there was no move at all, or it would hold for the dead. */
static Finding find_conduct(const Claim *claim, const Watch *watch, bool is_due) {
    const bool holds = claim->when <= WHEN_AT ? watch->is_decided
                       : claim->when == WHEN_NEVER
                           ? !watch->is_decided
                           : !watch->is_decided && (watch->has_seen_move || claim->has_when);
    return (Finding){is_due || watch->is_decided, holds, NO_ACTOR};
}

/* True once the claim is settled, either way. */
static bool judge(Playing *run, size_t index, bool is_last, ClaimResult *result) {
    const Claim *claim = &run->expectation->claims[index];
    const World *world = run->world;
    const bool is_due = is_last || world->turn == claim->last_turn;
    const Finding finding = claim->type == CLAIM_CONDUCT
                                ? find_conduct(claim, &run->watches[index], is_due)
                                : find_state(claim, run, is_due);
    if (fields_have_failed(run->fields))
        return false; /* the finding may be wrong, and the caller gives up */
    if (!finding.is_settled || finding.holds || result->failures++ > 0)
        return finding.is_settled;
    Buffer found = {0};
    if (claim->type == CLAIM_CONDUCT)
        describe_conduct(claim, &run->watches[index], &found);
    else
        describe_state(claim, world, finding.witness, &found);
    result->seed = world->scenario->seed;
    result->turn = world->turn;
    text_copy(result->found, sizeof result->found, buffer_span(&found));
    run->failed |= found.failed;
    buffer_free(&found);
    return true;
}

/* Returns whether any claim is still open. */
static bool judge_all(Playing *run, ClaimResult *results) {
    const bool is_last =
        run->world->status != STATUS_RUNNING || run->world->turn >= run->expectation->turns;
    bool is_open = false;
    for (size_t i = 0; i < run->expectation->claim_count; i++) {
        run->is_settled[i] = run->is_settled[i] || judge(run, i, is_last, &results[i]);
        is_open |= !run->is_settled[i];
    }
    run->failed |= fields_have_failed(run->fields);
    return is_open;
}

static ClaimsEnd play(Playing *run, bool is_metered, Effects *effects, ClaimResult *results) {
    const Expectation *expectation = run->expectation;
    const Observer observer = {see, run, .see_trigger = is_metered ? see_trigger : NULL};
    World *world = run->world;
    while (!run->failed && judge_all(run, results) && !run->failed) {
        const CostVerdict cost =
            is_metered ? cost_meter_admit_turn(&run->meter, world, effects) : COST_FITS;
        if (cost != COST_FITS)
            return cost == COST_TOO_HIGH ? CLAIMS_TOO_COSTLY : CLAIMS_ABANDONED;
        const Command command = expectation_command(expectation, world->turn);
        work_report(fields_work(run->fields), "turns", world->turn, expectation->turns);
        if (!cost_meter_count_turn(&run->meter, world, fields_work(run->fields)) ||
            !turn_play(world, run->fields, command, effects, observer))
            return CLAIMS_ABANDONED;
    }
    return run->failed ? CLAIMS_ABANDONED : CLAIMS_JUDGED;
}

ClaimsEnd claims_play(const Scenario *game, const Expectation *expectation, Fields *fields,
                      bool is_metered, ClaimResult *results) {
    Playing run = {expectation, turn_first_with_work(game, fields_work(fields)), fields,
                   .meter = cost_meter_begin(game)};
    Effects effects = {0};
    const ClaimsEnd end = run.world ? play(&run, is_metered, &effects, results) : CLAIMS_ABANDONED;
    effects_free(&effects);
    cost_meter_free(&run.meter);
    stuck_free(&run.stuck);
    free(run.has_hit);
    world_free(run.world);
    return end;
}
