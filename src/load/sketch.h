/* A grid of glyphs in our own legend: what readers, importers, generators and the editor make. */
#ifndef OWLBEAST_LOAD_SKETCH_H
#define OWLBEAST_LOAD_SKETCH_H

#include "base/buffer.h"
#include "base/report.h"
#include "grid/grid.h"

/* Starts as {0}. Floor is always '.'. */
typedef struct {
    int32_t width, height;
    char *cells;
} Sketch;

/* Fills a new sketch with one glyph. A size past the limit is an error at `place`, found before
 * anything is allocated. */
bool sketch_init(Sketch *sketch, size_t width, size_t height, char glyph, Place place,
                 Report *report);
void sketch_free(Sketch *sketch);
/* Its terrain, with floor under actors and items. False when memory runs out. */
bool sketch_to_grid(const Sketch *sketch, Grid *grid);
bool sketch_equals(const Sketch *a, const Sketch *b);
/* Makes wall of all that straight steps cannot reach from a cell. False when memory runs out. */
bool sketch_wall_up_beyond(Sketch *sketch, Pos inside);
/* Reads "40x15". False unless both are from 1 to GRID_MAX_SIDE. */
bool sketch_read_size(const char *text, Pos *size);
/* One line for each row. */
void sketch_write(const Sketch *sketch, Buffer *out);

static inline size_t sketch_size(const Sketch *sketch) {
    return (size_t)sketch->width * (size_t)sketch->height;
}

static inline bool sketch_contains(const Sketch *sketch, Pos pos) {
    return pos.x >= 0 && pos.y >= 0 && pos.x < sketch->width && pos.y < sketch->height;
}

static inline char *sketch_at(const Sketch *sketch, Pos pos) {
    return &sketch->cells[(size_t)pos.y * (size_t)sketch->width + (size_t)pos.x];
}

#endif
