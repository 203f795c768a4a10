/* Draws the three bars at the foot of the screen: timeline, status and hints. */
#include "load/descent.h"
#include "turn/narrate.h"
#include "ui/game/game_bindings.h"
#include "ui/game/one_life.h"
#include "ui/game/view.h"
#include "ui/game/what_if.h"

#include <inttypes.h>

static int cell_of(size_t moment, size_t length, int width) {
    return length ? (int)(moment * (size_t)(width - 1) / length) : 0;
}

void view_timeline(const Game *game, Pen pen) {
    const History *history = game->timeline->history;
    const size_t length = history_length(history);
    char last[WORD_SIZE];
    text_format(last, sizeof last, " %" PRIu32 " ", history_turn_at(history, length));
    pen_text(&pen, STYLE_DIM, " 0 ");
    pen_right(&pen, STYLE_DIM, "%s", last);
    const int width = pen.end + 1 - pen.x;
    const int now = cell_of(game->timeline->moment, length, width);
    for (int i = 0; i < width; i++)
        canvas_symbol(pen.canvas, pen.x + i, pen.y, i < now ? SYMBOL_PLAYED : SYMBOL_ACROSS,
                      i < now ? STYLE_GOOD : STYLE_DIM);
    /* Each entry that is no turn sets the moment one further ahead of the turn. */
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
    const Status status = game->decisions.world->status;
    if (game->spectating[0])
        pen_right(pen, STYLE_KEY, "watching %s", game->spectating);
    if (game->until.events)
        pen_right(pen, STYLE_KEY, "running until");
    else if (game->running)
        pen_right(pen, STYLE_KEY, "auto-run %d/s", game->speed);
    else if (game->acted > 0)
        pen_right(pen, STYLE_KEY, "#%" PRIu32 " has acted", game->decisions.last_actor);
    else if (status != STATUS_RUNNING)
        pen_right(pen, status == STATUS_LOST ? STYLE_BAD : STYLE_GOOD, "%s", STATUS_NAMES[status]);
    else if (game->watching)
        pen_right(pen, STYLE_KEY, "replay");
    else if (timeline_has_future(game->timeline))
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

static void draw_aim(const World *world, Pen *pen) {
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

void view_status(const Game *game, Pen pen) {
    const World *world = game->decisions.world;
    const ActorId player = world_player(world);
    draw_state(game, &pen);
    pen_text(&pen, STYLE_TITLE, "Turn %" PRIu32, world->turn + (game->acted > 0));
    if (player != NO_ACTOR) {
        const int32_t hp = world->actors[player].hp;
        const int32_t most = world_kind_of(world, player)->max_hp;
        draw_field(&pen, "HP", view_hp_is_low(world, player) ? STYLE_BAD : STYLE_PLAIN,
                   "%" PRId32 "/%" PRId32, hp, most);
        draw_aim(world, &pen);
    }
    draw_field(&pen, "Seed", STYLE_PLAIN, "%" PRIu64, world->scenario->seed);
}

static HintSituation hint_situation(const Game *game) {
    const World *world = game->decisions.world;
    if (game->running)
        return HINT_RUNNING;
    if (game->one_life)
        return one_life_is_at_stake(game) ? HINT_DESCENT : HINT_DESCENT_ENDED;
    if (game_is_lesson(game) && game->stepping)
        return HINT_LESSON;
    if (world->status != STATUS_RUNNING)
        return HINT_ENDED;
    return game->stepping ? HINT_STEP : world->rules->par ? HINT_LEVEL : HINT_PLAY;
}

void view_hints(const Game *game, Pen pen) {
    const unsigned situation = hint_situation(game) | (game_can_go_on(game) ? HINT_ONWARD : 0);
    if (game->mode == MODE_PROMPT)
        prompt_draw(&game->prompt, pen);
    else if (game->until.events)
        pen_text(&pen, STYLE_PLAIN, "Any key stops.");
    else
        keys_draw_hints(game->mode == MODE_LOOK      ? LOOK_KEYS
                        : game->mode == MODE_WHAT_IF ? WHAT_IF_KEYS
                        : game->mode == MODE_PLACE   ? PLACE_KEYS
                                                     : game_bindings(game),
                        game->mode == MODE_MAP ? game->keymap : NULL, situation, pen);
}
