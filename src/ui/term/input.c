/* Turns the bytes that a terminal sends into keys. escape.c parses the sequences. This file decides
 * how long to wait for them, since only timing can tell the Esc key from the start of a sequence.
 */
#include "ui/term/input.h"

#include <assert.h>
#include <string.h>

/* How many milliseconds to wait for more bytes. */
enum {
    ESCAPE_WAIT = 25,     /* after an Esc, before it counts as the Esc key */
    TAIL_WAIT = 200,      /* after a byte such as `[`, which may be a key or open a sequence */
    SEQUENCE_WAIT = 1500, /* in the middle of a sequence, a control string or a paste */
};

void input_feed(Input *input, Span bytes, int64_t now) {
    assert(bytes.length <= INPUT_BUFFER_SIZE - input->count);
    const int64_t silence = now - input->fed_at;
    if (silence > SEQUENCE_WAIT) { /* the end of the paste or the string must have been lost */
        input->pasting = false;
        input->skipping = SKIPPING_NOTHING;
    }
    /* Alt+] sends the same two bytes that open a control string. If a pause follows them, and then
     * something other than a string's usual number, a person is typing. */
    if (input->skipping == SKIPPING_EMPTY_STRING && silence > TAIL_WAIT && bytes.length > 0 &&
        !text_is_digit((unsigned char)bytes.start[0]))
        input->skipping = SKIPPING_NOTHING;
    memcpy(input->bytes + input->count, bytes.start, bytes.length);
    input->count += bytes.length;
    input->fed_at = now;
}

int64_t input_deadline(const Input *input) {
    if (input->count == 0)
        return -1;
    if (input->count > 1 || input->pasting || input->skipping != SKIPPING_NOTHING)
        return input->fed_at + SEQUENCE_WAIT;
    return input->fed_at + (input->bytes[0] == INPUT_ESCAPE ? ESCAPE_WAIT : TAIL_WAIT);
}

static void consume(Input *input, size_t count) {
    input->count -= count;
    memmove(input->bytes, input->bytes + count, input->count);
}

/* Each take_ function consumes the bytes of one key, or of something to drop, from the front of the
 * buffer. It returns false, and consumes nothing, if it must wait for more bytes. */

/* A control string ends with BEL or with Esc and `\`, which is then dropped as Alt+\ would be. Any
 * other control key also ends the skipping and is kept, so that Ctrl-C always works. */
static bool take_skipped(Input *input, bool overdue) {
    const char byte = input->bytes[0];
    if (byte == INPUT_ESCAPE && input->count == 1 && !overdue)
        return false;
    const bool is_control = (unsigned char)byte < ' ';
    if (is_control || (input->skipping == SKIPPING_SEQUENCE && escape_is_final(byte)))
        input->skipping = SKIPPING_NOTHING;
    else if (input->skipping == SKIPPING_EMPTY_STRING)
        input->skipping = SKIPPING_STRING;
    if (!is_control || byte == '\a')
        consume(input, 1);
    return true;
}

/* The body of the sequence starts `offset` bytes in: 1 after an Esc, or 0 for a late tail. */
static bool take_escape(Input *input, size_t offset, bool overdue, Key *key) {
    const Span body = {input->bytes + offset, input->count - offset};
    const Escape escape = escape_parse(&input->terminal_keys, body);
    if (escape.type == ESCAPE_INCOMPLETE && !overdue)
        return false;
    if (escape.type == ESCAPE_PASTE_BEGINS || escape.type == ESCAPE_PASTE_ENDS)
        input->pasting = escape.type == ESCAPE_PASTE_BEGINS;
    else if (escape.type == ESCAPE_STRING_BEGINS)
        input->skipping = SKIPPING_EMPTY_STRING;
    else if (escape.type == ESCAPE_TOO_LONG)
        input->skipping = SKIPPING_SEQUENCE;
    *key = input->is_editing && escape.type == ESCAPE_KEY
               ? escape_editing_key((Span){body.start, escape.length}, escape.key)
               : escape.key;
    consume(input, escape.type == ESCAPE_INCOMPLETE ? input->count : offset + escape.length);
    input->tail_until = 0;
    input->after_return = false;
    return true;
}

static bool take_character(Input *input, bool overdue, int64_t now, Key *key) {
    Span rest = {input->bytes, input->count};
    const uint32_t code = utf8_take(&rest);
    const bool lone_escape = code == INPUT_ESCAPE && rest.length == 0;
    const bool partial_utf8 = code == UNICODE_REPLACEMENT && input->count < UTF8_MAX_BYTES &&
                              (unsigned char)input->bytes[input->count - 1] >= 0x80;
    if ((lone_escape || partial_utf8) && !overdue)
        return false;
    input->tail_until = lone_escape ? now + SEQUENCE_WAIT : 0;
    consume(input, input->count - rest.length);
    *key = code == '\n' ? INPUT_ENTER : code == '\b' ? INPUT_BACKSPACE : code;
    if (code == '\n' && input->after_return && input->pasting)
        *key = INPUT_NONE; /* a pasted CRLF is one line break */
    input->after_return = code == '\r';
    return true;
}

static bool holds_string_end(const Input *input) {
    for (size_t i = 1; i < input->count; i++)
        if (input->bytes[i] == '\a' ||
            (input->bytes[i] == '\\' && input->bytes[i - 1] == INPUT_ESCAPE))
            return true;
    return false;
}

/* Whether the bytes after a lone Esc look like the rest of a sequence or a string. A person who
 * types `[` after Esc sends it alone, or with a key that no sequence would have there. */
static bool looks_like_tail(const Input *input) {
    const char opener = input->bytes[0];
    const char next = input->bytes[1];
    if (text_is_digit((unsigned char)next) || opener == 'O')
        return true;
    if (opener == '[')
        return (next >= 'A' && next <= 'Z') || next == '<' || next == '?';
    return holds_string_end(input);
}

static bool take(Input *input, int64_t now, Key *key) {
    const bool overdue = now >= input_deadline(input);
    const char first = input->bytes[0];
    *key = INPUT_NONE;
    if (input->skipping != SKIPPING_NOTHING)
        return take_skipped(input, overdue);
    /* An Esc that is followed by another Esc, or by Ctrl-C, is the Esc key. */
    if (first == INPUT_ESCAPE && input->count > 1 && input->bytes[1] != INPUT_ESCAPE &&
        input->bytes[1] != (char)INPUT_CONTROL('c'))
        return take_escape(input, 1, overdue, key);
    if (now < input->tail_until && (escape_opens_sequence(first) || escape_opens_string(first))) {
        if (input->count == 1 && !overdue)
            return false;
        if (input->count > 1 && looks_like_tail(input))
            return take_escape(input, 0, overdue, key);
    }
    return take_character(input, overdue, now, key);
}

Key input_next(Input *input, int64_t now) {
    for (Key key; input->count > 0 && take(input, now, &key);)
        if (key != INPUT_NONE)
            return input->pasting ? key | INPUT_PASTED : key;
    return INPUT_NONE;
}
