/* Works out what sort of word belongs at the cursor. */
#include "ui/workshop/word_context.h"

#include "load/format/keep_line.h"

#include <string.h>

bool word_context_is_word_byte(char byte) {
    return text_is_letter((unsigned char)byte) || text_is_digit((unsigned char)byte) ||
           byte == '-' || byte == '_';
}

static bool is_one_of(const Word *word, const char *a, const char *b) {
    return strcmp(word->text, a) == 0 || strcmp(word->text, b) == 0;
}

/* An action follows the colon, and each comma that is neither in brackets nor in a cell, as 3,4 is.
 * Returns its offset in the line, or 0. */
static size_t find_clause(Place at) {
    size_t clause = 0;
    int depth = 0;
    for (uint32_t code; (code = scan_next(&at));) {
        depth += (code == '(') - (code == ')');
        const bool is_comma = code == ',' && depth == 0 && clause > 0;
        if (!text_is_digit(scan_peek(&at)) && (is_comma || code == ':'))
            clause = at.offset;
    }
    return clause;
}

/* `at` is the part of a rule line, a trigger or a declaration that is before the word. */
static Wanted wanted_in_expression(Place at) {
    Word last = {.text = ""};
    uint32_t sign = 0; /* the last one since that word */
    size_t count = 0;
    for (Word word; scan_peek(&at); count++) {
        const bool is_word = scan_word(&at, &word);
        last = is_word ? word : last;
        sign = is_word ? 0 : scan_next(&at);
    }
    if (sign == '.')
        return WANTS_FIELD;
    if (strcmp(last.text, sign == '=' ? "mode" : "become") == 0 && (sign == '=' || !sign))
        return WANTS_MODE;
    if (!sign && strcmp(last.text, "use") == 0)
        return WANTS_ABILITY;
    return count == 1 && strcmp(last.text, "on") == 0 ? WANTS_EVENT : WANTS_VALUE;
}

static void read_line(Place before, size_t line_start, WordContext *context) {
    Place at = before;
    Word first;
    if (scan_sign(&at, "[")) {
        context->wanted = scan_peek(&at) ? WANTS_NOTHING : WANTS_SECTION;
    } else if (!scan_word(&at, &first)) {
        context->wanted = WANTS_NOTHING;
    } else if (keep_line_is_rule(before) || strcmp(first.text, "on") == 0) {
        const size_t clause = find_clause(before);
        context->clause = clause ? line_start + clause : 0;
        context->wanted =
            clause == before.text.length ? WANTS_NOTHING : wanted_in_expression(before);
    } else if (is_one_of(&first, "var", "let")) {
        context->wanted =
            span_contains(before.text, '=') ? wanted_in_expression(before) : WANTS_NOTHING;
    } else if (strcmp(first.text, "like") == 0) {
        context->wanted = scan_equals(&at) && !scan_peek(&at) ? WANTS_MODEL : WANTS_NOTHING;
    } else {
        context->setting = setting_scan_key(&at, &first);
        context->wanted = context->setting && scan_equals(&at) ? WANTS_SETTING : WANTS_NOTHING;
    }
}

WordContext word_context_at(Span text, size_t cursor) {
    size_t line_start = cursor;
    while (line_start > 0 && text.start[line_start - 1] != '\n')
        line_start--;
    WordContext context = {.word = cursor};
    while (context.word > line_start && word_context_is_word_byte(text.start[context.word - 1]))
        context.word--;
    while (context.word < cursor && text.start[context.word] == '-')
        context.word++; /* a minus sign */
    Place before = {.text = {text.start + line_start, context.word - line_start}};
    context.is_in_comment = span_contains(before.text, ';');
    scan_peek(&before);
    context.line = line_start + before.offset;
    read_line(before, line_start, &context);
    return context;
}
