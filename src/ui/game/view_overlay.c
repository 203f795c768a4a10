/* Draws the overlays. What they predict comes from the real engine, run on a copy of the World. */
#include "base/array.h"
#include "base/int.h"
#include "rules/route.h"
#include "rules/senses.h"
#include "timeline/pack.h"
#include "turn/mind.h"
#include "ui/game/view.h"
#include "world/snapshot.h"

enum {
    LONGEST_REST = 100,
    HEAT_BAND = 10,
    THREAT_RADIUS = 16, /* shots from farther off are not shown */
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

/* What the selected actor would decide now, with a field to show: its action's own, or else the
 * distance to its target. For the player, or one with no enemy, that is to the actor itself. */
static bool find_field(const Game *game, Decision *decision) {
    const World *world = play_world(&game->play);
    if (!world_is_alive(world, game->play.selected))
        return false;
    const bool is_player = game->play.selected == world_player(world);
    World later = *world; /* a slow monster may sit the next turn out */
    while (mind_moves(&later, game->play.selected) == 0 && later.turn < world->turn + LONGEST_REST)
        later.turn++;
    decide(&later, game->play.timeline->fields, game->play.selected, COMMAND_WAIT, decision);
    if (decision->field == FIELD_NONE && (decision->self.kind->needs & NEEDS_SCENT)) {
        decision->field = FIELD_SCENT;
        decision->action = &ACTION_CHASE_SCENT;
    } else if (decision->field == FIELD_NONE) {
        decision->field = FIELD_ROUTE;
        decision->goal =
            decision->target.kind && !is_player ? decision->target.pos : decision->self.pos;
        decision->action = &ACTION_CHASE_PATH;
    }
    return true;
}

/* The figure that the field shows for a cell, or -1 if it has none. */
static int32_t field_value(const Game *game, const Decision *decision, Pos cell) {
    const CostUnit unit = decision->action->unit;
    const RouteCost cost =
        route_cost_at(play_world(&game->play), game->play.timeline->fields, decision, cell);
    if (cost == ROUTE_NONE)
        return -1;
    return (int32_t)(unit == COSTS_AGE
                         ? cost >> 32
                         : route_steps(cost) / (unit == COSTS_RISK ? RISK_OF_A_STEP : 1));
}

/* The tints run from the least value in view to the greatest. */
typedef struct {
    int32_t least, most;
} Range;

static Range field_range(const Game *game, const Viewport *view, const Decision *decision) {
    Range range = {INT32_MAX, 0};
    for (Pos cell = view->first; cell.y <= view->last.y; cell.y++) {
        for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++) {
            const int32_t value = field_value(game, decision, cell);
            /* A cell that someone stands on may carry a toll that would flatten all the rest. */
            if (value >= 0 && world_is_free(play_world(&game->play), cell))
                range = (Range){int_min(range.least, value), int_max(range.most, value)};
        }
    }
    return range;
}

static void draw_field_cell(const Game *game, const Viewport *view, Pos cell, int32_t value,
                            Range range) {
    const int32_t in_range = int_max(range.least, int_min(value, range.most));
    const int64_t shades = SHADE_HEAT_LAST - SHADE_HEAT_FIRST + 1;
    const int64_t band =
        (in_range - range.least) * shades / (int_max(range.most - range.least, 0) + INT64_C(1));
    const Style style = view->canvas->shaded ? STYLE_FLOOR
                                             : (Style)int_min(STYLE_HEAT_NEAR + value / HEAT_BAND,
                                                              STYLE_HEAT_BEYOND);
    char figures[WORD_SIZE];
    text_format(figures, sizeof figures, "%d", (int)value);
    tint(game, view, cell, (Shade)(SHADE_HEAT_FIRST + band));
    if (view->cell_size.y == 1 && may_cover(game, view, cell))
        viewport_put(view, cell, (uint32_t)('0' + value % HEAT_BAND), style);
    else if (view->cell_size.y > 1 && world_actor_at(play_world(&game->play), cell) == NO_ACTOR)
        viewport_label(view, cell, style, figures);
}

static void draw_field(const Game *game, const Viewport *view) {
    Decision decision;
    if (!find_field(game, &decision))
        return;
    const Range range = field_range(game, view, &decision);
    for (Pos cell = view->first; cell.y <= view->last.y; cell.y++) {
        for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++) {
            const int32_t value = field_value(game, &decision, cell);
            if (value >= 0)
                draw_field_cell(game, view, cell, value, range);
            /* With no tints, the digits are as bright as the actors, which must stand out. */
            if (!view->canvas->shaded && view->cell_size.y == 1 &&
                world_actor_at(play_world(&game->play), cell) != NO_ACTOR)
                viewport_highlight(view, cell);
        }
    }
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

static void draw_trail(const Game *game, const Viewport *view) {
    const Timeline *timeline = game->play.timeline;
    const Scenario *scenario = timeline->world->scenario;
    const size_t first = timeline->moment > TRAIL_TURNS ? timeline->moment - TRAIL_TURNS : 0;
    if (first == 0 && game->play.selected < scenario->start_count)
        mark(game, view, scenario->starts[game->play.selected].pos, TRAIL);
    for (size_t index = first; index < timeline->moment; index++) {
        Span rest = history_effects(timeline->history, index);
        for (Effect effect; unpack_effect(&rest, &effect);)
            if ((EFFECTS[effect.type].fields & USES_POS) && effect.actor == game->play.selected)
                mark(game, view, effect.pos, TRAIL);
    }
}

/* Makes `*scratch` a copy of the World at the cursor, and returns it. NULL when memory runs out. */
static World *copy_world(const Game *game, World **scratch) {
    const World *world = game->play.timeline->world;
    if (!*scratch)
        *scratch = world_new(world->scenario);
    return *scratch && world_copy(*scratch, world) ? *scratch : NULL;
}

static void draw_route(const Game *game, const Viewport *view, World **scratch) {
    World *world = copy_world(game, scratch);
    const ActorId id = game->play.selected;
    const Command command =
        id == world_player(play_world(&game->play)) ? COMMAND_AUTO : COMMAND_WAIT;
    const World *shown = play_world(&game->play);
    const size_t work = (shown->actor_count + 1) * grid_size(&shown->scenario->grid);
    const int32_t turns = int_clamp((int32_t)(ROUTE_WORK / work), 1, ROUTE_TURNS);
    Effects effects = {0};
    bool going = world != NULL;
    for (int32_t turn = 0; going && turn < turns && world->status == STATUS_RUNNING; turn++) {
        going = world_is_alive(world, id) &&
                turn_play(world, game->play.timeline->fields, command, &effects, (Observer){0});
        for (size_t i = 0; going && i < effects.count; i++) {
            const Effect *effect = &effects.items[i];
            if (effect->actor == id && effect->type == EFFECT_MOVE)
                mark(game, view, effect->pos, ROUTE);
            going = !(effect->actor == id && (EFFECTS[effect->type].fields & USES_VICTIM));
        }
    }
    effects_free(&effects);
}

typedef struct {
    const Game *game;
    World **scratch;
    Pos cell;
    bool in_reach, struck;
} Threat;

/* Whether a monster's moves this turn, as the others stand, would strike the player on a cell. */
static bool would_hit(const Game *game, World **scratch, ActorId monster, Pos cell) {
    World *world = copy_world(game, scratch);
    if (!world || !world_is_alive(world, world_player(world)) || !world_is_alive(world, monster))
        return false;
    const ActorId player = world_player(world);
    if (world_is_free(world, cell))
        effect_apply(world, &(Effect){.type = EFFECT_MOVE, .actor = player, .pos = cell});
    Effects effects = {0};
    bool hit = false;
    turn_play_actor(world, game->play.timeline->fields, monster, COMMAND_AUTO, &effects,
                    (Observer){0});
    for (size_t i = 0; i < effects.count; i++)
        hit |= (EFFECTS[effects.items[i].type].fields & USES_VICTIM) &&
               effects.items[i].victim == player;
    effects_free(&effects);
    return hit && pos_equals(world->actors[player].pos, cell);
}

static bool can_shoot(const Kind *kind) {
    for (int32_t i = 0; i < kind->rule_count; i++)
        if (kind->rules[i].action == &ACTION_SHOOT)
            return true;
    return false;
}

static void weigh_threat(void *context, ActorId id) {
    Threat *threat = context;
    const World *world = play_world(&threat->game->play);
    const Pos from = world->actors[id].pos;
    const Moves moves = world->rules->moves;
    const int32_t reach = (int32_t)mind_moves(world, id);
    const int32_t distance = moves_distance(moves, from, threat->cell);
    const bool in_reach =
        reach > 0 && distance > 0 &&
        ((distance <= reach && route_steps(fields_cost(threat->game->play.timeline->fields, moves,
                                                       from, threat->cell)) <= (uint32_t)reach) ||
         (can_shoot(world_kind_of(world, id)) && senses_would_see(world, id, threat->cell)));
    threat->in_reach |= in_reach;
    threat->struck =
        threat->struck || (in_reach && would_hit(threat->game, threat->scratch, id, threat->cell));
}

static void draw_threat(const Game *game, const Viewport *view, World **scratch, Pos cell) {
    const World *world = play_world(&game->play);
    const ActorId player = world_player(world);
    const ActorId there = world_actor_at(world, cell);
    Threat threat = {.game = game, .scratch = scratch, .cell = cell};
    if (there != NO_ACTOR && there != player)
        return;
    world_visit(world, player == NO_ACTOR ? ~(KindSet)0 : world->rules->enemies[KIND_PLAYER], cell,
                THREAT_RADIUS, weigh_threat, &threat);
    if (threat.struck && there != NO_ACTOR && !view->canvas->shaded)
        viewport_put(view, cell, '@', STYLE_CHASING);
    if (!threat.struck && !threat.in_reach)
        return;
    const Marker marker = threat.struck ? STRUCK : IN_REACH;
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
        const World *world = play_world(&game->play);
        for (Pos cell = view->first; cell.y <= view->last.y; cell.y++)
            for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++)
                if (terrain_is_walkable(grid_at(&world->scenario->grid, cell)))
                    draw_threat(game, view, scratch, cell);
    }
}

void view_overlay_title(const Game *game, const Canvas *canvas, char *out, size_t size) {
    static const Symbol symbols[] = {SYMBOL_TRAIL, SYMBOL_ROUTE, SYMBOL_CROSS};
    char marks[COUNT_OF(symbols)][UTF8_MAX_BYTES + 1] = {""};
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        utf8_encode(symbol_code(symbols[i], canvas->unicode), marks[i]);
    out[0] = '\0';
    Decision decision;
    if (game->ui.overlay != OVERLAY_NONE && play_fog(&game->play))
        text_format(out, size, "No overlays in fog%s",
                    play_mode_is_descent(game->play.mode) ? "" : "; s lifts it");
    else if (game->ui.overlay == OVERLAY_FIELD && find_field(game, &decision))
        name_field(game, &decision, out, size);
    else if (game->ui.overlay == OVERLAY_SENSES)
        text_format(out, size, "%s it sees  %s it only hears", marks[1], marks[0]);
    else if (game->ui.overlay == OVERLAY_ROUTE)
        text_format(out, size, "%s trail  %s route if you wait", marks[0], marks[1]);
    else if (game->ui.overlay == OVERLAY_THREAT)
        text_format(out, size, "%s would be hit  - in reach", marks[2]);
}
