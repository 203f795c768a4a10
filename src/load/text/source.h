/* Turns a file as it was saved into clean UTF-8 lines. */
#ifndef OWLBEAST_LOAD_TEXT_SOURCE_H
#define OWLBEAST_LOAD_TEXT_SOURCE_H

#include "base/buffer.h"
#include "base/report.h"

enum { SOURCE_MAX_MIB = 64 };

#define SOURCE_QUOTE_MARK ";>"

/* Borrowed text, and the name that messages call it by. */
typedef struct {
    const char *name;
    Span text;
    uint32_t lines_before;   /* when the text is a part of a larger file */
    size_t margin;           /* bytes to skip at the start of each line */
    bool is_legacy_encoding; /* it was not Unicode, and was decoded as Windows-1252 */
} Source;

/* Reads UTF-8, UTF-16, UTF-32 or Windows-1252 with any line ends. The result has no byte-order
 * mark, ends each line with LF alone, has plain spaces for non-breaking ones, and has a blank line
 * for each line of a Markdown fence. It lives in `storage`. */
bool source_decode(const Source *raw, Buffer *storage, Source *decoded, Report *report);

/* Converts the encoding as source_decode does, and changes nothing else. */
bool source_to_utf8(const Source *raw, Buffer *out, Report *report);
/* Removes a line from such text, and says how it ended. Lines are counted as source_decode does. */
Span source_cut_line(Span *rest, Span *ending);

/* Moves the next line of `rest`, a copy of a Source, into `line`. False at the end. */
bool source_next_line(Source *rest, Place *line);
/* Skips lines of nothing but spaces and tabs, far faster than reading each would. */
void source_skip_blank(Source *rest);
/* Skips blank lines, and then reads the next line. */
bool source_next_filled_line(Source *rest, Place *line);
/* Adds each line of a text as a comment that starts with SOURCE_QUOTE_MARK, so that a map or a
 * rules file can carry the text and yet not be changed by it. */
void source_quote(Span text, Buffer *out);
/* Adds the text that such lines carry, and passes over all other lines. */
void source_unquote(Span lines, Buffer *out);
/* Narrows `indent`, the leading blanks of a grid's first row, to the part that `row` also has. */
Span source_shared_indent(Span indent, Span row);

#endif
