/* Replaces the grid in a map file. */
#include "load/write/splice_grid.h"

#include "load/format/read_grid.h"
#include "load/format/read_map.h"
#include "load/format/shipped.h"
#include "load/text/scan.h"

#include <string.h>

ScenarioBuilder *splice_grid_read(const Source *raw, Report *report) {
    const size_t errors_before = report->errors;
    Buffer storage = {0};
    Source text;
    ScenarioBuilder *builder =
        source_decode(raw, &storage, &text, report) ? builder_new(rulebook_new(), report) : NULL;
    if (builder) {
        read_map(builder, &SHIPPED_MONSTERS[0], LAYER_BUILT_IN);
        builder->forgives_scripts = true;
        read_map(builder, &text, LAYER_MAP);
    }
    buffer_free(&storage);
    if (report->errors == errors_before)
        return builder;
    builder_free(builder);
    return NULL;
}

static Span row_of(const GlyphGrid *glyphs, int32_t y) {
    return (Span){glyph_grid_at(glyphs, (Pos){0, y}), (size_t)glyphs->width};
}

static bool row_is_same(const GlyphGrid *a, const GlyphGrid *b, int32_t y) {
    return a->width == b->width && y < a->height && y < b->height &&
           memcmp(row_of(a, y).start, row_of(b, y).start, (size_t)a->width) == 0;
}

/* The first `columns` characters of a line. A byte-order mark among them takes no column. */
static Span first_columns(Span line, uint32_t columns) {
    Span rest = utf8_skip_mark(line);
    for (; columns > 0 && rest.length > 0; columns--)
        utf8_take(&rest);
    return span_between(line.start, rest.start);
}

/* A line's comment, with the space before it; empty if there is none. */
static Span comment_of(Span line) {
    Place after = {.text = line, .offset = scan_cells((Place){.text = line}).length};
    const Span tail = scan_rest(&after);
    scan_peek(&after);
    return scan_rest(&after).length ? tail : span_of("");
}

static void splice(Span rest, const ScenarioBuilder *old, const GlyphGrid *grid, bool keep_rows,
                   Buffer *out) {
    Span ending = span_of("\n");
    Span indent = span_of("");
    for (uint32_t line = 1; line < old->origin.grid_line; line++) {
        buffer_add_span(out, source_cut_line(&rest, &ending));
        buffer_add_span(out, ending);
    }
    for (int32_t y = 0; y < old->glyphs.height || y < grid->height; y++) {
        Span line = span_of("");
        if (y < old->glyphs.height) {
            Span own_ending;
            line = source_cut_line(&rest, &own_ending);
            ending = own_ending.length ? own_ending : ending;
            indent = first_columns(line, old->origin.grid_column - 1);
        }
        if (keep_rows && row_is_same(&old->glyphs, grid, y)) {
            buffer_add_span(out, line);
        } else {
            if (y < grid->height) {
                buffer_add_span(out, indent);
                buffer_add_span(out, row_of(grid, y));
            }
            buffer_add_span(out, comment_of(line));
        }
        if (y < grid->height || comment_of(line).length > 0)
            buffer_add_span(out, ending);
    }
    buffer_add_span(out, rest);
}

static bool reads_back(const Buffer *text, const GlyphGrid *grid) {
    ScenarioBuilder *builder =
        splice_grid_read(&(Source){.name = "", .text = buffer_span(text)}, &(Report){0});
    const bool same = builder && glyph_grid_equals(&builder->glyphs, grid);
    builder_free(builder);
    return same;
}

bool splice_grid(const Source *raw, const GlyphGrid *grid, Buffer *out, Report *report) {
    Buffer text = {0};
    ScenarioBuilder *old = splice_grid_read(raw, report);
    const bool readable = old && source_to_utf8(raw, &text, report);
    bool done = false;
    /* Rows with spaces for floor can read differently once their neighbours have changed. */
    for (int attempt = 0; readable && !done && attempt < 2; attempt++) {
        buffer_clear(out);
        splice(buffer_span(&text), old, grid, attempt == 0, out);
        done = !out->failed && reads_back(out, grid);
    }
    if (readable && !done) {
        report_error(report, place_of_file(raw->name), "this grid would not read back as drawn");
        report_fix(report, "a row at its edge looks like words; put a wall at the row's start");
    }
    buffer_free(&text);
    builder_free(old);
    return done;
}
