/* What each key does on the game screen. */
#include "ui/game/game_keys.h"

#include "load/format/scan.h"
#include "load/load.h"
#include "ui/game/game_action.h"
#include "ui/game/game_bindings.h"
#include "ui/game/hint.h"
#include "ui/game/one_life.h"
#include "ui/game/travel.h"
#include "ui/game/until.h"
#include "ui/game/what_if.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { WHY_SCROLL_STEP = 5 };

static bool go_to_turn(Game *game, const char *text) {
    const History *history = game->timeline->history;
    Report report = {0};
    Place at = place_of_option("turn", text);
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
    game->mode_after_page = game->mode;
    game->mode = mode;
    game->page_scroll = mode == MODE_MESSAGES ? PAGE_END : 0;
}

static void close_page(Game *game) {
    game->mode = game->mode_after_page;
    game->mode_after_page = MODE_MAP;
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
    const World *world = game->decisions.world;
    const ActorId from = game_followed(game);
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
    const int action = keys_action(game_bindings(game), key);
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
        const Actor *actors = game->decisions.world->actors;
        if (game->selected != NO_ACTOR && game_shows(game, actors[game->selected].pos))
            game->cursor = actors[game->selected].pos;
    } else if (action == DO_MOVE) {
        game_keys_move_cursor(game, key);
        if (world_actor_at(game->decisions.world, game->cursor) != NO_ACTOR &&
            game_shows(game, game->cursor))
            game_select(game, world_actor_at(game->decisions.world, game->cursor));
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
        game_say(game, STYLE_WARNING, "Stopped after %" PRIu32 " turn%s.", game->until.turns,
                 text_plural(game->until.turns));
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
        close_page(game);
}
