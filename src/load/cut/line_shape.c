/* Judges what one line of a file looks like. */
#include "load/cut/line_shape.h"

#include "load/cut/usual_symbols.h"
#include "load/text/scan.h"

#include <string.h>

enum { SAMPLE = 128, LEAST_RULE = 3, LEAST_BANNER_RULE = 2, LEAST_WORD = 3, SHORT_LABEL = 4 };
enum { MOST_NUMBERS = 6, MOST_DIGITS = 4 }; /* in a size line, which may also give two cells */

static const char RULE_CHARACTERS[] = "-=_~*";

/* The ink of a line, and what it adds up to. */
typedef struct {
    uint32_t codes[SAMPLE];
    size_t count;
    size_t wordy, commonest; /* counts of letters and digits, and of the commonest character */
    uint32_t commonest_code;
    size_t numbers, longest_number;
    size_t brackets;
    bool is_numeric, has_gap; /* a gap is a tab, or two blanks between ink */
} Ink;

static uint32_t bit_of(uint32_t code) {
    return code < ASCII_COUNT ? code : code % 31;
}

bool line_shape_has(const LineShape *line, uint32_t code) {
    return line->ink.bits[bit_of(code) / 64] >> bit_of(code) % 64 & 1;
}

/* Letters of any script, but not box drawing, shapes or emoji. */
static bool is_wordy(uint32_t code) {
    return text_is_letter(code) || text_is_digit(code) ||
           (code >= 0xC0 && (code < 0x2000 || code > 0x2BFF) && code < EMOJI_SELECTOR);
}

/* A `;` starts a comment, unless the line uses it as a wall or to separate cells. */
static Span cut_comment(Place line) {
    Span text = scan_rest(&line);
    const char *mark = memchr(text.start, ';', text.length);
    const Span after = mark ? span_between(mark + 1, span_end(text)) : span_of("");
    const bool starts_sentence = mark && after.length > 1 && after.start[0] == ' ' &&
                                 is_wordy((uint8_t)after.start[1]) &&
                                 (mark == text.start || mark[-1] == ' ');
    if (mark && (starts_sentence || !span_contains(after, ';')))
        text.length = (size_t)(mark - text.start);
    else if (!mark && span_contains(text, '\xEF'))
        return scan_cells(line); /* it may have a full-width semicolon */
    for (;;) {
        if (text.length > 0 && strchr(" \t\f", span_end(text)[-1]))
            text.length--;
        else if (text.length >= 3 && memcmp(span_end(text) - 3, "\u3000", 3) == 0)
            text.length -= 3;
        else
            return text;
    }
}

/* Whether the letters that end the ink so far read as a word: three different ones in a row, the
 * last in lower case. */
static bool ends_in_word(const Ink *ink, size_t letters) {
    if (letters < LEAST_WORD)
        return false;
    const uint32_t *end = ink->codes + ink->count;
    return end[-1] >= 'a' && end[-2] >= 'a' && end[-1] != end[-2] && end[-1] != end[-3] &&
           end[-2] != end[-3];
}

static void read_ink(Span text, Ink *ink, LineShape *shape) {
    size_t letters = 0;
    size_t digits = 0;
    size_t blanks = 0;
    uint8_t counts[ASCII_COUNT * 2] = {0};
    while (text.length > 0 && ink->count < SAMPLE) {
        const uint32_t code = scan_take(&text);
        letters = text_is_letter(code) ? letters + 1 : 0;
        digits = text_is_digit(code) ? digits + 1 : 0;
        blanks = code == ' ' || code == '\f' ? blanks + 1 : code == '\t' ? 2 : 0;
        ink->has_gap |= blanks > 1 && ink->count > 0;
        if (blanks > 0)
            continue;
        ink->brackets += code_is_one_of(code, "[]{}();,");
        ink->codes[ink->count++] = code;
        ink->wordy += is_wordy(code);
        ink->numbers += digits == 1;
        ink->longest_number = digits > ink->longest_number ? digits : ink->longest_number;
        ink->is_numeric &=
            digits > 0 || (ink->numbers && (code_is_one_of(code, ",xX") || code == 0xD7));
        uint8_t *count = &counts[code < ASCII_COUNT ? code : ASCII_COUNT + code % ASCII_COUNT];
        if (++*count > ink->commonest) {
            ink->commonest = *count;
            ink->commonest_code = code;
        }
        shape->ink.bits[bit_of(code) / 64] |= UINT64_C(1) << bit_of(code) % 64;
        shape->has_word |= ends_in_word(ink, letters);
        shape->has_digit |= digits > 0;
        shape->has_bar |= code == '|';
    }
}

static LineKind kind_of(const Ink *ink, const LineShape *shape) {
    /* A line that only opens or closes a list in a program is as good as blank. */
    if (ink->count == 0 || (ink->brackets == ink->count && ink->count <= 2 && !ink->has_gap))
        return LINE_BLANK;
    const bool is_long_run = shape->is_uniform && ink->count >= LEAST_RULE;
    const bool is_wall_of_digits = is_long_run && (ink->numbers == 1 || ink->longest_number == 1);
    if (ink->is_numeric && ink->numbers <= MOST_NUMBERS && ink->longest_number <= MOST_DIGITS &&
        !is_wall_of_digits)
        return LINE_NUMBERS;
    if (is_long_run && !ink->has_gap && code_is_one_of(shape->first_ink, RULE_CHARACTERS))
        return LINE_RULE;
    const bool is_varied = 5 * ink->commonest <= 2 * ink->count;
    const bool is_label = ink->count <= SHORT_LABEL && !shape->is_uniform;
    if (shape->has_word || shape->has_rule ||
        (2 * ink->wordy > ink->count && (is_varied || is_label)))
        return LINE_WORDS;
    return LINE_ROW;
}

/* Whether the line is words between two rules, as in `=== MAZE 1 ===`. */
static bool is_ruled_heading(const Ink *ink, Span text) {
    size_t lead = 0;
    while (lead < ink->count && ink->codes[lead] == ink->codes[0])
        lead++;
    if (lead < LEAST_BANNER_RULE || lead + LEAST_WORD > ink->count ||
        !code_is_one_of(ink->codes[0], RULE_CHARACTERS) ||
        (uint8_t)span_end(text)[-1] != ink->codes[0])
        return false;
    const uint32_t *word = ink->codes + lead;
    return text_is_letter(word[0]) && text_is_letter(word[1]) && text_is_letter(word[2]) &&
           word[0] != word[1];
}

static uint32_t last_character(Span text) {
    size_t start = text.length - 1;
    while (start > 0 && ((uint8_t)text.start[start] & 0xC0) == 0x80)
        start--;
    Span last = span_skip(text, start);
    return scan_take(&last);
}

LineShape line_shape_of(Place line) {
    const Span text = cut_comment(line);
    LineShape shape = {.place = line, .raw_width = scan_rest(&line).length};
    shape.place.text.length = line.offset + text.length;
    Ink ink = {.is_numeric = true};
    read_ink(text, &ink, &shape);
    if (ink.count > 0) {
        shape.width = scan_count(text);
        shape.first_ink = ink.codes[0];
        shape.last_ink = last_character(text);
        shape.is_uniform = ink.commonest == ink.count;
        shape.is_solid = ink.commonest_code != '.' && 3 * ink.commonest >= 2 * ink.count &&
                         (ink.count == SAMPLE || 2 * ink.count > shape.width);
        shape.is_lettered = ink.wordy == shape.width;
        shape.has_rule = is_ruled_heading(&ink, text);
    }
    shape.kind = kind_of(&ink, &shape);
    return shape;
}

/* Whether at least half of a line's ink is characters that the row has too. */
static bool shares_ink(const LineShape *line, const LineShape *row) {
    Ink ink = {0};
    read_ink(scan_rest(&line->place), &ink, &(LineShape){0});
    size_t shared = 0;
    for (size_t i = 0; i < ink.count; i++)
        shared += line_shape_has(row, ink.codes[i]);
    return 2 * shared >= ink.count;
}

static bool resembles(const LineShape *line, const LineShape *row) {
    const bool both_are_lettered = line->is_lettered && row->is_lettered;
    return line->first_ink == row->first_ink || shares_ink(line, row) ||
           (both_are_lettered && (!row->is_uniform || line_shape_has(line, row->first_ink)));
}

bool line_shape_continues(const LineShape *line, const LineShape *row, const LineShape *beyond) {
    const bool same_width = line->width == row->width;
    const bool is_walled =
        line_shape_has(row, line->first_ink) && line_shape_has(row, line->last_ink);
    const bool is_between = beyond && (beyond->kind == LINE_ROW || beyond->kind == LINE_RULE);
    switch (line->kind) {
    case LINE_RULE:
        if (same_width && !row->is_uniform)
            return true;
        /* A banner is seldom as short as the grid. A wall of stars may overhang an open side. */
        return (row->has_bar || row->first_ink == line->first_ink ||
                row->last_ink == line->first_ink) &&
               line->width <= row->width + (line->first_ink == '*' ? 2 * row->width : 2);
    case LINE_NUMBERS:
        return row->has_digit && (same_width || (is_walled && beyond && beyond->has_digit &&
                                                 2 * line->width > row->width));
    case LINE_WORDS:
        if (is_walled && (same_width || (!line->has_rule && (is_between || !line->has_word))))
            return true;
        return same_width && ((is_between && beyond->width == line->width) ||
                              (!line->has_word && resembles(line, row)));
    default:
        return false;
    }
}

bool line_shape_is_middle_row(const LineShape *above, const LineShape *line,
                              const LineShape *below) {
    if (line->kind != LINE_WORDS || line->width < LEAST_WORD || above->width != line->width ||
        below->width != line->width)
        return false;
    if (above->has_word || line->has_word || below->has_word)
        return above->is_lettered && line->is_lettered && below->is_lettered;
    /* Between two rules it is a heading, unless their character is its wall too. */
    return above->kind != LINE_RULE || above->first_ink == line->first_ink;
}
