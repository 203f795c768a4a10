/* Draws the overlays. What they predict comes from the real engine, run on a copy of the World. */
#include "base/array.h"
#include "base/int.h"
#include "play/insight/heat.h"
#include "play/insight/reach.h"
#include "play/trail.h"
#include "rules/senses.h"
#include "ui/view/view.h"

enum {
    HEAT_BAND = 10,
    SCORE_RADIUS = 60, /* scores are scaled by those of the cells that are this near the actor */
    LONGEST_IN_TITLE = 5,
    TRAIL_TURNS = 12,
    ROUTE_TURNS = 200,
    ROUTE_WORK = 4000000, /* actors times cells times turns, which shortens a costly route */
};

/* How an overlay shows a cell: a tint, and a symbol that says the same without colour. */
typedef struct {
    Shade shade;
    Symbol symbol;
    Style style;
} Marker;

static const Marker SEEN = {SHADE_PATH, SYMBOL_ROUTE, STYLE_KEY};
static const Marker HEARD = {SHADE_TRAIL, SYMBOL_TRAIL, STYLE_EVADING};
static const Marker ROUTE = {SHADE_PATH, SYMBOL_ROUTE, STYLE_KEY};
static const Marker TRAIL = {SHADE_TRAIL, SYMBOL_TRAIL, STYLE_EVADING};
static const Marker STRUCK = {SHADE_DANGER, SYMBOL_CROSS, STYLE_CHASING};
static const Marker IN_REACH = {SHADE_RISK, SYMBOL_IN_REACH, STYLE_WARNING};

/* Overlays leave actors, items, spikes and exits in sight. A tint hides what colour the ground was,
 * so on a shaded board they leave the glyphs of all terrain too. */
static bool may_cover(const Game *game, const Viewport *view, Pos cell) {
    const World *world = play_world(&game->play);
    const Terrain terrain = grid_at(&world->scenario->grid, cell);
    return world_is_free(world, cell) && !world_item_at(world, cell) &&
           (view->canvas->shaded ? terrain == TERRAIN_FLOOR : !TERRAINS[terrain].is_landmark);
}

/* An actor that is only a letter is easier to read on the plain ground. */
static void tint(const Game *game, const Viewport *view, Pos cell, Shade shade) {
    const World *world = play_world(&game->play);
    if (grid_at(&world->scenario->grid, cell) != TERRAIN_WALL &&
        (view->cell_size.y > 1 || world_actor_at(world, cell) == NO_ACTOR))
        viewport_tint(view, cell, shade);
}

/* On a tint the symbol is faint, like the floor's own glyph. */
static void mark(const Game *game, const Viewport *view, Pos cell, Marker marker) {
    tint(game, view, cell, marker.shade);
    if (may_cover(game, view, cell))
        viewport_put(view, cell, symbol_code(marker.symbol, view->canvas->unicode),
                     view->canvas->shaded ? STYLE_FLOOR : marker.style);
}

/* The scale of the scores must not depend on the view, because the title gives it. */
static HeatRange score_range(const Heat *heat) {
    const Pos at = heat->decision.self.pos;
    return heat_range(heat, (Pos){at.x - SCORE_RADIUS, at.y - SCORE_RADIUS},
                      (Pos){at.x + SCORE_RADIUS, at.y + SCORE_RADIUS});
}

static bool is_one_digit(HeatRange range) {
    return range.least >= 0 && range.most < HEAT_BAND;
}

/* It leaves a gap before the next cell's label if it can. */
static bool write_label(const Viewport *view, int32_t value, char out[WORD_SIZE]) {
    const size_t room = (size_t)view->cell_size.x;
    return heat_write_figure(value, room - 1, out) || heat_write_figure(value, room, out);
}

/* A small cell has room for one digit. A distance rises by one at each step, so its last digit will
 * do. A score may leap, so it is scaled to run from 0 to 9. The bright end is the one it makes for.
 */
static void draw_field_cell(const Game *game, const Viewport *view, const Heat *heat, Pos cell,
                            HeatRange range) {
    int32_t value;
    if (!heat_at(heat, cell, &value))
        return;
    const bool is_score = heat->decision.field == FIELD_SCORE;
    const bool is_reversed = heat->decision.action->unit == COSTS_MOST;
    const int32_t shades = SHADE_HEAT_LAST - SHADE_HEAT_FIRST + 1;
    const int32_t colours = STYLE_HEAT_BEYOND - STYLE_HEAT_NEAR + 1;
    const int32_t shade = heat_band(range, value, shades);
    const int32_t colour =
        is_score ? heat_band(range, value, colours) : int_min(value / HEAT_BAND, colours - 1);
    const Style style = view->canvas->shaded ? STYLE_FLOOR
                                             : (Style)(is_reversed ? STYLE_HEAT_BEYOND - colour
                                                                   : STYLE_HEAT_NEAR + colour);
    const int32_t digit = is_score && !is_one_digit(range) ? heat_band(range, value, HEAT_BAND)
                                                           : int_max(value, 0) % HEAT_BAND;
    char figures[WORD_SIZE];
    tint(game, view, cell,
         (Shade)(is_reversed ? SHADE_HEAT_LAST - shade : SHADE_HEAT_FIRST + shade));
    if (view->cell_size.y == 1 && may_cover(game, view, cell))
        viewport_put(view, cell, (uint32_t)('0' + digit), style);
    else if (view->cell_size.y > 1 && world_actor_at(play_world(&game->play), cell) == NO_ACTOR &&
             write_label(view, value, figures))
        viewport_label(view, cell, style, figures);
}

static void draw_field(const Game *game, const Viewport *view) {
    Heat heat;
    if (!heat_begin(&heat, &game->play))
        return;
    const HeatRange range = heat.decision.field == FIELD_SCORE
                                ? score_range(&heat)
                                : heat_range(&heat, view->first, view->last);
    for (Pos cell = view->first; cell.y <= view->last.y; cell.y++) {
        for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++) {
            draw_field_cell(game, view, &heat, cell, range);
            /* With no tints, the digits are as bright as the actors, which must stand out. */
            if (!view->canvas->shaded && view->cell_size.y == 1 &&
                world_actor_at(play_world(&game->play), cell) != NO_ACTOR)
                viewport_highlight(view, cell);
        }
    }
    heat_end(&heat);
}

static void name_scores(const Game *game, const Heat *heat, char *out, size_t size) {
    const HeatRange range = score_range(heat);
    char least[WORD_SIZE];
    char most[WORD_SIZE];
    heat_write_figure(range.least, LONGEST_IN_TITLE, least);
    heat_write_figure(range.most, LONGEST_IN_TITLE, most);
    if (camera_cells(&game->view.camera) <= CELLS_SQUARE && !is_one_digit(range))
        text_format(out, size, "Scores %s to %s, as 0-9", least, most);
    else
        text_format(out, size, "Scores; the %s wins",
                    heat->decision.action->unit == COSTS_MOST ? "most" : "least");
}

static void name_field(const Game *game, const Decision *decision, char *out, size_t size) {
    const World *world = play_world(&game->play);
    const char *digits = camera_cells(&game->view.camera) <= CELLS_SQUARE ? ", last digit" : "";
    const CostUnit unit = decision->action->unit;
    const ActorId there =
        decision->field == FIELD_ROUTE ? world_actor_at(world, decision->goal) : NO_ACTOR;
    if (there != NO_ACTOR)
        text_format(out, size, "Distance to %c%s", world_kind_of(world, there)->glyph, digits);
    else if (decision->field == FIELD_ROUTE)
        text_format(out, size, "Distance to %d,%d%s", (int)decision->goal.x, (int)decision->goal.y,
                    digits);
    else
        text_format(out, size, "%s%s",
                    unit == COSTS_AGE      ? "Age of scent"
                    : unit == COSTS_RISK   ? "Risk in tens"
                    : unit == COSTS_ROUNDS ? "Rounds to capture"
                                           : "Its costs",
                    digits);
}

static void name_heat(const Game *game, char *out, size_t size) {
    Heat heat;
    if (!heat_begin(&heat, &game->play))
        return;
    if (heat.decision.field == FIELD_SCORE)
        name_scores(game, &heat, out, size);
    else
        name_field(game, &heat.decision, out, size);
    heat_end(&heat);
}

/* What the selected actor can see, and what it can only hear. */
static void draw_senses(const Game *game, const Viewport *view) {
    const World *world = play_world(&game->play);
    Search *sound = fields_scratch(game->play.timeline->fields, SCRATCH_ROUTE);
    if (!sound || !world_is_alive(world, game->play.selected))
        return;
    const RouteCost hearing = (RouteCost)world_kind_of(world, game->play.selected)->hearing;
    search_begin(sound, (SearchRules){.moves = world->rules->moves, .step = 1});
    search_seed(sound, world->actors[game->play.selected].pos, 0);
    for (Pos cell = view->first; cell.y <= view->last.y; cell.y++) {
        for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++) {
            if (senses_would_see(world, game->play.selected, cell))
                mark(game, view, cell, SEEN);
            else if (search_cost(sound, cell, hearing) != ROUTE_NONE)
                mark(game, view, cell, HEARD);
        }
    }
}

typedef struct {
    const Game *game;
    const Viewport *view;
    Marker marker;
} Brush;

static void mark_with_brush(void *context, Pos cell) {
    const Brush *brush = context;
    mark(brush->game, brush->view, cell, brush->marker);
}

static void draw_trail(const Game *game, const Viewport *view) {
    const Timeline *timeline = game->play.timeline;
    const Scenario *scenario = timeline->world->scenario;
    const ActorId id = game->play.selected;
    const size_t first = timeline->moment > TRAIL_TURNS ? timeline->moment - TRAIL_TURNS : 0;
    if (first == 0 && id < scenario->start_count)
        mark(game, view, scenario->starts[id].pos, TRAIL);
    for (size_t index = first; id != NO_ACTOR && index < timeline->moment; index++)
        trail_follow(timeline, index, id, mark_with_brush, &(Brush){game, view, TRAIL});
}

static void draw_route(const Game *game, const Viewport *view, World **scratch) {
    const int32_t turns = trail_affordable_turns(play_world(&game->play), ROUTE_WORK, ROUTE_TURNS);
    trail_foresee(game->play.timeline, scratch, game->play.selected, turns, mark_with_brush,
                  &(Brush){game, view, ROUTE});
}

static void draw_threat(const Game *game, const Viewport *view, World **scratch, Pos cell) {
    const Reach reach = reach_at(&game->play, scratch, cell);
    if (reach == REACH_SAFE)
        return;
    if (reach == REACH_STRUCK && world_actor_at(play_world(&game->play), cell) != NO_ACTOR &&
        !view->canvas->shaded)
        viewport_put(view, cell, '@', STYLE_CHASING);
    const Marker marker = reach == REACH_STRUCK ? STRUCK : IN_REACH;
    mark(game, view, cell, marker);
    viewport_tint(view, cell, marker.shade); /* under the player too */
}

void view_overlay(const Game *game, const Viewport *view, World **scratch) {
    if (game->ui.overlay == OVERLAY_FIELD) {
        draw_field(game, view);
    } else if (game->ui.overlay == OVERLAY_ROUTE) {
        draw_trail(game, view);
        draw_route(game, view, scratch);
    } else if (game->ui.overlay == OVERLAY_SENSES) {
        draw_senses(game, view);
    } else if (game->ui.overlay == OVERLAY_THREAT) {
        for (Pos cell = view->first; cell.y <= view->last.y; cell.y++)
            for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++)
                draw_threat(game, view, scratch, cell);
    }
}

void view_overlay_title(const Game *game, const Canvas *canvas, char *out, size_t size) {
    static const Symbol symbols[] = {SYMBOL_TRAIL, SYMBOL_ROUTE, SYMBOL_CROSS};
    char marks[COUNT_OF(symbols)][UTF8_MAX_BYTES + 1] = {""};
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        utf8_encode(symbol_code(symbols[i], canvas->unicode), marks[i]);
    out[0] = '\0';
    if (game->ui.overlay != OVERLAY_NONE && play_fog(&game->play))
        text_format(out, size, "No overlays in fog%s",
                    play_mode_is_descent(game->play.mode) ? "" : "; s lifts it");
    else if (game->ui.overlay == OVERLAY_FIELD)
        name_heat(game, out, size);
    else if (game->ui.overlay == OVERLAY_SENSES)
        text_format(out, size, "%s it sees  %s it only hears", marks[1], marks[0]);
    else if (game->ui.overlay == OVERLAY_ROUTE)
        text_format(out, size, "%s trail  %s route if you wait", marks[0], marks[1]);
    else if (game->ui.overlay == OVERLAY_THREAT)
        text_format(out, size, "%s would be hit  - in reach", marks[2]);
}
