/* The decoding of the bytes that terminals send. */
#include "support/test.h"

#include "ui/widgets/keys.h"

enum { START = 100000 };

static const struct {
    const char *bytes;
    Direction direction;
} STEPS[] = {
    {"\033[A", DIR_N},    {"\033OA", DIR_N},   {"\033[B", DIR_S},    {"\033OC", DIR_E},
    {"\033[1;5D", DIR_W}, {"\033[H", DIR_NW},  {"\033OH", DIR_NW},   {"\033[1~", DIR_NW},
    {"\033[7~", DIR_NW},  {"\033[F", DIR_SW},  {"\033OF", DIR_SW},   {"\033[4~", DIR_SW},
    {"\033[5~", DIR_NE},  {"\033[6~", DIR_SE}, {"\033[E", DIR_STAY}, {"\033[G", DIR_STAY},
    {"\033Oq", DIR_SW},   {"\033Or", DIR_S},   {"\033Ou", DIR_STAY}, {"\033Oy", DIR_NE},
    {"7", DIR_NW},        {"n", DIR_SE},       {"\033Oa", DIR_N},    {"\033[7$", DIR_NW},
    {"\033[6^", DIR_SE},  {"\033[8@", DIR_SW},
};

static Input *fed(const char *bytes) {
    Input *input = test_alloc(sizeof *input);
    input_feed(input, span_of(bytes), START);
    return input;
}

TEST_EACH(xterm_tmux_and_putty_send_the_same_steps, STEPS) {
    Input *input = fed(row.bytes);
    ck_assert_int_eq(keys_direction(input_next(input, START)), row.direction);
    ck_assert_uint_eq(input->count, 0);
}

TEST_EACH(a_sequence_split_by_a_slow_link_is_still_one_step, STEPS) {
    for (size_t cut = 1; cut < strlen(row.bytes); cut++) {
        Input *input = fed(test_format("%.*s", (int)cut, row.bytes));
        ck_assert_uint_eq(input_next(input, START + 300), cut == 1 ? INPUT_ESCAPE : INPUT_NONE);
        input_feed(input, span_of(row.bytes + cut), START + 400);
        ck_assert_int_eq(keys_direction(input_next(input, START + 400)), row.direction);
        ck_assert_uint_eq(input->count, 0);
    }
}

static const struct {
    const char *bytes;
    Key usual, editing;
} EDITING_KEYS[] = {
    {"\033[3~", INPUT_NONE, INPUT_DELETE},      {"\033[3;5~", INPUT_NONE, INPUT_WORD_DELETE},
    {"\033[3^", INPUT_NONE, INPUT_WORD_DELETE}, {"\033[34~", INPUT_NONE, INPUT_NONE},
    {"\033[1;5D", INPUT_LEFT, INPUT_WORD_LEFT}, {"\033[1;3C", INPUT_RIGHT, INPUT_WORD_RIGHT},
    {"\033[1;2C", INPUT_RIGHT, INPUT_RIGHT},    {"\033Od", INPUT_LEFT, INPUT_WORD_LEFT},
    {"\033b", INPUT_NONE, INPUT_WORD_LEFT},     {"\033\177", INPUT_NONE, INPUT_WORD_BACKSPACE},
    {"\033[1;3A", INPUT_UP, INPUT_LINE_UP},     {"\033[1;5F", INPUT_END, INPUT_TEXT_END},
    {"\033OD", INPUT_LEFT, INPUT_LEFT},         {"\033x", INPUT_NONE, INPUT_NONE},
};

TEST_EACH(editing_keys_are_told_apart_only_while_text_is_edited, EDITING_KEYS) {
    ck_assert_uint_eq(input_next(fed(row.bytes), START), row.usual);
    Input *input = fed(row.bytes);
    input->is_editing = true;
    ck_assert_uint_eq(input_next(input, START), row.editing);
    ck_assert_uint_eq(input->count, 0);
}

TEST(a_pasted_crlf_is_one_line_break) {
    Input *input = fed("\033[200~\r\n\na\033[201~");
    ck_assert_uint_eq(input_next(input, START), INPUT_ENTER | INPUT_PASTED);
    ck_assert_uint_eq(input_next(input, START), INPUT_ENTER | INPUT_PASTED);
    ck_assert_uint_eq(input_next(input, START), 'a' | INPUT_PASTED);
}

static const char *const UNKNOWN_SEQUENCES[] = {"\033[15~", "\033OP", "\033[[A", "\033[<0;12;7M",
                                                "\033[?64;1;2c"};

TEST_EACH(no_part_of_an_unknown_sequence_acts_as_a_key, UNKNOWN_SEQUENCES) {
    ck_assert_uint_eq(input_next(fed(test_format("%s.", row)), START), '.');
}

static const char *const REPORTS[] = {
    "\033[M lk",                        /* an X10 mouse click at column 76, row 75 */
    "\033[M#\xE9\xFF",                  /* a release, far to the right and down */
    "\033[M \xC4\x80l",                 /* a click in xterm's UTF-8 mouse mode */
    "\033[<0;12;7M",                    /* an SGR mouse click */
    "\033[3$",                          /* rxvt's Shift-Delete */
    "\033[?2026;2$y",                   /* the answer to a query about a mode */
    "\033]11;rgb:1b1b/2e2e/4444\a",     /* the answer to a colour query */
    "\033]11;rgb:1b1b/2e2e/4444\033\\", /* the same, with the other terminator */
    "\033P1$r0m\033\\",                 /* the answer to a query about a setting */
};

TEST_EACH(a_report_is_dropped_whole_wherever_a_slow_link_splits_it, REPORTS) {
    for (size_t cut = 1; cut <= strlen(row); cut++) {
        Input *input = fed(test_format("%.*s", (int)cut, row));
        ck_assert_uint_eq(input_next(input, START + 300), cut == 1 ? INPUT_ESCAPE : INPUT_NONE);
        input_feed(input, span_of(test_format("%s.", row + cut)), START + 400);
        ck_assert_uint_eq(input_next(input, START + 400), '.');
        ck_assert_uint_eq(input->count, 0);
    }
}

static const struct {
    const char *opening, *ending;
} LONG_REPORTS[] = {{"\033]", "\a"},     {"\033P", "\033\\"}, {"\033X", "\033\\"},
                    {"\033^", "\033\\"}, {"\033_", "\033\\"}, {"\033[", "c"}};

TEST_EACH(a_report_longer_than_the_buffer_is_dropped_whole, LONG_REPORTS) {
    Input *input = fed(row.opening);
    for (int i = 0; i < INPUT_BUFFER_SIZE; i++) {
        input_feed(input, span_of("64;"), START);
        ck_assert_uint_eq(input_next(input, START), INPUT_NONE);
    }
    input_feed(input, span_of(test_format("%s.", row.ending)), START);
    ck_assert_uint_eq(input_next(input, START), '.');
}

TEST(a_string_that_never_ends_gives_way_to_ctrl_c_and_to_a_pause) {
    ck_assert_uint_eq(input_next(fed("\033]11;rgb\003"), START), INPUT_CONTROL('c'));
    Input *input = fed("\033]11;rgb");
    ck_assert_uint_eq(input_next(input, START), INPUT_NONE);
    input_feed(input, span_of("l"), START + 2000);
    ck_assert_uint_eq(input_next(input, START + 2000), 'l');
}

static const char *const ALT_KEYS[] = {"q", "l", "é", ".", "\r", "\177", "]", "P"};

TEST_EACH(a_key_typed_with_alt_does_nothing_and_the_next_key_is_kept, ALT_KEYS) {
    Input *input = fed(test_format("\033%s", row));
    ck_assert_uint_eq(input_next(input, START + 100), INPUT_NONE);
    input_feed(input, span_of("k"), START + 300);
    ck_assert_uint_eq(input_next(input, START + 300), 'k');
}

static const struct {
    const char *bytes;
    Key key;
} OTHER_KEYS[] = {{"\033\t", INPUT_BACK_TAB}, {"\033[Z", INPUT_BACK_TAB},
                  {"\033[a", INPUT_UP},       {"\033[d", INPUT_LEFT},
                  {"\033OM", INPUT_ENTER},    {"\033[0n", INPUT_ANSWER}};

TEST_EACH(the_linux_consoles_and_rxvts_own_keys_are_known, OTHER_KEYS) {
    Input *input = fed(row.bytes);
    ck_assert_uint_eq(input_next(input, START), row.key);
    ck_assert_uint_eq(input->count, 0);
}

TEST(any_bytes_at_all_leave_the_decoder_ready_for_the_next_key) {
    static const char alphabet[] = "\033\033\033[[]OPM\\\a$~;201?Aq\t\xC3\xA9\xFF";
    uint64_t state = 1;
    Input *input = fed("");
    for (int64_t now = START; now < START + 10000000; now += 10000) {
        for (int32_t left = test_random(&state, 12); left > 0; left--) {
            input_feed(input, (Span){&alphabet[test_random(&state, sizeof alphabet - 1)], 1}, now);
            while (input_next(input, now) != INPUT_NONE)
                continue;
        }
        while (input_next(input, now + 2000) != INPUT_NONE)
            continue;
        input_feed(input, span_of("k"), now + 5000);
        ck_assert_uint_eq(input_next(input, now + 5000), 'k');
    }
}

TEST(escape_alone_is_a_key_within_a_moment) {
    Input *input = fed("\033");
    ck_assert_uint_eq(input_next(input, START), INPUT_NONE);
    ck_assert_int_le(input_deadline(input), START + 50);
    ck_assert_uint_eq(input_next(input, input_deadline(input)), INPUT_ESCAPE);
}

static const char *const OPENERS[] = {"[", "]", "^", "P"};

TEST_EACH(a_bracket_typed_after_escape_is_still_a_bracket, OPENERS) {
    Input *input = fed("\033");
    ck_assert_uint_eq(input_next(input, START + 100), INPUT_ESCAPE);
    input_feed(input, span_of(row), START + 500);
    ck_assert_uint_eq(input_next(input, input_deadline(input)), (unsigned char)row[0]);
}

TEST(pasted_text_is_marked_until_the_paste_ends) {
    Input *input = fed("\033[200~é\033[201~l");
    ck_assert_uint_eq(input_next(input, START), 0xE9 | INPUT_PASTED);
    ck_assert_uint_eq(input_next(input, START), 'l');
}
