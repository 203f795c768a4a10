/* Quotes a user's text so that a shell, a spreadsheet or Markdown takes it as text. */
#include "app/console/quote.h"

#include <string.h>

static bool is_plain_word(const char *text) {
    for (const char *at = text; *at; at++)
        if (!text_is_letter((unsigned char)*at) && !text_is_digit((unsigned char)*at) &&
            !strchr("@%+=:,./_-", *at))
            return false;
    return text[0] != '\0' && text[0] != '='; /* which zsh would expand */
}

void quote_shell(Buffer *out, const char *text) {
    if (is_plain_word(text)) {
        buffer_add(out, text);
        return;
    }
    buffer_add_char(out, '\'');
    for (Span rest = span_of(text); rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t code = utf8_take(&rest);
        if (code == '\'') {
            buffer_add(out, "'\\''");
        } else if (code == '\n') {
            /* $(printf) would drop a newline. A shell starts with IFS set to a space, a tab and a
             * newline, so take the last of those. */
            buffer_add(out, "'\"${IFS#??}\"'");
        } else if (text_is_control(code) || code == UNICODE_REPLACEMENT) {
            for (; start < rest.start; start++)
                buffer_printf(out, "'\"$(printf '\\%03o')\"'", (unsigned)(unsigned char)*start);
        } else {
            buffer_add_span(out, span_between(start, rest.start));
        }
    }
    buffer_add_char(out, '\'');
}

/* Puts `escape` before each of the `special` characters. */
static void add_escaped(Buffer *out, const char *text, const char *special, char escape) {
    for (Span rest = span_of(text); rest.length > 0;) {
        const uint32_t code = utf8_take(&rest);
        char bytes[UTF8_MAX_BYTES];
        const size_t length = utf8_encode(text_is_control(code) ? '?' : code, bytes);
        if (strchr(special, bytes[0]))
            buffer_add_char(out, escape);
        buffer_add_span(out, (Span){bytes, length});
    }
}

void quote_csv(Buffer *out, const char *text) {
    const char first = text[strspn(text, " ")];
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";
    buffer_printf(out, "%s%s", quote, first && strchr("=+-@", first) ? "'" : "");
    add_escaped(out, text, "\"", '"');
    buffer_add(out, quote);
}

void quote_csv_take(Buffer *out, Buffer *scratch) {
    quote_csv(out, buffer_text(scratch));
    out->failed |= scratch->failed;
    buffer_clear(scratch);
}

void quote_markdown(Buffer *out, const char *text) {
    add_escaped(out, text, "\\`*_[]<>|&~", '\\');
}

void quote_plain(Buffer *out, const char *text) {
    add_escaped(out, text, "", '\0');
}
