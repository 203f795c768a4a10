/* Lays out a floor from set pieces. */
#include "descent/floor_map.h"

#include "base/dice.h"
#include "descent/paragraph.h"
#include "grid/grid.h"
#include "load/format/shipped.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

/* The glyphs that only a piece may hold. pieces.txt explains them. */
enum { MAYBE_SPIKES = '%', MAYBE_WALL = '&', POTION_OR_GEM = '*' };
enum { LEAST_MONSTER_DISTANCE = 5 }; /* from the player, at the start */

typedef struct {
    FloorMap *map;
    Span plan;
    Dice dice;
    uint32_t draws;
} Builder;

/* Rows of equal length, each ending in a newline. */
typedef struct {
    const char *rows;
    Pos size;
} Piece;

static uint32_t roll(Builder *builder, uint32_t sides) {
    return dice_below(builder->dice, ROLL_GENERATE, builder->draws++, sides);
}

/* One of the words that the plan lists for a key. It is empty if there are none. */
static Span pick_word(Builder *builder, const char *key) {
    Span picked = span_of("");
    Span rest = paragraph_value(builder->plan, key);
    for (uint32_t seen = 1; rest.length > 0; seen++) {
        const Span word = span_cut_word(&rest);
        if (roll(builder, seen) == 0)
            picked = word;
    }
    return picked;
}

/* Its size is 0 by 0 if the plan has no such key. */
static Piece pick_piece(Builder *builder, const char *key) {
    Span rest = paragraph_find(SHIPPED_PIECES[0].text, pick_word(builder, key));
    const Span body = rest;
    const size_t width = span_cut(&rest, '\n').length;
    return (Piece){body.start, {(int32_t)width, (int32_t)(body.length / (width + 1))}};
}

static char settle_glyph(Builder *builder, char glyph) {
    switch (glyph) {
    case MAYBE_SPIKES:
        return roll(builder, 2) ? '^' : '.';
    case MAYBE_WALL:
        return roll(builder, 2) ? '#' : '.';
    case POTION_OR_GEM:
        return roll(builder, 2) ? '!' : '$';
    default:
        return glyph;
    }
}

/* Copies a piece onto the floor, and leaves room for a row of wall below it. */
static void stamp(Builder *builder, Piece piece, Pos corner, bool is_upside_down) {
    FloorMap *map = builder->map;
    const Pos end = {corner.x + piece.size.x, corner.y + piece.size.y};
    assert(end.x <= FLOOR_MAX_WIDTH && end.y < FLOOR_MAX_HEIGHT);
    for (int32_t y = 0; y < piece.size.y; y++) {
        const int32_t row = is_upside_down ? piece.size.y - 1 - y : y;
        for (int32_t x = 0; x < piece.size.x; x++)
            map->cells[corner.y + y][corner.x + x] =
                settle_glyph(builder, piece.rows[row * (piece.size.x + 1) + x]);
    }
    map->size.x = end.x > map->size.x ? end.x : map->size.x;
    map->size.y = end.y + 1 > map->size.y ? end.y + 1 : map->size.y;
}

/* Puts the vault below the rest, with its opening under bare floor. */
static void add_vault(Builder *builder, Piece vault) {
    const FloorMap *map = builder->map;
    Pos corner = {0, map->size.y - 1};
    uint32_t seen = 0;
    for (int32_t x = 0; x + vault.size.x <= map->size.x; x++)
        if (map->cells[corner.y - 1][x + vault.size.x / 2] == '.' && roll(builder, ++seen) == 0)
            corner.x = x;
    stamp(builder, vault, corner, false);
}

/* The first cell that holds a glyph. There must be one. */
static Pos find_glyph(const FloorMap *map, char glyph) {
    for (int32_t y = 0;; y++)
        for (int32_t x = 0; x < map->size.x; x++)
            if (map->cells[y][x] == glyph)
                return (Pos){x, y};
}

/* A monster starts far from the player, and away from spikes, so that it cannot die on them before
 * the player has done anything to bring that about. The cell is not on the floor's edge. */
static bool suits_a_monster(const FloorMap *map, Pos cell, Pos player) {
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Pos beside = pos_step(cell, direction);
        if (map->cells[beside.y][beside.x] == '^')
            return false;
    }
    return map->cells[cell.y][cell.x] == '.' &&
           moves_distance((Moves){0}, cell, player) >= LEAST_MONSTER_DISTANCE;
}

static uint32_t count_monsters(const FloorMap *map) {
    uint32_t count = 0;
    for (int32_t y = 0; y < map->size.y; y++)
        for (int32_t x = 0; x < map->size.x; x++)
            count += text_is_letter((uint32_t)map->cells[y][x]) && map->cells[y][x] != GLYPH_WRAITH;
    return count;
}

/* Puts a monster in the field, or in the two columns beyond it. */
static void add_monster(Builder *builder, Piece field, char glyph) {
    FloorMap *map = builder->map;
    const Pos player = find_glyph(map, '@');
    char *chosen = NULL;
    uint32_t seen = 0;
    for (Pos cell = {1, 1}; cell.y <= field.size.y; cell.y++)
        for (cell.x = 1; cell.x < field.size.x + 2 && cell.x < map->size.x - 1; cell.x++)
            if (suits_a_monster(map, cell, player) && roll(builder, ++seen) == 0)
                chosen = &map->cells[cell.y][cell.x];
    if (chosen)
        *chosen = glyph;
}

static void flip(FloorMap *map, bool sideways, bool upside_down) {
    const FloorMap old = *map;
    for (int32_t y = 0; y < old.size.y; y++)
        for (int32_t x = 0; x < old.size.x; x++)
            map->cells[y][x] =
                old.cells[upside_down ? old.size.y - 1 - y : y][sideways ? old.size.x - 1 - x : x];
}

void floor_map_make(uint64_t seed, uint32_t depth, FloorMap *map) {
    char heading[sizeof "4294967295"];
    text_format(heading, sizeof heading, "%" PRIu32, depth);
    const Span plan = paragraph_find(SHIPPED_FLOORS[0].text, span_of(heading));
    Builder builder = {map, plan, {.seed = seed, .turn = depth}, .draws = 0};
    *map = (FloorMap){.title = paragraph_value(plan, "title"),
                      .brief = paragraph_value(plan, "brief"),
                      .goal = paragraph_value(plan, "goal"),
                      .brood = paragraph_value(plan, "brood")};
    if (map->goal.length == 0)
        map->goal = span_of("escape");
    memset(map->cells, '#', sizeof map->cells);

    const Piece field = pick_piece(&builder, "field");
    const Piece stair = pick_piece(&builder, "stair");
    const Piece vault = pick_piece(&builder, "vault");
    stamp(&builder, field, (Pos){0, 1}, roll(&builder, 2));
    stamp(&builder, stair, (Pos){field.size.x, 1}, roll(&builder, 2));
    add_vault(&builder, vault);
    /* The pieces' own monsters come first, so the end of the group may be left out. */
    const Span group = pick_word(&builder, "monsters");
    for (size_t i = 0; i < group.length && count_monsters(map) < FLOOR_MAX_MONSTERS; i++)
        add_monster(&builder, field, group.start[i]);
    const bool sideways = roll(&builder, 2);
    flip(map, sideways, roll(&builder, 2));
}

uint32_t floor_map_count(const FloorMap *map, char glyph) {
    uint32_t count = 0;
    for (int32_t y = 0; y < map->size.y; y++)
        for (int32_t x = 0; x < map->size.x; x++)
            count += map->cells[y][x] == glyph;
    return count;
}

static void write_key(const char *key, Span value, Buffer *out) {
    buffer_printf(out, "%s = %.*s\n", key, (int)value.length, value.start);
}

void floor_map_write(const FloorMap *map, Buffer *out) {
    write_key("title", map->title, out);
    write_key("brief", map->brief, out);
    write_key("goal", map->goal, out);
    if (map->brood.length > 0)
        buffer_printf(out, "[monster u]\nwhen turn mod period = 0: spawn %c beside\n",
                      map->brood.start[0]);
    buffer_add(out, "[map]\n");
    for (int32_t y = 0; y < map->size.y; y++)
        buffer_printf(out, "%.*s\n", (int)map->size.x, map->cells[y]);
}
