/* A grid as someone else drew it: cut into cells, but not yet translated into our glyphs. Each cell
 * is an index into a table of the distinct symbols that the file uses. */
#ifndef OWLBEAST_LOAD_CUT_ASCII_GRID_H
#define OWLBEAST_LOAD_CUT_ASCII_GRID_H

#include "load/format/glyph_grid.h"
#include "load/format/legend.h"

/* Symbol 0 is always the blank, which also pads short rows. A few slots of the table are kept for
 * the symbols that the reader itself adds. */
enum { BLANK_SYMBOL = 0, MOST_SYMBOLS = LEGEND_CAPACITY - 8, SYMBOL_SLOTS = 4 * LEGEND_CAPACITY };

typedef struct {
    char text[SYMBOL_SIZE];
    uint64_t key;  /* what the reader that cut the cells knows it by */
    uint32_t code; /* the one character that best stands for it; 0 for a number such as 52 */
    size_t count;
    size_t on_border; /* how many of its cells lie on the outline of the grid */
    Place places[2];  /* of its first two cells in the file */
    Pos first;
    char meaning;
    bool is_given;     /* the user chose its meaning */
    bool is_left_over; /* nothing suggested a meaning for it */
} MapSymbol;

typedef struct {
    int32_t width, height;
    uint8_t *cells;
    MapSymbol symbols[LEGEND_CAPACITY];
    size_t symbol_count;
    uint8_t slots[SYMBOL_SLOTS]; /* a hash table from key to index; 0 is an empty slot */
    size_t border;               /* the number of cells on the outline */
    Place top;
} AsciiGrid;

/* Makes a blank grid in place of whatever `grid` held, which is {0} at first. A size past the limit
 * is an error at `top`. */
bool ascii_grid_init(AsciiGrid *grid, size_t width, size_t height, Place top, Report *report);
void ascii_grid_free(AsciiGrid *grid);

/* Returns the index of the symbol with this key, or BLANK_SYMBOL if there is none yet. */
uint8_t ascii_grid_find(const AsciiGrid *grid, uint64_t key);
/* Adds a symbol to a table that has room for it, and returns its index. */
uint8_t ascii_grid_add(AsciiGrid *grid, uint64_t key, uint32_t code, const char *text);
/* Adds a symbol that is not in the file, for cells that mean something else than the rest of their
 * kind. The legend lists it only if it has a name and a count. */
uint8_t ascii_grid_add_extra(AsciiGrid *grid, const char *name, char meaning);
void ascii_grid_replace(AsciiGrid *grid, uint8_t from, uint8_t to);
/* Returns the index of the symbol that is one character, adding it if it is new. */
uint8_t ascii_grid_character(AsciiGrid *grid, uint32_t code);
/* Call once every cell has been put. It counts the blanks, and the symbols on the outline, which is
 * the top and bottom rows and the first and last cell of each other row that is not blank. */
void ascii_grid_finish(AsciiGrid *grid);

/* How many cells hold any of these characters. */
size_t ascii_grid_count(const AsciiGrid *grid, const char *characters);
/* The symbol with most cells on the outline. */
const MapSymbol *ascii_grid_border_symbol(const AsciiGrid *grid);
/* Whether any cell has this meaning. */
bool ascii_grid_means(const AsciiGrid *grid, char meaning);
/* Whether the user gave some symbol this meaning. */
bool ascii_grid_is_given(const AsciiGrid *grid, char meaning);
bool symbol_is_one_of(const MapSymbol *symbol, const char *characters);

/* Whether it is in the picture, and has no meaning yet. */
static inline bool symbol_is_undecided(const MapSymbol *symbol) {
    return symbol->count > 0 && symbol->meaning == MEANING_NONE;
}

static inline const MapSymbol *symbols_end(const AsciiGrid *grid) {
    return grid->symbols + grid->symbol_count;
}

static inline size_t ascii_grid_size(const AsciiGrid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

static inline bool ascii_grid_contains(const AsciiGrid *grid, Pos pos) {
    return pos.x >= 0 && pos.y >= 0 && pos.x < grid->width && pos.y < grid->height;
}

static inline uint8_t *ascii_grid_cell(const AsciiGrid *grid, Pos pos) {
    return &grid->cells[(size_t)pos.y * (size_t)grid->width + (size_t)pos.x];
}

/* Beyond the edges it is all blank. */
static inline const MapSymbol *ascii_grid_at(const AsciiGrid *grid, Pos pos) {
    return &grid->symbols[ascii_grid_contains(grid, pos) ? *ascii_grid_cell(grid, pos) : 0];
}

static inline bool ascii_grid_holds(const AsciiGrid *grid, int32_t x, int32_t y, uint32_t code) {
    return ascii_grid_at(grid, (Pos){x, y})->code == code;
}

/* Fills a cell with a symbol that stands at `place` in the file. */
static inline void ascii_grid_put(AsciiGrid *grid, Pos pos, uint8_t index, const Place *place) {
    MapSymbol *symbol = &grid->symbols[index];
    if (symbol->count == 0)
        symbol->first = pos;
    if (symbol->count < COUNT_OF(symbol->places))
        symbol->places[symbol->count] = *place;
    symbol->count++;
    *ascii_grid_cell(grid, pos) = index;
}

#endif
