/* Decoding the bytes that terminals send. */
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
    {"7", DIR_NW},        {"n", DIR_SE},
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

static const char *const UNKNOWN_SEQUENCES[] = {"\033[15~", "\033OP", "\033[[A", "\033[<0;12;7M",
                                                "\033[?64;1;2c"};

TEST_EACH(no_part_of_an_unknown_sequence_acts_as_a_key, UNKNOWN_SEQUENCES) {
    ck_assert_uint_eq(input_next(fed(test_format("%s.", row)), START), '.');
}

TEST(escape_alone_is_a_key_within_a_moment) {
    Input *input = fed("\033");
    ck_assert_uint_eq(input_next(input, START), INPUT_NONE);
    ck_assert_int_le(input_deadline(input), START + 50);
    ck_assert_uint_eq(input_next(input, input_deadline(input)), INPUT_ESCAPE);
}

TEST(a_bracket_typed_after_escape_is_still_a_bracket) {
    Input *input = fed("\033");
    ck_assert_uint_eq(input_next(input, START + 100), INPUT_ESCAPE);
    input_feed(input, span_of("["), START + 500);
    ck_assert_uint_eq(input_next(input, input_deadline(input)), '[');
}

TEST(pasted_text_is_marked_until_the_paste_ends) {
    Input *input = fed("\033[200~é\033[201~l");
    ck_assert_uint_eq(input_next(input, START), 0xE9 | INPUT_PASTED);
    ck_assert_uint_eq(input_next(input, START), 'l');
}
