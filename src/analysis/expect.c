/* Plays the games that a map's [expect] sections describe, through the real engine. */
#include "analysis/expect.h"

#include "analysis/lint.h"
#include "analysis/stuck.h"
#include "base/array.h"
#include "load/rules/read_expect.h"
#include "turn/turn.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    World *world;
    Fields *fields;
    Stuck stuck;
    bool *has_hit; /* by id, for the first `hit_count`; it grows as actors are born */
    size_t hit_count, hit_capacity;
    KindSet kinds_that_hit; /* as they were at the time, since an actor may morph afterwards */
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

static void see(void *context, const Decision *decision) {
    Playing *run = context;
    run->failed |= !stuck_see(&run->stuck, decision) ||
                   (decision_victim(decision) && !note_hit(run, decision->self.id));
}

static bool is_about(const Claim *claim, const World *world, ActorId id) {
    return claim->id != NO_ACTOR
               ? id == claim->id
               : claim->kind == KIND_NONE || claim->kind == world->actors[id].kind;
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

static void report_failure(const Claim *claim, const World *world, ActorId witness,
                           Report *report) {
    Buffer found = {0};
    buffer_printf(&found, "the game is %s", STATUS_NAMES[world->status]);
    if (witness == NO_ACTOR && (claim->id != NO_ACTOR || claim->kind != KIND_NONE))
        buffer_add(&found, ", and there is no such actor");
    if (witness != NO_ACTOR) {
        const Actor *actor = &world->actors[witness];
        const Kind *kind = world_kind_of(world, witness);
        buffer_printf(&found,
                      ", and %s #%" PRIu32 " is at %" PRId32 ",%" PRId32 " with %" PRId32 " HP",
                      kind->name, witness, actor->pos.x, actor->pos.y, actor->hp);
        if (actor->has_vanished)
            buffer_add(&found, ", having vanished");
        if (kind_has_modes(kind))
            buffer_printf(&found, ", in mode %s", kind_mode_name(kind, actor->memory[MEMORY_MODE]));
    }
    report_error(report, claim->place, "this expectation fails on turn %" PRIu32, world->turn);
    report_fix(report, "with seed %" PRIu64 ", %s", world->scenario->seed, buffer_text(&found));
    buffer_free(&found);
}

/* True once the claim is settled, either way. A game that has ended stays as it ended. */
static bool judge(const Claim *claim, const Playing *run, bool is_last, Report *report) {
    const bool is_due = is_last || (claim->when <= WHEN_AT && run->world->turn == claim->turn);
    if (claim->when == WHEN_AT && !is_due)
        return false;
    ActorId witness;
    const bool as_wanted = is_true(claim, run, &witness) != (claim->when == WHEN_NEVER);
    const bool settled = is_due || as_wanted == (claim->when == WHEN_BY);
    if (fields_have_failed(run->fields))
        return false; /* the answer may be wrong, and the caller gives up */
    if (settled && !as_wanted)
        report_failure(claim, run->world, witness, report);
    return settled;
}

static bool play(const Expectation *expectation, Playing *run, Report *report) {
    World *world = run->world;
    bool settled[EXPECT_MOST_CLAIMS] = {false};
    Effects effects = {0};
    for (size_t open = expectation->claim_count; !run->failed;) {
        const bool is_last = world->status != STATUS_RUNNING || world->turn >= expectation->turns;
        for (size_t i = 0; i < expectation->claim_count; i++) {
            if (!settled[i] && judge(&expectation->claims[i], run, is_last, report)) {
                settled[i] = true;
                open--;
            }
        }
        run->failed = fields_have_failed(run->fields);
        if (open == 0 || run->failed)
            break;
        const Command command = world->turn < expectation->command_count
                                    ? expectation->commands[world->turn]
                                    : COMMAND_AUTO;
        work_report(fields_work(run->fields), "turns", world->turn, expectation->turns);
        if (!turn_play(world, run->fields, command, &effects, (Observer){see, .context = run}))
            run->failed = true;
    }
    effects_free(&effects);
    return !run->failed;
}

/* A game tracks headings, scent and the like only where its rules read them. This gives a copy of
 * the rules that also tracks what the claims read, or NULL when memory runs out. */
static Rulebook *rules_for_claims(const Rulebook *rules, const Expectation *expectation) {
    Rulebook *copy = rulebook_copy(rules);
    if (!copy)
        return NULL;
    for (size_t i = 0; i < expectation->claim_count; i++)
        for (KindId id = 0; id < KIND_COUNT; id++)
            if (expectation->claims[i].conditions[id])
                copy->kinds[id]->needs |= expectation->claims[i].conditions[id]->needs;
    rulebook_settle(copy);
    return copy;
}

/* A condition is never true of the dead, so `never: player hp = 0` passes whatever happens. */
static void warn_if_cannot_fail(const Claim *claim, Report *report) {
    if (claim->when != WHEN_NEVER || claim->type != CLAIM_CONDITION ||
        (claim->is_about_game && claim->kind == KIND_PLAYER))
        return;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (claim->conditions[id] && lint_condition_can_hold(claim->conditions[id]))
            return;
    report_warning(report, claim->place,
                   "this expectation can never fail: its condition is false for all who live");
    report_fix(report,
               "no condition holds for the dead; write 'never: player is dead' or the like");
}

/* False if the game could not be played as far as its claims. */
static bool check_one(const Scenario *scenario, const Expectation *expectation, Fields *fields,
                      Report *report) {
    for (size_t i = 0; i < expectation->claim_count; i++)
        warn_if_cannot_fail(&expectation->claims[i], report);
    Scenario game = *scenario; /* it borrows all but its rules */
    game.seed = expectation->seed;
    game.rules = rules_for_claims(scenario->rules, expectation);
    Playing run = {.fields = fields};
    if (game.rules && fields)
        run.world = turn_first_with_work(&game, fields_work(fields));
    const bool played = run.world && play(expectation, &run, report);
    stuck_free(&run.stuck);
    free(run.has_hit);
    world_free(run.world);
    rulebook_free(game.rules);
    return played;
}

size_t expect_check(const Scenario *scenario, Work *work, Report *report) {
    Span rest = buffer_span(&scenario->expectations);
    Fields *fields = rest.length > 0 ? fields_new(&scenario->grid) : NULL;
    if (fields)
        fields_set_work(fields, work);
    Expectation expectation;
    bool played = true;
    size_t met = 0;
    for (size_t errors = report->errors;
         played && errors < REPORT_CAPACITY && expect_read(scenario, &rest, &expectation, report);
         errors = report->errors) {
        if (report->errors == errors) {
            played = check_one(scenario, &expectation, fields, report);
            met += played ? expectation.claim_count - (report->errors - errors) : 0;
        }
        expectation_free(&expectation);
    }
    if (!played && work_is_stopped(work))
        report_error(report, place_of_file(scenario->origin.file),
                     "the check of its expectations was stopped");
    else if (!played)
        report_no_memory(report);
    fields_free(fields);
    return met;
}
