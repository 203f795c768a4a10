/* Finds the blank space outside a picture's walls. */
#include "load/import/outside.h"

#include "load/cut/flood.h"

#include <string.h>

/* Floor is taken to be drawn, with dots say, if it has one cell for each so many blanks. Blanks
 * then count as outside even where a few of those cells, such as an entrance, touch them. */
enum { BLANKS_PER_DRAWN_FLOOR = 16, DRAWN_FLOOR_PER_CONTACT = 16 };

typedef struct {
    uint8_t outside;
    size_t drawn_floor; /* 0 if floor is blank */
    size_t total, largest;
} Search;

static bool is_open(const MapSymbol *symbol) {
    return symbol->meaning != '#' && symbol->meaning != MEANING_NONE;
}

static void judge_patch(AsciiGrid *grid, Patch patch, void *context) {
    static const Pos steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Search *search = context;
    const size_t most_contacts = search->drawn_floor / DRAWN_FLOOR_PER_CONTACT;
    size_t contacts = 0;
    bool touches_edge = false;
    for (size_t i = 0; i < patch.size; i++) {
        const Pos pos = pos_unpack(patch.cells[i]);
        for (size_t step = 0; step < COUNT_OF(steps); step++) {
            const Pos next = {pos.x + steps[step].x, pos.y + steps[step].y};
            if (!ascii_grid_contains(grid, next))
                touches_edge = true;
            else if (is_open(ascii_grid_at(grid, next)) && ++contacts > most_contacts)
                return;
        }
    }
    if (!touches_edge && (contacts > 0 || !search->drawn_floor))
        return;
    if (search->total == 0)
        grid->symbols[search->outside].first = pos_unpack(patch.cells[0]);
    for (size_t i = 0; i < patch.size; i++)
        *ascii_grid_cell(grid, pos_unpack(patch.cells[i])) = search->outside;
    search->total += patch.size;
    search->largest = patch.size > search->largest ? patch.size : search->largest;
}

/* Whether most walls that face the outside also face an open cell. If not, what was taken for the
 * outside is the floor of a maze with an entrance, or of a field with no border. */
static bool walls_enclose(const AsciiGrid *grid, const MapSymbol *outside) {
    size_t outer = 0;
    size_t enclosing = 0;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            if (ascii_grid_at(grid, pos) == outside || is_open(ascii_grid_at(grid, pos)))
                continue;
            bool faces_out = false;
            bool faces_in = false;
            for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
                const Pos next = pos_step(pos, direction);
                faces_out |= ascii_grid_at(grid, next) == outside;
                faces_in |= ascii_grid_contains(grid, next) && is_open(ascii_grid_at(grid, next));
            }
            outer += faces_out;
            enclosing += faces_out && faces_in;
        }
    }
    return 3 * enclosing >= 2 * outer;
}

static bool has_blank_on_edge(const AsciiGrid *grid) {
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        const bool whole_row = pos.y == 0 || pos.y == grid->height - 1 || grid->width == 1;
        for (pos.x = 0; pos.x < grid->width; pos.x += whole_row ? 1 : grid->width - 1)
            if (*ascii_grid_cell(grid, pos) == BLANK_SYMBOL)
                return true;
    }
    return false;
}

MapSymbol *outside_mark(AsciiGrid *grid, OutsideRule rule) {
    MapSymbol *blank = &grid->symbols[BLANK_SYMBOL];
    const bool has_player = ascii_grid_means(grid, '@');
    if (rule == OUTSIDE_IS_FLOOR || (rule == OUTSIDE_IS_ROCK_IF_LARGE && has_player) ||
        blank->meaning != '.' || blank->is_given || !has_blank_on_edge(grid))
        return NULL;
    size_t open = 0;
    Search search = {.outside = ascii_grid_add_extra(grid, OUTSIDE_SYMBOL, '#')};
    for (const MapSymbol *symbol = blank + 1; symbol < symbols_end(grid); symbol++) {
        open += is_open(symbol) ? symbol->count : 0;
        search.drawn_floor += symbol->meaning == '.' && !symbol->is_left_over ? symbol->count : 0;
    }
    if (search.drawn_floor * BLANKS_PER_DRAWN_FLOOR < blank->count)
        search.drawn_floor = 0;
    flood_each_patch(grid, BLANK_SYMBOL, judge_patch, &search);
    MapSymbol *outside = &grid->symbols[search.outside];
    const size_t inside = open + blank->count - search.total;
    if (search.total > 0 && (rule == OUTSIDE_IS_ROCK || 2 * search.largest > inside) &&
        (has_player || search.drawn_floor > search.total || walls_enclose(grid, outside))) {
        outside->count = search.total;
        blank->count -= outside->count;
        const uint8_t *cell = memchr(grid->cells, BLANK_SYMBOL, ascii_grid_size(grid));
        const int32_t index = cell ? (int32_t)(cell - grid->cells) : 0;
        blank->first = (Pos){index % grid->width, index / grid->width};
        return outside;
    }
    if (search.total > 0)
        ascii_grid_replace(grid, search.outside, BLANK_SYMBOL);
    grid->symbol_count--;
    return NULL;
}
