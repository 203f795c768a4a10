/* `--format svg`. The tests paint a picture's elements onto a grid, as a viewer would. */
#include "support/shell.h"

#include "base/text.h"

#include <stdlib.h>

enum { COLUMN = 12, ROW = 24, MOST_COLUMNS = 240, MOST_ROWS = 120 };

typedef struct {
    uint32_t codes[MOST_ROWS][MOST_COLUMNS];
    long papers[MOST_ROWS][MOST_COLUMNS];
} Painting;

static long number_after(const char *element, const char *label, int base) {
    return strtol(strstr(element, label) + strlen(label), NULL, base);
}

static void paint_ground(Painting *painting, const char *element) {
    char *rest;
    const long x = strtol(element + strlen("<path d=\"M"), &rest, 10) / COLUMN;
    const long y = strtol(rest, &rest, 10) / ROW;
    const long paper = number_after(element, "fill=\"#", 16);
    for (long i = 0; i < number_after(rest, "h", 10) / COLUMN; i++) {
        painting->codes[y][x + i] = 0;
        painting->papers[y][x + i] = paper == 0x101010 ? 0 : paper;
    }
}

static void paint_text(Painting *painting, const char *element) {
    long x = number_after(element, "x=\"", 10) / COLUMN;
    const long y = number_after(element, "y=\"", 10) / ROW;
    const char *start = strchr(element, '>') + 1;
    for (Span rest = {start, strcspn(start, "<")}; rest.length > 0; x++) {
        uint32_t code = utf8_take(&rest);
        if (code == '&') {
            const Span name = span_cut(&rest, ';');
            code = span_equals(name, "lt") ? '<' : span_equals(name, "gt") ? '>' : '&';
        }
        painting->codes[y][x] = code == ' ' ? 0 : code;
    }
}

/* The picture as it is in its last frame. */
static const Painting *paint(const char *svg) {
    Painting *painting = test_keep(calloc(1, sizeof *painting), free);
    for (const char *at = svg; (at = strchr(at, '<')); at++) {
        if (strncmp(at, "<path d", strlen("<path d")) == 0)
            paint_ground(painting, at);
        else if (strncmp(at, "<text ", strlen("<text ")) == 0)
            paint_text(painting, at);
    }
    return painting;
}

/* The rows of its last frame, without spaces. */
static const char *text_of(const char *svg) {
    const Painting *painting = paint(svg);
    Buffer *out = test_buffer();
    for (int y = 0; y < MOST_ROWS; y++) {
        for (int x = 0; x < MOST_COLUMNS; x++) {
            char bytes[UTF8_MAX_BYTES + 1] = "";
            utf8_encode(painting->codes[y][x], bytes);
            buffer_add(out, bytes);
        }
        buffer_add_char(out, '\n');
    }
    return buffer_text(out);
}

static int count(const char *text, const char *part) {
    int found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

static const char *const GAMES[] = {"classic", "classic --why --actor 3", "hound --overlay heat",
                                    "wolves --overlay senses", "robots"};

TEST_EACH(an_animation_ends_on_the_picture_of_its_last_turn, GAMES) {
    const char *film = shell_ok("owlbeast run %s --turns 3 --format svg", row);
    const char *still = shell_ok("owlbeast run %s --at 3 --format svg", row);
    ck_assert_int_eq(count(film, "<animate "), 3);
    ck_assert_int_eq(count(still, "<animate "), 0);
    assert_contains(text_of(still), "Turn3");
    ck_assert_str_eq(text_of(film), text_of(still));
    ck_assert_mem_eq(paint(film)->papers, paint(still)->papers, sizeof paint(film)->papers);
}

TEST(a_replay_is_drawn_as_the_run_was) {
    const char *run = shell_ok("owlbeast run classic --turns 5 --format svg --record game.replay");
    ck_assert_str_eq(shell_ok("owlbeast replay game.replay --format svg"), run);
}

TEST(the_why_panel_explains_the_chosen_actor) {
    const char *text =
        text_of(shell_ok("owlbeast run classic --at 4 --why --actor 3 --format svg"));
    assert_contains(text, "owlbeast#3");
    assert_contains(text, "whenhp>gate:restheal");
    assert_lacks(text, "quit");
}

TEST(a_trail_joins_the_cells_that_an_actor_has_stood_on) {
    test_write("test.map", "[map]\n@........h\n");
    const char *svg = shell_ok("owlbeast run test.map --turns 2 --trails --format svg");
    /* Cells are 48 pixels wide, and the second actor's lane is 3 to the right. */
    assert_contains(svg, "<polyline points=\"459,49 411,49 363,49\"");
}

TEST(the_text_of_a_map_stays_text) {
    test_write("test.map", "title = </title><script>a&b</script> \xE8\xBF\xB7\xEF\xBF\xBF\n"
                           "[monster x]\nname = <a href=\"x\">\n[map]\n@...x\n");
    const char *svg = shell_ok("LC_ALL=C owlbeast run test.map --turns 1 --why --format svg");
    assert_contains(svg, "<title>&lt;/title&gt;&lt;script&gt;a&amp;b&lt;/script&gt; \xE8\xBF\xB7");
    assert_contains(text_of(svg), "<ahref=\"x\">");
    assert_lacks(svg, "<script");
    assert_lacks(svg, "<a ");
    assert_lacks(svg, "\xEF\xBF\xBF");
}

TEST(a_map_that_is_too_large_is_shown_round_the_actor) {
    shell_ok("owlbeast generate cave --size 400x400 --seed 1 >cave.map");
    const char *svg = shell_ok("owlbeast run cave.map --at 0 --actor 0 --format svg");
    assert_contains(svg, "width=\"2904\" height=\"2904\"");
    assert_contains(text_of(svg), "@");
}

static const struct {
    const char *options;
    int status;
    const char *error;
} REFUSALS[] = {
    {"--trails", 2, "--trails is for pictures: add --format svg"},
    {"--format svg --overlay hot", 2, "--overlay takes heat, route, threat or senses, not 'hot'"},
    {"--format svg --forecast", 2, "a picture has no --forecast"},
    {"--format svg --turns 2 --at 5", 1, "the game ends at turn 2"},
    {"--format svg --turns 2 --actor 4", 1, "no actor has that id; the game has 4"},
};

TEST_EACH(wrong_options_are_explained_and_nothing_is_printed, REFUSALS) {
    const Result result = shell("owlbeast run classic %s", row.options);
    ck_assert_int_eq(result.status, row.status);
    assert_contains(result.err, row.error);
    ck_assert_str_eq(result.out, "");
}
