/* How terrain, items and actors look, at every size of cell. The game, the editor and the menu's
 * preview all draw their maps with these. */
#ifndef OWLBEAST_UI_WIDGETS_BOARD_H
#define OWLBEAST_UI_WIDGETS_BOARD_H

#include "grid/terrain.h"
#include "ui/widgets/viewport.h"
#include "world/rulebook.h"

typedef enum {
    LIGHT_NORMAL,
    LIGHT_BRIGHT,     /* in fog, close to the player */
    LIGHT_REMEMBERED, /* in fog, out of sight */
    LIGHT_COUNT,
} Light;

typedef struct {
    Terrain terrain;
    char item; /* its glyph, or 0 */
    Light light;
    bool shows_face; /* for a wall: the cell to its south is open, so its side can be seen */
} Tile;

/* Draws a whole cell afresh. */
void board_draw_tile(const Viewport *view, Pos cell, Tile tile);
/* Draws an actor on a tile. In cells of several rows it is a playing piece with the glyph on it. */
void board_draw_actor(const Viewport *view, Pos cell, char glyph, Style style);
/* Draws any glyph of a map file as a whole cell. Items and actors stand on floor. */
void board_draw_glyph(const Viewport *view, Pos cell, const Rulebook *rules, char glyph,
                      bool shows_face);
/* Puts a mark just after an actor's glyph, unless cells are narrow. */
void board_tag_actor(const Viewport *view, Pos cell, uint32_t code, Style style);
/* Puts a mark in the last column of a cell, clear of any glyph, unless cells are narrow. */
void board_mark_beside(const Viewport *view, Pos cell, uint32_t code, Style style);

/* The style of a kind of actor: its `colour`, or else one that is its own. */
Style board_kind_style(const Rulebook *rules, KindId id);
/* The style of any glyph of a map file. Here and above, `rules` may be NULL for the built-in
 * monsters. */
Style board_glyph_style(const Rulebook *rules, char glyph);

#endif
