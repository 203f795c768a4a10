/* A rule line for any row of the table of actions. */
#include "support/action_lines.h"

/* An action's pattern, with a value for each of its capitals. */
static const char *fill_pattern(const ActionSpec *action, uint64_t seed) {
    const char *point =
        action->unit == COSTS_RANK || action->is_effect ? "sign(target - here)" : "here + e";
    const char *const values[][2] = {
        {"P", point}, {"N", "7"}, {"WHO", seed % 2 ? "target" : "nearest(allies)"}, {"G", "y"}};
    Buffer *text = test_buffer();
    for (Span rest = span_of(action->pattern); rest.length > 0;) {
        Span word = span_cut_word(&rest);
        for (size_t i = 0; i < COUNT_OF(values); i++)
            word = span_equals(word, values[i][0]) ? span_of(values[i][1]) : word;
        buffer_printf(text, " %.*s", (int)word.length, word.start);
    }
    return buffer_text(text);
}

const char *line_for_action(const ActionSpec *action, uint64_t seed) {
    static const char *const targets[] = {"", "", " blue", " @"};
    const char *const arguments[] = {
        [ARGUMENT_NONE] = action->needs_target || action->may_name_target ? targets[seed % 4] : "",
        [ARGUMENT_MODE] = " odd",
        [ARGUMENT_ROUTE] = seed % 2 ? " 0,0 2,1 40,40 1,1" : " e se wait n w",
        [ARGUMENT_CELL] = seed % 2 ? " 1,1" : "",
        [ARGUMENT_PATTERN] = action->argument == ARGUMENT_PATTERN ? fill_pattern(action, seed) : "",
        [ARGUMENT_SCORE] =
            seed % 2 ? " distance2(next, target) ties random" : " next.x where free(next) or stay",
        [ARGUMENT_ASSIGNMENT] =
            seed % 2 ? " hp = hp - 9"
                     : " age = (age + 1) mod 3\nvar age = 0\nwhen age = 1: chase direct",
        [ARGUMENT_SPAWN] = seed % 2 ? " y beside with hp = 5" : " y at here + s",
        [ARGUMENT_ABILITY] = " kick toward target\nabilities = kick"};
    return test_format("otherwise: %s%s%s", action->name, action->takes_amount ? " 3" : "",
                       arguments[action->argument]);
}
