/* The game screen: a Play, and the state of the panels round it. It touches no file and no
 * terminal. When a key needs one of those, its handler returns a Request to the owner. */
#ifndef OWLBEAST_UI_GAME_GAME_H
#define OWLBEAST_UI_GAME_GAME_H

#include "descent/stair.h"
#include "play/assist/hint.h"
#include "play/assist/until.h"
#include "play/insight/forecast_cache.h"
#include "play/insight/population.h"
#include "play/insight/recap.h"
#include "play/turns.h"
#include "ui/term/preferences.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/viewport.h"

/* Which part of the screen has the keyboard. game_keys.c has a row for each. */
typedef enum {
    UI_MAP,
    UI_LOOK,
    UI_WHAT_IF,
    UI_PLACE, /* a cursor, for where a what-if puts an actor */
    UI_PROMPT,
    UI_DIRECTION, /* the next key answers "which way?" */
    UI_CONFIRM,   /* the next key answers whether to make a move that is certain death */
    UI_HELP,
    UI_MESSAGES,
    UI_BRIEFING,
    UI_STAIR, /* between two floors of a descent */
    UI_STAIR_DETAILS,
    UI_SUMMARY, /* of a descent that is over */
    UI_MODE_COUNT,
} UiMode;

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
    REQUEST_LEGEND,     /* the screen that says what an imported map's symbols stand for */
    REQUEST_CONTINUE,   /* the last saved game of this map */
    REQUEST_NEXT_GAME,  /* the next level or lesson; for a spectator, the next live game */
    REQUEST_DESCEND,    /* the next floor, with the upgrade that has been chosen on the stair */
    REQUEST_EDIT_RULES, /* the rule editor, on the selected actor's kind */
    REQUEST_NEW_MONSTER,
    REQUEST_AFTER_PLACING, /* what_if_place has had its answer */
    REQUEST_SAVE_MAP,
} Request;

typedef struct Game Game;
/* Acts on what was typed at a prompt. Returns false, after setting a notice, to ask again. */
typedef bool PromptReader(Game *game, const char *text);
typedef void DirectionReader(Game *game, Direction direction);

/* See descent_screens.h. */
typedef struct {
    bool has_opened; /* the end of this floor has been dealt with */
    Stair stair;
    size_t row; /* the selected offer, or `offer_count` to buy nothing */
    char standing[TITLE_SIZE];
} DescentUi;

/* What keys change, other than the game itself. */
typedef struct {
    const Keymap *keymap; /* or NULL */
    Key key;              /* the one being handled, after the keymap has been applied */
    Work *work;           /* through which the owner can stop anything slow; or NULL */
    UiMode mode, mode_after_prompt, mode_after_page, mode_after_placing;
    Overlay overlay;
    bool hides_marks;      /* those that show what happened in the last turn */
    bool shows_rule_lines; /* in the briefing */
    bool tracks_selection; /* the view marks the selected actor and keeps it in sight */
    Pos cursor;            /* in UI_LOOK and UI_PLACE, and of a hint */

    bool is_auto_running;
    int speed; /* of auto-run, in turns a second */
    Until until;
    HintCache hints;
    bool shows_hint;
    size_t
        warned_of_way_back; /* the moment at which exploring gave TRIP_LEADS_BACK, plus 1; or 0 */

    int32_t what_if_row;
    KindId placing; /* the kind to add in UI_PLACE; KIND_NONE to move the selected actor */
    Prompt prompt;
    PromptReader *read_prompt;
    DirectionReader *read_direction;
    bool hides_forecasts;
    bool looks_back_only;  /* the panel says what monsters did, since looking ahead was abandoned */
    Command fatal_command; /* in UI_CONFIRM */
    int32_t ability;       /* the place in the player's list of the one that is being aimed */

    DescentUi descent;

    const char *next_game;       /* what Enter leads to, such as "next level"; or NULL */
    char player_name[NAME_SIZE]; /* whose game it is, if it is someone else's */
    uint32_t spectators;         /* how many are watching this player */
    char intro[NOTICE_SIZE];     /* the first line of the log */
    Notice notice;               /* its last line, until the next key */
} GameUi;

/* How far the animation of the last turn has got. See animation.h. */
typedef struct {
    int64_t started_at;
    int frame, frames; /* `frames` is 0 if none is playing */
} Animation;

/* What depends on the size of the window, and so is settled while drawing. Views change nothing
 * else. A key may set a scroll position out of range, and drawing brings it back. */
typedef struct {
    Camera camera;
    int page_scroll, why_scroll;
    bool page_has_more;
    World *scratch;           /* on which overlays play ahead; NULL until one needs it */
    ForecastCache *forecasts; /* NULL until one is needed */
    Recap recap;
    Animation animation;
    Population population;
} GameView;

/* The owner may read `play`. It changes a Game only through the functions below and game_key. */
struct Game {
    Play play;
    GameUi ui;
    GameView view;
};

/* A screen with no game on it yet. It borrows the preferences, which may be NULL. */
void game_init(Game *game, const Preferences *preferences, bool step_mode);
/* Turns, hints, panels and forecasts then count in this Work, which is borrowed. Call it before
 * game_start. */
void game_set_work(Game *game, Work *work);
/* Pauses, and says what has happened, after the Work was stopped. The Work must be fresh again. If
 * it was stopped in view_game, this also turns off all that looks ahead, since that would
 * be just as slow in the next frame. */
void game_after_stop(Game *game, bool was_drawing);
/* Takes ownership of the timeline, and frees any earlier one. The preferences, step mode, the speed
 * and the overlay carry over. */
void game_start(Game *game, Timeline *timeline, PlayMode mode);
void game_free(Game *game);

/* For the owner, after game_start. */
void game_set_intro(Game *game, const char *intro);
void game_set_player_name(Game *game, const char *name);
void game_set_spectators(Game *game, uint32_t count);
void game_set_caps(Game *game, PlayCaps caps);
/* Lets Enter ask for REQUEST_NEXT_GAME. The label must outlive the game. */
void game_offer_next(Game *game, const char *label);
/* If the game is a lesson, turns on step mode, and opens the briefing unless play has begun. */
void game_introduce_lesson(Game *game);
void game_clear_overlay(Game *game);
/* Closes any panel, page or prompt, and clears the notice. */
void game_return_to_map(Game *game);
/* As play_finish_turn, play_seek and play_reload. */
void game_finish_turn(Game *game);
void game_seek(Game *game, size_t moment);
void game_reload(Game *game, Rulebook *rules, Report *report);

/* The notice. */
void game_say(Game *game, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds to any notice that is there already, which then keeps its own style. */
void game_say_also(Game *game, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void game_say_error(Game *game, const Report *report);
void game_say_no_memory(Game *game);
bool game_has_notice(const Game *game);

/* The rest is for key handlers and views. */

/* Puts a result into words, and pauses if play cannot go on. Returns play_succeeded(result). */
bool game_tell(Game *game, PlayResult result);
/* Stops auto-run and run-until. */
void game_pause(Game *game);
/* Opens a prompt, with `guide` as the notice. */
void game_ask(Game *game, const char *label, const char *guide, PromptReader *reader);
/* Takes the next key as a direction, with `.` for DIR_STAY. Any other key cancels. */
void game_ask_direction(Game *game, const char *question, DirectionReader *reader);
void game_open_page(Game *game, UiMode page);

void game_select(Game *game, ActorId id);
/* The next living actor in sight. It passes over the player, except in the what-if panel. */
void game_select_next(Game *game, bool backward);
/* Whom the view keeps in sight, or NO_ACTOR. */
ActorId game_tracked_actor(const Game *game);
/* Moves the cursor the way that the key being handled points, unless that is off the map. */
void game_move_cursor(Game *game);
/* Whether the next game is on offer now: after a win, or at any time in a lesson or a review. */
bool game_can_go_on(const Game *game);

#endif
