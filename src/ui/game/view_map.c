/* Draws terrain, items and actors. */
#include "ui/game/view.h"

Style view_actor_style(const World *world, const DecisionCache *decisions, ActorId id) {
    static const Style styles[ACTIVITY_COUNT] = {
        [ACTIVITY_WAITING] = STYLE_IDLE,      [ACTIVITY_FROZEN] = STYLE_FROZEN,
        [ACTIVITY_RESTING] = STYLE_RESTING,   [ACTIVITY_WANDERING] = STYLE_IDLE,
        [ACTIVITY_CHASING] = STYLE_CHASING,   [ACTIVITY_EVADING] = STYLE_EVADING,
        [ACTIVITY_ATTACKING] = STYLE_CHASING, [ACTIVITY_HOLDING] = STYLE_CHASING,
        [ACTIVITY_PATROLLING] = STYLE_IDLE,   [ACTIVITY_GUARDING] = STYLE_IDLE,
        [ACTIVITY_FOLLOWING] = STYLE_IDLE,    [ACTIVITY_SEEKING] = STYLE_IDLE,
        [ACTIVITY_SLOW] = STYLE_IDLE,
    };
    const Colour colour = world_kind_of(world, id)->colour;
    if (colour != COLOUR_BY_ACTIVITY)
        return (Style)(STYLE_RED + colour - COLOUR_RED);
    if (id == world_player(world))
        return STYLE_PLAYER;
    return decisions ? styles[decision_cache_activity(decisions, id)] : STYLE_IDLE;
}

/* A remembered cell shows its item or terrain. Plain floor is left blank, so that remembered ground
 * can be told from visible ground even without colour. */
static void put_remembered(const World *world, const Viewport *view, Pos cell) {
    const Terrain terrain = grid_at(&world->scenario->grid, cell);
    const char item = world_item_at(world, cell);
    if (item || terrain != TERRAIN_FLOOR)
        viewport_put(view, cell, (uint32_t)(item ? item : TERRAINS[terrain].glyph),
                     STYLE_REMEMBERED);
}

void view_map(const World *world, const DecisionCache *decisions, const Fog *fog,
              const Viewport *view) {
    for (Pos cell = view->first; cell.y <= view->last.y; cell.y++) {
        for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++) {
            const Visibility visibility = fog ? fog_at(fog, world, cell) : FOG_IN_SIGHT;
            if (visibility == FOG_REMEMBERED)
                put_remembered(world, view, cell);
            if (visibility != FOG_IN_SIGHT)
                continue;
            const char glyph = world_glyph_at(world, cell);
            const ActorId id = world_actor_at(world, cell);
            viewport_put(view, cell, (uint32_t)glyph,
                         id == NO_ACTOR ? viewport_style_of(glyph)
                                        : view_actor_style(world, decisions, id));
        }
    }
    const ActorId player = world_player(world);
    if (player != NO_ACTOR && !world_is_alive(world, player) &&
        world_is_free(world, world->actors[player].pos))
        viewport_put(view, world->actors[player].pos, '%', STYLE_BAD);
}
