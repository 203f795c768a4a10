/* Writes compact JSON into a Buffer. */
#include "base/json.h"

#include <inttypes.h>
#include <math.h>

static bool needs_no_escape(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

static void add_character(Buffer *out, uint32_t code) {
    if (code == '"' || code == '\\')
        buffer_add_char(out, '\\');
    if (text_is_control(code))
        buffer_printf(out, "\\u%04x", (unsigned)code);
    else
        buffer_add_utf8(out, code);
}

/* Copies each run of plain ASCII in one piece, since most text is nothing else. */
static void add_quoted(Buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (Span rest = span_of(text); rest.length > 0;) {
        size_t plain = 0;
        while (plain < rest.length && needs_no_escape(rest.start[plain]))
            plain++;
        buffer_add_span(out, (Span){rest.start, plain});
        rest = span_skip(rest, plain);
        if (rest.length > 0)
            add_character(out, utf8_take(&rest));
    }
    buffer_add_char(out, '"');
}

/* Writes what comes before a value, and returns the buffer to add the value to. */
static Buffer *begin_value(Json *json, const char *name) {
    if (json->needs_comma)
        buffer_add_char(json->out, ',');
    if (name) {
        add_quoted(json->out, name);
        buffer_add_char(json->out, ':');
    }
    json->needs_comma = true;
    return json->out;
}

void json_open_object(Json *json, const char *name) {
    buffer_add_char(begin_value(json, name), '{');
    json->needs_comma = false;
}

void json_close_object(Json *json) {
    buffer_add_char(json->out, '}');
    json->needs_comma = true;
}

void json_open_array(Json *json, const char *name) {
    buffer_add_char(begin_value(json, name), '[');
    json->needs_comma = false;
}

void json_close_array(Json *json) {
    buffer_add_char(json->out, ']');
    json->needs_comma = true;
}

void json_string(Json *json, const char *name, const char *text) {
    add_quoted(begin_value(json, name), text);
}

void json_take_string(Json *json, const char *name, Buffer *scratch) {
    json_string(json, name, buffer_text(scratch));
    json->out->failed |= scratch->failed;
    buffer_clear(scratch);
}

void json_hash(Json *json, const char *name, uint64_t hash) {
    buffer_printf(begin_value(json, name), "\"%016" PRIx64 "\"", hash);
}

void json_seed(Json *json, uint64_t seed) {
    json_uint(json, "seed", seed);
    buffer_printf(begin_value(json, "seed_text"), "\"%" PRIu64 "\"", seed);
}

void json_int(Json *json, const char *name, int64_t number) {
    Buffer *out = begin_value(json, name);
    if (number < 0)
        buffer_add_char(out, '-');
    buffer_add_number(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void json_uint(Json *json, const char *name, uint64_t number) {
    buffer_add_number(begin_value(json, name), number);
}

void json_double(Json *json, const char *name, double number) {
    if (isfinite(number))
        buffer_printf(begin_value(json, name), "%.10g", number);
    else
        json_null(json, name);
}

void json_bool(Json *json, const char *name, bool value) {
    buffer_add(begin_value(json, name), value ? "true" : "false");
}

void json_null(Json *json, const char *name) {
    buffer_add(begin_value(json, name), "null");
}

void json_array_of(Json *json, const char *name, const Buffer *values) {
    json_open_array(json, name);
    buffer_add_span(json->out, buffer_span(values));
    json->out->failed |= values->failed;
    json_close_array(json);
}

void json_end_line(Json *json) {
    buffer_add_char(json->out, '\n');
    json->needs_comma = false;
}
