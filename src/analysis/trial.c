/* Plays one game of a trial on autopilot, and measures it. */
#include "analysis/trial.h"

#include "base/array.h"
#include "load/populate.h"

#include <stdlib.h>

void trial_player_free(TrialPlayer *player) {
    effects_free(&player->effects);
    stuck_free(&player->stuck);
    free(player->was_stuck);
    free(player->cells);
}

KindId trial_team(const Rulebook *rules, KindId kind) {
    KindId first = 0;
    while (!rules->kinds[first] || (rules->enemies[kind] & kind_bit(first)))
        first++;
    return first;
}

KindId trial_home_team(const Scenario *scenario) {
    return scenario->start_count ? trial_team(scenario->rules, scenario->starts[0].kind)
                                 : KIND_NONE;
}

/* Places the actors again for a new seed, as the loader would. `game` is a shallow copy of the
 * scenario, and gets its own array of starts. */
static bool spawn_again(Scenario *game, const TrialSetup *setup, Report *report) {
    game->starts = NULL;
    game->start_count = 0;
    Populator populator;
    bool ok = populate_begin(&populator, game, report);
    for (size_t i = 0; ok && i < setup->unspawned->start_count; i++)
        ok = populate_place(&populator, (Placement){.start = setup->unspawned->starts[i],
                                                    .place = place_of_file(game->origin.file)});
    for (size_t i = 0; ok && i < setup->spawns.count; i++)
        ok = populate_spawn(&populator, place_of_option("--spawn", setup->spawns.items[i]));
    populate_end(&populator);
    return ok;
}

static bool flag_stuck(TrialPlayer *player, ActorId id) {
    const size_t needed = (size_t)id + 1;
    if (needed > player->flags) {
        bool *flags = array_extend(player->was_stuck, &player->flags, &player->flag_capacity,
                                   needed, sizeof *flags);
        if (!flags)
            return false;
        player->was_stuck = flags;
    }
    player->was_stuck[id] = true;
    return true;
}

static void see(void *context, const Decision *decision) {
    TrialPlayer *player = context;
    const ActorId id = decision->self.id;
    if (decision->self.kind->glyph == kind_glyph(KIND_PLAYER))
        return;
    if (!stuck_see(&player->stuck, decision) ||
        (stuck_cycle(&player->stuck, id) && !flag_stuck(player, id)))
        player->out_of_memory = true;
}

/* Each Effect holds the kinds as they were at the time, which a morph may since have changed. */
static void measure_damage(const Scenario *game, const Effects *effects, Run *run) {
    const KindSet enemies = game->start_count ? game->rules->enemies[game->starts[0].kind] : 0;
    for (size_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        run->reached_limit |= effect->type == EFFECT_LIMIT;
        if (effect_hp_target(effect) == NO_ACTOR || effect->hp >= effect->hp_before)
            continue;
        const bool has_victim = EFFECTS[effect->type].fields & USES_VICTIM;
        const uint64_t loss = (uint64_t)(effect->hp_before - effect->hp);
        if (!(enemies & kind_bit(has_victim ? effect->victim_kind : effect->actor_kind)))
            run->taken += loss;
        else if (!(enemies & kind_bit(effect->actor_kind)))
            run->dealt += loss;
    }
}

/* Notes where an actor now is. False when memory runs out. */
static bool track_cell(TrialPlayer *player, ActorId id, Pos cell) {
    Pos *cells =
        array_reserve(player->cells, &player->cell_capacity, (size_t)id + 1, sizeof *cells);
    if (!cells)
        return false;
    player->cells = cells;
    cells[id] = cell;
    return true;
}

/* Follows the actors through the turn, because one that dies may be revived and moved before the
 * turn ends. False when memory runs out. */
static bool measure_heat(TrialPlayer *player, const Grid *grid, Heat *heat) {
    for (size_t i = 0; i < player->effects.count; i++) {
        const Effect *effect = &player->effects.items[i];
        const ActorId placed = effect_placed_actor(effect);
        const ActorId hp_target = effect_hp_target(effect);
        if (placed != NO_ACTOR) {
            if (!track_cell(player, placed, effect->pos))
                return false;
            heat[grid_index(grid, effect->pos)].steps += effect->type != EFFECT_SPAWN;
        } else if (effect->type == EFFECT_SWAP) {
            const Pos left = player->cells[effect->actor];
            player->cells[effect->actor] = player->cells[effect->victim];
            player->cells[effect->victim] = left;
            heat[grid_index(grid, player->cells[effect->actor])].steps++;
            heat[grid_index(grid, left)].steps++;
        } else if (hp_target != NO_ACTOR && effect->hp == 0 && effect->hp_before > 0) {
            heat[grid_index(grid, player->cells[hp_target])].deaths++;
        }
    }
    return true;
}

static void measure_end(const TrialPlayer *player, const World *world, Run *run) {
    run->hash = world->hash;
    run->turns = world->turn;
    run->status = world->status;
    for (size_t id = 0; id < player->flags; id++)
        run->stuck += player->was_stuck[id];
    if (world->status == STATUS_OVER && world->census.living_kinds)
        run->winner = trial_team(world->rules, kind_first(world->census.living_kinds));
    if (world->status == STATUS_RUNNING)
        run->outcome = RUN_LIMIT;
    else if (world->status == STATUS_WON || run->winner == trial_home_team(world->scenario))
        run->outcome = RUN_WON;
    else
        run->outcome = RUN_LOST;
}

static bool play_game(TrialPlayer *player, const Scenario *game, Run *run, Heat *heat,
                      Report *report) {
    Work *work = fields_work(player->fields);
    World *world = turn_first_with_work(game, work);
    if (!world)
        return !work_is_stopped(work) && report_no_memory(report);
    *run = (Run){.winner = KIND_NONE};
    stuck_forget(&player->stuck);
    player->flags = 0;
    bool going = true;
    for (ActorId id = 0; going && heat && id < world->actor_count; id++)
        going = track_cell(player, id, world->actors[id].pos) || report_no_memory(report);
    while (going && world->status == STATUS_RUNNING && world->turn < player->turn_limit) {
        if (turn_play(world, player->fields, COMMAND_AUTO, &player->effects,
                      (Observer){see, .context = player}) &&
            !player->out_of_memory && (!heat || measure_heat(player, &game->grid, heat))) {
            measure_damage(game, &player->effects, run);
        } else {
            going = false;
            if (!work_is_stopped(work))
                report_no_memory(report);
        }
    }
    measure_end(player, world, run);
    world_free(world);
    return going;
}

bool trial_play(TrialPlayer *player, const TrialSetup *setup, uint64_t seed, Run *run, Heat *heat,
                Report *report) {
    Scenario game = *setup->scenario;
    game.seed = seed;
    const bool played = (!setup->unspawned || spawn_again(&game, setup, report)) &&
                        play_game(player, &game, run, heat, report);
    if (setup->unspawned)
        free(game.starts);
    return played;
}
