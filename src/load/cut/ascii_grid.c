/* A grid as someone else drew it, and the table of its symbols. */
#include "load/cut/ascii_grid.h"

#include "load/cut/usual_symbols.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool ascii_grid_init(AsciiGrid *grid, size_t width, size_t height, Place top, Report *report) {
    ascii_grid_free(grid);
    GlyphGrid storage;
    if (!glyph_grid_init(&storage, width, height, BLANK_SYMBOL, top, report))
        return false;
    grid->width = storage.width;
    grid->height = storage.height;
    grid->cells = (uint8_t *)storage.cells;
    grid->top = top;
    grid->symbols[grid->symbol_count++] =
        (MapSymbol){.text = " ", .key = ' ', .code = ' ', .places = {top, top}};
    return true;
}

void ascii_grid_free(AsciiGrid *grid) {
    free(grid->cells);
    memset(grid, 0, sizeof *grid);
}

/* The slot that holds a key, or the empty one where it belongs. */
static size_t find_slot(const AsciiGrid *grid, uint64_t key) {
    size_t slot = (size_t)((key ^ key >> 29) % SYMBOL_SLOTS);
    while (grid->slots[slot] && grid->symbols[grid->slots[slot]].key != key)
        slot = (slot + 1) % SYMBOL_SLOTS;
    return slot;
}

uint8_t ascii_grid_find(const AsciiGrid *grid, uint64_t key) {
    return grid->slots[find_slot(grid, key)];
}

uint8_t ascii_grid_add(AsciiGrid *grid, uint64_t key, uint32_t code, const char *text) {
    assert(grid->symbol_count < COUNT_OF(grid->symbols));
    const uint8_t index = (uint8_t)grid->symbol_count++;
    grid->symbols[index] = (MapSymbol){.key = key, .code = code, .places = {grid->top, grid->top}};
    text_copy(grid->symbols[index].text, SYMBOL_SIZE, span_of(text));
    grid->slots[find_slot(grid, key)] = index;
    return index;
}

uint8_t ascii_grid_add_extra(AsciiGrid *grid, const char *name, char meaning) {
    assert(grid->symbol_count < COUNT_OF(grid->symbols));
    MapSymbol *symbol = &grid->symbols[grid->symbol_count];
    *symbol = (MapSymbol){.meaning = meaning, .places = {grid->top, grid->top}};
    text_copy(symbol->text, SYMBOL_SIZE, span_of(name));
    return (uint8_t)grid->symbol_count++;
}

void ascii_grid_replace(AsciiGrid *grid, uint8_t from, uint8_t to) {
    uint8_t *const end = grid->cells + ascii_grid_size(grid);
    for (uint8_t *cell = grid->cells; cell < end; cell++)
        *cell = *cell == from ? to : *cell;
}

uint8_t ascii_grid_character(AsciiGrid *grid, uint32_t code) {
    const uint8_t index = ascii_grid_find(grid, code);
    if (index != BLANK_SYMBOL || code == ' ')
        return index;
    char text[UTF8_MAX_BYTES + 1] = "";
    utf8_encode(code, text);
    return ascii_grid_add(grid, code, code, text);
}

static void count_on_border(AsciiGrid *grid, uint8_t index) {
    grid->symbols[index].on_border += index != BLANK_SYMBOL;
    grid->border += index != BLANK_SYMBOL;
}

void ascii_grid_finish(AsciiGrid *grid) {
    size_t blanks = ascii_grid_size(grid);
    for (size_t i = BLANK_SYMBOL + 1; i < grid->symbol_count; i++)
        blanks -= grid->symbols[i].count;
    grid->symbols[BLANK_SYMBOL].count = blanks;
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *first = ascii_grid_cell(grid, (Pos){0, y});
        const uint8_t *last = first + grid->width - 1;
        while (first < last && *first == BLANK_SYMBOL)
            first++;
        while (last > first && *last == BLANK_SYMBOL)
            last--;
        while ((y == 0 || y == grid->height - 1) && first + 1 < last)
            count_on_border(grid, *first++);
        count_on_border(grid, *first);
        if (last > first)
            count_on_border(grid, *last);
    }
}

bool symbol_is_one_of(const MapSymbol *symbol, const char *characters) {
    return code_is_one_of(symbol->code, characters);
}

size_t ascii_grid_count(const AsciiGrid *grid, const char *characters) {
    size_t count = 0;
    for (size_t i = 0; i < grid->symbol_count; i++)
        if (symbol_is_one_of(&grid->symbols[i], characters))
            count += grid->symbols[i].count;
    return count;
}

const MapSymbol *ascii_grid_border_symbol(const AsciiGrid *grid) {
    const MapSymbol *best = &grid->symbols[BLANK_SYMBOL];
    for (size_t i = 0; i < grid->symbol_count; i++)
        if (grid->symbols[i].on_border > best->on_border)
            best = &grid->symbols[i];
    return best;
}

bool ascii_grid_means(const AsciiGrid *grid, char meaning) {
    for (size_t i = 0; i < grid->symbol_count; i++)
        if (grid->symbols[i].meaning == meaning && grid->symbols[i].count > 0)
            return true;
    return false;
}

bool ascii_grid_is_given(const AsciiGrid *grid, char meaning) {
    for (size_t i = 0; i < grid->symbol_count; i++)
        if (grid->symbols[i].is_given && grid->symbols[i].meaning == meaning &&
            grid->symbols[i].count > 0)
            return true;
    return false;
}
