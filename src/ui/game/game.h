/* The state of the game screen, and what can be done to it. It touches no file and no terminal:
 * what it needs from outside, it leaves in `request`. */
#ifndef OWLBEAST_UI_GAME_GAME_H
#define OWLBEAST_UI_GAME_GAME_H

#include "analysis/solve/solve.h"
#include "play/decision_cache.h"
#include "play/fog.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/prompt.h"

enum { NOTICE_SIZE = 1024, FASTEST_RUN = 100 };

typedef enum {
    MODE_MAP,
    MODE_LOOK,
    MODE_WHAT_IF,
    MODE_PLACE, /* a cursor, for where a what-if puts an actor */
    MODE_PROMPT,
    MODE_HELP,
    MODE_MESSAGES,
    MODE_BRIEFING,
    MODE_AIM, /* waiting for the direction to run in */
} Mode;

typedef enum {
    OVERLAY_NONE,
    OVERLAY_FIELD,
    OVERLAY_ROUTE,
    OVERLAY_THREAT,
    OVERLAY_SENSES,
    OVERLAY_COUNT
} Overlay;

typedef enum {
    REQUEST_NONE,
    REQUEST_QUIT,
    REQUEST_RETRY,
    REQUEST_RELOAD,
    REQUEST_CONTINUE,
    REQUEST_NEXT_GAME, /* to watch, or of a course */
} Request;

enum { UNTIL_HIT = 1, UNTIL_DEATH = 2, UNTIL_CHANGE = 4, UNTIL_CONDITION = 8 };

typedef struct {
    unsigned events; /* 0 when nothing is awaited */
    Kind *condition;
    uint32_t turns;
} Until;

/* What a host allows. {0} allows everything. */
typedef struct {
    size_t entries;
    uint32_t monsters;
    bool disk_is_full;
} GameCaps;

/* The line that the last hint came from. */
typedef struct {
    Solution solution;
    uint32_t first_turn;
    bool is_shown; /* its next step is at the cursor */
} Hint;

typedef struct Game Game;
/* Acts on what was typed at a prompt. False, after a notice, to ask again. */
typedef bool PromptReader(Game *game, const char *text);

struct Game {
    Timeline *timeline;
    DecisionCache decisions;
    Fog fog;
    uint32_t acted;    /* actors that have had their part in the turn after the cursor */
    size_t first_news; /* the first entry that the latest key brought about */
    bool watching;     /* a replay that has not been taken over */
    bool one_life;     /* see one_life.h */

    char spectating[NAME_SIZE]; /* whose live game it is, if it is only to be looked at */
    const Keymap *keymap;       /* or NULL */
    GameCaps caps;
    const char *onward; /* what follows this game in a course, as "next level"; or NULL */
    Hint hint;

    bool stepping; /* the why panel is open */
    Mode mode, mode_after_prompt, mode_after_page;
    Overlay overlay;
    ActorId selected;
    bool following; /* the view follows the selected actor, and not the player */
    bool running;
    int speed; /* of auto-run, in turns a second */
    Until until;
    Pos cursor;
    KindId placing; /* KIND_NONE to move the selected actor */
    int32_t what_if_row;
    Prompt prompt;
    PromptReader *answer;

    char intro[NOTICE_SIZE];  /* stands at the start of the log */
    char notice[NOTICE_SIZE]; /* stands at its end until the next key */
    Style notice_style;
    Request request;

    /* EditBuffer may adjust these. */
    Pos camera;
    int page_scroll, why_scroll;
    bool page_has_more;
    World *forecast;
};

/* Takes ownership of the timeline. Call it again to swap in another game and keep the settings. */
void game_start(Game *game, Timeline *timeline);
void game_free(Game *game);
/* Call it after changing the timeline, `selected` or `acted`. */
void game_refresh(Game *game);
/* NULL unless the map has fog. The end lifts it, and so does the why panel unless a life is at
 * stake. */
const Fog *game_fog(const Game *game);
bool game_shows(const Game *game, Pos cell);
void game_say(Game *game, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void game_say_error(Game *game, const Report *report);
void game_say_no_memory(Game *game);
void game_ask(Game *game, const char *label, const char *guide, PromptReader *answer);

/* Whether the next game of a course is on offer: after a win, or at any time in a lesson. */
bool game_can_go_on(const Game *game);
bool game_is_lesson(const Game *game);
/* Whether other rules give a living actor's kind another `hp`, which will not change that actor. */
bool game_starting_hp_differs(const Game *game, const Rulebook *rules);
/* Whether the caps allow one more entry at the cursor. If not, it pauses and says why. */
bool game_has_room(Game *game);

/* Moving through time. */
void game_command(Game *game, Command command);
void game_seek(Game *game, size_t moment);
/* A seek that the player asked for. Going back in a game that has not ended is on record. */
void game_go_to(Game *game, size_t moment);
void game_back(Game *game);
void game_forward(Game *game);
/* One entry along the recorded future, or else a turn on autopilot. False at the game's end. */
bool game_advance(Game *game);
void game_step_actor(Game *game);
/* Completes a part-played turn, if there is one. */
void game_finish_turn(Game *game);
void game_pause(Game *game);
void game_select(Game *game, ActorId id);
void game_select_next(Game *game, bool backward);
/* Whom the view keeps in sight, or NO_ACTOR. */
ActorId game_followed(const Game *game);

/* Milliseconds between calls of game_tick, or -1 while there is nothing to do. */
int game_tick_interval(const Game *game);
void game_tick(Game *game);
void game_change_speed(Game *game, bool faster);

#endif
