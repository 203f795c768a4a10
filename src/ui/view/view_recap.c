/* Shows what happened in the last turn: as an animation, and then as marks that stay. */
#include "base/int.h"
#include "ui/game/animation.h"
#include "ui/view/view.h"

/* How each type of beat is marked, and the colour in which its cell flashes. */
static const struct {
    Symbol symbol; /* for a step, a push or a shot, the mark shows its direction instead */
    Shade flash;
} BEAT_LOOKS[BEAT_TYPE_COUNT] = {
    [BEAT_STEP] = {SYMBOL_TRAIL, SHADE_NONE},      [BEAT_JUMP] = {SYMBOL_TRAIL, SHADE_TRAIL},
    [BEAT_PUSH] = {SYMBOL_TRAIL, SHADE_RISK},      [BEAT_SWAP] = {SYMBOL_SWAP, SHADE_TRAIL},
    [BEAT_SHOT] = {SYMBOL_ROUTE, SHADE_DANGER},    [BEAT_HARM] = {SYMBOL_BURST, SHADE_DEADLY},
    [BEAT_DEATH] = {SYMBOL_REMAINS, SHADE_DEADLY}, [BEAT_VANISH] = {SYMBOL_TRAIL, SHADE_TRAIL},
    [BEAT_SPAWN] = {SYMBOL_NEW, SHADE_TRAIL},      [BEAT_MORPH] = {SYMBOL_NEW, SHADE_TRAIL},
};

typedef struct {
    const Game *game;
    const Viewport *view;
    const World *world; /* as it is drawn */
    const Beat *beat;
    Style style;
} Scene;

/* `part` of the way along a line of `whole` parts, to the nearest cell. */
static int32_t share_of(int32_t gap, int32_t part, int32_t whole, bool rounds_half_up) {
    return int_sign(gap) * ((2 * int_abs(gap) * part + whole - !rounds_half_up) / (2 * whole));
}

/* Where the line falls between two cells, it takes one that does not block sight. */
static Pos cell_along(const Scene *scene, int32_t part, int32_t whole) {
    const Pos from = scene->beat->from;
    const Pos gap = {scene->beat->to.x - from.x, scene->beat->to.y - from.y};
    const Pos far = {from.x + share_of(gap.x, part, whole, true),
                     from.y + share_of(gap.y, part, whole, true)};
    const Pos near = {from.x + share_of(gap.x, part, whole, false),
                      from.y + share_of(gap.y, part, whole, false)};
    return terrain_is_opaque(grid_at(&scene->world->scenario->grid, far)) ? near : far;
}

/* An arrow for the nearest of the eight directions. In ASCII it is a stroke along that line, since
 * ^ and > are terrain and v may be a monster. */
static uint32_t arrow_of(const Scene *scene) {
    static const uint32_t arrows[DIR_COUNT] = {0x2196, 0x2191, 0x2197, 0x2190, '*',
                                               0x2192, 0x2199, 0x2193, 0x2198};
    const Beat *beat = scene->beat;
    const Pos next =
        cell_along(scene, 1, int_max(moves_distance((Moves){0}, beat->from, beat->to), 1));
    const Direction way = direction_of(next.x - beat->from.x, next.y - beat->from.y);
    return scene->view->canvas->unicode ? arrows[way] : (uint32_t) "\\|/-*-/|\\"[way];
}

static uint32_t symbol_of(const Scene *scene) {
    return symbol_code(BEAT_LOOKS[scene->beat->type].symbol, scene->view->canvas->unicode);
}

/* A mark goes on bare floor. Anywhere else it goes beside the glyph, if cells are wide enough. */
static void mark(const Scene *scene, Pos cell, uint32_t code) {
    const Viewport *view = scene->view;
    const ActorId there = world_actor_at(scene->world, cell);
    if (!play_sees(&scene->game->play, cell))
        return;
    if (viewport_is_bare(view, cell) &&
        (view->cell_size.x == 1 || grid_at(&scene->world->scenario->grid, cell) == TERRAIN_FLOOR))
        viewport_put(view, cell, code, scene->style);
    else
        board_mark_beside(view, cell, code,
                          there == NO_ACTOR ? scene->style : view_actor_style(scene->world, there));
}

static void mark_beat(const Scene *scene) {
    const Beat *beat = scene->beat;
    const int32_t length = moves_distance((Moves){0}, beat->from, beat->to);
    switch (beat->type) {
    case BEAT_STEP:
    case BEAT_PUSH:
        mark(scene, beat->from, arrow_of(scene));
        break;
    case BEAT_SHOT:
        for (int32_t part = 1; part < length; part++)
            mark(scene, cell_along(scene, part, length), arrow_of(scene));
        if (length == 1)
            mark(scene, beat->to, arrow_of(scene));
        break;
    case BEAT_SWAP:
        mark(scene, beat->to, symbol_of(scene));
        mark(scene, beat->from, symbol_of(scene));
        break;
    default:
        mark(scene, beat->from, symbol_of(scene));
        break;
    }
}

static Scene scene_of(const Game *game, const Viewport *view, const World *world,
                      const Beat *beat) {
    const bool is_hurt = beat->type == BEAT_PUSH || beat->type == BEAT_HARM;
    return (Scene){game, view, world, beat,
                   is_hurt ? STYLE_WARNING : board_kind_style(world->rules, beat->kind)};
}

void view_marks(const Game *game, const Viewport *view) {
    const Recap *recap = &game->view.recap;
    /* The first mark takes the middle of a cell, so the latest goes first. */
    for (size_t i = recap->count; i-- > 0;) {
        const Scene scene = scene_of(game, view, play_world(&game->play), &recap->beats[i]);
        const bool is_own_death =
            scene.beat->type == BEAT_DEATH && scene.beat->actor == world_player(scene.world);
        if (!is_own_death) /* view_map draws that */
            mark_beat(&scene);
    }
}

static void flash(const Scene *scene, Pos cell) {
    const Shade shade = BEAT_LOOKS[scene->beat->type].flash;
    if (shade == SHADE_NONE || !play_sees(&scene->game->play, cell))
        return;
    if (scene->view->canvas->shaded)
        viewport_tint(scene->view, cell, shade);
    else
        viewport_highlight(scene->view, cell);
}

/* A shot or a jumper is drawn on its way across the World as it was. */
static void draw_flight(const Scene *scene, Frame frame) {
    const Beat *beat = scene->beat;
    const Pos cell = cell_along(scene, frame.step + 1, frame.steps + 1);
    if (play_sees(&scene->game->play, cell) && world_actor_at(scene->world, cell) == NO_ACTOR) {
        if (beat->type == BEAT_JUMP)
            board_draw_actor(scene->view, cell, kind_glyph(beat->kind), scene->style);
        else
            viewport_put(scene->view, cell, arrow_of(scene), scene->style);
    }
    if (frame.step + 1 == frame.steps)
        flash(scene, beat->to);
}

bool view_animation(Game *game, const Viewport *view) {
    const Frame frame = animation_frame(game);
    if (!frame.beat)
        return false;
    const bool flies = frame.beat->type == BEAT_SHOT || frame.beat->type == BEAT_JUMP;
    const bool is_after = !flies && frame.step > 0;
    const World *world =
        recap_world(&game->view.recap, &game->play, frame.beat->effects_before + is_after);
    if (!world)
        return false;
    const Scene scene = scene_of(game, view, world, frame.beat);
    view_map(world, play_fog(&game->play), view);
    if (flies) {
        draw_flight(&scene, frame);
        return true;
    }
    if (is_after)
        mark_beat(&scene);
    flash(&scene, is_after ? frame.beat->to : frame.beat->from);
    return true;
}
