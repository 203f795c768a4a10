/* What the rows of the game screen's key tables stand for. For game_bindings.c and game_keys.c. */
#ifndef OWLBEAST_UI_GAME_GAME_ACTION_H
#define OWLBEAST_UI_GAME_GAME_ACTION_H

/* The order counts. DO_MOVE to DO_EXPLORE play turns. Those from DO_ADVANCE on are shared with the
 * what-if panel: of them, up to DO_TO_TURN pause, and DO_BACK to DO_TO_TURN move through time. */
typedef enum {
    DO_MOVE = 1,
    DO_WAIT,
    DO_DASH,
    DO_AIM,
    DO_EXPLORE,
    DO_HINT,
    DO_BRIEFING,
    DO_ONWARD,
    DO_RUN,
    DO_FASTER,
    DO_SLOWER,
    DO_UNTIL,
    DO_ACTOR,
    DO_SWITCH,
    DO_LOOK,
    DO_WHAT_IF,
    DO_MESSAGES,
    DO_RETRY,
    DO_RELOAD,
    DO_CONTINUE,
    DO_NEXT_GAME,
    DO_QUIT,
    DO_ADVANCE,
    DO_BACK,
    DO_FORWARD,
    DO_TO_START,
    DO_TO_END,
    DO_TO_TURN,
    DO_NEXT,
    DO_PREVIOUS,
    DO_OVERLAY,
    DO_SCROLL_UP,
    DO_SCROLL_DOWN,
    DO_HELP,
} GameAction;

#endif
