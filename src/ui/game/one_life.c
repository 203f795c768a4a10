/* A game with one life. */
#include "ui/game/one_life.h"

#include "load/descent.h"
#include "timeline/pack.h"

#include <inttypes.h>

void one_life_begin(Game *game) {
    game->one_life = true;
    game->stepping = false;
    game_seek(game, history_length(game->timeline->history));
    one_life_review(game);
}

bool one_life_is_at_stake(const Game *game) {
    return game->one_life && !timeline_has_ended(game->timeline);
}

static bool is_in_view(const Game *game, ActorId id) {
    const World *world = game->timeline->world;
    return id != world_player(world) && world_is_alive(world, id) &&
           fog_at(&game->fog, world, world->actors[id].pos) == FOG_IN_SIGHT;
}

ActorId one_life_selection(const Game *game) {
    const World *world = game->timeline->world;
    const ActorId player = world_player(world);
    if (player == NO_ACTOR || is_in_view(game, game->selected))
        return game->selected;
    Nearest nearest = nearest_begin(world, player);
    for (ActorId id = 0; id < world->actor_count; id++)
        if (is_in_view(game, id))
            nearest_consider(&nearest, id);
    return nearest.best == NO_ACTOR ? player : nearest.best;
}

/* Who struck the last blow: the player, if it was spikes. */
static ActorId find_killer(const Timeline *timeline) {
    const ActorId player = world_player(timeline->world);
    ActorId killer = player;
    Span rest = history_effects(timeline->history, timeline->moment - 1);
    for (Effect effect; unpack_effect(&rest, &effect);)
        if (effect_hp_target(&effect) == player && effect.hp == 0)
            killer = effect.actor;
    return killer;
}

void one_life_review(Game *game) {
    const World *world = game->timeline->world;
    if (world->status == STATUS_RUNNING || game->timeline->moment == 0)
        return;
    game_pause(game);
    game->watching = true;
    if (world->status != STATUS_LOST)
        return;
    const ActorId killer = find_killer(game->timeline);
    game->stepping = true;
    game_select(game, killer);
    game_say(game, STYLE_BAD, "The %s killed you on floor %" PRIu32 ", with %" PRIu32 " points.",
             killer == world_player(world) ? "spikes" : world_kind_of(world, killer)->name,
             world->scenario->floor.depth, descent_score(world));
}
