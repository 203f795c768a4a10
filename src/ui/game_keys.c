/* What each key does on the game screen. */
#include "ui/game_keys.h"

#include "load/load.h"
#include "load/scan.h"
#include "ui/hint.h"
#include "ui/one_life.h"
#include "ui/page.h"
#include "ui/travel.h"
#include "ui/until.h"
#include "ui/what_if.h"

#include <inttypes.h>

enum { WHY_SCROLL_STEP = 5 };

/* Those from DO_ADVANCE on are shared with the what-if panel. */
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

const Binding GAME_KEYS[] = {
    {{KEYS_ANY_DIRECTION},
     DO_MOVE,
     "arrows",
     "move, or hit a monster; also the numpad, and hjkl with yubn",
     "move",
     HINT_PLAY | HINT_LEVEL | HINT_DESCENT},
    {{'.'}, DO_WAIT, ".", "wait a turn", "wait", HINT_PLAY | HINT_LEVEL | HINT_DESCENT},
    {{'f'},
     DO_AIM,
     "f",
     "then a direction, or HJKL YUBN: run until something happens",
     "run",
     HINT_DESCENT},
    {{KEYS_ANY_CAPITAL_DIRECTION}, DO_DASH, NULL, NULL, NULL, 0},
    {{'e'},
     DO_EXPLORE,
     "e",
     "explore: walk to gems, to what is unseen, and then to the exit",
     "explore",
     HINT_DESCENT},
    {{INPUT_ENTER}, DO_ONWARD, "Enter", "go on to the next level or lesson", "next", HINT_ONWARD},
    {{' '},
     DO_ADVANCE,
     "Space",
     "play one turn on autopilot",
     "turn",
     HINT_PLAY | HINT_STEP | HINT_LESSON},
    {{'p'}, DO_RUN, "p", "start or pause auto-run", "run", HINT_PLAY},
    {{'p'}, DO_RUN, "p", NULL, "pause", HINT_RUNNING},
    {{'+', '='}, DO_FASTER, "+ -", "auto-run faster, slower", "speed", HINT_RUNNING},
    {{'-', '_'}, DO_SLOWER, NULL, NULL, NULL, 0},
    {{'r'}, DO_RETRY, "r", "retry from the start", "retry", HINT_ENDED | HINT_LEVEL},
    {{'r'}, DO_RETRY, "r", NULL, "new descent", HINT_DESCENT_ENDED},
    {{'['},
     DO_BACK,
     "[ ]",
     "go back, go forward a turn",
     "rewind",
     HINT_PLAY | HINT_STEP | HINT_ENDED | HINT_LESSON | HINT_DESCENT_ENDED},
    {{'['}, DO_BACK, "[", NULL, "undo", HINT_LEVEL},
    {{'!'}, DO_HINT, "!", "hint: the next move of a win from here", "hint", HINT_LEVEL},
    {{'i'}, DO_BRIEFING, "i", "about this map, and its monsters' rules", "lesson", HINT_LESSON},
    {{']'}, DO_FORWARD, NULL, NULL, NULL, 0},
    {{'{'}, DO_TO_START, "{ }", "go to the start, the end", NULL, 0},
    {{'}'}, DO_TO_END, NULL, NULL, NULL, 0},
    {{'g'}, DO_TO_TURN, "g", "go to a turn by number", NULL, 0},
    {{INPUT_TAB},
     DO_NEXT,
     "Tab",
     "select the next monster; Shift-Tab, the one before",
     "next",
     HINT_STEP | HINT_DESCENT_ENDED},
    {{INPUT_BACK_TAB}, DO_PREVIOUS, NULL, NULL, NULL, 0},
    {{'w'},
     DO_WHAT_IF,
     "w",
     "what if: change HP or a param; move, add or remove an actor",
     "what-if",
     HINT_STEP | HINT_LESSON},
    {{'o'},
     DO_OVERLAY,
     "o",
     "overlays: its field, trail and route, threats, its senses",
     "overlay",
     HINT_STEP | HINT_LESSON | HINT_DESCENT_ENDED},
    {{'s'},
     DO_SWITCH,
     "s",
     "switch between play and step mode, with its why panel",
     "why",
     HINT_PLAY | HINT_ENDED | HINT_LEVEL | HINT_DESCENT},
    {{'s'}, DO_SWITCH, "s", NULL, "play", HINT_STEP},
    {{'a'}, DO_ACTOR, "a", "step one actor at a time", "actor", HINT_STEP},
    {{'t'}, DO_UNTIL, "t", "run until a hit, a death, a change of rule, or a condition", NULL, 0},
    {{'x'}, DO_LOOK, "x", "look at any cell, and select who is there", NULL, 0},
    {{'<'}, DO_SCROLL_UP, "< >", "scroll the why panel", NULL, 0},
    {{'>'}, DO_SCROLL_DOWN, NULL, NULL, NULL, 0},
    {{'m'}, DO_MESSAGES, "m", "show earlier messages", NULL, 0},
    {{'R'},
     DO_RELOAD,
     "R",
     "read the map and rules files again; saving them does this too",
     NULL,
     0},
    {{'c'}, DO_CONTINUE, "c", "continue your last saved game of this map", NULL, 0},
    {{'?'}, DO_HELP, "?", NULL, "help", HINT_ALWAYS},
    {{'q'}, DO_QUIT, "q", "quit; the game is saved as you go", "quit", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

const KeyJob KEY_JOBS[KEY_JOB_COUNT] = {
    {"north", 'k'},        {"north-east", 'u'},
    {"east", 'l'},         {"south-east", 'n'},
    {"south", 'j'},        {"south-west", 'b'},
    {"west", 'h'},         {"north-west", 'y'},
    {"wait", '.'},         {"run", 'f'},
    {"explore", 'e'},      {"next", INPUT_ENTER},
    {"turn", ' '},         {"auto-run", 'p'},
    {"faster", '+'},       {"slower", '-'},
    {"retry", 'r'},        {"back", '['},
    {"forward", ']'},      {"start", '{'},
    {"end", '}'},          {"go-to", 'g'},
    {"hint", '!'},         {"rules", 'i'},
    {"select", INPUT_TAB}, {"select-back", INPUT_BACK_TAB},
    {"what-if", 'w'},      {"overlay", 'o'},
    {"why", 's'},          {"actor", 'a'},
    {"until", 't'},        {"look", 'x'},
    {"scroll-up", '<'},    {"scroll-down", '>'},
    {"messages", 'm'},     {"reload", 'R'},
    {"continue", 'c'},     {"help", '?'},
    {"quit", 'q'},
};

const Binding LOOK_KEYS[] = {
    {{KEYS_ANY_DIRECTION}, DO_MOVE, "arrows", NULL, "look around", HINT_ALWAYS},
    {{INPUT_TAB}, DO_NEXT, "Tab", NULL, "next monster", HINT_ALWAYS},
    {{INPUT_ESCAPE, INPUT_ENTER, 'x', 'q'}, DO_QUIT, "Esc", NULL, "done", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

static const Binding SPECTATOR_KEYS[] = {
    {{'n'}, DO_NEXT_GAME, "n", "watch the next live game", "next game", HINT_ALWAYS},
    {{'s'}, DO_SWITCH, "s", "open or close the why panel", "why", HINT_ALWAYS},
    {{INPUT_TAB}, DO_NEXT, "Tab", "select the next monster", "select", HINT_ALWAYS},
    {{INPUT_BACK_TAB}, DO_PREVIOUS, NULL, NULL, NULL, 0},
    {{'o'}, DO_OVERLAY, "o", "overlays", "overlay", HINT_ALWAYS},
    {{'x'}, DO_LOOK, "x", "look at any cell", "look", HINT_ALWAYS},
    {{'<'}, DO_SCROLL_UP, "< >", "scroll the why panel", NULL, 0},
    {{'>'}, DO_SCROLL_DOWN, NULL, NULL, NULL, 0},
    {{'m'}, DO_MESSAGES, "m", "show earlier messages", NULL, 0},
    {{'?'}, DO_HELP, "?", NULL, "help", HINT_ALWAYS},
    {{'q'}, DO_QUIT, "q", "stop watching", "quit", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

const Binding *game_keys_table(const Game *game) {
    return game->spectating[0] ? SPECTATOR_KEYS : GAME_KEYS;
}

static bool go_to_turn(Game *game, const char *text) {
    const History *history = game->timeline->history;
    Report report = {0};
    Place at = load_option_place("turn", text);
    uint64_t turn;
    if (!scan_whole(&at, 0, history_turn_at(history, history_length(history)), &turn, &report) ||
        !scan_end(&at, &report)) {
        game_say_error(game, &report);
        return false;
    }
    game_go_to(game, history_moment_of_turn(history, (uint32_t)turn));
    return true;
}

static void open_page(Game *game, Mode mode) {
    game->mode = mode;
    game->page_scroll = mode == MODE_MESSAGES ? PAGE_END : 0;
}

static void act_shared(Game *game, GameAction action) {
    if (action <= DO_TO_TURN || action == DO_HELP)
        game_pause(game);
    switch (action) {
    case DO_ADVANCE:
        if (game->watching || game->acted > 0)
            game_advance(game);
        else
            game_command(game, COMMAND_AUTO);
        break;
    case DO_BACK:
        game_back(game);
        break;
    case DO_FORWARD:
        game_forward(game);
        break;
    case DO_TO_START:
    case DO_TO_END:
        game_go_to(game, action == DO_TO_END ? history_length(game->timeline->history) : 0);
        break;
    case DO_TO_TURN:
        game_ask(game, "Go to turn:", "", go_to_turn);
        break;
    case DO_NEXT:
    case DO_PREVIOUS:
        game_select_next(game, action == DO_PREVIOUS);
        break;
    case DO_OVERLAY:
        game->overlay = (game->overlay + 1) % OVERLAY_COUNT;
        break;
    case DO_SCROLL_UP:
    case DO_SCROLL_DOWN:
        game->why_scroll += action == DO_SCROLL_UP ? -WHY_SCROLL_STEP : WHY_SCROLL_STEP;
        break;
    default:
        open_page(game, MODE_HELP);
        break;
    }
}

void game_keys_shared(Game *game, Key key) {
    const int action = keys_action(GAME_KEYS, keymap_usual(game->keymap, key));
    if (action >= DO_ADVANCE)
        act_shared(game, (GameAction)action);
}

static void begin_looking(Game *game) {
    const World *world = game->insight.world;
    const ActorId from = (game->following && !game_fog(game)) || world_player(world) == NO_ACTOR
                             ? game->selected
                             : world_player(world);
    game->mode = MODE_LOOK;
    game->cursor = from == NO_ACTOR ? (Pos){0, 0} : world->actors[from].pos;
}

/* The actions that stop auto-run, and are not shared. */
static void act_paused(Game *game, GameAction action) {
    static const Request requests[] = {[DO_RETRY] = REQUEST_RETRY,
                                       [DO_RELOAD] = REQUEST_RELOAD,
                                       [DO_CONTINUE] = REQUEST_CONTINUE,
                                       [DO_NEXT_GAME] = REQUEST_NEXT_GAME,
                                       [DO_QUIT] = REQUEST_QUIT};
    game_pause(game);
    if (action == DO_UNTIL) {
        until_ask(game);
    } else if (action == DO_ACTOR) {
        game->stepping = true;
        game_step_actor(game);
    } else if (action == DO_LOOK) {
        begin_looking(game);
    } else if (action == DO_WHAT_IF) {
        what_if_open(game);
    } else if (action == DO_MESSAGES || action == DO_BRIEFING) {
        open_page(game, action == DO_MESSAGES ? MODE_MESSAGES : MODE_BRIEFING);
    } else if (action == DO_AIM) {
        game->mode = MODE_AIM;
        game_say(game, STYLE_PLAIN, "Run which way? . waits for something to happen.");
    } else if (action == DO_EXPLORE) {
        travel_explore(game);
    } else if (action == DO_HINT) {
        hint_give(game);
    } else if (action == DO_ONWARD) {
        game->request = game_can_go_on(game) ? REQUEST_NEXT_GAME : REQUEST_NONE;
    } else {
        game->request = requests[action];
    }
}

/* Why a game with one life does not allow an action, or NULL. */
static const char *one_life_refusal(const Game *game, int action) {
    const bool alters =
        action == DO_HINT || action == DO_WHAT_IF || action == DO_RELOAD || action == DO_CONTINUE;
    const bool moves_time = action == DO_RUN || action == DO_UNTIL || action == DO_ACTOR ||
                            action == DO_RETRY || (action >= DO_BACK && action <= DO_TO_TURN);
    if (one_life_is_at_stake(game))
        return alters || moves_time
                   ? "Not in a descent: you have one life, and every move is final."
                   : NULL;
    return game->one_life && (alters || (action >= DO_MOVE && action <= DO_EXPLORE))
               ? "This descent is over. [ and ] go through its last floor, and r starts another."
               : NULL;
}

static void aim_key(Game *game, Key key) {
    const Direction direction = key == '.' ? DIR_STAY : keys_direction(text_lower(key));
    game->mode = MODE_MAP;
    game_pause(game);
    if (direction != DIR_COUNT)
        travel_run(game, direction);
}

static void map_key(Game *game, Key key) {
    const int action = keys_action(game_keys_table(game), key);
    const char *refusal = one_life_refusal(game, action);
    if (refusal)
        game_say(game, STYLE_WARNING, "%s", refusal);
    else if (action == DO_MOVE || action == DO_WAIT)
        game_command(game, action == DO_WAIT ? COMMAND_WAIT : (Command)keys_direction(key));
    else if (action == DO_DASH)
        aim_key(game, key);
    else if (action == DO_RUN)
        game->running = !game->running;
    else if (action == DO_FASTER || action == DO_SLOWER)
        game_change_speed(game, action == DO_FASTER);
    else if (action == DO_SWITCH)
        game->stepping = !game->stepping;
    else if (action >= DO_ADVANCE)
        act_shared(game, (GameAction)action);
    else if (action != 0)
        act_paused(game, (GameAction)action);
}

void game_keys_move_cursor(Game *game, Key key) {
    const Pos next = pos_step(game->cursor, keys_direction(key));
    if (grid_contains(&game->timeline->world->scenario->grid, next))
        game->cursor = next;
}

static void look_key(Game *game, Key key) {
    const int action = keys_action(LOOK_KEYS, key);
    if (action == DO_QUIT) {
        game->mode = MODE_MAP;
    } else if (action == DO_NEXT) {
        game_select_next(game, false);
        begin_looking(game);
    } else if (action == DO_MOVE) {
        game_keys_move_cursor(game, key);
        if (world_actor_at(game->insight.world, game->cursor) != NO_ACTOR &&
            game_shows(game, game->cursor))
            game_select(game, world_actor_at(game->insight.world, game->cursor));
    }
}

static void answer_key(Game *game, Key key) {
    const PromptState state = prompt_key(&game->prompt, key);
    if (state == PROMPT_OPEN)
        return;
    game->notice[0] = '\0';
    if (state == PROMPT_CANCELLED || game->answer(game, game->prompt.text))
        game->mode = game->mode_after_prompt;
}

/* Someone's own keys hold on the map. With a cursor or a run to aim, only their directions do. */
static Key usual_key(const Game *game, Key typed) {
    const Key usual = keymap_usual(game->keymap, typed);
    const bool points =
        game->mode == MODE_LOOK || game->mode == MODE_PLACE || game->mode == MODE_AIM;
    return game->mode == MODE_MAP || (points && keys_direction(usual) != DIR_COUNT) ? usual : typed;
}

void game_key(Game *game, Key key) {
    if (game->mode == MODE_PROMPT) {
        answer_key(game, key);
        return;
    }
    if (key & INPUT_PASTED)
        return;
    game->notice[0] = '\0';
    game->hint.is_shown = false;
    key = usual_key(game, key);
    if (game->until.events) {
        game_say(game, STYLE_WARNING, "Stopped after %" PRIu32 " turns.", game->until.turns);
        game_pause(game);
        if (key != 'q')
            return;
    }
    if (game->mode == MODE_MAP)
        map_key(game, key);
    else if (game->mode == MODE_LOOK)
        look_key(game, key);
    else if (game->mode == MODE_WHAT_IF)
        what_if_key(game, key);
    else if (game->mode == MODE_PLACE)
        what_if_place_key(game, key);
    else if (game->mode == MODE_AIM)
        aim_key(game, key);
    else if ((key == ' ' && game->mode == MODE_BRIEFING && !game->page_has_more) ||
             !page_key(&game->page_scroll, key))
        game->mode = MODE_MAP;
}
