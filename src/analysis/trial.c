/* Plays one game of a trial on autopilot, and measures it. */
#include "analysis/trial.h"

#include "base/array.h"
#include "load/populate.h"

#include <stdlib.h>

void trial_player_free(TrialPlayer *player) {
    effects_free(&player->effects);
    stuck_free(&player->stuck);
    free(player->was_stuck);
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

static void measure_turn(const World *world, const Effects *effects, Run *run, Heat *heat) {
    const Grid *grid = &world->scenario->grid;
    for (size_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        if (heat && effect->type == EFFECT_MOVE)
            heat[grid_index(grid, effect->pos)].steps++;
        const ActorId hp_target = effect_hp_target(effect);
        if (hp_target == NO_ACTOR || effect->hp >= effect->hp_before)
            continue;
        const uint64_t loss = (uint64_t)(effect->hp_before - effect->hp);
        if (!world_are_enemies(world, 0, hp_target))
            run->taken += loss;
        else if (!world_are_enemies(world, 0, effect->actor))
            run->dealt += loss;
        if (heat && effect->hp == 0)
            heat[grid_index(grid, world->actors[hp_target].pos)].deaths++;
    }
}

static void measure_end(const TrialPlayer *player, const World *world, Run *run) {
    run->hash = world->hash;
    run->turns = world->turn;
    for (size_t id = 0; id < player->flags; id++)
        run->stuck += player->was_stuck[id];
    for (ActorId id = 0; world->status == STATUS_OVER && id < world->actor_count; id++)
        if (run->winner == KIND_NONE && world_is_alive(world, id))
            run->winner = trial_team(world->rules, world->actors[id].kind);
    if (world->status == STATUS_RUNNING)
        run->outcome = RUN_LIMIT;
    else if (world->status == STATUS_WON || run->winner == trial_home_team(world->scenario))
        run->outcome = RUN_WON;
    else
        run->outcome = RUN_LOST;
}

static bool play_game(TrialPlayer *player, const Scenario *game, Run *run, Heat *heat,
                      Report *report) {
    World *world = turn_first(game);
    if (!world)
        return report_no_memory(report);
    *run = (Run){.winner = KIND_NONE};
    stuck_forget(&player->stuck);
    player->flags = 0;
    bool going = true;
    while (going && world->status == STATUS_RUNNING && world->turn < player->turn_limit) {
        if (turn_play(world, player->fields, COMMAND_AUTO, &player->effects,
                      (Observer){see, .context = player}) &&
            !player->out_of_memory) {
            measure_turn(world, &player->effects, run, heat);
        } else {
            going = false;
            if (!work_is_stopped(fields_work(player->fields)))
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
