/* The game screen's keys. Each is one row in a table, and most have a handler beside that table. */
#ifndef OWLBEAST_UI_GAME_GAME_KEYS_H
#define OWLBEAST_UI_GAME_GAME_KEYS_H

#include "ui/game/game.h"
#include "ui/widgets/keys.h"

/* A handler that serves several keys finds the one that was pressed in game->ui.key. */
typedef Request GameKeyHandler(Game *game);

typedef enum {
    KEY_KEEPS_RUNNING = 1 << 0, /* any other key pauses auto-run before its handler is called */
    KEY_IN_WHAT_IF = 1 << 1,    /* a key of the map that also works in the what-if panel */
    KEY_FOR_DEBUGGING = 1 << 2, /* the help page lists it after the keys for playing */
} GameKeyFlag;

typedef struct {
    Binding binding;
    GameKeyHandler *handler; /* NULL if the key only makes `request` */
    Request request;
    PermissionSet needs; /* in a mode without these, the key is refused */
    unsigned flags;      /* GameKeyFlag bits */
} GameKey;

/* When the key bar shows a tip. Exactly one of these holds at a time, apart from the last. */
typedef enum {
    WHEN_PLAYING = 1 << 0,
    WHEN_STEPPING = 1 << 1,
    WHEN_RUNNING = 1 << 2,
    WHEN_ENDED = 1 << 3,
    WHEN_LEVEL = 1 << 4,
    WHEN_LESSON = 1 << 5,
    WHEN_DESCENT = 1 << 6,
    WHEN_DESCENT_OVER = 1 << 7,
    WHEN_REVIEW = 1 << 8,
    WHEN_NEXT_OFFERED = 1 << 9,
} GameSituation;

/* The same for the key bar of a descent's stair. */
typedef enum { WHEN_BUYING = 1 << 0, WHEN_PASSING = 1 << 1 } StairSituation;

/* Tables of GameKey rows. */
extern const KeyTable MAP_KEYS, SPECTATOR_KEYS; /* in map_keys.c */
extern const KeyTable STAIR_KEYS, SUMMARY_KEYS; /* in descent_screens.c */
extern const KeyTable LOOK_KEYS;                /* in look.c */
extern const KeyTable WHAT_IF_KEYS, PLACE_KEYS; /* in what_if.c */

/* Acts on a key, and returns what the owner must do about it. */
Request game_key(Game *game, Key key);
/* The table that the key bar shows now. */
const KeyTable *game_key_table(const Game *game);

#endif
