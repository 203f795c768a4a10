/* Decides a move in advance, on a copy of the World if its lines change that. */
#include "play/preview.h"

#include "world/snapshot.h"

World *preview_copy(const World *world, World **scratch) {
    if (!*scratch)
        *scratch = world_new(world->scenario);
    return *scratch && world_copy(*scratch, world) ? *scratch : NULL;
}

static void note_decided(void *is_decided, const Decision *decision) {
    (void)decision;
    *(bool *)is_decided = true;
}

/* An EffectSink that stops the move just before its action takes effect. */
static bool allow_until_decided(void *is_decided, const Effect *effect) {
    (void)effect;
    return !*(bool *)is_decided;
}

const World *preview_move(const World *world, Fields *fields, Mover mover, World **scratch,
                          Decision *decision) {
    decide_move(world, fields, mover, decision);
    if (decision->pause == PAUSE_NONE)
        return world;
    World *copy = preview_copy(world, scratch);
    bool is_decided = false;
    const Observer observer = {.see = note_decided, .context = &is_decided};
    if (copy)
        move_play(&(Stage){copy, fields, observer, allow_until_decided, &is_decided}, mover,
                  decision);
    return is_decided ? copy : NULL;
}
