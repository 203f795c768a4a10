/* Draws the overlays. What they foretell comes from the real engine, run on a copy of the World. */
#include "base/array.h"
#include "timeline/pack.h"
#include "ui/view.h"
#include "world/snapshot.h"

enum {
    HEAT_BAND = 10,
    TRAIL_TURNS = 12,
    ROUTE_TURNS = 200,
    ROUTE_DECISIONS = 100000, /* in a crowd the route is shorter */
};

/* Overlays leave actors, items and spikes in sight. */
static void mark(const Game *game, const Viewport *view, Pos cell, uint32_t code, Style style) {
    const World *world = game->insight.world;
    if (world_is_free(world, cell) && !world_item_at(world, cell) &&
        grid_at(&world->scenario->grid, cell) < TERRAIN_SPIKES)
        viewport_put(view, cell, code, style);
}

/* The selected monster's target; with the player selected, or no enemy, the actor itself. */
static ActorId field_source(const Game *game) {
    const World *world = game->insight.world;
    if (game->selected == NO_ACTOR || game->selected == world_player(world))
        return game->selected;
    const ActorId target = world_nearest_enemy(world, game->selected);
    return target == NO_ACTOR ? game->selected : target;
}

static void draw_field(const Game *game, const Viewport *view) {
    const World *world = game->insight.world;
    const ActorId source = field_source(game);
    for (Pos cell = view->first; source != NO_ACTOR && cell.y <= view->last.y; cell.y++) {
        for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++) {
            const RouteCost cost = fields_cost(game->timeline->fields, world->rules->moves,
                                               world->actors[source].pos, cell);
            if (cost == ROUTE_NONE)
                continue;
            const int32_t steps = (int32_t)route_steps(cost);
            mark(game, view, cell, (uint32_t)('0' + steps % HEAT_BAND),
                 (Style)int_min(STYLE_HEAT_NEAR + steps / HEAT_BAND, STYLE_HEAT_BEYOND));
        }
    }
}

static void draw_trail(const Game *game, const Viewport *view) {
    const Timeline *timeline = game->timeline;
    const Scenario *scenario = timeline->world->scenario;
    const uint32_t code = symbol_code(SYMBOL_TRAIL, view->canvas->unicode);
    const size_t first = timeline->moment > TRAIL_TURNS ? timeline->moment - TRAIL_TURNS : 0;
    if (first == 0 && game->selected < scenario->start_count)
        mark(game, view, scenario->starts[game->selected].pos, code, STYLE_EVADING);
    for (size_t index = first; index < timeline->moment; index++) {
        Span rest = history_effects(timeline->history, index);
        for (Effect effect; unpack_effect(&rest, &effect);)
            if ((EFFECTS[effect.type].fields & USES_POS) && effect.actor == game->selected)
                mark(game, view, effect.pos, code, STYLE_EVADING);
    }
}

/* NULL when memory runs out. */
static World *begin_forecast(Game *game) {
    if (!game->forecast)
        game->forecast = world_new(game->timeline->world->scenario);
    return game->forecast && world_copy(game->forecast, game->timeline->world) ? game->forecast
                                                                               : NULL;
}

static void draw_route(Game *game, const Viewport *view) {
    World *world = begin_forecast(game);
    const ActorId id = game->selected;
    const Command command = id == world_player(game->insight.world) ? COMMAND_AUTO : COMMAND_WAIT;
    const int32_t turns = int_clamp(
        ROUTE_DECISIONS / (int32_t)(game->insight.world->actor_count + 1), 1, ROUTE_TURNS);
    Effects effects = {0};
    bool going = world != NULL;
    for (int32_t turn = 0; going && turn < turns && world->status == STATUS_RUNNING; turn++) {
        going = world_is_alive(world, id) &&
                turn_play(world, game->timeline->fields, command, &effects, (Observer){0});
        for (size_t i = 0; going && i < effects.count; i++) {
            const Effect *effect = &effects.items[i];
            if (effect->actor == id && effect->type == EFFECT_MOVE)
                mark(game, view, effect->pos, symbol_code(SYMBOL_ROUTE, view->canvas->unicode),
                     STYLE_KEY);
            going = !(effect->actor == id && effect->type == EFFECT_HIT);
        }
    }
    effects_free(&effects);
}

/* Whether a monster, deciding now, would strike the player standing on a cell next to it. */
static bool would_hit(World *world, Fields *fields, ActorId monster, Pos cell) {
    const ActorId player = world_player(world);
    if (!world_is_alive(world, player) || !world_is_alive(world, monster) ||
        !world_are_enemies(world, monster, player))
        return false;
    if (world_is_free(world, cell))
        effect_apply(world, &(Effect){.type = EFFECT_MOVE, .actor = player, .pos = cell});
    Decision decision;
    decide(world, fields, monster, COMMAND_AUTO, &decision);
    const Sighting *victim = decision_victim(&decision);
    return victim && victim->id == player && pos_equals(victim->pos, cell);
}

static void draw_threat(Game *game, const Viewport *view, World *world, Pos cell) {
    const World *shown = game->insight.world;
    const Grid *grid = &shown->scenario->grid;
    const ActorId player = world_player(shown);
    bool in_reach = false;
    bool struck = false;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const ActorId id = world_actor_at(shown, pos_step(cell, direction));
        if (id == NO_ACTOR || direction == DIR_STAY ||
            (player != NO_ACTOR && !world_are_enemies(shown, id, player)) ||
            grid_step(grid, shown->rules->moves, cell, direction) != STEP_OPEN)
            continue;
        in_reach = true;
        struck = struck || would_hit(world, game->timeline->fields, id, cell);
    }
    if (struck && world_actor_at(shown, cell) == player)
        viewport_put(view, cell, '@', STYLE_CHASING);
    else if (struck)
        mark(game, view, cell, symbol_code(SYMBOL_CROSS, view->canvas->unicode), STYLE_CHASING);
    else if (in_reach)
        mark(game, view, cell, '-', STYLE_WARNING);
}

void view_overlay(Game *game, const Viewport *view) {
    if (game->overlay == OVERLAY_FIELD) {
        draw_field(game, view);
    } else if (game->overlay == OVERLAY_ROUTE) {
        draw_trail(game, view);
        draw_route(game, view);
    } else if (game->overlay == OVERLAY_THREAT) {
        World *world = begin_forecast(game);
        for (Pos cell = view->first; world && cell.y <= view->last.y; cell.y++)
            for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++)
                if (terrain_is_walkable(grid_at(&world->scenario->grid, cell)))
                    draw_threat(game, view, world, cell);
    }
}

void view_overlay_title(const Game *game, const Canvas *canvas, char *out, size_t size) {
    static const Symbol symbols[] = {SYMBOL_TRAIL, SYMBOL_ROUTE, SYMBOL_CROSS};
    char marks[COUNT_OF(symbols)][UTF8_MAX_BYTES + 1] = {""};
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        utf8_encode(symbol_code(symbols[i], canvas->unicode), marks[i]);
    out[0] = '\0';
    if (game->overlay == OVERLAY_FIELD && field_source(game) != NO_ACTOR)
        text_format(out, size, "Distance to %c, last digit",
                    world_kind_of(game->insight.world, field_source(game))->glyph);
    else if (game->overlay == OVERLAY_ROUTE)
        text_format(out, size, "%s trail  %s route if you wait", marks[0], marks[1]);
    else if (game->overlay == OVERLAY_THREAT)
        text_format(out, size, "%s would be hit  - in reach", marks[2]);
}
