/* The keys that work on the map. To add one, give it a row in MAP_ROWS and perhaps a handler. */
#include "load/text/scan.h"
#include "ui/game/abilities.h"
#include "ui/game/assist.h"
#include "ui/game/auto_run.h"
#include "ui/game/descent_screens.h"
#include "ui/game/forecasts.h"
#include "ui/game/game_keys.h"
#include "ui/game/what_if.h"

enum { WHY_SCROLL_STEP = 3 }; /* the rows that it has in the smallest window, so none is skipped */

/* Playing turns. */

static Request move(Game *game) {
    const Command command = (Command)keys_direction(game->ui.key);
    if (!forecasts_allow(game, command))
        return REQUEST_NONE;
    const PlayResult result = play_command(&game->play, command);
    if (play_succeeded(result) && command != COMMAND_WAIT)
        game->ui.tracks_selection = false;
    game_tell(game, result);
    return REQUEST_NONE;
}

static Request wait_a_turn(Game *game) {
    if (forecasts_allow(game, COMMAND_WAIT))
        game_tell(game, play_command(&game->play, COMMAND_WAIT));
    return REQUEST_NONE;
}

static Request ask_which_way_to_run(Game *game) {
    game_ask_direction(game, "Run which way? . waits for something to happen.", assist_run);
    return REQUEST_NONE;
}

static Request run(Game *game) {
    assist_run(game, keys_direction(text_lower(game->ui.key)));
    return REQUEST_NONE;
}

static Request explore(Game *game) {
    assist_explore(game);
    return REQUEST_NONE;
}

static Request give_hint(Game *game) {
    assist_hint(game);
    return REQUEST_NONE;
}

/* In the past of a game that is being played, this starts a new future, as a move would. */
static Request play_on_autopilot(Game *game) {
    Play *play = &game->play;
    const bool shows_history = PLAY_MODES[play->mode].is_playback || play->acted > 0;
    if (forecasts_allow(game, COMMAND_AUTO))
        game_tell(game, shows_history ? play_advance(play) : play_command(play, COMMAND_AUTO));
    return REQUEST_NONE;
}

/* Moving through time. */

static Request toggle_auto_run(Game *game) {
    game->ui.is_auto_running = !game->ui.is_auto_running;
    return REQUEST_NONE;
}

static Request speed_up(Game *game) {
    auto_run_change_speed(game, true);
    return REQUEST_NONE;
}

static Request slow_down(Game *game) {
    auto_run_change_speed(game, false);
    return REQUEST_NONE;
}

static Request run_until(Game *game) {
    auto_run_ask_until(game);
    return REQUEST_NONE;
}

static Request step_one_actor(Game *game) {
    Play *play = &game->play;
    const size_t moment = play->timeline->moment;
    play->step_mode = true;
    const bool ok = game_tell(game, play_step_actor(play));
    /* Stepping over a what-if shows no actor acting, so there is nobody to bring into view. */
    if (ok && history_entry(play->timeline->history, moment)->type == ENTRY_TURN)
        game_select(game, play->selected);
    return REQUEST_NONE;
}

static Request go_back(Game *game) {
    game_tell(game, play_back(&game->play));
    return REQUEST_NONE;
}

static Request go_forward(Game *game) {
    game_tell(game, play_forward(&game->play));
    return REQUEST_NONE;
}

static Request go_to_start(Game *game) {
    game_tell(game, play_go_to(&game->play, 0));
    return REQUEST_NONE;
}

static Request go_to_end(Game *game) {
    game_tell(game, play_go_to(&game->play, history_length(game->play.timeline->history)));
    return REQUEST_NONE;
}

static bool read_turn(Game *game, const char *text) {
    const History *history = game->play.timeline->history;
    Report report = {0};
    Place at = place_of_option("turn", text);
    uint64_t turn;
    if (!scan_whole(&at, 0, history_turn_at(history, history_length(history)), &turn, &report) ||
        !scan_end(&at, &report)) {
        game_say_error(game, &report);
        return false;
    }
    game_tell(game, play_go_to(&game->play, history_moment_of_turn(history, (uint32_t)turn)));
    return true;
}

static Request go_to_turn(Game *game) {
    game_ask(game, "Go to turn:", "", read_turn);
    return REQUEST_NONE;
}

/* Inspecting the game. */

static Request select_next(Game *game) {
    game_select_next(game, false);
    return REQUEST_NONE;
}

static Request select_previous(Game *game) {
    game_select_next(game, true);
    return REQUEST_NONE;
}

static Request toggle_step_mode(Game *game) {
    game->play.step_mode = !game->play.step_mode;
    return REQUEST_NONE;
}

static Request next_overlay(Game *game) {
    game->ui.overlay = (game->ui.overlay + 1) % OVERLAY_COUNT;
    return REQUEST_NONE;
}

static Request zoom(Game *game) {
    char message[HEADLINE_SIZE];
    camera_zoom(&game->view.camera, message, sizeof message);
    game_say(game, STYLE_PLAIN, "%s", message);
    return REQUEST_NONE;
}

static Request scroll_why_up(Game *game) {
    game->view.why_scroll -= WHY_SCROLL_STEP;
    return REQUEST_NONE;
}

static Request scroll_why_down(Game *game) {
    game->view.why_scroll += WHY_SCROLL_STEP;
    return REQUEST_NONE;
}

static Request toggle_detail(Game *game) {
    game->play.shows_detail = !game->play.shows_detail;
    return REQUEST_NONE;
}

static Request look(Game *game) {
    const ActorId from = game_tracked_actor(game);
    game->ui.mode = UI_LOOK;
    game->ui.cursor = from == NO_ACTOR ? (Pos){0, 0} : play_world(&game->play)->actors[from].pos;
    return REQUEST_NONE;
}

static Request open_what_if(Game *game) {
    what_if_open(game);
    return REQUEST_NONE;
}

static Request show_briefing(Game *game) {
    game_open_page(game, UI_BRIEFING);
    return REQUEST_NONE;
}

static Request show_messages(Game *game) {
    game_open_page(game, UI_MESSAGES);
    return REQUEST_NONE;
}

static Request show_help(Game *game) {
    game_open_page(game, UI_HELP);
    return REQUEST_NONE;
}

/* Asking the owner. */

static Request next_game(Game *game) {
    descent_screens_show_summary(game);
    return game->play.mode == PLAY_MODE_SPECTATE || game_can_go_on(game) ? REQUEST_NEXT_GAME
                                                                         : REQUEST_NONE;
}

/* The rule editor tries its text on a whole turn, and leads back to step mode. */
static Request open_rule_editor(Game *game) {
    game_finish_turn(game);
    game->play.step_mode = true;
    return game->ui.key == 'E' && game->play.selected != NO_ACTOR ? REQUEST_EDIT_RULES
                                                                  : REQUEST_NEW_MONSTER;
}

/* The help page and the key bar list the keys in this order. */
/* clang-format off */
static const GameKey MAP_ROWS[] = {
    {{.keys = {KEYS_ANY_DIRECTION},
      .help = {"arrows", "move, or hit a monster; also the numpad, and hjkl with yubn"},
      .tips = {{"arrows", "move", WHEN_PLAYING | WHEN_LEVEL},
               {"arrows y u b n", "move", WHEN_DESCENT}}},
     move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    /* The row above covers these eight, which are here to give the settings file their names. */
    {{"north", .keys = {'k'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"north-east", .keys = {'u'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"east", .keys = {'l'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"south-east", .keys = {'n'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"south", .keys = {'j'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"south-west", .keys = {'b'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"west", .keys = {'h'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"north-west", .keys = {'y'}}, move, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"wait", {'.'}, .help = {".", "wait a turn"},
      .tips = {{".", "wait", WHEN_PLAYING | WHEN_LEVEL | WHEN_DESCENT}}},
     wait_a_turn, .needs = MAY_MOVE, .flags = KEY_KEEPS_RUNNING},
    {{"run", {'f'}, .help = {"f", "then a direction, or HJKL YUBN: run until something happens"}},
     ask_which_way_to_run, .needs = MAY_MOVE},
    {{.keys = {KEYS_ANY_CAPITAL_DIRECTION}}, run, .needs = MAY_MOVE},
    {{"explore", {'e'},
      .help = {"e", "explore: walk to gems, to what is unseen, and then to the exit"},
      .tips = {{"e", "explore", WHEN_DESCENT}}},
     explore, .needs = MAY_MOVE},
    {{"ability-1", {'z'},
      .help = {"z d C X", "use one of your first four abilities; % ^ & * use the rest"}},
     abilities_use, .needs = MAY_MOVE},
    {{"ability-2", .keys = {'d'}}, abilities_use, .needs = MAY_MOVE},
    {{"ability-3", .keys = {'C', '#'}}, abilities_use, .needs = MAY_MOVE},
    {{"ability-4", .keys = {'X', '$'}}, abilities_use, .needs = MAY_MOVE},
    {{"ability-5", .keys = {'%'}}, abilities_use, .needs = MAY_MOVE},
    {{"ability-6", .keys = {'^'}}, abilities_use, .needs = MAY_MOVE},
    {{"ability-7", .keys = {'&'}}, abilities_use, .needs = MAY_MOVE},
    {{"ability-8", .keys = {'*'}}, abilities_use, .needs = MAY_MOVE},
    {{"next", {INPUT_ENTER}, .help = {"Enter", "go on to the next level or lesson, or a descent's summary"},
      .tips = {{"Enter", "next", WHEN_NEXT_OFFERED}, {"Enter", "summary", WHEN_DESCENT_OVER}}},
     .handler = next_game},
    {{"turn", {' '}, .help = {"Space", "play one turn on autopilot"},
      .tips = {{"Space", "turn", WHEN_REVIEW | WHEN_PLAYING | WHEN_STEPPING | WHEN_LESSON}}},
     play_on_autopilot, .flags = KEY_IN_WHAT_IF},
    {{"auto-run", {'p'}, .help = {"p", "start or pause auto-run"},
      .tips = {{"p", "auto", WHEN_PLAYING | WHEN_REVIEW}, {"p", "pause", WHEN_RUNNING}}},
     toggle_auto_run, .needs = MAY_REWIND, .flags = KEY_KEEPS_RUNNING},
    {{"faster", {'+', '='}, .help = {"+ -", "auto-run faster, slower"},
      .tips = {{"+ -", "speed", WHEN_RUNNING}}},
     speed_up, .flags = KEY_KEEPS_RUNNING},
    {{"slower", .keys = {'-', '_'}}, slow_down, .flags = KEY_KEEPS_RUNNING},
    {{"retry", {'r'}, .help = {"r", "retry from the start"},
      .tips = {{"r", "retry", WHEN_ENDED | WHEN_LEVEL}, {"r", "new descent", WHEN_DESCENT_OVER}}},
     .request = REQUEST_RETRY, .needs = MAY_RETRY},
    {{"back", {'['}, .help = {"[ ]", "go back, go forward a turn"},
      .tips = {{"[ ]", "rewind",
                WHEN_PLAYING | WHEN_STEPPING | WHEN_ENDED | WHEN_LESSON | WHEN_DESCENT_OVER |
                    WHEN_REVIEW},
               {"[", "undo", WHEN_LEVEL}}},
     go_back, .needs = MAY_REWIND, .flags = KEY_IN_WHAT_IF},
    {{"forward", .keys = {']'}}, go_forward, .needs = MAY_REWIND, .flags = KEY_IN_WHAT_IF},
    {{"hint", {'!'}, .help = {"!", "hint: the next move of a win from here"},
      .tips = {{"!", "hint", WHEN_LEVEL}}},
     give_hint, .needs = MAY_HINT},
    {{"rules", {'i'}, .help = {"i", "about this map and its monsters; again, their rules"},
      .tips = {{"i", "lesson", WHEN_LESSON}, {"i", "rules", WHEN_DESCENT}}},
     .handler = show_briefing},
    {{"start", {'{'}, .help = {"{ }", "go to the start, the end"}},
     go_to_start, .needs = MAY_REWIND, .flags = KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"end", .keys = {'}'}}, go_to_end, .needs = MAY_REWIND, .flags = KEY_IN_WHAT_IF},
    {{"go-to", {'g'}, .help = {"g", "go to a turn by number"}},
     go_to_turn, .needs = MAY_REWIND, .flags = KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"select", {INPUT_TAB}, .help = {"Tab", "select the next monster; Shift-Tab, the one before"},
      .tips = {{"Tab", "next", WHEN_REVIEW | WHEN_STEPPING | WHEN_DESCENT_OVER}}},
     select_next, .flags = KEY_KEEPS_RUNNING | KEY_IN_WHAT_IF},
    {{"select-back", .keys = {INPUT_BACK_TAB}},
     select_previous, .flags = KEY_KEEPS_RUNNING | KEY_IN_WHAT_IF},
    {{"what-if", {'w'},
      .help = {"w", "what if: change HP or a param; move, add or remove an actor"},
      .tips = {{"w", "what-if", WHEN_STEPPING | WHEN_LESSON}}},
     open_what_if, .needs = MAY_ALTER, .flags = KEY_FOR_DEBUGGING},
    {{"edit-rules", {'E'}, .help = {"E", "edit the selected monster's rules, beside the board"},
      .tips = {{"E", "edit", WHEN_STEPPING | WHEN_LESSON}}},
     open_rule_editor, .needs = MAY_ALTER, .flags = KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"new-monster", {'A'}, .help = {"A", "write a new monster, and place it"}},
     open_rule_editor, .needs = MAY_ALTER, .flags = KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"save-map", {'S'}, .help = {"S", "save edited rules, settings and added monsters in the map"}},
     .request = REQUEST_SAVE_MAP, .needs = MAY_ALTER, .flags = KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"overlay", {'o'}, .help = {"o", "overlays: its field, trail and route, threats, its senses"},
      .tips = {{"o", "overlay", WHEN_STEPPING | WHEN_LESSON | WHEN_DESCENT_OVER}}},
     next_overlay, .flags = KEY_KEEPS_RUNNING | KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"why", {'s'}, .help = {"s", "switch between play and step mode, with its why panel"},
      .tips = {{"s", "why", WHEN_PLAYING | WHEN_ENDED | WHEN_LEVEL | WHEN_DESCENT},
               {"s", "play", WHEN_STEPPING}}},
     toggle_step_mode, .flags = KEY_KEEPS_RUNNING | KEY_FOR_DEBUGGING},
    {{"actor", {'a'}, .help = {"a", "step one actor at a time"},
      .tips = {{"a", "actor", WHEN_STEPPING}}},
     step_one_actor, .needs = MAY_REWIND, .flags = KEY_FOR_DEBUGGING},
    {{"until", {'t'}, .help = {"t", "run until a hit, a death, a change of rule, or a condition"}},
     run_until, .needs = MAY_REWIND, .flags = KEY_FOR_DEBUGGING},
    {{"look", {'x'}, .help = {"x", "look at any cell, and select who is there"}}, .handler = look},
    {{"forecast", {'F'}, .help = {"F", "show or hide forecasts: what each move would cost you"}},
     forecasts_toggle, .flags = KEY_KEEPS_RUNNING},
    {{"zoom", {'v'}, .help = {"v", "change the size of the cells"}},
     zoom, .flags = KEY_KEEPS_RUNNING},
    {{"detail", {'D'}, .help = {"D", "show or hide the lets and the working in the why panel"}},
     toggle_detail, .flags = KEY_KEEPS_RUNNING | KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"scroll-up", {'<'}, .help = {"< >", "scroll the why panel"}},
     scroll_why_up, .flags = KEY_KEEPS_RUNNING | KEY_IN_WHAT_IF | KEY_FOR_DEBUGGING},
    {{"scroll-down", .keys = {'>'}}, scroll_why_down, .flags = KEY_KEEPS_RUNNING | KEY_IN_WHAT_IF},
    {{"messages", {'m'}, .help = {"m", "show earlier messages"}}, .handler = show_messages},
    {{"reload", {'R'},
      .help = {"R", "read the map and rules files again; saving them does this too"}},
     .request = REQUEST_RELOAD, .needs = MAY_ALTER, .flags = KEY_FOR_DEBUGGING},
    {{"legend", {'M'}, .help = {"M", "see and change what an imported map's symbols mean"}},
     .request = REQUEST_LEGEND, .needs = MAY_ALTER},
    {{"continue", {'c'}, .help = {"c", "continue your last saved game of this map"}},
     .request = REQUEST_CONTINUE, .needs = MAY_ALTER},
    {{"help", {'?'}, .tips = {{"?", "help", WHEN_ALWAYS}}}, show_help, .flags = KEY_IN_WHAT_IF},
    {{"quit", {'q'}, .help = {"q", "quit; the game is saved as you go"},
      .tips = {{"q", "quit", WHEN_ALWAYS}}},
     .request = REQUEST_QUIT},
};

/* A spectator has a few of the same handlers, with words of its own. */
static const GameKey SPECTATOR_ROWS[] = {
    {{.keys = {'n'}, .help = {"n", "watch the next live game"},
      .tips = {{"n", "next game", WHEN_ALWAYS}}},
     .handler = next_game},
    {{.keys = {'s'}, .help = {"s", "open or close the why panel"},
      .tips = {{"s", "why", WHEN_ALWAYS}}},
     .handler = toggle_step_mode},
    {{.keys = {INPUT_TAB}, .help = {"Tab", "select the next monster"},
      .tips = {{"Tab", "select", WHEN_ALWAYS}}},
     .handler = select_next},
    {{.keys = {INPUT_BACK_TAB}}, .handler = select_previous},
    {{.keys = {'o'}, .help = {"o", "overlays"}, .tips = {{"o", "overlay", WHEN_ALWAYS}}},
     .handler = next_overlay},
    {{.keys = {'x'}, .help = {"x", "look at any cell"}, .tips = {{"x", "look", WHEN_ALWAYS}}},
     .handler = look},
    {{.keys = {'v'}, .help = {"v", "change the size of the cells"}}, .handler = zoom},
    {{.keys = {'D'}, .help = {"D", "more or less detail in the why panel"}}, .handler = toggle_detail},
    {{.keys = {'<'}, .help = {"< >", "scroll the why panel"}}, .handler = scroll_why_up},
    {{.keys = {'>'}}, .handler = scroll_why_down},
    {{.keys = {'m'}, .help = {"m", "show earlier messages"}}, .handler = show_messages},
    {{.keys = {'?'}, .tips = {{"?", "help", WHEN_ALWAYS}}}, .handler = show_help},
    {{.keys = {'q'}, .help = {"q", "stop watching"}, .tips = {{"q", "quit", WHEN_ALWAYS}}},
     .request = REQUEST_QUIT},
};
/* clang-format on */

const KeyTable MAP_KEYS = KEY_TABLE(MAP_ROWS);
const KeyTable SPECTATOR_KEYS = KEY_TABLE(SPECTATOR_ROWS);
