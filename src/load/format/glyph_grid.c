/* A grid of glyphs in our own legend. */
#include "load/format/glyph_grid.h"

#include "grid/regions.h"
#include "load/text/scan.h"
#include "world/scenario.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool glyph_grid_init(GlyphGrid *glyphs, size_t width, size_t height, char glyph, Place place,
                     Report *report) {
    *glyphs = (GlyphGrid){0};
    if (width == 0 || height == 0)
        return report_error(report, place, "the grid is empty");
    if (width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return report_error(report, place, "the grid is %zux%zu; the limit is %d cells a side",
                            width, height, GRID_MAX_SIDE);
    char *cells = malloc(width * height);
    if (!cells)
        return report_no_memory(report);
    *glyphs = (GlyphGrid){(int32_t)width, (int32_t)height, memset(cells, glyph, width * height)};
    return true;
}

void glyph_grid_free(GlyphGrid *glyphs) {
    free(glyphs->cells);
    *glyphs = (GlyphGrid){0};
}

bool glyph_grid_to_grid(const GlyphGrid *glyphs, Grid *grid) {
    uint8_t terrains[UCHAR_MAX + 1];
    memset(terrains, TERRAIN_FLOOR, sizeof terrains);
    for (Terrain terrain = TERRAIN_WALL; terrain < TERRAIN_COUNT; terrain++)
        terrains[(unsigned char)TERRAINS[terrain].glyph] = (uint8_t)terrain;
    if (!grid_init(grid, glyphs->width, glyphs->height))
        return false;
    for (Pos pos = {0, 0}; pos.y < glyphs->height; pos.y++)
        for (pos.x = 0; pos.x < glyphs->width; pos.x++)
            grid_set(grid, pos, (Terrain)terrains[(unsigned char)*glyph_grid_at(glyphs, pos)]);
    return true;
}

void glyph_grid_write(const GlyphGrid *glyphs, Buffer *out) {
    for (int32_t y = 0; y < glyphs->height; y++) {
        buffer_add_span(out, (Span){glyph_grid_at(glyphs, (Pos){0, y}), (size_t)glyphs->width});
        buffer_add_char(out, '\n');
    }
}

bool glyph_grid_equals(const GlyphGrid *a, const GlyphGrid *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, glyph_grid_size(a)) == 0;
}

bool glyph_grid_read_size(const char *text, Pos *size) {
    Place at = {.text = span_of(text)};
    Report ignored = {0};
    uint64_t width = 0;
    uint64_t height = 0;
    const bool ok = scan_whole(&at, 1, GRID_MAX_SIDE, &width, &ignored) &&
                    (scan_sign(&at, "x") || scan_sign(&at, "X") || scan_sign(&at, "\u00D7")) &&
                    scan_whole(&at, 1, GRID_MAX_SIDE, &height, &ignored) && !scan_peek(&at);
    *size = (Pos){(int32_t)width, (int32_t)height};
    return ok;
}

bool glyph_grid_wall_up_beyond(GlyphGrid *glyphs, Pos inside) {
    Grid grid = {0};
    Regions regions = {0};
    const bool ok = glyph_grid_to_grid(glyphs, &grid) &&
                    regions_find(&regions, &grid, (Moves){.four_way = true});
    for (Pos pos = {0, 0}; ok && pos.y < glyphs->height; pos.y++)
        for (pos.x = 0; pos.x < glyphs->width; pos.x++)
            if (regions_at(&regions, pos) != regions_at(&regions, inside))
                *glyph_grid_at(glyphs, pos) = '#';
    regions_free(&regions);
    grid_free(&grid);
    return ok;
}

bool glyph_is_scenery(uint32_t glyph) {
    return terrain_of_glyph(glyph) != TERRAIN_COUNT || glyph == GLYPH_GEM || glyph == GLYPH_POTION;
}
