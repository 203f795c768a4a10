/* The state of the game screen: its place in time, its selection and its notices. */
#include "ui/game/game.h"

#include "base/array.h"
#include "ui/game/one_life.h"
#include "ui/game/until.h"

#include <stdlib.h>

static const int TURNS_A_SECOND[] = {1, 2, 4, 8, 16, 32, FASTEST_RUN};
enum { FIRST_SPEED = 4 };

static ActorId first_to_explain(const World *world) {
    const ActorId player = world_player(world);
    if (player == NO_ACTOR)
        return world->actor_count ? 0 : NO_ACTOR;
    const ActorId nearest = world_nearest_enemy(world, player);
    return nearest == NO_ACTOR ? player : nearest;
}

void game_start(Game *game, Timeline *timeline) {
    game_free(game);
    *game = (Game){.timeline = timeline,
                   .first_news = timeline->moment,
                   .stepping = game->stepping,
                   .overlay = game->overlay,
                   .selected = NO_ACTOR,
                   .speed = game->speed ? game->speed : FIRST_SPEED,
                   .keymap = game->keymap,
                   .camera = {INT32_MIN, INT32_MIN}};
    game_refresh(game);
}

void game_free(Game *game) {
    free(game->until.condition);
    solution_free(&game->hint.solution);
    world_free(game->forecast);
    decision_cache_free(&game->decisions);
    fog_free(&game->fog);
    timeline_free(game->timeline);
}

void game_refresh(Game *game) {
    if (game->selected >= game->timeline->world->actor_count)
        game->selected = first_to_explain(game->timeline->world);
    if (one_life_is_at_stake(game))
        game->selected = one_life_selection(game);
    if (!decision_cache_update(&game->decisions, game->timeline, game->selected, game->acted) ||
        (fog_applies(game->timeline->world) && !fog_update(&game->fog, game->timeline)))
        game_say_no_memory(game);
}

const Fog *game_fog(const Game *game) {
    const World *world = game->decisions.world;
    const bool stays = game->one_life ? one_life_is_at_stake(game) : !game->stepping;
    return fog_applies(world) && stays && world->status == STATUS_RUNNING ? &game->fog : NULL;
}

bool game_shows(const Game *game, Pos cell) {
    return !game_fog(game) || fog_at(&game->fog, game->decisions.world, cell) == FOG_IN_SIGHT;
}

void game_say(Game *game, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(game->notice, sizeof game->notice, format, arguments);
    va_end(arguments);
    game->notice_style = style;
}

void game_say_error(Game *game, const Report *report) {
    Problem problem = *report_first_error(report);
    /* What was typed at a prompt is still on screen, and needs no place. */
    if (game->mode == MODE_PROMPT || game->mode == MODE_WHAT_IF)
        problem.file[0] = '\0';
    problem_brief(&problem, game->notice, sizeof game->notice);
    game->notice_style = STYLE_BAD;
}

void game_say_no_memory(Game *game) {
    game_say(game, STYLE_BAD, "Out of memory.");
}

void game_ask(Game *game, const char *label, const char *guide, PromptReader *answer) {
    game_pause(game);
    game->mode_after_prompt = game->mode;
    game->mode = MODE_PROMPT;
    game->prompt = prompt_start(label);
    game->answer = answer;
    game_say(game, STYLE_PLAIN, "%s", guide);
}

void game_pause(Game *game) {
    game->running = false;
    free(game->until.condition);
    game->until = (Until){0};
}

bool game_is_lesson(const Game *game) {
    return game->timeline->world->rules->suggestion[0] != '\0';
}

bool game_can_go_on(const Game *game) {
    return game->onward && (game_is_lesson(game) || game->timeline->world->status == STATUS_WON);
}

bool game_starting_hp_differs(const Game *game, const Rulebook *rules) {
    const World *world = game->timeline->world;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (world->census.living[id] > 0 && rules->kinds[id] &&
            rules->kinds[id]->hp != world->rules->kinds[id]->hp)
            return true;
    return false;
}

bool game_has_room(Game *game) {
    const GameCaps *caps = &game->caps;
    if (caps->disk_is_full)
        game_say(game, STYLE_BAD,
                 "Your games have reached this server's cap on disk. All are kept: "
                 "make room with its 'games', 'get' and 'remove' commands.");
    else if (caps->entries && game->timeline->moment >= caps->entries)
        game_say(game, STYLE_BAD,
                 "This game has reached the server's cap of %zu turns. It is kept: "
                 "[ goes back, and r starts again.",
                 caps->entries);
    else
        return true;
    game_pause(game);
    return false;
}

static void arrive(Game *game, bool ok) {
    const size_t moment = game->timeline->moment;
    game->acted = 0;
    game->first_news = moment ? moment - 1 : 0;
    game_refresh(game);
    if (!ok) {
        game_pause(game);
        game_say_no_memory(game);
    }
}

void game_seek(Game *game, size_t moment) {
    arrive(game, timeline_seek(game->timeline, moment));
}

void game_go_to(Game *game, size_t moment) {
    if (moment < game->timeline->moment + (game->acted > 0) && !game->watching &&
        !timeline_has_ended(game->timeline))
        game->timeline->aids |= AID_BIT(AID_REWIND);
    game_seek(game, moment);
}

void game_finish_turn(Game *game) {
    if (game->acted > 0)
        game_seek(game, game->timeline->moment + 1);
}

/* At the keyboard a step that goes nowhere costs no turn. */
static bool refuse_step(Game *game, Command command) {
    static const char *const reasons[] = {
        [CELL_WALL] = "A wall is in the way.",
        [CELL_WATER] = "Water is in the way.",
        [CELL_CORNER] = "You cannot cut that corner.",
        [CELL_DIAGONAL] = "On this map there are no diagonal steps.",
        [CELL_ALLY] = "An ally is in the way.",
    };
    const World *world = game->timeline->world;
    if (command == COMMAND_AUTO || command == COMMAND_WAIT)
        return false;
    if (world_player(world) == NO_ACTOR) {
        game_say(game, STYLE_WARNING, "This map has no player. Space plays a turn.");
        return true;
    }
    Decision decision;
    decide(world, game->timeline->fields, world_player(world), command, &decision);
    if (decision.chosen == DIR_STAY)
        game_say(game, STYLE_WARNING, "%s",
                 reasons[decision_verdict(&decision, (Direction)command)]);
    return decision.chosen == DIR_STAY;
}

void game_command(Game *game, Command command) {
    game_finish_turn(game);
    if (game->timeline->world->status != STATUS_RUNNING) {
        game_pause(game);
        game_say(game, STYLE_WARNING, "The game has ended: %s, and r starts again.",
                 game_can_go_on(game) ? "Enter goes on" : "[ goes back");
    } else if (!refuse_step(game, command) && game_has_room(game)) {
        game->watching = false;
        game->following &= command == COMMAND_AUTO || command == COMMAND_WAIT;
        arrive(game, timeline_play(game->timeline, command, (Observer){0}));
        if (game->one_life)
            one_life_review(game);
    }
}

void game_back(Game *game) {
    const size_t moment = game->timeline->moment;
    if (game->acted == 0 && moment == 0)
        game_say(game, STYLE_WARNING, "This is the start.");
    else
        game_go_to(game, game->acted ? moment : moment - 1);
}

void game_forward(Game *game) {
    if (timeline_has_future(game->timeline))
        game_seek(game, game->timeline->moment + 1);
    else if (game->timeline->world->status == STATUS_RUNNING)
        game_say(game, STYLE_WARNING, "This is the latest turn. Space plays a new one.");
}

bool game_advance(Game *game) {
    const size_t before = game->timeline->moment;
    if (timeline_has_future(game->timeline))
        game_forward(game);
    else if (game->watching)
        game_say(game, STYLE_WARNING, "The replay ends here.%s",
                 game->one_life ? "" : " Move, or wait with . to take over.");
    else if (game->timeline->world->status == STATUS_RUNNING)
        game_command(game, COMMAND_AUTO);
    return game->timeline->moment > before;
}

void game_step_actor(Game *game) {
    Timeline *timeline = game->timeline;
    if (game->acted == 0) {
        /* The turn is played whole, and then shown a part at a time. */
        if (!game_advance(game) ||
            history_entry(timeline->history, timeline->moment - 1)->type != ENTRY_TURN)
            return;
        game_seek(game, timeline->moment - 1);
    }
    game->acted++;
    game->first_news = timeline->moment;
    game_refresh(game);
    if (game->decisions.last_actor != NO_ACTOR)
        game_select(game, game->decisions.last_actor);
    if (game->decisions.turn_is_whole)
        game_finish_turn(game);
}

void game_select(Game *game, ActorId id) {
    game->selected = id;
    game->following = true;
    game->why_scroll = game->what_if_row = 0;
    game_refresh(game);
}

void game_select_next(Game *game, bool backward) {
    const World *world = game->decisions.world;
    const uint32_t count = world->actor_count;
    /* Outside the why panel nothing shows the selection yet, so the first Tab only reveals it. */
    const bool reveal = !game->stepping && !game->following;
    for (uint32_t step = reveal ? 0 : 1; count > 0 && step <= count; step++) {
        const ActorId id = (game->selected + (backward ? count - step : step)) % count;
        if (world_is_alive(world, id) && game_shows(game, world->actors[id].pos) &&
            (id != world_player(world) || game->mode == MODE_WHAT_IF)) {
            game_select(game, id);
            return;
        }
    }
    game_say(game, STYLE_WARNING, "There is no monster to select.");
}

void game_change_speed(Game *game, bool faster) {
    const size_t last = COUNT_OF(TURNS_A_SECOND) - 1;
    size_t next = faster ? 0 : last;
    while (faster ? next < last && TURNS_A_SECOND[next] <= game->speed
                  : next > 0 && TURNS_A_SECOND[next] >= game->speed)
        next = faster ? next + 1 : next - 1;
    game->speed = TURNS_A_SECOND[next];
    game_say(game, STYLE_PLAIN, "Auto-run plays %d turn%s a second.", game->speed,
             text_plural((uint64_t)game->speed));
}

int game_tick_interval(const Game *game) {
    return game->until.events ? 0 : game->running ? 1000 / game->speed : -1;
}

void game_tick(Game *game) {
    if (game->until.events)
        until_run(game);
    else if (!game_advance(game) || (game->timeline->world->status != STATUS_RUNNING &&
                                     !timeline_has_future(game->timeline)))
        game_pause(game);
}

ActorId game_followed(const Game *game) {
    const ActorId player = world_player(game->decisions.world);
    return (game->following && !game_fog(game)) || player == NO_ACTOR ? game->selected : player;
}
