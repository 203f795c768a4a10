/* The text area's keys, undo and drawing. In these tests `|` stands where the cursor is. */
#include "support/test.h"
#include "ui/term/charset.h"
#include "ui/widgets/text_area.h"

#define CTRL INPUT_CONTROL

static void free_area(void *area) {
    text_area_free(area);
}

static TextArea *area_of(const char *picture) {
    TextArea *area = test_alloc(sizeof *area);
    charset_force_utf8();
    ck_assert(text_area_start(area, span_of(test_replace(picture, "|", ""))));
    text_area_move(area, strcspn(picture, "|"));
    return test_keep(area, free_area);
}

static const char *picture_of(const TextArea *area) {
    const char *text = text_area_text(area).start;
    return test_format("%.*s|%s", (int)area->cursor, text, text + area->cursor);
}

static void type(TextArea *area, const char *text, Key flag) {
    for (Span rest = span_of(text); rest.length > 0;)
        text_area_key(area, utf8_take(&rest) | flag);
}

static const struct {
    const char *before;
    Key keys[5];
    const char *after;
} EDITS[] = {
    {"a|b", {0xE9, INPUT_ENTER}, "a\u00E9\n|b"},
    {"a\u732B|", {INPUT_BACKSPACE}, "a|"},
    {"|e\u0301x", {INPUT_RIGHT}, "e\u0301|x"},
    {"|e\u0301x", {INPUT_DELETE}, "|x"},
    {"a\n|b", {INPUT_BACKSPACE}, "a|b"},
    {"|", {INPUT_BACKSPACE, INPUT_DELETE, INPUT_UP, INPUT_DOWN, CTRL('k')}, "|"},
    {"abc|d\nx\nefgh", {INPUT_DOWN, INPUT_DOWN}, "abcd\nx\nefg|h"},
    {"\u732B\u732B|\nabc", {INPUT_DOWN}, "\u732B\u732B\nab|c"},
    {"a\nb|c\nd", {CTRL('a')}, "a\n|bc\nd"},
    {"a\nb|c\nd", {CTRL('e')}, "a\nbc|\nd"},
    {"a\nb|c\nd", {INPUT_TEXT_END}, "a\nbc\nd|"},
    {"when max-hp > |3", {INPUT_WORD_LEFT}, "when |max-hp > 3"},
    {"when| (a)", {INPUT_WORD_RIGHT}, "when (a|)"},
    {"chase literal|", {CTRL('w')}, "chase |"},
    {"a b| c", {CTRL('w'), CTRL('w'), CTRL('e'), CTRL('y')}, " ca b|"},
    {"|a\nb\n", {CTRL('k'), CTRL('k'), INPUT_DOWN, CTRL('y')}, "b\na\n|"},
    {"a\nbc|d", {CTRL('u')}, "a\n|d"},
    {"one\nt|wo!\nx", {INPUT_LINE_UP}, "t|wo!\none\nx"},
    {"o|ne\ntwo!", {INPUT_LINE_DOWN, INPUT_LINE_DOWN}, "two!\no|ne"},
    {"|", {'a', 'b', ' ', 'c', CTRL('z')}, "ab|"},
    {"abc|", {INPUT_BACKSPACE, INPUT_BACKSPACE, CTRL('z')}, "abc|"},
    {"|", {'a', CTRL('z'), CTRL('r')}, "a|"},
    {"|", {'a', CTRL('z'), 'b', CTRL('r')}, "b|"},
};

TEST_EACH(keys_edit_as_they_do_elsewhere, EDITS) {
    TextArea *area = area_of(row.before);
    for (size_t i = 0; i < COUNT_OF(row.keys) && row.keys[i]; i++)
        ck_assert_int_eq(text_area_key(area, row.keys[i]), TEXT_KEY_DONE);
    ck_assert_str_eq(picture_of(area), row.after);
}

TEST(a_paste_is_only_text_and_is_undone_at_once) {
    TextArea *area = area_of("x|");
    type(area, "a b\r\tc\025\033\177d", INPUT_PASTED);
    ck_assert_str_eq(picture_of(area), "xa b\n cd|");
    text_area_key(area, CTRL('z'));
    ck_assert_str_eq(picture_of(area), "x|");
}

TEST(the_text_stops_growing_at_the_limit) {
    TextArea *area = area_of(test_format("%*s|", TEXT_AREA_LIMIT - 1, ""));
    ck_assert_int_eq(text_area_key(area, 0x732B), TEXT_KEY_REFUSED);
    ck_assert_int_eq(text_area_key(area, 'a'), TEXT_KEY_DONE);
    ck_assert_int_eq(text_area_key(area, 'a'), TEXT_KEY_REFUSED);
    ck_assert_uint_eq(text_area_text(area).length, TEXT_AREA_LIMIT);
}

TEST_SEEDS(any_keys_can_be_undone_and_redone, 20) {
    static const char first[] = "when \u732B: wait\ne\u0301\n\nlast";
    static const Key characters[] = {'a', ' ', INPUT_ENTER, 0x732B, 0x301, 'b' | INPUT_PASTED};
    TextArea *area = area_of(test_format("%s|", first));
    for (int i = 0; i < 300; i++) {
        const size_t row = (size_t)test_random(&seed, (int32_t)TEXT_AREA_KEYS.count);
        text_area_key(area, test_random(&seed, 2)
                                ? keys_binding(&TEXT_AREA_KEYS, row)->keys[0]
                                : characters[test_random(&seed, COUNT_OF(characters))]);
        const Span text = text_area_text(area);
        if (area->cursor > text.length || !utf8_is_valid(text) ||
            !utf8_is_valid((Span){text.start, area->cursor}))
            ck_abort_msg("key %d broke the text", i);
    }
    const char *last = test_format("%s", text_area_text(area).start);
    const size_t steps = area->content.done;
    for (size_t i = 0; i < steps; i++)
        text_area_key(area, CTRL('z'));
    ck_assert_str_eq(text_area_text(area).start, first);
    for (size_t i = 0; i < steps; i++)
        text_area_key(area, CTRL('r'));
    ck_assert_str_eq(text_area_text(area).start, last);
}

/* The rows joined by `/`, with each reversed cell as `_`. */
static const char *drawn(TextArea *area, TextLook look, int width, int height) {
    Canvas canvas = {0};
    Buffer *out = test_buffer();
    canvas_reset(&canvas, width + 1, height);
    text_area_draw(area, &look, &canvas, (Rect){0, 0, width, height});
    for (int i = 0; i < canvas.width * height; i++) {
        buffer_add_utf8(out, canvas.cells[i].reversed ? '_' : canvas.cells[i].codes[0]);
        buffer_add(out, (i + 1) % canvas.width ? "" : "/");
    }
    canvas_free(&canvas);
    return buffer_text(out);
}

TEST(lines_wrap_at_spaces_and_scroll_to_the_cursor) {
    TextArea *area = area_of("|one two three\nx");
    ck_assert_str_eq(drawn(area, (TextLook){0}, 12, 2), " 1 _ne two   /     three  v/");
    text_area_key(area, INPUT_TEXT_END);
    ck_assert_str_eq(drawn(area, (TextLook){0}, 12, 2), "     three  ^/ 2 x_        /");
}

TEST(a_mark_shows_without_colour_and_so_does_the_cursor_in_it) {
    const TextLook look = {.mark_start = 2, .mark_end = 5, .mark_style = STYLE_BAD};
    ck_assert_str_eq(drawn(area_of("|a bad"), look, 10, 1), " 1>_ ___   /");
    ck_assert_str_eq(drawn(area_of("a b|ad"), look, 10, 1), " 1>a b_d   /");
}
