/* Redraws random maps in random characters, framing and spacing. Each must give the same game. */
#include "load/write/fingerprint.h"
#include "support/maps.h"

enum { MOST_SIDE = 24 };

typedef struct {
    uint64_t dice;
    int32_t width, height;
    char cells[MOST_SIDE][MOST_SIDE];
} Drawing;

#define PICK(drawing, table) ((table)[test_random(&(drawing)->dice, (int32_t)COUNT_OF(table))])

static void put_anywhere(Drawing *drawing, char glyph) {
    char *cell;
    do
        cell = &drawing->cells[1 + test_random(&drawing->dice, drawing->height - 2)]
                              [1 + test_random(&drawing->dice, drawing->width - 2)];
    while (*cell == '@');
    *cell = glyph;
}

/* A walled room with a start and an exit. Its pillars are never side by side, so that its floor is
 * connected and its own cells cannot be mistaken for pairs. */
static Drawing random_map(uint64_t seed) {
    Drawing drawing = {.dice = seed};
    drawing.width = 6 + test_random(&drawing.dice, MOST_SIDE - 5);
    drawing.height = 4 + test_random(&drawing.dice, MOST_SIDE - 3);
    for (int32_t y = 0; y < drawing.height; y++) {
        for (int32_t x = 0; x < drawing.width; x++) {
            const bool is_edge = !x || !y || x == drawing.width - 1 || y == drawing.height - 1;
            const bool is_pillar = x % 2 == 0 && y % 2 == 0 && test_random(&drawing.dice, 3);
            drawing.cells[y][x] = is_edge || is_pillar ? '#' : '.';
        }
    }
    put_anywhere(&drawing, '@');
    put_anywhere(&drawing, '>');
    return drawing;
}

typedef struct {
    const char *wall, *floor, *start, *exit;
    const char *before, *between, *after; /* the cells of a row */
    int repeats;                          /* of each cell's character */
} Style;

static Style random_style(Drawing *drawing) {
    static const char *const walls[] = {"#", "*", "X", "x", "W", "w", "1", "8", "%",  "=",
                                        "+", "&", "@", "$", "H", "█", "▓", "■", "墙", "🌲"};
    static const char *const floors[] = {" ", " ", ".", ".", "0", "_", "·", "n", ":"};
    static const char *const marks[][2] = {{"S", "E"}, {"S", "F"}, {"S", "G"},   {"A", "B"},
                                           {"P", "E"}, {"s", "e"}, {"🐭", "🧀"}};
    static const Style spacings[] = {
        {.before = "", .between = "", .after = "", .repeats = 1},
        {.before = "", .between = "", .after = "  ", .repeats = 1},
        {.before = "    ", .between = "", .after = "", .repeats = 1},
        {.before = "", .between = "", .after = "", .repeats = 2},
        {.before = "", .between = " ", .after = "", .repeats = 1},
        {.before = " ", .between = "  ", .after = " ", .repeats = 1},
        {.before = "", .between = ",", .after = "", .repeats = 1},
        {.before = "", .between = ", ", .after = ",", .repeats = 1},
        {.before = "", .between = "\t", .after = "", .repeats = 1},
        {.before = "  \"", .between = "", .after = "\",", .repeats = 1},
        {.before = "['", .between = "', '", .after = "'],", .repeats = 1},
    };
    Style style = PICK(drawing, spacings);
    style.wall = PICK(drawing, walls);
    style.floor = PICK(drawing, floors);
    const char *const *pair = PICK(drawing, marks);
    style.start = pair[0];
    style.exit = pair[1];
    return style;
}

static const char *redraw(Drawing *drawing) {
    const Style style = random_style(drawing);
    const char *size = test_format("%d %d\n", drawing->height, drawing->width);
    const char *const tops[] = {"",
                                "",
                                size,
                                test_replace(size, " ", "x"),
                                test_replace(size, " ", "\n"),
                                "My first maze\n\n",
                                "--- Level 3 ---\n",
                                test_format("The keep\n%s\n", maps_repeat("-", 200))};
    static const char *const bottoms[] = {"", "", "42\n", "\nLevel: 2  Gold: 40\n", "end\n\n"};
    Buffer *text = test_buffer();
    buffer_add(text, PICK(drawing, tops));
    for (int32_t y = 0; y < drawing->height; y++) {
        for (int32_t x = 0; x < drawing->width; x++) {
            const char cell = drawing->cells[y][x];
            buffer_add(text, x == 0 ? style.before : style.between);
            for (int i = 0; i < style.repeats; i++)
                buffer_add(text, cell == '#'   ? style.wall
                                 : cell == '.' ? style.floor
                                 : cell == '@' ? style.start
                                               : style.exit);
        }
        buffer_printf(text, "%s\n", style.after);
    }
    buffer_add(text, PICK(drawing, bottoms));
    static const char *const ends[] = {"\n", "\n", "\r\n"};
    return test_replace(buffer_text(text), "\n", PICK(drawing, ends));
}

static const char *in_our_format(const Drawing *drawing) {
    Buffer *text = test_buffer();
    buffer_add(text, "moves = 4\n[map]\n");
    for (int32_t y = 0; y < drawing->height; y++)
        buffer_printf(text, "%.*s\n", (int)drawing->width, drawing->cells[y]);
    return buffer_text(text);
}

static uint64_t fingerprint(const Timeline *sim) {
    uint64_t value = 0;
    ck_assert(fingerprint_of(sim->world->scenario, &value));
    return value;
}

TEST_SEEDS(a_redrawn_map_is_the_same_game, 24) {
    enum { DRAWINGS_OF_EACH = 25 };
    Drawing drawing = random_map(seed);
    const Timeline *original = sim_load(sim_request("a.map", in_our_format(&drawing)));
    for (int i = 0; i < DRAWINGS_OF_EACH; i++) {
        const char *text = redraw(&drawing);
        Report *report = test_alloc(sizeof *report);
        report_clear(report);
        const LoadRequest request = sim_request("a.txt", text);
        Scenario *scenario = load_scenario(&request, report);
        ck_assert_msg(scenario, "this was refused:\n%.600s", text);
        const Timeline *sim = sim_keep(timeline_new(scenario));
        ck_assert_msg(fingerprint(sim) == fingerprint(original), "this was %s:\n%.600s",
                      sim->world->scenario->origin.reading, text);
    }
}
