/* A grid of glyphs in our own legend. */
#include "load/sketch.h"

#include "grid/regions.h"
#include "load/scan.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool sketch_init(Sketch *sketch, size_t width, size_t height, char glyph, Place place,
                 Report *report) {
    *sketch = (Sketch){0};
    if (width == 0 || height == 0)
        return report_error(report, place, "the grid is empty");
    if (width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return report_error(report, place, "the grid is %zux%zu; the limit is %d cells a side",
                            width, height, GRID_MAX_SIDE);
    char *cells = malloc(width * height);
    if (!cells)
        return report_no_memory(report);
    *sketch = (Sketch){(int32_t)width, (int32_t)height, memset(cells, glyph, width * height)};
    return true;
}

void sketch_free(Sketch *sketch) {
    free(sketch->cells);
    *sketch = (Sketch){0};
}

bool sketch_to_grid(const Sketch *sketch, Grid *grid) {
    uint8_t terrains[UCHAR_MAX + 1];
    memset(terrains, TERRAIN_FLOOR, sizeof terrains);
    for (Terrain terrain = TERRAIN_WALL; terrain < TERRAIN_COUNT; terrain++)
        terrains[(unsigned char)TERRAINS[terrain].glyph] = (uint8_t)terrain;
    if (!grid_init(grid, sketch->width, sketch->height))
        return false;
    for (Pos pos = {0, 0}; pos.y < sketch->height; pos.y++)
        for (pos.x = 0; pos.x < sketch->width; pos.x++)
            grid_set(grid, pos, (Terrain)terrains[(unsigned char)*sketch_at(sketch, pos)]);
    return true;
}

void sketch_write(const Sketch *sketch, Buffer *out) {
    for (int32_t y = 0; y < sketch->height; y++) {
        buffer_add_span(out, (Span){sketch_at(sketch, (Pos){0, y}), (size_t)sketch->width});
        buffer_add_char(out, '\n');
    }
}

bool sketch_equals(const Sketch *a, const Sketch *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, sketch_size(a)) == 0;
}

bool sketch_read_size(const char *text, Pos *size) {
    Place at = {.text = span_of(text)};
    Report unheard = {0};
    uint64_t width = 0;
    uint64_t height = 0;
    const bool ok = scan_whole(&at, 1, GRID_MAX_SIDE, &width, &unheard) &&
                    (scan_sign(&at, "x") || scan_sign(&at, "X") || scan_sign(&at, "\u00D7")) &&
                    scan_whole(&at, 1, GRID_MAX_SIDE, &height, &unheard) && !scan_peek(&at);
    *size = (Pos){(int32_t)width, (int32_t)height};
    return ok;
}

bool sketch_wall_up_beyond(Sketch *sketch, Pos inside) {
    Grid grid = {0};
    Regions regions = {0};
    const bool ok =
        sketch_to_grid(sketch, &grid) && regions_find(&regions, &grid, (Moves){.four_way = true});
    for (Pos pos = {0, 0}; ok && pos.y < sketch->height; pos.y++)
        for (pos.x = 0; pos.x < sketch->width; pos.x++)
            if (regions_at(&regions, pos) != regions_at(&regions, inside))
                *sketch_at(sketch, pos) = '#';
    regions_free(&regions);
    grid_free(&grid);
    return ok;
}
