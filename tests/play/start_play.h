/* Starts a Play from a map's text. It lasts until the test ends. */
#ifndef OWLBEAST_TESTS_PLAY_START_PLAY_H
#define OWLBEAST_TESTS_PLAY_START_PLAY_H

#include "support/sim.h"

#include "play/turns.h"

static inline void free_play(void *play) {
    play_free(play);
}

/* The commands, separated by spaces, are played before the mode takes effect. */
static inline Play *start_play_after(const char *map, const char *commands, PlayMode mode) {
    Timeline *timeline = timeline_new(scenario_copy(sim_new(map)->world->scenario));
    Play *play = test_keep(test_alloc(sizeof *play), free_play);
    ck_assert_int_eq(play_start(play, sim_play(timeline, commands), mode, false), PLAY_OK);
    return play;
}

static inline Play *start_play(const char *map) {
    return start_play_after(map, "", PLAY_MODE_NORMAL);
}

#endif
