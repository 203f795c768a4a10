/* Turns the bytes that terminals send into keys. */
#include "ui/term/input.h"

#include "base/array.h"

#include <assert.h>
#include <string.h>

enum {
    ESCAPE_WAIT = 25,     /* for the rest of a sequence, before Esc counts as a key */
    TAIL_WAIT = 200,      /* for more after a `[` that may be such a rest */
    SEQUENCE_WAIT = 1500, /* for the end of a sequence, a late tail or a paste */
    LONGEST_SEQUENCE = 64,
    PASTE_BEGINS = 200,
    PASTE_ENDS = 201,
    FINAL_FIRST = 0x40,
};

void input_feed(Input *input, Span bytes, int64_t now) {
    assert(bytes.length <= INPUT_BUFFER_SIZE - input->count);
    if (now - input->fed_at > SEQUENCE_WAIT)
        input->pasting = false; /* its end was lost */
    memcpy(input->bytes + input->count, bytes.start, bytes.length);
    input->count += bytes.length;
    input->fed_at = now;
}

int64_t input_deadline(const Input *input) {
    if (input->count == 0)
        return -1;
    if (input->count > 1 || input->pasting)
        return input->fed_at + SEQUENCE_WAIT;
    return input->fed_at + (input->bytes[0] == INPUT_ESCAPE ? ESCAPE_WAIT : TAIL_WAIT);
}

static void consume(Input *input, size_t count) {
    input->count -= count;
    memmove(input->bytes, input->bytes + count, input->count);
}

static bool opens_sequence(char byte) {
    return byte == '[' || byte == 'O';
}

/* The length of the sequence whose `[` or `O` starts `body`; 0 if it has not all come. */
static size_t sequence_length(Span body) {
    size_t at = span_starts_with(body, "[[") ? 2 : 1; /* the Linux console's F1 to F5 */
    for (; at < body.length; at++) {
        const unsigned char byte = (unsigned char)body.start[at];
        if (byte < ' ' || at == LONGEST_SEQUENCE)
            return at;
        if (byte >= FINAL_FIRST)
            return at + 1;
    }
    return 0;
}

static Key decode_sequence(Input *input, Span body) {
    static const Key by_letter[] = {
        ['A'] = INPUT_UP,     ['B'] = INPUT_DOWN,   ['C'] = INPUT_RIGHT,
        ['D'] = INPUT_LEFT,   ['E'] = INPUT_CENTRE, ['F'] = INPUT_END,
        ['G'] = INPUT_CENTRE, ['H'] = INPUT_HOME,   ['Z'] = INPUT_BACK_TAB};
    static const Key by_number[] = {[1] = INPUT_HOME,      [4] = INPUT_END,  [5] = INPUT_PAGE_UP,
                                    [6] = INPUT_PAGE_DOWN, [7] = INPUT_HOME, [8] = INPUT_END};
    const unsigned char final = (unsigned char)span_end(body)[-1];
    if (body.length < 2 || span_starts_with(body, "[["))
        return INPUT_NONE;
    if (body.start[0] == 'O' && final >= 'j' && final <= 'y')
        return final - (Key)'p' + '0'; /* the keypad: * + , - . / and the digits */
    if (body.start[0] == 'O' && final == 'M')
        return INPUT_ENTER;
    if (final == 'n')
        return INPUT_ANSWER;
    if (final != '~')
        return final < COUNT_OF(by_letter) ? by_letter[final] : INPUT_NONE;
    Span parameters = {body.start + 1, body.length - 2};
    uint64_t number = 0;
    span_to_number(span_cut(&parameters, ';'), PASTE_ENDS, &number);
    if (number >= PASTE_BEGINS)
        input->pasting = number == PASTE_BEGINS;
    return number < COUNT_OF(by_number) ? by_number[number] : INPUT_NONE;
}

/* Someone typing `[` after Esc sends it alone, or with another key that no sequence would hold. */
static bool may_be_tail(const Input *input, int64_t now) {
    if (now >= input->tail_until || !opens_sequence(input->bytes[0]))
        return false;
    if (input->count == 1)
        return now < input_deadline(input);
    const char next = input->bytes[1];
    return text_is_digit((unsigned char)next) || (next >= 'A' && next <= 'Z') ||
           input->bytes[0] == 'O';
}

static Key plain_key(uint32_t code) {
    return code == '\n' ? INPUT_ENTER : code == '\b' ? INPUT_BACKSPACE : code;
}

/* Takes the bytes of one key, or of something to drop. False if they have not all come. */
static bool take(Input *input, int64_t now, Key *key) {
    Span rest = {input->bytes, input->count};
    const bool overdue = now >= input_deadline(input);
    const bool escaped = rest.start[0] == INPUT_ESCAPE;
    if (escaped ? rest.length > 1 && opens_sequence(rest.start[1]) : may_be_tail(input, now)) {
        const Span body = span_skip(rest, escaped);
        const size_t length = sequence_length(body);
        if (length == 0 && !overdue)
            return false;
        *key = length ? decode_sequence(input, (Span){body.start, length}) : INPUT_NONE;
        consume(input, length ? length + escaped : rest.length);
        input->tail_until = 0;
        return true;
    }
    const uint32_t code = utf8_take(&rest);
    const bool unfinished = code == UNICODE_REPLACEMENT && input->count < UTF8_MAX_BYTES &&
                            (unsigned char)input->bytes[input->count - 1] >= 0x80;
    if (((escaped && rest.length == 0) || unfinished) && !overdue)
        return false;
    input->tail_until = escaped && rest.length == 0 ? now + SEQUENCE_WAIT : 0;
    consume(input, input->count - rest.length);
    *key = plain_key(code);
    return true;
}

Key input_next(Input *input, int64_t now) {
    for (Key key; input->count > 0 && take(input, now, &key);)
        if (key != INPUT_NONE)
            return input->pasting ? key | INPUT_PASTED : key;
    return INPUT_NONE;
}
