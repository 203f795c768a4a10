/* Draws terrain, items and actors. */
#include "ui/view/view.h"

enum { TORCH_RADIUS_SQUARED = 12 }; /* a circle a little over three cells from the player */

Style view_actor_style(const World *world, ActorId id) {
    return board_kind_style(world->rules, world->actors[id].kind);
}

static Light light_at(const World *world, const Fog *fog, Pos cell, Visibility visibility) {
    if (!fog)
        return LIGHT_NORMAL;
    if (visibility == FOG_REMEMBERED)
        return LIGHT_REMEMBERED;
    const Pos gap = pos_gap(cell, world->actors[world_player(world)].pos);
    return gap.x * gap.x + gap.y * gap.y <= TORCH_RADIUS_SQUARED ? LIGHT_BRIGHT : LIGHT_NORMAL;
}

/* A face is drawn above a cell that is unknown, so that it gives away nothing about that cell. */
static bool shows_face(const World *world, const Fog *fog, Pos cell) {
    const Grid *grid = &world->scenario->grid;
    const Pos south = pos_step(cell, DIR_S);
    return !grid_contains(grid, south) || grid_at(grid, south) != TERRAIN_WALL ||
           (fog && fog_at(fog, world, south) == FOG_UNKNOWN);
}

static void draw_cell(const World *world, const Fog *fog, const Viewport *view, Pos cell) {
    const Visibility visibility = fog ? fog_at(fog, world, cell) : FOG_IN_SIGHT;
    if (visibility == FOG_UNKNOWN)
        return;
    const Terrain terrain = grid_at(&world->scenario->grid, cell);
    board_draw_tile(view, cell,
                    (Tile){.terrain = terrain,
                           .item = world_item_at(world, cell),
                           .light = light_at(world, fog, cell, visibility),
                           .shows_face = terrain == TERRAIN_WALL && shows_face(world, fog, cell)});
    const ActorId id = world_actor_at(world, cell);
    if (id != NO_ACTOR && visibility == FOG_IN_SIGHT)
        board_draw_actor(view, cell, world_kind_of(world, id)->glyph, view_actor_style(world, id));
}

void view_map(const World *world, const Fog *fog, const Viewport *view) {
    for (Pos cell = view->first; cell.y <= view->last.y; cell.y++)
        for (cell.x = view->first.x; cell.x <= view->last.x; cell.x++)
            draw_cell(world, fog, view, cell);
    const ActorId player = world_player(world);
    if (player != NO_ACTOR && !world_is_alive(world, player) &&
        world_is_free(world, world->actors[player].pos))
        viewport_put(view, world->actors[player].pos, '%', STYLE_BAD);
}
