/* The game screen's key tables, for dispatch, help, hints and the settings file. */
#ifndef OWLBEAST_UI_GAME_GAME_BINDINGS_H
#define OWLBEAST_UI_GAME_GAME_BINDINGS_H

#include "ui/game/game.h"
#include "ui/widgets/keys.h"

/* When a hint in GAME_KEYS is shown. */
typedef enum {
    HINT_PLAY = 1,
    HINT_STEP = 2,
    HINT_RUNNING = 4,
    HINT_ENDED = 8,
    HINT_LEVEL = 16,
    HINT_LESSON = 32,
    HINT_DESCENT = 64,
    HINT_DESCENT_ENDED = 128,
    HINT_ONWARD = 256, /* goes with any of the others */
} HintSituation;

extern const Binding GAME_KEYS[], LOOK_KEYS[];

/* What a settings file calls each thing in GAME_KEYS, and its usual key. */
typedef struct {
    const char *name;
    Key key;
} KeyJob;

enum { KEY_JOB_COUNT = 39 };
extern const KeyJob KEY_JOBS[KEY_JOB_COUNT];

/* GAME_KEYS, or the few that a spectator has. */
const Binding *game_bindings(const Game *game);

#endif
