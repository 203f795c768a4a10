/* Sums on numbers and points, and the dice. Each works in 64 bits, and a result that does not fit
 * stops at the end of the 32-bit range. A function on points serves for numbers too, whose y is not
 * read. */
#include "rules/function.h"

static Value add(const Call *call) {
    return value_point((int64_t)call->a.x + call->b.x, (int64_t)call->a.y + call->b.y);
}

static Value subtract(const Call *call) {
    return value_point((int64_t)call->a.x - call->b.x, (int64_t)call->a.y - call->b.y);
}

static Value negate(const Call *call) {
    return value_point(-(int64_t)call->a.x, -(int64_t)call->a.y);
}

static Value multiply(const Call *call) {
    return value_point((int64_t)call->a.x * call->b.x, (int64_t)call->a.y * call->b.x);
}

static Value multiply_point(const Call *call) {
    return multiply(&(Call){.a = call->b, .b = call->a});
}

/* Rounds down, where C rounds toward zero. */
static int64_t quotient(int64_t top, int64_t bottom) {
    if (bottom == 0)
        return 0;
    return top / bottom - (top % bottom != 0 && (top < 0) != (bottom < 0));
}

static Value divide(const Call *call) {
    return value_point(quotient(call->a.x, call->b.x), quotient(call->a.y, call->b.x));
}

static Value modulo(const Call *call) {
    return value_number(call->b.x ? call->a.x - quotient(call->a.x, call->b.x) * call->b.x : 0);
}

static Value scale(const Call *call) {
    const Value ratio = call->b;
    return value_point(quotient((int64_t)call->a.x * ratio.x, ratio.y),
                       quotient((int64_t)call->a.y * ratio.x, ratio.y));
}

static int64_t magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

static Value absolute(const Call *call) {
    return value_point(magnitude(call->a.x), magnitude(call->a.y));
}

static Value sign(const Call *call) {
    return value_point(int_sign(call->a.x), int_sign(call->a.y));
}

static Value minimum(const Call *call) {
    return value_number(int_min(call->a.x, call->b.x));
}

static Value maximum(const Call *call) {
    return value_number(int_max(call->a.x, call->b.x));
}

static Value make_point(const Call *call) {
    return value_point(call->a.x, call->b.x);
}

static Value x_part(const Call *call) {
    return value_number(call->a.x);
}

static Value y_part(const Call *call) {
    return value_number(call->a.y);
}

/* y grows downward, so a left turn takes east to north. */
static Value turn_left(const Call *call) {
    return value_point(call->a.y, -(int64_t)call->a.x);
}

static Value turn_right(const Call *call) {
    return value_point(-(int64_t)call->a.y, call->a.x);
}

static Value constant(const Call *call) {
    return value_cell(call->node->function->constant);
}

static Value distance(const Call *call) {
    const int64_t across = magnitude((int64_t)call->a.x - call->b.x);
    const int64_t down = magnitude((int64_t)call->a.y - call->b.y);
    if (call->situation->world->rules->moves.four_way)
        return value_number(across + down);
    return value_number(across > down ? across : down);
}

static Value distance_squared(const Call *call) {
    const int64_t across = int_saturate(magnitude((int64_t)call->a.x - call->b.x));
    const int64_t down = int_saturate(magnitude((int64_t)call->a.y - call->b.y));
    return value_number(across * across + down * down);
}

static Value turn(const Call *call) {
    return value_number(call->situation->turn);
}

static Value roll(const Call *call) {
    if (call->a.x < 1)
        return value_number(0);
    return value_number(
        1 + dice_below(call->situation->dice, ROLL_DIE, call->node->draw, (uint32_t)call->a.x));
}

/* The same die as the plain `chance 2/3`. Its `y` is the face that came up. */
static Value chance(const Call *call) {
    const int64_t sides = call->b.x;
    if (sides < 1)
        return value_number(false);
    const int64_t face =
        1 + (int64_t)dice_against(call->situation->dice, ROLL_CHANCE, call->node->draw,
                                  (uint32_t)sides, sides - call->a.x);
    return value_point(face > sides - call->a.x, face);
}

/* For a function of its arguments alone. */
#define PURE .reads = READS_BOARD, .is_common = true

const FunctionSpec ARITHMETIC_FUNCTIONS[] = {
    {"+", SYNTAX_SUM, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = add, PURE,
     .usage = "A + B", .help = "also - * / and mod; / rounds down, and by 0 gives 0"},
    {"+", SYNTAX_SUM, TYPE_POINT, TAKES(TYPE_POINT, TYPE_POINT), .apply = add, PURE},
    {"-", SYNTAX_SUM, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = subtract, PURE},
    {"-", SYNTAX_SUM, TYPE_POINT, TAKES(TYPE_POINT, TYPE_POINT), .apply = subtract, PURE},
    {"*", SYNTAX_PRODUCT, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = multiply, PURE},
    {"*", SYNTAX_PRODUCT, TYPE_POINT, TAKES(TYPE_POINT, TYPE_NUMBER), .apply = multiply, PURE},
    {"*", SYNTAX_PRODUCT, TYPE_POINT, TAKES(TYPE_NUMBER, TYPE_POINT), .apply = multiply_point,
     PURE},
    {"*", SYNTAX_PRODUCT, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_RATIO), .apply = scale, PURE},
    {"*", SYNTAX_PRODUCT, TYPE_POINT, TAKES(TYPE_POINT, TYPE_RATIO), .apply = scale, PURE},
    {"/", SYNTAX_PRODUCT, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = divide, PURE},
    {"/", SYNTAX_PRODUCT, TYPE_POINT, TAKES(TYPE_POINT, TYPE_NUMBER), .apply = divide, PURE},
    {"mod", SYNTAX_PRODUCT, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = modulo, PURE},
    {"-", SYNTAX_SIGN, TYPE_NUMBER, TAKES(TYPE_NUMBER), .apply = negate, PURE},
    {"-", SYNTAX_SIGN, TYPE_POINT, TAKES(TYPE_POINT), .apply = negate, PURE},
    {",", SYNTAX_POINT, TYPE_POINT, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = make_point, PURE,
     .usage = "(X, Y)", .help = "a point; n ne e se s sw w nw are the eight steps"},
    {"x", SYNTAX_FIELD, TYPE_NUMBER, TAKES(TYPE_POINT), .apply = x_part, PURE, .usage = "P.x, P.y",
     .help = "the parts of a point"},
    {"y", SYNTAX_FIELD, TYPE_NUMBER, TAKES(TYPE_POINT), .apply = y_part, PURE},
    {"abs", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_NUMBER), .apply = absolute, PURE,
     .usage = "abs(V)", .help = "V without its sign; for a point, part by part"},
    {"abs", SYNTAX_CALL, TYPE_POINT, TAKES(TYPE_POINT), .apply = absolute, PURE},
    {"sign", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_NUMBER), .apply = sign, PURE, .usage = "sign(V)",
     .help = "-1, 0 or 1; for a point, part by part"},
    {"sign", SYNTAX_CALL, TYPE_POINT, TAKES(TYPE_POINT), .apply = sign, PURE},
    {"min", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = minimum, PURE,
     .usage = "min(A, B)", .help = "the smaller number"},
    {"max", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = maximum, PURE,
     .usage = "max(A, B)", .help = "the larger number"},
    {"left", SYNTAX_CALL, TYPE_POINT, TAKES(TYPE_POINT), .apply = turn_left, PURE,
     .usage = "left(P)", .help = "a quarter turn to the left: left(e) is n"},
    {"right", SYNTAX_CALL, TYPE_POINT, TAKES(TYPE_POINT), .apply = turn_right, PURE,
     .usage = "right(P)", .help = "a quarter turn to the right"},
    {"distance", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_POINT, TYPE_POINT), .apply = distance, PURE,
     .usage = "distance(P, Q)", .help = "steps between two cells, walls ignored"},
    {"distance2", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_POINT, TYPE_POINT),
     .apply = distance_squared, PURE, .usage = "distance2(P, Q)",
     .help = "the square of the straight-line distance"},
    {"turn", SYNTAX_WORD, TYPE_NUMBER, .apply = turn, .reads = READS_TURN, .usage = "turn",
     .help = "the number of the turn being played, from 1"},
    {"roll", SYNTAX_CALL, TYPE_NUMBER, TAKES(TYPE_NUMBER), .apply = roll, .reads = READS_DICE,
     .usage = "roll(N)", .help = "a number from 1 to N, by the dice"},
    {"chance", SYNTAX_ODDS, TYPE_CONDITION, TAKES(TYPE_NUMBER, TYPE_NUMBER), .apply = chance,
     .reads = READS_DICE},
    {"n", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {0, -1}},
    {"ne", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {1, -1}},
    {"e", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {1, 0}},
    {"se", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {1, 1}},
    {"s", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {0, 1}},
    {"sw", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {-1, 1}},
    {"w", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {-1, 0}},
    {"nw", SYNTAX_WORD, TYPE_POINT, .apply = constant, PURE, .constant = {-1, -1}},
    {.name = NULL},
};
