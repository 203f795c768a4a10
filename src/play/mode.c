/* The table of what each kind of game allows. */
#include "play/mode.h"

enum { FREE_PLAY = MAY_MOVE | MAY_REWIND | MAY_RETRY | MAY_ALTER | MAY_HINT };

const PlayModeSpec PLAY_MODES[PLAY_MODE_COUNT] = {
    [PLAY_MODE_NORMAL] = {FREE_PLAY | MAY_SAVE, FOG_LIFTS_IN_STEP_MODE, .is_playback = false},
    [PLAY_MODE_TEST] = {FREE_PLAY, FOG_LIFTS_IN_STEP_MODE, .is_playback = false},
    [PLAY_MODE_REPLAY] = {FREE_PLAY | MAY_SAVE, FOG_LIFTS_IN_STEP_MODE, .is_playback = true},
    [PLAY_MODE_DESCENT] = {MAY_MOVE | MAY_SAVE, FOG_NEVER_LIFTS, .is_playback = false},
    [PLAY_MODE_DESCENT_OVER] = {MAY_REWIND | MAY_RETRY | MAY_SAVE, FOG_IS_LIFTED,
                                .is_playback = true},
    [PLAY_MODE_SPECTATE] = {0, FOG_LIFTS_IN_STEP_MODE, .is_playback = false},
    [PLAY_MODE_REVIEW] = {MAY_REWIND, FOG_LIFTS_IN_STEP_MODE, .is_playback = true},
};

bool play_mode_allows(PlayMode mode, PermissionSet needed) {
    return (PLAY_MODES[mode].permissions & needed) == needed;
}

bool play_mode_is_descent(PlayMode mode) {
    return mode == PLAY_MODE_DESCENT || mode == PLAY_MODE_DESCENT_OVER;
}
