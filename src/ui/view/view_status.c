/* Draws the three bars at the foot of the screen: the timeline, the status and the keys. */
#include "analysis/puzzle/puzzle_id.h"
#include "base/date.h"
#include "descent/descent.h"
#include "explain/narrate.h"
#include "ui/game/abilities.h"
#include "ui/game/game_keys.h"
#include "ui/view/view.h"

#include <inttypes.h>

enum { NARROW_STATUS = 60 };

static int cell_of(size_t moment, size_t length, int width) {
    return length ? (int)(moment * (size_t)(width - 1) / length) : 0;
}

void view_timeline(const Game *game, Pen pen) {
    const History *history = game->play.timeline->history;
    const size_t length = history_length(history);
    char last[WORD_SIZE];
    text_format(last, sizeof last, " %" PRIu32 " ", history_turn_at(history, length));
    pen_text(&pen, STYLE_DIM, " 0 ");
    pen_right(&pen, STYLE_DIM, "%s", last);
    const int width = pen.end + 1 - pen.x;
    const int now = cell_of(game->play.timeline->moment, length, width);
    for (int i = 0; i < width; i++)
        canvas_symbol(pen.canvas, pen.x + i, pen.y, i < now ? SYMBOL_PLAYED : SYMBOL_ACROSS,
                      i < now ? STYLE_GOOD : STYLE_DIM);
    /* Mark each what-if and reload. There are as many as there are entries that are not turns. */
    for (size_t index = 0, left = length - history_turn_at(history, length); left > 0; index++) {
        if (history_entry(history, index)->type == ENTRY_TURN)
            continue;
        canvas_symbol(pen.canvas, pen.x + cell_of(index + 1, length, width), pen.y, SYMBOL_WHAT_IF,
                      STYLE_POTION);
        left--;
    }
    canvas_symbol(pen.canvas, pen.x + now, pen.y, SYMBOL_NOW, STYLE_KEY);
}

static void draw_state(const Game *game, Pen *pen) {
    const Status status = play_world(&game->play)->status;
    if (game->play.mode == PLAY_MODE_SPECTATE)
        pen_right(pen, STYLE_KEY, "watching %s", game->ui.player_name);
    else if (game->ui.player_name[0])
        pen_right(pen, STYLE_KEY, "by %s", game->ui.player_name);
    else if (game->ui.spectators > 0 && pen->canvas->width < NARROW_STATUS)
        pen_right(pen, STYLE_KEY, "watched");
    else if (game->ui.spectators > 0)
        pen_right(pen, STYLE_KEY, "%" PRIu32 " watching", game->ui.spectators);
    if (until_is_waiting(&game->ui.until))
        pen_right(pen, STYLE_KEY, "running until");
    else if (game->ui.is_auto_running)
        pen_right(pen, STYLE_KEY, "auto-run %d/s", game->ui.speed);
    else if (game->play.acted > 0)
        pen_right(pen, STYLE_KEY, "#%" PRIu32 " has acted", game->play.decisions.last_actor);
    else if (descent_goes_on(play_world(&game->play)))
        pen_right(pen, STYLE_GOOD, "at the stair");
    else if (status != STATUS_RUNNING)
        pen_right(pen, status == STATUS_LOST ? STYLE_BAD : STYLE_GOOD, "%s", STATUS_NAMES[status]);
    else if (PLAY_MODES[game->play.mode].is_playback)
        pen_right(pen, STYLE_KEY, "replay");
    else if (timeline_has_future(game->play.timeline))
        pen_right(pen, STYLE_KEY, "in the past");
}

/* A field that does not fit is left out whole. */
PRINTF_LIKE(4, 5)
static void draw_field(Pen *pen, const char *label, Style style, const char *format, ...) {
    char value[WORD_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(value, sizeof value, format, arguments);
    va_end(arguments);
    const int needed = (int)(span_of(label).length + span_of(value).length) + 3;
    if (pen->x + needed > pen->end)
        return;
    pen_text(pen, STYLE_DIM, "  %s ", label);
    pen_text(pen, style, "%s", value);
}

static void draw_goal(const World *world, Pen *pen) {
    if (world->scenario->floor.depth) {
        draw_field(pen, "Floor", STYLE_PLAIN, "%" PRIu32 "/%d", world->scenario->floor.depth,
                   DESCENT_FLOORS);
        draw_field(pen, "Score", STYLE_PLAIN, "%" PRIu32, descent_score(world));
        return;
    }
    Buffer goal = {0};
    narrate_goal(world, &goal);
    draw_field(pen, "Goal", STYLE_PLAIN, "%s", buffer_text(&goal));
    buffer_free(&goal);
    if (world->rules->par)
        draw_field(pen, "Par", STYLE_PLAIN, "%" PRId32, world->rules->par);
}

/* A descent's gems and clock. They are drawn first, so that other fields give way to them. */
static void draw_purse_and_clock(const World *world, Pen *pen) {
    const int32_t turns = descent_turns_left(world);
    const bool is_narrow = pen->canvas->width < NARROW_STATUS;
    if (world->status == STATUS_RUNNING && turns == 0)
        pen_right(pen, STYLE_BAD, is_narrow ? " WRAITH!" : " WRAITH AWAKE");
    else if (world->status == STATUS_RUNNING && turns != DESCENT_NO_CLOCK)
        pen_right(pen, turns <= CLOCK_WARNING_TURNS ? STYLE_WARNING : STYLE_PLAIN,
                  " Wraith %s%" PRId32, is_narrow ? "" : "in ", turns);
    pen_right(pen, STYLE_GEM, "%s$%" PRIu32, is_narrow ? "" : " Gems ", descent_gems(world));
}

/* A narrow window has no room for the turn, and the clock says more. */
static void draw_narrow_descent(const World *world, Pen *pen) {
    const ActorId player = world_player(world);
    pen_text(pen, view_hp_is_low(world, player) ? STYLE_BAD : STYLE_TITLE,
             "HP %" PRId32 "/%" PRId32, world->actors[player].hp,
             world_kind_of(world, player)->max_hp);
    draw_field(pen, "Floor", STYLE_PLAIN, "%" PRIu32, world->scenario->floor.depth);
}

/* A day's game goes by its date. On a server its seed is secret. */
static void draw_seed_or_day(const Scenario *scenario, Pen *pen) {
    PuzzleId puzzle;
    const uint32_t day = puzzle_id_read(scenario, &puzzle) ? puzzle.day : descent_day(scenario);
    if (day)
        draw_field(pen, "Day", STYLE_PLAIN, "%s", date_text(day).text);
    else
        draw_field(pen, "Seed", STYLE_PLAIN, "%" PRIu64, scenario->seed);
}

void view_status(const Game *game, Pen pen) {
    const World *world = play_world(&game->play);
    const ActorId player = world_player(world);
    const bool is_descent = world->scenario->floor.depth > 0 && player != NO_ACTOR;
    draw_state(game, &pen);
    if (is_descent)
        draw_purse_and_clock(world, &pen);
    if (is_descent && pen.canvas->width < NARROW_STATUS) {
        draw_narrow_descent(world, &pen);
        return;
    }
    pen_text(&pen, STYLE_TITLE, "Turn %" PRIu32, world->turn + (game->play.acted > 0));
    if (player != NO_ACTOR) {
        const int32_t hp = world->actors[player].hp;
        const int32_t most = world_kind_of(world, player)->max_hp;
        draw_field(&pen, "HP", view_hp_is_low(world, player) ? STYLE_BAD : STYLE_PLAIN,
                   "%" PRId32 "/%" PRId32, hp, most);
        draw_goal(world, &pen);
    }
    draw_seed_or_day(world->scenario, &pen);
}

static GameSituation situation_of(const Game *game) {
    const Play *play = &game->play;
    const World *world = play_world(play);
    if (game->ui.is_auto_running)
        return WHEN_RUNNING;
    if (play->mode == PLAY_MODE_REVIEW)
        return WHEN_REVIEW;
    if (play_mode_is_descent(play->mode))
        return play->mode == PLAY_MODE_DESCENT ? WHEN_DESCENT : WHEN_DESCENT_OVER;
    if (play_is_lesson(play) && play->step_mode)
        return WHEN_LESSON;
    if (world->status != STATUS_RUNNING)
        return WHEN_ENDED;
    return play->step_mode ? WHEN_STEPPING : world->rules->par ? WHEN_LEVEL : WHEN_PLAYING;
}

void view_key_bar(const Game *game, bool has_panel, Pen pen) {
    const GameUi *ui = &game->ui;
    const unsigned situation = situation_of(game) | (game_can_go_on(game) ? WHEN_NEXT_OFFERED : 0);
    /* A level needs the whole bar for retry, undo and hint, and the panel lists the abilities. */
    if (!has_panel || !(situation & WHEN_LEVEL))
        view_ability_keys(game, &pen);
    if (ui->mode == UI_PROMPT)
        prompt_draw(&ui->prompt, pen);
    else if (abilities_is_aiming(game))
        view_aiming_keys(game, &pen);
    else if (until_is_waiting(&ui->until))
        pen_text(&pen, STYLE_PLAIN, "Any key stops.");
    else
        keys_draw_bar(game_key_table(game), ui->mode == UI_MAP ? ui->keymap : NULL, situation, pen);
}
