/* The table of other people's formats. */
#include "load/import/import.h"

#include "base/array.h"
#include "load/format/scan.h"
#include "load/format/setting.h"

#include <string.h>

/* More than the largest grid needs to show itself, in any format. */
enum { SAMPLE_LINES = 4 * GRID_MAX_SIDE, SAMPLE_LINE_BYTES = 64 * GRID_MAX_SIDE };

const Importer *const IMPORTERS[] = {
    &IMPORT_MOVINGAI, &IMPORT_PACMAN, &IMPORT_SOKOBAN, &IMPORT_MAZE, &IMPORT_MATRIX, NULL,
};

const Importer *import_by_name(const char *name) {
    const Importer *const *row = IMPORTERS;
    while (*row && !text_same_ignoring_case(name, (*row)->name))
        row++;
    return *row;
}

static const Importer *find_extension(const char *path) {
    const char *extension = strrchr(text_file_name(path), '.');
    for (const Importer *const *row = IMPORTERS; extension && *row; row++)
        for (size_t i = 0; i < COUNT_OF((*row)->extensions); i++)
            if ((*row)->extensions[i] && text_same_ignoring_case(extension, (*row)->extensions[i]))
                return *row;
    return NULL;
}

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

const Importer *import_by_extension(const Source *source) {
    const Importer *named = find_extension(source->name);
    if (!named)
        return NULL;
    const Source sample = sample_of(source);
    if (named->detect(&sample))
        return named;
    const Importer *seen = import_by_content(source);
    return seen ? seen : named;
}

/* A section heading or a setting, which no other format has. `map = [[0, 1], ...` is neither. */
static bool is_our_syntax(Place at) {
    const bool heading = scan_sign(&at, "[");
    Word word;
    if (!scan_word(&at, &word))
        return false;
    if (heading)
        return strcmp(word.text, "map") == 0 || strcmp(word.text, "player") == 0 ||
               strcmp(word.text, "monster") == 0 || strcmp(word.text, "place") == 0;
    return scan_sign(&at, "=") && setting_is_near(word.text) && !span_contains(scan_rest(&at), '[');
}

static bool has_our_syntax(Source rest) {
    for (Place line; source_next_line(&rest, &line);)
        if (line.text.length > 0 && is_our_syntax(line))
            return true;
    return false;
}

const Importer *import_by_content(const Source *source) {
    const Source sample = sample_of(source);
    if (has_our_syntax(sample))
        return NULL;
    const Importer *const *row = IMPORTERS;
    while (*row && !(*row)->detect(&sample))
        row++;
    return *row;
}

bool import_take_title(Imported *out, Place line) {
    while (scan_peek(&line) == '#')
        scan_next(&line);
    Place after_key = line;
    if (scan_keyword(&after_key, "title") && scan_sign(&after_key, ":"))
        line = after_key;
    if (!scan_peek(&line))
        return false;
    text_copy(out->title, sizeof out->title, scan_rest(&line));
    return true;
}
