/* A game in progress, with no screen: its Timeline, its mode, what the player can see, and which
 * actor is being explained. Functions here return a PlayResult, and the caller finds the words.
 * play/turns.h has the functions that play turns and move through time. */
#ifndef OWLBEAST_PLAY_PLAY_H
#define OWLBEAST_PLAY_PLAY_H

#include "play/decision_cache.h"
#include "play/fog.h"
#include "play/mode.h"

typedef enum {
    PLAY_OK,
    PLAY_KILLED, /* the turn was played, and it ended a descent: `selected` is the killer */
    PLAY_NO_MEMORY,

    /* The rest are refusals, after which the history is as it was. */
    PLAY_STOPPED,     /* the Work of the Timeline's Fields was stopped during the turn */
    PLAY_NOT_ALLOWED, /* by the mode */
    PLAY_INVALID,     /* the Report says why */
    PLAY_DISK_CAP,
    PLAY_HISTORY_CAP,
    PLAY_GAME_OVER,
    PLAY_NO_PLAYER,
    PLAY_WALL_IN_WAY,
    PLAY_WATER_IN_WAY,
    PLAY_ALLY_IN_WAY,
    PLAY_CUTS_CORNER,
    PLAY_NO_DIAGONALS,
    PLAY_ABILITY_UNUSED, /* it is not ready, or none of its lines applies */
    PLAY_AT_START,
    PLAY_AT_LATEST_TURN, /* of a game that is still running */
    PLAY_AT_GAME_END,
    PLAY_AT_REPLAY_END,
    PLAY_RESULT_COUNT,
} PlayResult;

/* A server's limits on one game. A 0 sets no limit. */
typedef struct {
    size_t entries; /* in the history: turns and what-ifs */
    uint32_t monsters;
    bool disk_is_full;
} PlayCaps;

/* Anyone may read these fields. Only src/play writes them, except where noted. */
typedef struct {
    Timeline *timeline;
    PlayMode mode;
    PlayCaps caps;     /* the owner may set these at any time */
    bool step_mode;    /* and this: the player is inspecting the monsters, which may lift the fog */
    bool shows_detail; /* and this: explanations include the lets and all the working */
    ActorId selected;  /* whose Decision `decisions` keeps; NO_ACTOR if the map has no actors */
    uint32_t acted;    /* how many actors have been shown acting in the turn after the cursor */
    size_t first_news; /* the first history entry that the latest action brought about */
    DecisionCache decisions;
    Fog fog;
} Play;

/* Takes ownership of the timeline. A descent starts at its latest turn, and not in step mode. */
PlayResult play_start(Play *play, Timeline *timeline, PlayMode mode, bool step_mode);
void play_free(Play *play);

/* Brings the mode, the selection, the decisions and the fog up to date with the timeline. */
PlayResult play_refresh(Play *play);
/* The same after the cursor has moved: the entry before the cursor becomes the news. */
PlayResult play_cursor_moved(Play *play);
/* Moves the cursor whatever the mode allows, and counts no aid. play_go_to is for the player. */
PlayResult play_seek(Play *play, size_t moment);
/* Under fog that never lifts, an actor that is out of sight gives way to one that is in sight. */
PlayResult play_select(Play *play, ActorId id);

/* The Work that its turns, panels and forecasts count in, or NULL. Set it on the Timeline's Fields.
 */
Work *play_work(const Play *play);
/* The World to show: the timeline's, unless only part of a turn has been shown. */
const World *play_world(const Play *play);
bool play_allows(const Play *play, PermissionSet needed);
bool play_is_lesson(const Play *play);
/* NULL if the player sees the whole map: it has no fog, the game is over, or the mode lifts it. */
const Fog *play_fog(const Play *play);
bool play_sees(const Play *play, Pos cell);
/* Whether the player sees the cell or remembers it. */
bool play_knows(const Play *play, Pos cell);

#endif
