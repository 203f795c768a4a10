/* The kinds of game that can be played or watched, and what each one allows. */
#ifndef OWLBEAST_PLAY_MODE_H
#define OWLBEAST_PLAY_MODE_H

#include <stdbool.h>

typedef enum {
    PLAY_MODE_NORMAL,
    PLAY_MODE_TEST,    /* a map that is being tried out from the editor */
    PLAY_MODE_REPLAY,  /* becomes PLAY_MODE_NORMAL when the player takes over */
    PLAY_MODE_DESCENT, /* one life: becomes PLAY_MODE_DESCENT_OVER when the floor is won or lost */
    PLAY_MODE_DESCENT_OVER, /* can be looked through, but not changed */
    PLAY_MODE_SPECTATE,     /* someone else's live game */
    PLAY_MODE_REVIEW,       /* a finished game, which can be looked through but not taken over */
    PLAY_MODE_COUNT,
} PlayMode;

typedef enum {
    MAY_MOVE = 1 << 0,   /* play new turns */
    MAY_REWIND = 1 << 1, /* go back and forward in time, and let the game run by itself */
    MAY_RETRY = 1 << 2,
    MAY_ALTER = 1 << 3, /* make a what-if, reload the rules, or swap in a saved game */
    MAY_HINT = 1 << 4,
    MAY_SAVE = 1 << 5, /* leave a save, a score and progress behind */
} Permission;

typedef unsigned PermissionSet;

/* What happens to the fog of a running game on a map that has fog. */
typedef enum { FOG_LIFTS_IN_STEP_MODE, FOG_NEVER_LIFTS, FOG_IS_LIFTED } FogPolicy;

typedef struct {
    PermissionSet permissions;
    FogPolicy fog;
    /* Advancing shows the recorded turns and stops after the last. Rewinding is not an aid. */
    bool is_playback;
} PlayModeSpec;

extern const PlayModeSpec PLAY_MODES[PLAY_MODE_COUNT];

/* Whether the mode has every permission in the set. */
bool play_mode_allows(PlayMode mode, PermissionSet needed);
/* Whether the game is a descent, running or over. */
bool play_mode_is_descent(PlayMode mode);

#endif
