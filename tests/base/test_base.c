/* Text, buffers, reports, suggestions and dice. */
#include "base/dice.h"
#include "base/suggest.h"
#include "support/sim.h"

#define REPLACED "\xEF\xBF\xBD"

static const char *copied(size_t size, const char *text) {
    char *out = test_alloc(size);
    text_copy(out, size, span_of(text));
    return out;
}

TEST(a_span_is_cut_at_each_separator) {
    Span rest = span_of("a,,bc");
    ck_assert(span_equals(span_cut(&rest, ','), "a"));
    ck_assert(span_equals(span_cut(&rest, ','), ""));
    ck_assert(span_equals(span_cut(&rest, ','), "bc"));
    ck_assert_uint_eq(rest.length, 0);
    ck_assert_uint_eq(span_skip(span_of("ab"), 3).length, 0);
    ck_assert(!span_starts_with((Span){"abc", 2}, "abc"));
}

TEST(a_number_is_digits_alone_up_to_a_limit) {
    uint64_t value;
    ck_assert(span_to_number(span_of("18446744073709551615"), UINT64_MAX, &value));
    ck_assert_uint_eq(value, UINT64_MAX);
    ck_assert(!span_to_number(span_of("18446744073709551616"), UINT64_MAX, &value));
    for (unsigned most = 0; most < 25; most++)
        for (unsigned n = 0; n < 30; n++)
            assert_quietly(span_to_number(span_of(test_format("%u", n)), most, &value) ==
                           (n <= most));
    static const char *const bad[] = {"", "-1", "+1", " 1", "1 ", "1.0"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert(!span_to_number(span_of(bad[i]), 99, &value));
}

TEST(every_character_survives_utf8_and_no_surrogate_does) {
    for (uint32_t code = 0; code <= 0x10FFFF; code++) {
        char bytes[UTF8_MAX_BYTES];
        Span text = {bytes, utf8_encode(code, bytes)};
        const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
        assert_quietly(utf8_is_valid(text) == !surrogate);
        assert_quietly(surrogate || (utf8_take(&text) == code && text.length == 0));
    }
}

TEST(each_byte_of_bad_utf8_counts_as_one_character) {
    static const char *const bad[] = {"\x80",     "\xC0\xAF", "\xE0\x80\xAF",    "\xF0\x80\x80\xAF",
                                      "\xE2\x82", "\xFF",     "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert(!utf8_is_valid(span_of(bad[i])));
        ck_assert_uint_eq(utf8_count(span_of(bad[i])), strlen(bad[i]));
    }
}

TEST(a_copy_is_cut_between_characters) {
    char out[4];
    ck_assert(text_copy(out, sizeof out, span_of("\u20AC")));
    ck_assert(!text_copy(out, sizeof out, span_of("a\u20AC")));
    ck_assert_str_eq(out, "a");
    ck_assert_str_eq(copied(1, "a"), "");
}

TEST(a_copy_cannot_steer_a_terminal_or_reorder_a_line) {
    ck_assert_str_eq(copied(40, "a\tb\x1B[0m\r\n\x7F\xC2\x9B\xFF"), "a b?[0m????" REPLACED);
    static const uint32_t reordering[] = {0x061C, 0x200E, 0x200F, 0x202A, 0x202E, 0x2066, 0x2069};
    for (size_t i = 0; i < COUNT_OF(reordering); i++)
        ck_assert_msg(text_is_control(reordering[i]), "U+%04X", (unsigned)reordering[i]);
    ck_assert_str_eq(copied(40, "\u00E9\u200D\u2010"), "\u00E9\u200D\u2010");
}

TEST(only_ascii_letters_are_letters) {
    for (uint32_t code = 0; code < 0x300; code++)
        assert_quietly(text_is_letter(code) ==
                       ((code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z')));
    ck_assert(text_same_ignoring_case("Red", "rED"));
    ck_assert(!text_same_ignoring_case("red", "reds"));
}

TEST(a_buffer_grows_across_every_boundary) {
    for (int length = 0; length < 100; length++) {
        Buffer *out = test_buffer();
        buffer_printf(out, "%*s", length, "");
        buffer_printf(out, "%d", 42);
        buffer_add_char(out, '!');
        ck_assert_str_eq(buffer_text(out), test_format("%*s42!", length, ""));
        ck_assert_uint_eq(out->length, (size_t)length + 3);
    }
}

TEST(an_array_too_large_to_count_is_refused) {
    size_t capacity = 0;
    ck_assert_ptr_null(array_reserve(NULL, &capacity, SIZE_MAX / 8 + 2, 8));
    ck_assert_uint_eq(capacity, 0);
}

TEST(problems_are_kept_in_line_order_each_with_its_own_mend) {
    Report report = {0};
    report_error(&report, place_of_line("a", 9, 1), "late");
    report_error(&report, (Place){"a", 2, span_of("\u00E9\u00E9x"), 4}, "early");
    report_fix(&report, "mend");
    ck_assert_str_eq(sim_problem(&report.problems[0]), "a:2:3: early (mend)");
    ck_assert_str_eq(sim_problem(&report.problems[1]), "a:9:1: late");
    ck_assert_str_eq(report.problems[0].excerpt + report.problems[0].caret, "x");
}

TEST(an_error_displaces_a_warning_from_a_full_report) {
    Report report = {0};
    for (uint32_t line = 1; line <= REPORT_CAPACITY + 5; line++)
        report_warning(&report, place_of_line("a", line, 1), "hm");
    ck_assert_ptr_null(report_first_error(&report));
    report_error(&report, place_of_line("a", 99, 1), "no");
    ck_assert_str_eq(sim_problem(report_first_error(&report)), "a:99:1: no");
    ck_assert_uint_eq(report.kept, REPORT_CAPACITY);
    ck_assert_uint_eq(report.warnings, REPORT_CAPACITY + 5);
}

static const char *fix_for(const char *typed) {
    Report report = {0};
    Suggestion suggestion = suggest_start(typed);
    suggest_offer(&suggestion, "wander");
    suggest_offer(&suggestion, "wait");
    report_error(&report, place_of_file("a"), "unknown");
    suggest_fix(&suggestion, &report);
    return test_format("%s", report.problems[0].fix);
}

TEST(a_near_word_is_suggested_and_a_far_one_gets_the_list) {
    ck_assert_str_eq(fix_for("wiat"), "did you mean 'wait'?");
    ck_assert_str_eq(fix_for("wonderr"), "did you mean 'wander'?");
    ck_assert_str_eq(fix_for("fly"), "choose from: wander, wait");
    ck_assert_str_eq(fix_for(test_format("%99s", "wait")), "choose from: wander, wait");
}

TEST(a_list_too_long_for_a_message_ends_after_a_whole_word) {
    Report report = {0};
    Suggestion suggestion = suggest_start("fly");
    for (int i = 0; i < MESSAGE_SIZE; i++)
        suggest_offer(&suggestion, "wander");
    report_error(&report, place_of_file("a"), "unknown");
    suggest_fix(&suggestion, &report);
    assert_contains(test_format("%s|", report.problems[0].fix), "wander, wander, ...|");
}

TEST(dice_are_even_and_follow_each_of_their_inputs) {
    enum { ROLLS = 30000, SIDES = 6 };
    for (int input = 0; input < 4; input++) {
        int32_t counts[SIDES] = {0};
        int32_t same = 0;
        for (uint32_t i = 0; i < ROLLS; i++) {
            const Dice dice = {input == 0 ? i : 1, input == 1 ? i : 1, input == 2 ? i : 1, NULL};
            const uint32_t roll = dice_below(dice, ROLL_CHANCE, input == 3 ? i : 0, SIDES);
            assert_quietly(roll < SIDES);
            counts[roll]++;
            same += roll == dice_below(dice, ROLL_TIE_BREAK, input == 3 ? i : 0, SIDES);
        }
        for (size_t side = 0; side < SIDES; side++)
            ck_assert_double_eq_tol((double)counts[side] / ROLLS, 1.0 / SIDES, 0.01);
        ck_assert_double_eq_tol((double)same / ROLLS, 1.0 / SIDES, 0.01);
    }
}
