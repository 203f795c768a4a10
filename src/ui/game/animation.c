/* Times the brief animation of a turn. */
#include "ui/game/animation.h"

#include "base/int.h"

enum {
    MOST_FRAMES = 10,   /* a turn with more is played faster */
    MOST_ACTORS = 2000, /* each frame replays the turn, which in a crowd would take too long */
    MOST_FLIGHT_STEPS = 4,
};

static int steps_of(const Beat *beat) {
    const int32_t cells_between = moves_distance((Moves){0}, beat->from, beat->to) - 1;
    if (beat->type == BEAT_SHOT || beat->type == BEAT_JUMP)
        return int_clamp(cells_between, 1, MOST_FLIGHT_STEPS);
    return 2; /* before and after */
}

static int count_steps(const Recap *recap) {
    int total = 0;
    for (size_t i = 0; i < recap->count; i++)
        total += steps_of(&recap->beats[i]);
    return total;
}

bool animation_is_wanted(Game *game) {
    if (game->ui.mode != UI_MAP || game->ui.is_auto_running ||
        world_count_living(play_world(&game->play)) > MOST_ACTORS)
        return false;
    recap_update(&game->view.recap, &game->play);
    return game->view.recap.count > 0;
}

void animation_start(Game *game, int64_t now) {
    game->view.animation = (Animation){
        .started_at = now, .frames = int_min(count_steps(&game->view.recap), MOST_FRAMES)};
}

void animation_stop(Game *game) {
    game->view.animation = (Animation){0};
}

void animation_tick(Game *game, int64_t now) {
    Animation *animation = &game->view.animation;
    const int64_t due = (now - animation->started_at) / ANIMATION_FRAME_MS;
    if (due >= animation->frames)
        animation_stop(game);
    else
        animation->frame = (int)due;
}

int64_t animation_deadline(const Game *game) {
    const Animation *animation = &game->view.animation;
    if (animation->frames == 0)
        return -1;
    return animation->started_at + (int64_t)(animation->frame + 1) * ANIMATION_FRAME_MS;
}

Frame animation_frame(const Game *game) {
    const Animation *animation = &game->view.animation;
    const Recap *recap = &game->view.recap;
    if (animation->frames == 0)
        return (Frame){0};
    int step = animation->frame * count_steps(recap) / animation->frames;
    for (size_t i = 0; i < recap->count; i++) {
        const int steps = steps_of(&recap->beats[i]);
        if (step < steps)
            return (Frame){&recap->beats[i], step, steps};
        step -= steps;
    }
    return (Frame){0};
}
