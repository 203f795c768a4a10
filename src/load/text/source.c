/* Turns a file as it was saved into clean UTF-8 lines. */
#include "load/text/source.h"

#include "base/array.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { CHUNK_SIZE = 4096, SNIFF_SIZE = 256, END_OF_FILE_MARK = 0x1A };

static const char LEGACY_ENCODING[] = "WINDOWS-1252";

/* The name that iconv knows the encoding by; NULL for UTF-8. */
static const char *guess_encoding(Span bytes) {
    static const struct {
        const char *mark;
        size_t length;
        const char *name;
    } marks[] = {{"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (bytes.length >= marks[i].length && !memcmp(bytes.start, marks[i].mark, marks[i].length))
            return marks[i].name;

    /* With no mark, UTF-16 shows itself by a zero in every other byte. */
    size_t zeros[2] = {0, 0};
    const size_t sniffed = bytes.length < SNIFF_SIZE ? bytes.length : SNIFF_SIZE;
    for (size_t i = 0; i < sniffed; i++)
        zeros[i % 2] += bytes.start[i] == '\0';
    if (zeros[1] > sniffed / 4 && zeros[0] < zeros[1] / 4 + 1)
        return "UTF-16LE";
    if (zeros[0] > sniffed / 4 && zeros[1] < zeros[0] / 4 + 1)
        return "UTF-16BE";
    return utf8_is_valid(bytes) || span_starts_with(bytes, UTF8_MARK) ? NULL : LEGACY_ENCODING;
}

/* What cannot be converted becomes U+FFFD, so that the reader reports it at the right line and
 * column. */
static bool convert(Span bytes, const char *encoding, Buffer *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    const size_t unit = strstr(encoding, "32") ? 4 : strstr(encoding, "16") ? 2 : 1;
    while (bytes.length > 0) {
        char chunk[CHUNK_SIZE];
        char *from = (char *)bytes.start; /* iconv does not write through it */
        char *to = chunk;
        size_t left = bytes.length;
        size_t room = sizeof chunk;
        const bool bad = iconv(converter, &from, &left, &to, &room) == (size_t)-1 && errno != E2BIG;
        buffer_add_span(out, span_between(chunk, to));
        buffer_add(out, bad ? "\xEF\xBF\xBD" : "");
        bytes = span_skip((Span){from, left}, bad ? unit : 0);
    }
    iconv_close(converter);
    return true;
}

/* If `rest` starts with something that stands for one ASCII byte or none, returns its length. */
static size_t find_substitute(Span rest, const char **plain) {
    static const char *const table[][2] = {
        {"\r\r\n", "\n"},       {"\r\n", "\n"},       {"\r", "\n"},          {"\xC2\x85", "\n"},
        {"\xE2\x80\xA8", "\n"}, {"\xC2\xA0", " "},    {"\xE2\x80\xAF", " "}, {"\xE2\x80\x87", " "},
        {UTF8_MARK, ""},        {"\xE2\x80\x8B", ""},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (rest.start[0] == table[i][0][0] && span_starts_with(rest, table[i][0])) {
            *plain = table[i][1];
            return strlen(table[i][0]);
        }
    }
    return 0;
}

/* Replaces line ends and invisible spaces with their plain forms, in place. */
static void simplify(Buffer *text) {
    size_t kept = 0;
    for (size_t at = 0; at < text->length;) {
        const char byte = text->bytes[at];
        const char *plain = NULL;
        const bool suspect = byte == '\r' || byte == '\xC2' || byte == '\xEF' ||
                             (byte == '\xE2' && text->bytes[at + 1] == '\x80');
        const size_t length =
            suspect ? find_substitute(span_skip(buffer_span(text), at), &plain) : 0;
        if (length == 0)
            text->bytes[kept++] = byte;
        else if (plain[0])
            text->bytes[kept++] = plain[0];
        at += length ? length : 1;
    }
    text->length = kept - (kept > 0 && text->bytes[kept - 1] == END_OF_FILE_MARK);
    text->bytes[text->length] = '\0';
}

static void blank_line(Buffer *text, Span line) {
    memset(text->bytes + (line.start - text->bytes), ' ', line.length);
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n';
}

/* Removes the next line that is not blank, and gives it without its indent. */
static Span cut_filled_line(Span *rest) {
    *rest = span_skip(*rest, strspn(rest->start, " \t\n"));
    return span_cut(rest, '\n');
}

static void blank_backtick_fences(Buffer *text) {
    Span rest = buffer_span(text);
    for (const char *tick; (tick = strchr(rest.start, '`'));) {
        const char *start = tick;
        while (start > rest.start && start[-1] != '\n' && is_blank(start[-1]))
            start--;
        const bool leads = start == rest.start || start[-1] == '\n';
        rest = span_between(tick, span_end(rest));
        const Span line = span_cut(&rest, '\n');
        if (leads && span_starts_with(line, "```"))
            blank_line(text, line);
    }
}

static Span trim_end(Span text) {
    while (text.length > 0 && is_blank(span_end(text)[-1]))
        text.length--;
    return text;
}

/* Three tildes are also a row of water. They count as a Markdown fence only when they are the first
 * and last lines, and the row after the first is not three cells wide. */
static void blank_tilde_fence(Buffer *text) {
    const size_t fence = strlen("~~~");
    Span rest = buffer_span(text);
    const Span first = cut_filled_line(&rest);
    if (!span_starts_with(first, "~~~") || span_starts_with(first, "~~~~"))
        return;
    const Span second = trim_end(cut_filled_line(&rest));
    rest = trim_end(rest);
    const char *start = span_end(rest);
    while (start > rest.start && start[-1] != '\n')
        start--;
    rest = span_between(start, span_end(rest));
    const Span last = span_skip(rest, strspn(start, " \t"));
    if (span_equals(last, "~~~") && second.length != fence) {
        blank_line(text, first);
        blank_line(text, last);
    }
}

static bool to_utf8(const Source *raw, Buffer *out, bool *is_legacy, Report *report) {
    const Place file = place_of_file(raw->name);
    if (raw->text.length > (size_t)SOURCE_MAX_MIB << 20)
        return report_error(report, file, "the file is larger than the limit of %d MiB",
                            SOURCE_MAX_MIB);
    const char *encoding = guess_encoding(raw->text);
    *is_legacy = encoding == LEGACY_ENCODING;
    buffer_clear(out);
    buffer_add_span(out, encoding ? span_of("") : raw->text);
    if (encoding && !convert(raw->text, encoding, out))
        return report_error(report, file, "this system cannot read %s; save it as UTF-8", encoding);
    if (out->failed)
        return report_no_memory(report);
    if (span_contains(buffer_span(out), '\0'))
        return report_error(report, file, "this is a binary file, not text");
    return true;
}

bool source_to_utf8(const Source *raw, Buffer *out, Report *report) {
    return to_utf8(raw, out, &(bool){false}, report);
}

Span source_cut_line(Span *rest, Span *ending) {
    const char *start = rest->start;
    *ending = (Span){span_end(*rest), 0};
    for (; rest->length > 0 && ending->length == 0; *rest = span_skip(*rest, 1)) {
        const char *plain = "";
        const size_t length = find_substitute(*rest, &plain);
        if (rest->start[0] == '\n' || plain[0] == '\n')
            *ending = (Span){rest->start, length ? length : 1};
    }
    *rest = span_between(span_end(*ending), span_end(*rest));
    return span_between(start, ending->start);
}

bool source_decode(const Source *raw, Buffer *storage, Source *decoded, Report *report) {
    bool is_legacy = false;
    if (!to_utf8(raw, storage, &is_legacy, report))
        return false;
    simplify(storage);
    blank_backtick_fences(storage);
    blank_tilde_fence(storage);
    *decoded =
        (Source){.name = raw->name, .text = buffer_span(storage), .is_legacy_encoding = is_legacy};
    return true;
}

bool source_next_line(Source *rest, Place *line) {
    if (rest->text.length == 0)
        return false;
    const Span text = span_cut(&rest->text, '\n');
    *line = (Place){rest->name, ++rest->lines_before, text,
                    rest->margin < text.length ? rest->margin : text.length};
    return true;
}

void source_skip_blank(Source *rest) {
    size_t skipped = 0;
    for (size_t at = 0; at < rest->text.length && is_blank(rest->text.start[at]); at++) {
        if (rest->text.start[at] == '\n') {
            skipped = at + 1;
            rest->lines_before++;
        }
    }
    rest->text = span_skip(rest->text, skipped);
}

bool source_next_filled_line(Source *rest, Place *line) {
    source_skip_blank(rest);
    return source_next_line(rest, line);
}

void source_quote(Span text, Buffer *out) {
    while (text.length > 0) {
        const Span line = span_cut(&text, '\n');
        buffer_add(out, line.length > 0 ? SOURCE_QUOTE_MARK " " : SOURCE_QUOTE_MARK);
        buffer_add_span(out, line);
        buffer_add_char(out, '\n');
    }
}

void source_unquote(Span lines, Buffer *out) {
    while (lines.length > 0) {
        const Span line = span_cut(&lines, '\n');
        if (!span_starts_with(line, SOURCE_QUOTE_MARK))
            continue;
        buffer_add_span(out, span_skip(line, strlen(SOURCE_QUOTE_MARK " ")));
        buffer_add_char(out, '\n');
    }
}

Span source_shared_indent(Span indent, Span row) {
    size_t shared = 0;
    while (shared < indent.length && shared < row.length &&
           row.start[shared] == indent.start[shared])
        shared++;
    /* Do not stop in the middle of a full-width space. */
    while (shared > 0 && shared < indent.length && ((uint8_t)indent.start[shared] & 0xC0) == 0x80)
        shared--;
    return (Span){indent.start, shared};
}
