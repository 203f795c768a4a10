/* Finds or makes the benchmarks' maps. */
#include "measure/arena.h"

#include "load/generate/generate.h"
#include "measure/textbook.h"

#include <stdio.h>
#include <stdlib.h>

enum { CELLS_PER_PILLAR = 20, PATH_SIZE = 4096 };

static const struct {
    const char *name;
    const Generator *stand_in;
    uint64_t width, height;
} ARENAS[ARENA_COUNT] = {
    {"arena", &GENERATE_CAVE, 49, 49},         {"den312d", &GENERATE_ROOMS, 65, 81},
    {"den520d", &GENERATE_CAVE, 256, 257},     {"brc202d", &GENERATE_ROOMS, 530, 481},
    {"maze512-1-0", &GENERATE_MAZE, 512, 512}, {"random512-25-0", &GENERATE_CAVE, 512, 512},
    {"16room_000", &GENERATE_ROOMS, 768, 768}, {"Berlin_0_1024", &GENERATE_CAVE, 1024, 1024},
};

static bool read_outside_map(const char *name, Buffer *text) {
    const char *folder = getenv("OUTSIDE_MAPS");
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/movingai/%s.map", folder ? folder : ".", name);
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char bytes[BUFSIZ];
    for (size_t got; (got = fread(bytes, 1, sizeof bytes, file)) > 0;)
        buffer_add_span(text, (Span){bytes, got});
    require(!ferror(file) && fclose(file) == 0, "reading a map");
    return true;
}

static Scenario *load_text(Buffer *text) {
    static Report report;
    const LoadRequest request = {.map = {.name = "bench.map", .text = buffer_span(text)},
                                 .seed = 1};
    Scenario *scenario = text->failed ? NULL : load_scenario(&request, &report);
    require(scenario != NULL, "loading a map");
    buffer_free(text);
    return scenario;
}

static void find_main_region(Arena *arena) {
    const Grid *grid = &arena->grid;
    Textbook book = textbook_new(grid);
    for (uint64_t state = 0; arena->count <= grid_count_walkable(grid) / 2;) {
        const Pos cell = grid_pos(grid, roll(&state, grid_size(grid)));
        if (grid_at(grid, cell) == TERRAIN_FLOOR)
            arena->count = textbook_field(&book, (Moves){.four_way = true}, cell);
    }
    arena->cells = allocate(arena->count, sizeof *arena->cells);
    for (size_t i = 0; i < arena->count; i++)
        arena->cells[i] = grid_pos(grid, book.queue[i]);
    textbook_free(&book);
}

/* Frees the text. */
static void take_ground(Arena *arena, Buffer *text) {
    Scenario *scenario = load_text(text);
    const Grid *grid = &scenario->grid;
    require(grid_init(&arena->grid, grid->width, grid->height), "allocating");
    for (size_t i = 0; i < grid_size(grid); i++)
        arena->grid.cells[i] = terrain_is_walkable(grid->cells[i]) ? TERRAIN_FLOOR : TERRAIN_WALL;
    scenario_free(scenario);
    find_main_region(arena);
}

Arena arena_load(size_t number) {
    Arena arena = {0};
    Buffer text = {0};
    const Generator *stand_in = ARENAS[number].stand_in;
    const uint64_t width = ARENAS[number].width;
    if (read_outside_map(ARENAS[number].name, &text)) {
        text_format(arena.name, sizeof arena.name, "`%s`", ARENAS[number].name);
    } else {
        text_format(arena.name, sizeof arena.name, "generated %s, %d wide", stand_in->name,
                    (int)width);
        require(generate_map(stand_in, width, ARENAS[number].height, 1, &text, &(Report){0}),
                "making a map");
    }
    take_ground(&arena, &text);
    return arena;
}

Arena arena_of_pillars(int32_t side) {
    Arena arena = {.name = "pillars"};
    uint64_t state = 0;
    require(grid_init(&arena.grid, side, side), "allocating");
    for (Pos cell = {0, 0}; cell.y < side; cell.y++)
        for (cell.x = 0; cell.x < side; cell.x++)
            grid_set(&arena.grid, cell,
                     roll(&state, CELLS_PER_PILLAR) ? TERRAIN_FLOOR : TERRAIN_WALL);
    find_main_region(&arena);
    return arena;
}

Arena arena_of_cave(int32_t side) {
    Arena arena = {.name = "cave"};
    Buffer text = {0};
    require(generate_map(&GENERATE_CAVE, (uint64_t)side, (uint64_t)side, 1, &text, &(Report){0}),
            "making a map");
    take_ground(&arena, &text);
    return arena;
}

void arena_free(Arena *arena) {
    grid_free(&arena->grid);
    free(arena->cells);
}

Pos arena_any_cell(const Arena *arena, uint64_t *state) {
    return arena->cells[roll(state, arena->count)];
}

void arena_leap(const Arena *arena, World *world, uint64_t *state) {
    Effect move = {.type = EFFECT_MOVE, .actor = world_player(world)};
    do
        move.pos = arena_any_cell(arena, state);
    while (!world_is_free(world, move.pos));
    effect_apply(world, &move);
}

TCOD_Map *arena_for_libtcod(const Arena *arena) {
    const Grid *grid = &arena->grid;
    TCOD_Map *map = TCOD_map_new(grid->width, grid->height);
    require(map != NULL, "allocating");
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            TCOD_map_set_properties(map, cell.x, cell.y, grid_at(grid, cell) == TERRAIN_FLOOR,
                                    grid_at(grid, cell) == TERRAIN_FLOOR);
    return map;
}

void arena_write(const Arena *arena, const char *header, const Troop *troops, Buffer *out) {
    const Grid *grid = &arena->grid;
    buffer_printf(out, "%s\n[map]\n", header);
    const size_t start = out->length;
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            buffer_add_char(out, TERRAINS[grid_at(grid, cell)].glyph);
        buffer_add_char(out, '\n');
    }
    require(!out->failed, "allocating");
    uint64_t state = 0;
    for (const Troop *troop = troops; troop->glyph; troop++) {
        require(troop->count < arena->count, "finding room for the monsters");
        for (size_t drawn = 0; drawn < troop->count;) {
            const Pos cell = arena_any_cell(arena, &state);
            char *glyph = &out->bytes[start + (size_t)(cell.y * (grid->width + 1) + cell.x)];
            if (*glyph != '.' || cell.x < troop->first_column ||
                (troop->last_column && cell.x > troop->last_column))
                continue;
            *glyph = troop->glyph;
            drawn++;
        }
    }
}

Scenario *arena_scenario(const Arena *arena, const char *header, const Troop *troops) {
    Buffer text = {0};
    arena_write(arena, header, troops, &text);
    return load_text(&text);
}
