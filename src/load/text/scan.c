/* Reads words, numbers and signs from one line. */
#include "load/text/scan.h"

#include "base/array.h"

#include <inttypes.h>
#include <string.h>

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
enum { NO_BREAK_SPACE = 0xA0, MINUS_SIGN = 0x2212, IDEOGRAPHIC_SPACE = 0x3000 };

uint32_t scan_fold(uint32_t code) {
    static const uint32_t table[][2] = {
        {0x3000, ' '}, {0x3001, ','}, {0x3002, '.'}, {0x300A, '<'}, {0x300B, '>'},
        {0x3010, '['}, {0x3011, ']'}, {0x301C, '~'}, {0x201C, '"'}, {0x201D, '"'},
        {0xFFE5, '$'}, {0x2010, '-'}, {0x2011, '-'}, {0x2013, '-'}, {0x2212, '-'},
        {0x00A0, ' '}, {0x2007, ' '}, {0x200B, ' '}, {0x202F, ' '}, {0xFEFF, ' '},
    };
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return code - FULL_WIDTH_FIRST + '!';
    if (code < NO_BREAK_SPACE || (code > MINUS_SIGN && code < IDEOGRAPHIC_SPACE))
        return code; /* ASCII and box drawing, of which grids are made */
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (code == table[i][0])
            return table[i][1];
    return code;
}

size_t scan_count(Span text) {
    size_t count = 0;
    for (; text.length > 0; count++)
        scan_take(&text);
    return count;
}

Span scan_rest(const Place *at) {
    return span_skip(at->text, at->offset);
}

/* The character at the cursor, spaces and comments included; 0 at the end. */
static uint32_t current(const Place *at) {
    if (at->offset >= at->text.length)
        return 0;
    Span rest = {at->text.start + at->offset, at->text.length - at->offset};
    return scan_take(&rest);
}

static uint32_t advance(Place *at) {
    if (at->offset >= at->text.length)
        return 0;
    Span rest = {at->text.start + at->offset, at->text.length - at->offset};
    const uint32_t code = scan_take(&rest);
    at->offset = at->text.length - rest.length;
    return code;
}

static bool is_space(uint32_t code) {
    return code == ' ' || code == '\t' || code == '\f';
}

uint32_t scan_peek(Place *at) {
    uint32_t code;
    while (is_space(code = current(at)))
        advance(at);
    return code == ';' ? 0 : code;
}

uint32_t scan_next(Place *at) {
    return scan_peek(at) ? advance(at) : 0;
}

bool scan_sign(Place *at, const char *sign) {
    scan_peek(at);
    Place ahead = *at;
    for (Span rest = span_of(sign); rest.length > 0;)
        if (scan_next(&ahead) != utf8_take(&rest))
            return false;
    *at = ahead;
    return true;
}

bool scan_equals(Place *at) {
    return scan_sign(at, "=") || scan_sign(at, ":");
}

bool scan_word(Place *at, Word *word) {
    const bool found = text_is_letter(scan_peek(at));
    size_t length = 0;
    word->place = *at;
    for (uint32_t code = current(at);
         found && (text_is_letter(code) || text_is_digit(code) || code == '-' || code == '_');
         code = current(at)) {
        if (length + 1 < sizeof word->text)
            word->text[length++] = (char)text_lower(code);
        advance(at);
    }
    word->text[length] = '\0';
    return found;
}

bool scan_keyword(Place *at, const char *keyword) {
    scan_peek(at);
    if (text_lower(current(at)) != (unsigned char)keyword[0])
        return false;
    Place ahead = *at;
    Word word;
    if (!scan_word(&ahead, &word) || strcmp(word.text, keyword) != 0)
        return false;
    *at = ahead;
    return true;
}

bool scan_expected(Place *at, const char *what, Report *report) {
    if (!scan_peek(at))
        return report_error(report, *at, "expected %s, but the line ends", what);
    Place ahead = *at;
    for (int i = 0; i < WORD_SIZE && current(&ahead) && !is_space(current(&ahead)); i++)
        advance(&ahead);
    return report_error(report, *at, "expected %s, not '%.*s'", what,
                        (int)(ahead.offset - at->offset), scan_rest(at).start);
}

/* Appends digits to `value`, and multiplies `scale` by ten for each. False past `most`. */
static bool read_digits(Place *at, uint64_t most, uint64_t *value, uint64_t *scale) {
    while (text_is_digit(current(at))) {
        const uint64_t digit = advance(at) - '0';
        if (digit > most || *value > (most - digit) / 10 || (scale && *scale > most / 10))
            return false;
        *value = *value * 10 + digit;
        if (scale)
            *scale *= 10;
    }
    return true;
}

bool scan_whole(Place *at, uint64_t least, uint64_t most, uint64_t *value, Report *report) {
    scan_peek(at);
    Place ahead = *at;
    *value = 0;
    if (text_is_digit(current(at)) && read_digits(&ahead, most, value, NULL) && *value >= least &&
        current(&ahead) != '.' && current(&ahead) != '/' && current(&ahead) != '%') {
        *at = ahead;
        return true;
    }
    char what[MESSAGE_SIZE];
    text_format(what, sizeof what, "a whole number from %" PRIu64 " to %" PRIu64, least, most);
    return scan_expected(at, what, report);
}

bool scan_cell(Place *at, Pos *cell, Report *report) {
    uint64_t x;
    uint64_t y;
    if (!scan_whole(at, 0, NUMBER_MAX, &x, report) ||
        !(scan_sign(at, ",") || scan_expected(at, "','", report)) ||
        !scan_whole(at, 0, NUMBER_MAX, &y, report))
        return false;
    *cell = (Pos){(int32_t)x, (int32_t)y};
    return true;
}

bool scan_number(Place *at, Number *number, Report *report) {
    if (!text_is_digit(scan_peek(at)))
        return scan_expected(at, "a number such as 200, 2/3 or 25%", report);
    const Place start = *at;
    uint64_t top = 0;
    uint64_t bottom = 1;
    NumberForm form = NUMBER_WHOLE;
    bool fits = read_digits(at, NUMBER_MAX, &top, NULL);
    if (fits && current(at) == '.') {
        advance(at);
        fits = read_digits(at, NUMBER_MAX, &top, &bottom);
        form = NUMBER_FRACTION;
    }
    if (fits && scan_sign(at, "%")) {
        form = bottom == 1 ? NUMBER_PERCENT : NUMBER_FRACTION;
        bottom *= 100;
    } else if (fits && form == NUMBER_WHOLE && scan_sign(at, "/")) {
        if (!scan_whole(at, 1, NUMBER_MAX, &bottom, report))
            return false;
        form = NUMBER_FRACTION;
    }
    if (!fits || bottom > NUMBER_MAX)
        return report_error(report, start, "this number has too many digits; the most is %d",
                            NUMBER_MAX);
    *number = (Number){form, (int32_t)top, (int32_t)bottom};
    return true;
}

/* As text_copy, but with plain spaces for the invisible ones that a file never keeps and an option
 * may hold, so that the text is the same once it has been written and read back. */
static bool copy_plainly(char *out, size_t size, Span text) {
    size_t used = 0;
    for (; text.length > 0; used += strlen(out + used)) {
        const char *start = text.start;
        const uint32_t code = utf8_take(&text);
        const bool invisible = scan_fold(code) == ' ' && code != IDEOGRAPHIC_SPACE;
        if (!text_copy(out + used, size - used,
                       invisible ? span_of(" ") : span_between(start, text.start)))
            return false;
    }
    return true;
}

bool scan_text(Place *at, char *out, size_t size, Report *report) {
    if (!scan_peek(at))
        return scan_expected(at, "some text", report);
    const Place start = *at;
    size_t end;
    do {
        while (current(at) && !is_space(current(at)))
            advance(at);
        end = at->offset;
    } while (scan_peek(at));
    if (!copy_plainly(out, size, (Span){scan_rest(&start).start, end - start.offset}))
        return report_error(report, start, "this text is longer than the limit of %zu bytes",
                            size - 1);
    return true;
}

bool scan_end(Place *at, Report *report) {
    return !scan_peek(at) || scan_expected(at, "the end of the line", report);
}

bool scan_key(Place *at, const char *key) {
    Place ahead = *at;
    const bool found = scan_keyword(&ahead, key) && scan_equals(&ahead);
    if (found)
        *at = ahead;
    return found;
}

bool scan_name(Place *at, Word *word, const char *what, Report *report) {
    if (!scan_word(at, word))
        return scan_expected(at, what, report);
    return scan_count(span_between(scan_rest(&word->place).start, scan_rest(at).start)) <
               WORD_SIZE ||
           report_error(report, word->place, "this name is longer than the limit of %d characters",
                        WORD_SIZE - 1);
}

Span scan_cells(Place line) {
    Span rest = scan_rest(&line);
    /* With no semicolon, plain or full-width, only the trailing blanks need to be looked at. */
    if (!span_contains(rest, ';') && !span_contains(rest, '\xEF')) {
        Span cells = rest;
        while (cells.length > 0 && is_space((uint8_t)span_end(cells)[-1]))
            cells.length--;
        if (cells.length == 0 || (uint8_t)span_end(cells)[-1] < ASCII_COUNT)
            return cells;
    }
    const char *start = rest.start;
    const char *end = start;
    for (uint32_t glyph; rest.length > 0 && (glyph = scan_take(&rest)) != ';';)
        if (!is_space(glyph))
            end = rest.start;
    return span_between(start, end);
}
