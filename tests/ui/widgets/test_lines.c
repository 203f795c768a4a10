/* Wrapped text. */
#include "support/test.h"
#include "ui/widgets/lines.h"

TEST(a_line_whose_text_could_not_be_stored_is_dropped) {
    const Canvas canvas = {0};
    Lines lines = lines_start(&canvas, 20);
    lines_add(&lines, NO_LEAD, STYLE_PLAIN, "kept");
    lines.text.failed = true;
    const Span text = span_of("a marked word");
    lines_add_marked(&lines, NO_LEAD, STYLE_PLAIN, text, span_skip(text, 9));
    ck_assert_uint_eq(lines.count, 1);
    lines_free(&lines);
}
