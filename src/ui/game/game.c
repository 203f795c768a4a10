/* The game screen's state: starting a game, the notice, prompts and the selection. */
#include "ui/game/game.h"

#include "descent/descent.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { DEFAULT_SPEED = 4 };

void game_init(Game *game, const Preferences *preferences, bool step_mode) {
    *game = (Game){.play.step_mode = step_mode, .ui.speed = DEFAULT_SPEED};
    game->view.camera = camera_start(preferences ? preferences->cells : CELLS_AUTO);
    game->ui.hides_forecasts = preferences && preferences->no_forecasts;
    game->ui.hides_marks = preferences && preferences->no_marks;
    if (preferences)
        game->ui.keymap = &preferences->keymap;
    if (preferences && preferences->speed)
        game->ui.speed = preferences->speed;
}

void game_start(Game *game, Timeline *timeline, PlayMode mode) {
    const bool step_mode = game->play.step_mode;
    const GameUi *ui = &game->ui;
    game_free(game);
    game->ui = (GameUi){.keymap = ui->keymap,
                        .work = ui->work,
                        .overlay = ui->overlay,
                        .hides_marks = ui->hides_marks,
                        .hides_forecasts = ui->hides_forecasts,
                        .speed = ui->speed};
    game->view = (GameView){.camera = camera_start(game->view.camera.chosen)};
    fields_set_work(timeline->fields, game->ui.work);
    game_tell(game, play_start(&game->play, timeline, mode, step_mode));
}

void game_free(Game *game) {
    until_free(&game->ui.until);
    hint_cache_free(&game->ui.hints);
    world_free(game->view.scratch);
    forecast_cache_free(game->view.forecasts);
    population_free(&game->view.population);
    recap_free(&game->view.recap);
    play_free(&game->play);
}

void game_set_intro(Game *game, const char *intro) {
    text_copy(game->ui.intro, sizeof game->ui.intro, span_of(intro));
}

void game_set_player_name(Game *game, const char *name) {
    text_copy(game->ui.player_name, sizeof game->ui.player_name, span_of(name));
}

void game_set_spectators(Game *game, uint32_t count) {
    game->ui.spectators = count;
}

void game_set_work(Game *game, Work *work) {
    game->ui.work = work;
}

void game_after_stop(Game *game, bool was_drawing) {
    game_pause(game);
    game->ui.shows_hint = false;
    game_tell(game, play_refresh(&game->play));
    if (was_drawing) {
        game->ui.hides_forecasts = game->ui.looks_back_only = true;
        game_clear_overlay(game);
        game_say(game, STYLE_WARNING, "Abandoned. Forecasts and overlays are now off.");
    } else {
        game_say(game, STYLE_WARNING, "Abandoned at turn %" PRIu32 ". Nothing is lost.",
                 game->play.timeline->world->turn);
    }
}

void game_set_caps(Game *game, PlayCaps caps) {
    game->play.caps = caps;
}

void game_offer_next(Game *game, const char *label) {
    game->ui.next_game = label;
}

bool game_can_go_on(const Game *game) {
    return game->ui.next_game &&
           (play_is_lesson(&game->play) || game->play.mode == PLAY_MODE_REVIEW ||
            game->play.timeline->world->status == STATUS_WON);
}

void game_introduce_lesson(Game *game) {
    if (!play_is_lesson(&game->play))
        return;
    game->play.step_mode = true;
    if (history_length(game->play.timeline->history) == 0)
        game_open_page(game, UI_BRIEFING);
}

void game_clear_overlay(Game *game) {
    game->ui.overlay = OVERLAY_NONE;
}

void game_return_to_map(Game *game) {
    game->ui.mode = UI_MAP;
    notice_clear(&game->ui.notice);
}

void game_finish_turn(Game *game) {
    game_tell(game, play_finish_turn(&game->play));
}

void game_seek(Game *game, size_t moment) {
    game_tell(game, play_seek(&game->play, moment));
}

void game_reload(Game *game, Rulebook *rules, Report *report) {
    game_tell(game, play_reload(&game->play, rules, report));
}

void game_say(Game *game, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(game->ui.notice.text, sizeof game->ui.notice.text, format, arguments);
    va_end(arguments);
    game->ui.notice.style = style;
}

void game_say_also(Game *game, Style style, const char *format, ...) {
    char before[NOTICE_SIZE];
    char addition[NOTICE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(addition, sizeof addition, format, arguments);
    va_end(arguments);
    text_copy(before, sizeof before, span_of(game->ui.notice.text));
    if (before[0])
        game_say(game, game->ui.notice.style, "%s %s", before, addition);
    else
        game_say(game, style, "%s", addition);
}

void game_say_error(Game *game, const Report *report) {
    Problem problem = *report_first_error(report);
    /* What was typed at a prompt is still on screen, so the error need not name its place. */
    if (game->ui.mode == UI_PROMPT || game->ui.mode == UI_WHAT_IF)
        problem.file[0] = '\0';
    problem_brief(&problem, game->ui.notice.text, sizeof game->ui.notice.text);
    game->ui.notice.style = STYLE_BAD;
}

void game_say_no_memory(Game *game) {
    game_say(game, STYLE_BAD, "Out of memory.");
}

bool game_has_notice(const Game *game) {
    return game->ui.notice.text[0] != '\0';
}

/* Makes the view show the actor that has just been selected, from the top of its panels. */
static void show_selection(Game *game) {
    game->ui.tracks_selection = true;
    game->ui.what_if_row = 0;
    game->view.why_scroll = 0;
}

/* NULL if the result needs no words, or words that depend on the game. */
static const char *warning_for(PlayResult result, PlayMode mode) {
    static const char *const warnings[PLAY_RESULT_COUNT] = {
        [PLAY_NO_PLAYER] = "This map has no player. Space plays a turn.",
        [PLAY_WALL_IN_WAY] = "A wall is in the way.",
        [PLAY_WATER_IN_WAY] = "Water is in the way.",
        [PLAY_ALLY_IN_WAY] = "An ally is in the way.",
        [PLAY_CUTS_CORNER] = "You cannot cut that corner.",
        [PLAY_NO_DIAGONALS] = "On this map there are no diagonal steps.",
        [PLAY_AT_START] = "This is the start.",
        [PLAY_AT_LATEST_TURN] = "This is the latest turn. Space plays a new one.",
    };
    static const char *const not_allowed[PLAY_MODE_COUNT] = {
        [PLAY_MODE_DESCENT] = "Not in a descent: you have one life, and every move is final.",
        [PLAY_MODE_DESCENT_OVER] =
            "This descent is over. [ and ] go through its last floor, and r starts another.",
        [PLAY_MODE_REVIEW] = "This game is only to look at. Space and [ ] go through its turns.",
    };
    if (result == PLAY_AT_REPLAY_END)
        return play_mode_allows(mode, MAY_MOVE)
                   ? "The replay ends here. Move, or wait with . to take over."
                   : "The replay ends here.";
    return result == PLAY_NOT_ALLOWED ? not_allowed[mode] : warnings[result];
}

static void tell_of_death(Game *game) {
    const World *world = game->play.timeline->world;
    const ActorId killer = game->play.selected;
    show_selection(game);
    game_say(game, STYLE_BAD, "The %s killed you on floor %" PRIu32 ", with %" PRIu32 " points.",
             killer == world_player(world) ? "spikes" : world_kind_of(world, killer)->name,
             world->scenario->floor.depth, descent_score(world));
}

bool game_tell(Game *game, PlayResult result) {
    const char *warning = warning_for(result, game->play.mode);
    switch (result) {
    case PLAY_KILLED:
        tell_of_death(game);
        break;
    case PLAY_STOPPED: /* game_after_stop has the words */
        break;
    case PLAY_NO_MEMORY:
        game_say_no_memory(game);
        break;
    case PLAY_DISK_CAP:
        game_say(game, STYLE_BAD,
                 "Your games have reached this server's cap on disk. All are kept: "
                 "make room with its 'games', 'get' and 'remove' commands.");
        break;
    case PLAY_HISTORY_CAP:
        game_say(game, STYLE_BAD,
                 "This game has reached the server's cap of %zu turns. It is kept: "
                 "[ goes back, and r starts again.",
                 game->play.caps.entries);
        break;
    case PLAY_GAME_OVER:
        game_say(game, STYLE_WARNING, "The game has ended: %s, and r starts again.",
                 game_can_go_on(game) ? "Enter goes on" : "[ goes back");
        break;
    default: /* after any other result, auto-run may go on */
        if (warning)
            game_say(game, STYLE_WARNING, "%s", warning);
        return play_succeeded(result);
    }
    game_pause(game);
    return play_succeeded(result);
}

void game_pause(Game *game) {
    game->ui.is_auto_running = false;
    until_free(&game->ui.until);
}

void game_ask(Game *game, const char *label, const char *guide, PromptReader *reader) {
    GameUi *ui = &game->ui;
    ui->mode_after_prompt = ui->mode;
    ui->mode = UI_PROMPT;
    ui->prompt = prompt_start(label);
    ui->read_prompt = reader;
    game_say(game, STYLE_PLAIN, "%s", guide);
}

void game_ask_direction(Game *game, const char *question, DirectionReader *reader) {
    game->ui.mode = UI_DIRECTION;
    game->ui.read_direction = reader;
    game_say(game, STYLE_PLAIN, "%s", question);
}

void game_open_page(Game *game, UiMode page) {
    game->ui.mode_after_page = game->ui.mode;
    game->ui.mode = page;
    game->ui.shows_rule_lines = play_is_lesson(&game->play) || game->play.step_mode;
    game->view.page_scroll = page == UI_MESSAGES ? PAGE_END : 0;
}

void game_select(Game *game, ActorId id) {
    show_selection(game);
    game_tell(game, play_select(&game->play, id));
}

void game_select_next(Game *game, bool backward) {
    const Play *play = &game->play;
    const World *world = play_world(play);
    const uint32_t count = world->actor_count;
    /* Outside step mode nothing shows the selection at first, so the first Tab only reveals it. */
    const bool reveals = !play->step_mode && !game->ui.tracks_selection;
    for (uint32_t step = reveals ? 0 : 1; count > 0 && step <= count; step++) {
        const ActorId id = (play->selected + (backward ? count - step : step)) % count;
        if (world_is_alive(world, id) && play_sees(play, world->actors[id].pos) &&
            (id != world_player(world) || game->ui.mode == UI_WHAT_IF)) {
            game_select(game, id);
            return;
        }
    }
    game_say(game, STYLE_WARNING, "There is no monster to select.");
}

ActorId game_tracked_actor(const Game *game) {
    const ActorId player = world_player(play_world(&game->play));
    const bool tracks_selection = game->ui.tracks_selection && !play_fog(&game->play);
    return tracks_selection || player == NO_ACTOR ? game->play.selected : player;
}

void game_move_cursor(Game *game) {
    const Pos next = pos_step(game->ui.cursor, keys_direction(game->ui.key));
    if (grid_contains(&game->play.timeline->world->scenario->grid, next))
        game->ui.cursor = next;
}
