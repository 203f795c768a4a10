/* Imports mazes drawn in ASCII or Unicode. */
#include "base/array.h"
#include "base/int.h"
#include "load/format/grid_errors.h"
#include "load/import/picture.h"

enum { LEAST_ROWS = 3 };

/* The kinds of wall and mark are kept apart at first, since they tell a maze from a map of ours. */
enum {
    LINE = '-',
    BAR = '|',
    CROSS = '+',
    POST = 'o',
    UNDERSCORE = '_',
    START = 'S',
    GOAL = 'G',
    OUR_START = 'p',
    OUR_GOAL = '>',
    WEST = 'w',
    NORTH = 'n',
    EAST = 'e',
    SOUTH = 's',
};

static char cell_beyond_ascii(uint32_t glyph) {
    static const struct {
        const uint_least32_t *glyphs;
        char cell;
    } table[] = {
        {U"░·⬜□", '.'},
        {U"■⬛🧱", LINE},
        {U"☺☻🐭🐁🙂", START},
        {U"⚐⚑★🏁🚩🧀", GOAL},
        {U"←⇐⇦⬅◀◄", WEST},
        {U"↑⇑⇧⬆▲", NORTH},
        {U"→⇒⇨➡▶►", EAST},
        {U"↓⇓⇩⬇▼", SOUTH},
    };
    enum { BOXES_FIRST = 0x2500, LIGHT_SHADE = 0x2591, BLOCKS_LAST = 0x259F };
    if (glyph >= BOXES_FIRST && glyph <= BLOCKS_LAST && glyph != LIGHT_SHADE)
        return LINE;
    for (size_t i = 0; i < COUNT_OF(table); i++)
        for (const uint_least32_t *known = table[i].glyphs; *known; known++)
            if (*known == glyph)
                return table[i].cell;
    return CELL_UNKNOWN;
}

static const Legend LEGEND = {
    .noun = "a maze",
    .glyphs =
        "# + - | _ o, lines or blocks for wall, A or S for the start, and B, G or E for goals",
    .ascii = {[' '] = '.',
              ['.'] = '.',
              ['#'] = '#',
              ['-'] = LINE,
              ['|'] = BAR,
              ['+'] = CROSS,
              ['o'] = POST,
              ['_'] = UNDERSCORE,
              ['A'] = START,
              ['S'] = START,
              ['P'] = START,
              ['B'] = GOAL,
              ['G'] = GOAL,
              ['E'] = GOAL,
              ['@'] = OUR_START,
              ['>'] = OUR_GOAL},
    .beyond_ascii = cell_beyond_ascii,
};

/* Walls that we never draw, and more than a slip of them. Beside an '@', an 'o' is an owlbeast. */
static bool has_foreign_walls(const Tally *tally, size_t height) {
    const size_t walls = tally->of[LINE] + tally->of[BAR] + tally->of[UNDERSCORE];
    return walls > height && walls > tally->of['#'] + tally->of[CELL_UNKNOWN] &&
           !(tally->of[OUR_START] && tally->of[POST]);
}

/* Our walls and floor, a start and a goal, and nothing else. */
static bool has_only_marks(const Tally *tally) {
    size_t cells = 0;
    for (size_t i = 0; i < LEGEND_SIZE; i++)
        cells += tally->of[i];
    const size_t arrows = tally->of[WEST] + tally->of[NORTH] + tally->of[EAST] + tally->of[SOUTH];
    const size_t marks = tally->of[START] + tally->of[GOAL] + arrows;
    return tally->of['#'] > 0 && cells == tally->of['#'] + tally->of['.'] + marks &&
           ((tally->of[START] == 1 && marks > 1) || arrows == 2);
}

static bool detect(const Source *source) {
    Source rest = *source;
    Picture picture;
    if (!picture_next(&rest, &LEGEND, &picture))
        return false;
    const Tally tally = picture_tally(&picture);
    if (has_only_marks(&tally))
        return !picture_next(&rest, &LEGEND, &picture);
    return picture.height >= LEAST_ROWS && has_foreign_walls(&tally, picture.height);
}

/* An arrow that points into the maze is the way in, and any other is a way out. */
static char translate_cell(const GlyphGrid *glyphs, Pos pos) {
    const bool in_west = 2 * pos.x < glyphs->width;
    const bool in_north = 2 * pos.y < glyphs->height;
    switch (*glyph_grid_at(glyphs, pos)) {
    case '.':
    case UNDERSCORE:
        return '.';
    case START:
    case OUR_START:
        return '@';
    case GOAL:
    case OUR_GOAL:
        return '>';
    case WEST:
    case EAST:
        return (*glyph_grid_at(glyphs, pos) == EAST) == in_west ? '@' : '>';
    case NORTH:
    case SOUTH:
        return (*glyph_grid_at(glyphs, pos) == SOUTH) == in_north ? '@' : '>';
    default:
        return '#';
    }
}

/* `out` may be `drawn` itself. With `spread`, a row is left free under each but the first. */
static bool translate(const Picture *picture, const GlyphGrid *drawn, bool spread, GlyphGrid *out,
                      Report *report) {
    int32_t start_row = -1;
    for (Pos pos = {0, 0}; pos.y < drawn->height; pos.y++) {
        for (pos.x = 0; pos.x < drawn->width; pos.x++) {
            const char glyph = translate_cell(drawn, pos);
            if (glyph == '@' && start_row >= 0)
                return grid_error_second("start", picture->top.line + (uint32_t)start_row,
                                         picture_place_of(picture, pos), report);
            if (glyph == '@')
                start_row = pos.y;
            *glyph_grid_at(out, (Pos){pos.x, spread ? int_max(0, 2 * pos.y - 1) : pos.y}) = glyph;
        }
    }
    return true;
}

static bool holds(const GlyphGrid *glyphs, int32_t x, int32_t y, char cell) {
    return glyph_grid_contains(glyphs, (Pos){x, y}) && *glyph_grid_at(glyphs, (Pos){x, y}) == cell;
}

/* The columns from one corner of a cell to the next: 2 or 3 if the bars keep to that, else 0. */
static int32_t find_pitch(const GlyphGrid *drawn) {
    bool by_twos = true;
    bool by_threes = true;
    for (Pos pos = {0, 0}; pos.y < drawn->height; pos.y++) {
        for (pos.x = 0; pos.x < drawn->width; pos.x++) {
            by_twos &= *glyph_grid_at(drawn, pos) != BAR || pos.x % 2 == 0;
            by_threes &= *glyph_grid_at(drawn, pos) != BAR || pos.x % 3 == 0;
        }
    }
    return by_twos ? 2 : by_threes ? 3 : 0;
}

/* A bar reaches the line above it, and `_ _` is unbroken where the space is a corner. */
static bool has_wall_beneath(const GlyphGrid *drawn, int32_t x, int32_t y, int32_t pitch) {
    return holds(drawn, x, y, UNDERSCORE) || translate_cell(drawn, (Pos){x, y}) == '#' ||
           holds(drawn, x, y + 1, BAR) ||
           (pitch && x % pitch == 0 && holds(drawn, x - 1, y, UNDERSCORE) &&
            holds(drawn, x + 1, y, UNDERSCORE));
}

/* `_` is floor with a wall beneath it, so each line makes two rows: its cells, and what is under
 * them. The top line is only a roof, and makes one. */
static bool unfold(const Picture *picture, const GlyphGrid *drawn, GlyphGrid *out, Report *report) {
    if (!glyph_grid_init(out, picture->width, 2 * picture->height - 1, '.', picture->top, report) ||
        !translate(picture, drawn, true, out, report))
        return false;
    const int32_t pitch = find_pitch(drawn);
    for (Pos pos = {0, 0}; pos.y < drawn->height; pos.y++) {
        for (pos.x = 0; pos.x < drawn->width; pos.x++) {
            char *beneath = glyph_grid_at(out, (Pos){pos.x, 2 * pos.y});
            if (*beneath == '.' && has_wall_beneath(drawn, pos.x, pos.y, pitch))
                *beneath = '#';
        }
    }
    return true;
}

static bool read_maze(const Source *source, const ImportOptions *options, Imported *out,
                      Report *report) {
    (void)options;
    Picture picture;
    if (!picture_only(source, &LEGEND, &picture, report) ||
        !picture_draw(&picture, &out->glyphs, report))
        return false;
    picture_find_title(&picture, source, out);
    buffer_add(&out->settings, "moves = 4\n");
    const Span cells = {out->glyphs.cells, picture.width * picture.height};
    if (!span_contains(cells, UNDERSCORE) || span_contains(cells, '#') ||
        span_contains(cells, LINE))
        return translate(&picture, &out->glyphs, false, &out->glyphs, report);
    GlyphGrid drawn = out->glyphs;
    const bool ok = unfold(&picture, &drawn, &out->glyphs, report);
    glyph_grid_free(&drawn);
    return ok;
}

const Importer IMPORT_MAZE = {
    .name = "maze",
    .help = "mazes drawn with #, +-|, underscores, box lines or blocks",
    .detect = detect,
    .read = read_maze,
};
