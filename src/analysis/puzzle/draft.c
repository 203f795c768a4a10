/* Draws the board of a puzzle at random, and changes it a little at a time. */
#include "analysis/puzzle/draft.h"

#include <stdlib.h>
#include <string.h>

enum { FLOOR = '.', WALL = '#', EXIT = '>', PLAYER = '@', OBSTACLE_PERCENT = 30 };

typedef bool GlyphTest(char glyph);

static char glyph_at(const Draft *draft, Pos cell) {
    return draft->cells[cell.y][cell.x];
}

static void put(Draft *draft, Pos cell, char glyph) {
    draft->cells[cell.y][cell.x] = glyph;
}

static bool is_monster(char glyph) {
    return text_is_letter((unsigned char)glyph);
}

/* A piece is anything that there is a set number of, and that is moved instead of painted. */
static bool is_piece(char glyph) {
    return is_monster(glyph) || glyph == PLAYER || glyph == GLYPH_GEM || glyph == EXIT;
}

static bool is_ground(char glyph) {
    return !is_piece(glyph);
}

static bool is_floor(char glyph) {
    return glyph == FLOOR;
}

static bool is_safe_to_walk(char glyph) {
    return glyph != WALL && glyph != '~' && glyph != '^';
}

/* Lists the cells inside the wall that pass a test, in reading order. Returns how many. */
static int32_t find_cells(const Draft *draft, GlyphTest *test, Pos cells[DRAFT_MOST_CELLS]) {
    int32_t count = 0;
    for (Pos cell = {1, 1}; cell.y <= draft->difficulty->size.y; cell.y++)
        for (cell.x = 1; cell.x <= draft->difficulty->size.x; cell.x++)
            if (test(glyph_at(draft, cell)))
                cells[count++] = cell;
    return count;
}

/* At least one cell passes the test. */
static Pos pick_cell(const Draft *draft, GlyphTest *test, GenState *gen) {
    Pos cells[DRAFT_MOST_CELLS] = {0};
    const int32_t count = find_cells(draft, test, cells);
    return cells[gen_roll(gen, 0, count - 1)];
}

static char pick_glyph(const char *glyphs, GenState *gen) {
    return glyphs[gen_roll(gen, 0, (int32_t)strlen(glyphs) - 1)];
}

/* Walls in the cells that can be walked to from one, and returns how many there were. Diagonal
 * steps join nothing more, since they cannot cut corners. */
static int32_t flood(Draft *draft, Pos cell) {
    if (!is_safe_to_walk(glyph_at(draft, cell)))
        return 0;
    put(draft, cell, WALL);
    int32_t count = 1;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++)
        count += direction_is_diagonal(way) ? 0 : flood(draft, pos_step(cell, way));
    return count;
}

static int32_t count_glyph(const Draft *draft, char glyph) {
    int32_t count = 0;
    for (int y = 0; y < DRAFT_MOST_SIDE; y++)
        for (int x = 0; x < DRAFT_MOST_SIDE; x++)
            count += draft->cells[y][x] == glyph;
    return count;
}

/* Whether it is all in one piece, has room to move things, and has what its brief speaks of. */
static bool is_sound(const Draft *draft) {
    Pos cells[DRAFT_MOST_CELLS] = {0};
    Draft flooded = *draft;
    for (const char *star = draft->theme->stars; *star; star++)
        if (count_glyph(draft, *star) == 0)
            return false;
    if (count_glyph(draft, FLOOR) == 0)
        return false;
    const int32_t count = find_cells(draft, is_safe_to_walk, cells);
    return flood(&flooded, cells[0]) == count;
}

static void put_on_floor(Draft *draft, char glyph, GenState *gen) {
    put(draft, pick_cell(draft, is_floor, gen), glyph);
}

static Draft scatter(const Theme *theme, const Difficulty *difficulty, GenState *gen) {
    const Pos size = difficulty->size;
    Draft draft = {.theme = theme, .difficulty = difficulty};
    memset(draft.cells, WALL, sizeof draft.cells);
    for (int32_t y = 1; y <= size.y; y++)
        memset(&draft.cells[y][1], FLOOR, (size_t)size.x);
    for (int32_t i = 0; i < size.x * size.y * OBSTACLE_PERCENT / 100; i++)
        put_on_floor(&draft, pick_glyph(theme->terrain, gen), gen);
    put_on_floor(&draft, PLAYER, gen);
    if (theme->quest == QUEST_GEM_AND_EXIT) {
        put_on_floor(&draft, GLYPH_GEM, gen);
        put_on_floor(&draft, EXIT, gen);
    }
    for (const char *star = theme->stars; *star; star++)
        put_on_floor(&draft, *star, gen);
    for (Pos cells[DRAFT_MOST_CELLS];
         draft_find_monsters(&draft, cells) < difficulty->monsters.least;)
        put_on_floor(&draft, pick_glyph(theme->extras, gen), gen);
    return draft;
}

Draft draft_random(const Theme *theme, const Difficulty *difficulty, GenState *gen) {
    for (;;) {
        const Draft draft = scatter(theme, difficulty, gen);
        if (is_sound(&draft))
            return draft;
    }
}

/* Clears an obstacle, or puts one down. */
static void repaint(Draft *draft, GenState *gen) {
    const Pos cell = pick_cell(draft, is_ground, gen);
    if (is_floor(glyph_at(draft, cell)))
        put(draft, cell, pick_glyph(draft->theme->terrain, gen));
    else
        put(draft, cell, FLOOR);
}

static void exchange(Draft *draft, Pos a, Pos b) {
    const char glyph = glyph_at(draft, a);
    put(draft, a, glyph_at(draft, b));
    put(draft, b, glyph);
}

static void move_piece(Draft *draft, GenState *gen) {
    const Pos from = pick_cell(draft, is_piece, gen);
    exchange(draft, from, pick_cell(draft, is_floor, gen));
}

static void nudge_piece(Draft *draft, GenState *gen) {
    const Pos from = pick_cell(draft, is_piece, gen);
    const Pos to = pos_step(from, gen_roll_step(gen));
    if (glyph_at(draft, to) != WALL)
        exchange(draft, from, to);
}

/* Adds a monster, takes one away, or changes its kind. */
static void recast(Draft *draft, GenState *gen) {
    Pos cells[DRAFT_MOST_CELLS];
    const int32_t count = draft_find_monsters(draft, cells);
    const Pos monster = pick_cell(draft, is_monster, gen);
    const char glyph = pick_glyph(draft->theme->extras, gen);
    if (count < draft->difficulty->monsters.most && gen_one_in(gen, 2))
        put_on_floor(draft, glyph, gen);
    else if (count > draft->difficulty->monsters.least && gen_one_in(gen, 2))
        put(draft, monster, FLOOR);
    else
        put(draft, monster, glyph);
}

Draft draft_mutate(const Draft *draft, GenState *gen) {
    /* One that is listed more often is chosen more often. */
    static void (*const mutations[])(Draft *, GenState *) = {
        repaint, repaint, repaint, move_piece, move_piece, nudge_piece, nudge_piece, recast};
    for (;;) {
        Draft changed = *draft;
        mutations[gen_roll(gen, 0, COUNT_OF(mutations) - 1)](&changed, gen);
        if (memcmp(changed.cells, draft->cells, sizeof draft->cells) != 0 && is_sound(&changed))
            return changed;
    }
}

Draft draft_shift_monster(const Draft *draft, Pos monster, GenState *gen) {
    Pos cells[DRAFT_MOST_CELLS];
    Draft changed = draft_without(draft, monster);
    const bool can_be_spared = is_sound(&changed) && draft_find_monsters(&changed, cells) >=
                                                         draft->difficulty->monsters.least;
    if (!can_be_spared || gen_one_in(gen, 2))
        put(&changed, pick_cell(draft, is_floor, gen), glyph_at(draft, monster));
    return changed;
}

int32_t draft_find_monsters(const Draft *draft, Pos cells[DRAFT_MOST_CELLS]) {
    return find_cells(draft, is_monster, cells);
}

Draft draft_without(const Draft *draft, Pos monster) {
    Draft changed = *draft;
    put(&changed, monster, FLOOR);
    return changed;
}

bool draft_apply(const Draft *draft, Scenario *scenario) {
    const Pos size = draft->difficulty->size;
    grid_free(&scenario->grid);
    free(scenario->starts);
    free(scenario->items);
    scenario->starts = malloc(DRAFT_MOST_CELLS * sizeof(Start));
    scenario->items = malloc(DRAFT_MOST_CELLS * sizeof(Item));
    scenario->start_count = 1; /* the player's place comes first */
    scenario->item_count = 0;
    if (!grid_init(&scenario->grid, size.x + 2, size.y + 2) || !scenario->starts ||
        !scenario->items)
        return false;
    for (Pos cell = {1, 1}; cell.y <= size.y; cell.y++) {
        for (cell.x = 1; cell.x <= size.x; cell.x++) {
            const char glyph = glyph_at(draft, cell);
            const bool is_terrain = is_ground(glyph) || glyph == EXIT;
            grid_set(&scenario->grid, cell,
                     is_terrain ? terrain_of_glyph((unsigned char)glyph) : TERRAIN_FLOOR);
            if (glyph == PLAYER)
                scenario->starts[0] = (Start){cell, KIND_PLAYER};
            else if (is_monster(glyph))
                scenario->starts[scenario->start_count++] =
                    (Start){cell, kind_of_glyph((unsigned char)glyph)};
            else if (glyph == GLYPH_GEM)
                scenario->items[scenario->item_count++] = (Item){pos_pack(cell), glyph};
        }
    }
    return true;
}
