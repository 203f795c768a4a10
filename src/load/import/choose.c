/* Decides which dialect a file is in. */
#include "load/import/choose.h"

#include "load/cut/movingai.h"
#include "load/cut/sokoban.h"
#include "load/import/matrix_walls.h"
#include "load/import/our_own.h"

#include <stdlib.h>
#include <string.h>

/* More than the largest grid needs to show itself, in any format. */
enum { SAMPLE_LINES = 4 * GRID_MAX_SIDE, SAMPLE_LINE_BYTES = 64 * GRID_MAX_SIDE };
enum { LEAST_ROWS = 3, LARGE_GRID_CELLS = 1 << 18 };

/* The top of a file, so that one far past the limits is refused as quickly as any. */
static Source sample_of(const Source *source) {
    Source sample = *source;
    Span rest = source->text;
    for (int i = 0; i < SAMPLE_LINES && rest.length > 0; i++) {
        const Span line = span_cut(&rest, '\n');
        if (line.length > SAMPLE_LINE_BYTES) {
            sample.text = span_between(sample.text.start, line.start + SAMPLE_LINE_BYTES);
            return sample;
        }
    }
    sample.text.length -= rest.length;
    return sample;
}

/* Cuts the grid without a word. If that fails, reading will do it again and report why. */
static bool try_cut(ImportFile *file, Reader reader) {
    Report *ignored = calloc(1, sizeof *ignored);
    const bool is_cut = ignored && import_file_cut(file, reader, ignored) && file->cut.grid.cells;
    free(ignored);
    return is_cut;
}

static bool mentions(const Source *source, const char *text) {
    return strstr(source->text.start, text) != NULL;
}

bool choose_refuses_tiled_map(const Source *source, Report *report) {
    const char first = source->text.start[strspn(source->text.start, " \t\n")];
    if (!((first == '<' && mentions(source, "<map") && mentions(source, "tilewidth=") &&
           !mentions(source, "encoding=\"csv\"")) ||
          (first == '{' && mentions(source, "\"tilewidth\""))))
        return false;
    report_error(report, place_of_file(source->name),
                 "this is a Tiled map, which cannot be read as it is; save its layer as CSV");
    report_fix(report, "in Tiled, use File > Export As, choose CSV, and open that file");
    return true;
}

/* Whether what starts like a matrix is a picture: digits with a few letters among them, or walls of
 * one digit with blanks between them. */
static bool is_picture_of_digits(const AsciiGrid *grid) {
    size_t digits = 0;
    size_t marks = 0;
    for (const MapSymbol *symbol = grid->symbols + 1; symbol < symbols_end(grid); symbol++) {
        const bool is_number = symbol->code == 0 || text_is_digit(symbol->code);
        digits += is_number;
        marks += !is_number;
    }
    return grid->height >= LEAST_ROWS && (digits == 0 || !ascii_grid_count(grid, ",;[]{}()|\"'")) &&
           (marks > 0 || (digits == 1 && grid->symbols[BLANK_SYMBOL].count > 0));
}

/* Returns NULL if the file is better read as a picture. The matrix reader can misread one without
 * an error, as it skips rows that start with a letter and takes blanks for separators. */
static const Dialect *choose_matrix(ImportFile *file) {
    const AsciiGrid *grid = &file->cut.grid;
    const bool is_matrix = try_cut(file, READER_MATRIX);
    const int32_t rows = grid->height;
    const bool is_sound = is_matrix && grid->symbols[BLANK_SYMBOL].count == 0;
    const bool is_tiled = is_matrix && !file->options.walls && matrix_is_tiled(grid);
    if (!(is_sound && ascii_grid_size(grid) > LARGE_GRID_CELLS) && try_cut(file, READER_PICTURE) &&
        is_picture_of_digits(grid)) {
        /* One more row of separate cells is only the labels of the columns. */
        const int32_t labels = file->layout.kind != LAYOUT_CHARACTERS ||
                               (grid->symbols[BLANK_SYMBOL].count > 0 && rows >= LEAST_ROWS);
        if (!is_sound || grid->height > rows + labels)
            return NULL;
    }
    return dialect_by_name(is_tiled ? "tiled" : "matrix");
}

/* NetHack's and Crawl's scripts fence a grid in the same way, and so may anyone. */
static const Dialect *choose_script(const ImportFile *file) {
    const AsciiGrid *grid = &file->cut.grid;
    if (file->lines.fence == FENCE_LUA || mentions(&file->source, "MAZE:") ||
        mentions(&file->source, "LEVEL:") || mentions(&file->source, "GEOMETRY:"))
        return dialect_by_name("nethack");
    if (mentions(&file->source, "NAME:") ||
        (symbol_is_one_of(ascii_grid_border_symbol(grid), "xcvb") &&
         ascii_grid_count(grid, "SE") == 0))
        return dialect_by_name("crawl");
    return ascii_grid_count(grid, "-") > 0 && ascii_grid_count(grid, "|") > 0
               ? dialect_by_name("nethack")
               : NULL;
}

static const Dialect *choose_picture_dialect(const ImportFile *file) {
    const Dialect *script = file->lines.fence != FENCE_NONE ? choose_script(file) : NULL;
    for (const Dialect *dialect = DIALECTS; !script && dialect->name; dialect++)
        if (dialect->reader == READER_PICTURE && dialect_fits(dialect, &file->cut.grid))
            return dialect;
    return script;
}

/* The formats that show themselves in the text, before any grid is cut. */
static const Dialect *choose_by_text(ImportFile *file, const Source *sample) {
    if (movingai_detect(sample))
        return dialect_by_name("movingai");
    if (sokoban_detect(sample))
        return dialect_by_name("sokoban");
    return matrix_detect(sample) && !mentions(sample, "ENDMAP") ? choose_matrix(file) : NULL;
}

const Dialect *choose_by_content(ImportFile *file) {
    const Source sample = sample_of(&file->source);
    if (our_own_has_syntax(sample))
        return NULL;
    const Dialect *dialect = choose_by_text(file, &sample);
    if (dialect)
        return dialect;
    if (!try_cut(file, READER_PICTURE))
        return our_own_if_unreadable(file) ? NULL : dialect_by_name("picture");
    /* A matrix with a bad cell in its first rows is not detected, but should have its error. */
    if (file->layout.kind == LAYOUT_SEPARATED && file->cut.grid.height >= LEAST_ROWS &&
        !is_picture_of_digits(&file->cut.grid))
        return dialect_by_name("matrix");
    dialect = choose_picture_dialect(file);
    if (dialect || our_own_with_a_mistake(file))
        return dialect;
    return dialect_by_name("picture");
}

const Dialect *choose_by_extension(ImportFile *file) {
    const Dialect *named = dialect_by_extension(file->source.name);
    if (!named)
        return NULL;
    const Source sample = sample_of(&file->source);
    if (named->reader == READER_SOKOBAN && sokoban_detect(&sample))
        return named;
    const Dialect *seen = choose_by_content(file);
    if (seen != dialect_by_name("picture"))
        return seen ? seen : named;
    /* A guess is better than the extension only if the extension's walls are not there. */
    const AsciiGrid *grid = &file->cut.grid;
    if (!file->is_cut || grid->height < LEAST_ROWS)
        return named;
    if (named->reader == READER_MATRIX)
        return file->layout.kind == LAYOUT_SEPARATED || ascii_grid_count(grid, ",;") == 0 ? seen
                                                                                          : named;
    return dialect_meaning(named, ascii_grid_border_symbol(grid)) == '#' ? named : seen;
}

const Dialect *choose_despite_validity(ImportFile *file, Report *report) {
    if (our_own_has_syntax(sample_of(&file->source)) || !try_cut(file, READER_PICTURE) ||
        !our_own_misreads(file, report))
        return NULL;
    const Dialect *dialect = choose_picture_dialect(file);
    return dialect ? dialect : dialect_by_name("picture");
}

const Dialect *choose_variant(ImportFile *file, const Dialect *first) {
    if (!first[1].name || first[1].help || !try_cut(file, READER_PICTURE))
        return first;
    const AsciiGrid *grid = &file->cut.grid;
    const Dialect *best = first;
    for (const Dialect *variant = first; variant == first || (variant->name && !variant->help);
         variant++) {
        if (dialect_fits(variant, grid))
            return variant;
        if (first->reader == READER_PICTURE &&
            dialect_count_unknown(variant, grid) < dialect_count_unknown(best, grid))
            best = variant;
    }
    return best;
}
