/* A grid of glyphs in our own legend: what readers, importers, generators and the editor make. */
#ifndef OWLBEAST_LOAD_FORMAT_GLYPH_GRID_H
#define OWLBEAST_LOAD_FORMAT_GLYPH_GRID_H

#include "base/buffer.h"
#include "base/report.h"
#include "grid/grid.h"

/* Starts as {0}. Floor is always '.'. */
typedef struct {
    int32_t width, height;
    char *cells;
} GlyphGrid;

/* Fills a new grid with one glyph. A size past the limit is an error at `place`, found before
 * anything is allocated. */
bool glyph_grid_init(GlyphGrid *glyphs, size_t width, size_t height, char glyph, Place place,
                     Report *report);
void glyph_grid_free(GlyphGrid *glyphs);
/* Copies its terrain, with floor under actors and items. False when memory runs out. */
bool glyph_grid_to_grid(const GlyphGrid *glyphs, Grid *grid);
bool glyph_grid_equals(const GlyphGrid *a, const GlyphGrid *b);
/* Turns into wall every cell that four-way steps cannot reach from `inside`. Returns false when
 * memory runs out. */
bool glyph_grid_wall_up_beyond(GlyphGrid *glyphs, Pos inside);
/* Reads "40x15". False unless both are from 1 to GRID_MAX_SIDE. */
bool glyph_grid_read_size(const char *text, Pos *size);
/* Writes one line for each row. */
void glyph_grid_write(const GlyphGrid *glyphs, Buffer *out);

/* Whether a character is our glyph for a terrain or an item. */
bool glyph_is_scenery(uint32_t glyph);

static inline size_t glyph_grid_size(const GlyphGrid *glyphs) {
    return (size_t)glyphs->width * (size_t)glyphs->height;
}

static inline bool glyph_grid_contains(const GlyphGrid *glyphs, Pos pos) {
    return pos.x >= 0 && pos.y >= 0 && pos.x < glyphs->width && pos.y < glyphs->height;
}

static inline char *glyph_grid_at(const GlyphGrid *glyphs, Pos pos) {
    return &glyphs->cells[(size_t)pos.y * (size_t)glyphs->width + (size_t)pos.x];
}

#endif
