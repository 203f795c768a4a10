/* Times loading at the limits, and refusing what is past them. Fails if a promise of one second is
 * broken. Times are of the processor, so that a busy machine does not fail it. */
#include "load/load.h"
#include "base/array.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { SIDE = GRID_MAX_SIDE, MOST_BYTES = SOURCE_MAX_MIB << 20, TRIES = 3 };

static const double PROMISED_SECONDS = 1.0;

/* A walled square with scattered pillars, in some format's legend. */
typedef struct {
    const char *top, *wall, *floor, *start, *line_end;
} Style;

static const Style OURS = {"title = Big\n[map]\n", "#", ".", "@", "\n"};
static const Style BARE = {"", "#", " ", "@", "\r\n"};
static const Style GEMS = {"", "#", "$", "@", "\n"};
static const Style MOVINGAI = {"type octile\nheight 4096\nwidth 4096\nmap\n", "@", ".", ".", "\n"};
static const Style PACMAN = {"", "%", " ", "P", "\n"};
static const Style SOKOBAN = {"", "#", " ", "@", "\n"};
static const Style ASCII_MAZE = {"", "|", " ", "S", "\n"};
static const Style BLOCK_MAZE = {"", "█", " ", "☺", "\n"};
static const Style STARS = {"4096 4096\n", "*", " ", "S", "\n"};
static const Style LETTERS = {"", "W", " ", "@", "\n"};
static const Style SPACED = {"", "# ", ". ", "S ", "\n"};
static const Style PAIRS = {"", "WG", "  ", ">>", "\n"};
static const Style FIELDS = {"", "X,", ",", "S,", "\n"};
static const Style SO_LONG = {"", "1", "0", "P", "\n"};
static const Style TILED = {"", "7,", "-1,", "-1,", "\n"};
static const Style DIGITS = {"", "1", "0", "0", "\n"};
static const Style CSV = {"", "1,", "0,", "0,", "\n"};

static void repeat(const char *text, size_t times, Buffer *out) {
    const Span piece = span_of(text);
    for (size_t i = 0; i < times; i++)
        buffer_add_span(out, piece);
}

static void draw(const Style *style, Buffer *out) {
    buffer_add(out, style->top);
    for (uint32_t y = 0; y < SIDE; y++) {
        for (uint32_t x = 0; x < SIDE; x++) {
            const bool edge = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1;
            const bool wall = edge || (x * x + 3 * y * y + x * y) % 7 < 3;
            buffer_add(out, x == 1 && y == 1 ? style->start : wall ? style->wall : style->floor);
        }
        buffer_add(out, style->line_end);
    }
}

/* A room that leaves half of the square outside its walls. */
static void diamond(Buffer *out) {
    for (size_t y = 0; y < SIDE; y++) {
        const size_t half = y < SIDE / 2 ? y + 1 : SIDE - y;
        repeat(" ", SIDE / 2 - half, out);
        buffer_add(out, "#");
        repeat(".", 2 * half - 2, out);
        buffer_add(out, "#\n");
    }
}

static void most_actors(Buffer *out) {
    for (size_t y = 0; y < SIDE; y++) {
        repeat(y % 4 == 1 ? ".c.." : "....", SIDE / 4, out);
        buffer_add(out, "\n");
    }
}

static void one_actor_too_many(Buffer *out) {
    most_actors(out);
    out->bytes[0] = '@';
}

static void most_placed(Buffer *out) {
    draw(&(Style){"[map]\n", ".", ".", ".", "\n"}, out);
    buffer_add(out, "[place]\n");
    for (unsigned i = 0; i < MAX_ACTORS; i++)
        buffer_printf(out, "c = %u,%u\n", i % SIDE, i / SIDE);
}

static void too_large(Buffer *out) {
    repeat("#.......", MOST_BYTES / 8 + 1, out);
}

static void too_wide(Buffer *out) {
    repeat("#.......", MOST_BYTES / 8, out);
}

static void too_tall(Buffer *out) {
    repeat("#.#\n", MOST_BYTES / 4, out);
}

static void too_wide_numbers(Buffer *out) {
    repeat("1,0,1,0,", MOST_BYTES / 8, out);
}

static void too_tall_numbers(Buffer *out) {
    repeat("1,0\n", MOST_BYTES / 4, out);
}

static void too_tall_layout(Buffer *out) {
    repeat("%.%\n", MOST_BYTES / 4, out);
}

static void blank_lines(Buffer *out) {
    repeat("\n\n\n\n\n\n\n\n", MOST_BYTES / 8, out);
}

static void too_many_rules(Buffer *out) {
    buffer_add(out, "[monster x]\n");
    repeat("otherwise: wait\n", MOST_BYTES / 16 - 1, out);
}

static void too_deep(Buffer *out) {
    buffer_add(out, "[map]\n@\n[monster x]\nwhen ");
    repeat("((((((((", MOST_BYTES / 8 - 4, out);
}

static void lying_header(Buffer *out) {
    buffer_add(out, MOVINGAI.top);
    buffer_add(out, "..\n");
}

typedef struct {
    const char *label, *name;
    const Style *style; /* or else `make` */
    void (*make)(Buffer *out);
    const char *refusal; /* part of the error; NULL if it must load */
} Case;

static const Case CASES[] = {
    {"our format", "a.map", .style = &OURS},
    {"a bare grid, CRLF", "a.map", .style = &BARE},
    {"a gem on every floor cell", "a.map", .style = &GEMS},
    {"1,048,576 actors drawn", "a.map", .make = most_actors},
    {"1,048,576 actors placed", "a.map", .make = most_placed},
    {"Moving AI", "a.map", .style = &MOVINGAI},
    {"Pac-Man", "a.lay", .style = &PACMAN},
    {"Sokoban", "a.xsb", .style = &SOKOBAN},
    {"ASCII maze", "a.txt", .style = &ASCII_MAZE},
    {"Unicode maze", "a.txt", .style = &BLOCK_MAZE},
    {"stars, with a size line", "a.txt", .style = &STARS},
    {"walls of W", "a.txt", .style = &LETTERS},
    {"spaced cells", "a.txt", .style = &SPACED},
    {"two characters a cell", "a.txt", .style = &PAIRS},
    {"characters and commas", "a.txt", .style = &FIELDS},
    {"digits with a letter", "a.txt", .style = &SO_LONG},
    {"blank outside the walls", "a.txt", .make = diamond},
    {"Tiled", "a.csv", .style = &TILED},
    {"packed digits", "a.txt", .style = &DIGITS},
    {"CSV", "a.csv", .style = &CSV},
    {"past 64 MiB", "a.map", NULL, too_large, "limit of 64 MiB"},
    {"one row of 64 MiB", "a.map", NULL, too_wide, "4096 cells a side"},
    {"64 MiB of rows", "a.map", NULL, too_tall, "4096 cells a side"},
    {"one CSV row of 64 MiB", "a.csv", NULL, too_wide_numbers, "4096 cells a side"},
    {"64 MiB of CSV rows", "a.csv", NULL, too_tall_numbers, "4096 cells a side"},
    {"64 MiB of Pac-Man rows", "a.lay", NULL, too_tall_layout, "4096 cells a side"},
    {"64 MiB of blank lines", "a.map", NULL, blank_lines, "no grid"},
    {"64 MiB of blank CSV lines", "a.csv", NULL, blank_lines, "no matrix"},
    {"1,048,577 actors", "a.map", NULL, one_actor_too_many, "too many actors"},
    {"64 MiB of rule lines", "a.map", NULL, too_many_rules, "too many rule lines"},
    {"64 MiB of brackets", "a.map", NULL, too_deep, "nest more than"},
    {"a lying header", "a.map", NULL, lying_header, "the header says"},
};

/* Negative if the outcome is not the right one. */
static double time_once(const Case *test, Span text) {
    static Report report;
    report_clear(&report);
    const clock_t start = clock();
    Scenario *scenario =
        load_scenario(&(LoadRequest){.map = {.name = test->name, .text = text}}, &report);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    const Problem *error = report_first_error(&report);
    const bool right =
        test->refusal ? error && strstr(error->message, test->refusal)
                      : scenario && scenario->grid.width == SIDE && scenario->grid.height == SIDE;
    if (!right)
        printf("%s: %s\n", test->label, error ? error->message : "this loaded, and wrongly");
    scenario_free(scenario);
    return right ? seconds : -1;
}

static bool run(const Case *test) {
    Buffer text = {0};
    if (test->style)
        draw(test->style, &text);
    else
        test->make(&text);
    double best = text.failed ? -1 : time_once(test, buffer_span(&text));
    for (int i = 1; best > 0 && i < TRIES; i++) {
        const double seconds = time_once(test, buffer_span(&text));
        best = seconds < best ? seconds : best;
    }
    buffer_free(&text);
    const bool ok = best >= 0 && best <= PROMISED_SECONDS;
    printf("%-6s %-28s %6.2f s%s\n", test->refusal ? "refuse" : "load", test->label, best,
           ok ? "" : "  FAILED");
    return ok;
}

/* With an argument, runs only the cases that have it in their label. */
int main(int argc, char **argv) {
    bool ok = true;
    printf("Loading %dx%d, and refusing more: the best of %d, against %.0f s\n", SIDE, SIDE, TRIES,
           PROMISED_SECONDS);
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        if (argc < 2 || strstr(CASES[i].label, argv[1]))
            ok &= run(&CASES[i]);
    return ok ? 0 : 1;
}
