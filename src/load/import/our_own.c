/* Tells a map in our own format from someone else's picture. A file named .map gets the benefit of
 * the doubt. */
#include "load/import/our_own.h"

#include "load/cut/find_fenced.h"
#include "load/cut/usual_symbols.h"
#include "load/format/setting.h"
#include "load/format/shipped.h"
#include "load/import/guess.h"
#include "load/text/scan.h"

#include <string.h>

enum { LEAST_ROWS = 3, LEAST_BORDER = 10, LEAST_FLOOR = 4, LEAST_REPEATS = 3 };

/* `map = [[0, 1], ...` is neither a heading nor a setting, and nor is `S = start`. */
static bool is_our_syntax(Place at) {
    const bool heading = scan_sign(&at, "[");
    Word word;
    if (!scan_word(&at, &word))
        return false;
    if (heading)
        return strcmp(word.text, "map") == 0 || strcmp(word.text, "player") == 0 ||
               strcmp(word.text, "monster") == 0 || strcmp(word.text, "place") == 0;
    return word.text[1] && scan_sign(&at, "=") && setting_is_near(word.text) &&
           !span_contains(scan_rest(&at), '[');
}

bool our_own_has_syntax(Source source) {
    bool has_syntax = false;
    for (Place line; source_next_line(&source, &line);) {
        if (line.text.length == 0)
            continue;
        if (fence_opened_by(line) == FENCE_LUA)
            return false; /* a script's assignments are not our settings */
        has_syntax = has_syntax || is_our_syntax(line);
    }
    return has_syntax;
}

static bool is_named_as_ours(const ImportFile *file) {
    const char *extension = strrchr(text_file_name(file->source.name), '.');
    return !file->options.ignores_name && extension && text_same_ignoring_case(extension, ".map");
}

bool our_own_if_unreadable(const ImportFile *file) {
    const Source *source = &file->source;
    return is_named_as_ours(file) || span_contains(source->text, '@') ||
           strstr(source->text.start, "##") ||
           !source->text.start[strspn(source->text.start, " \t\n")];
}

/* Whether one symbol goes all round the grid, but for a few gaps. */
static bool has_solid_border(const AsciiGrid *grid) {
    const MapSymbol *border = ascii_grid_border_symbol(grid);
    const size_t gaps = grid->border - border->on_border;
    return grid->height >= LEAST_ROWS && border->on_border >= LEAST_BORDER &&
           border->on_border >= 2 * (size_t)grid->height - 2 &&
           (gaps <= 2 || 8 * gaps <= grid->border);
}

/* A map of ours may be ringed by water, grass or spikes, but not by doors, gems or monsters. */
static bool has_foreign_border(const AsciiGrid *grid) {
    return has_solid_border(grid) && !symbol_is_one_of(ascii_grid_border_symbol(grid), "#.~\"^") &&
           ascii_grid_border_symbol(grid)->count < ascii_grid_size(grid);
}

/* Whether the floor is drawn with a letter or some sign that is not ours. */
static bool has_foreign_floor(const AsciiGrid *grid) {
    const size_t open = ascii_grid_size(grid) - ascii_grid_count(grid, "# ");
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if ((text_is_letter(symbol->code) || !guess_is_our_glyph(symbol)) &&
            symbol->count >= LEAST_FLOOR && 2 * symbol->count > open &&
            symbol->count > ascii_grid_count(grid, " ") && ascii_grid_count(grid, ".") == 0)
            return grid->height >= LEAST_ROWS;
    return false;
}

static bool has_foreign_layout(const ImportFile *file) {
    const AsciiGrid *grid = &file->cut.grid;
    return file->layout.kind != LAYOUT_CHARACTERS && grid->height >= LEAST_ROWS &&
           (has_solid_border(grid) || file->layout.kind == LAYOUT_SEPARATED ||
            (file->layout.kind == LAYOUT_SPACED && grid->symbols[BLANK_SYMBOL].count == 0));
}

bool our_own_with_a_mistake(const ImportFile *file) {
    const AsciiGrid *grid = &file->cut.grid;
    const GridLines *lines = &file->lines;
    if (lines->has_frame || lines->fence != FENCE_NONE || has_foreign_border(grid) ||
        has_foreign_floor(grid) || has_foreign_layout(file))
        return false;
    const MapSymbol *stranger = NULL;
    size_t strangers = 0;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (!guess_is_our_glyph(symbol)) {
            stranger = symbol;
            strangers++;
        }
    }
    const bool has_player = ascii_grid_count(grid, "@") > 0;
    const bool has_furniture = ascii_grid_count(grid, "~+\"^>$!" FIRST_BUILT_INS) > 0;
    const bool has_start = !has_player && ascii_grid_count(grid, USUAL_STARTS) == 1;
    if (grid->height < 2)
        return true;
    if (is_named_as_ours(file))
        return has_player || has_furniture || !has_start || strangers < 2;
    if (strangers == 0)
        return lines->broken_row.file ||
               (has_player && lines->level_count == 1 && !lines->has_extras);
    if (strangers > 1 || (stranger->count >= LEAST_REPEATS && ascii_grid_count(grid, "#") == 0))
        return false;
    if (has_player)
        return has_furniture || stranger->count > 1 || !symbol_is_one_of(stranger, "EFG");
    /* An `s` is a sheep, unless it and a letter for the exit are all that there is. */
    if (has_start && (usual_is_start(stranger->code) ||
                      (symbol_is_one_of(stranger, "EFGfg") &&
                       ascii_grid_count(grid, "#. s") + 1 == ascii_grid_size(grid))))
        return false;
    return !guess_has_lone_s_and_e(grid) && lines->level_count == 1 &&
           ascii_grid_count(grid, "#") > 0 && (has_furniture || stranger->count < LEAST_REPEATS);
}

/* Whether `play` could put the player in the blank space outside the walls. */
static bool has_large_outside(ImportFile *file) {
    AsciiGrid *grid = &file->cut.grid;
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        symbol->meaning = (char)(symbol->code == ' ' ? '.' : symbol->code);
    const bool found = outside_mark(grid, OUTSIDE_IS_ROCK_IF_LARGE) != NULL;
    file->is_cut = false; /* the symbols have been changed */
    return found;
}

/* Blank floor, a player, and a `.` for each `$`, as if they were goals and boxes. */
static bool could_be_sokoban(const AsciiGrid *grid) {
    const size_t boxes = ascii_grid_count(grid, "$");
    return has_solid_border(grid) && boxes > 0 && ascii_grid_count(grid, ".") == boxes &&
           ascii_grid_count(grid, " ") > boxes && ascii_grid_count(grid, "@") == 1 &&
           ascii_grid_count(grid, "#@$. ") == ascii_grid_size(grid);
}

bool our_own_misreads(ImportFile *file, Report *report) {
    const AsciiGrid *grid = &file->cut.grid;
    if (has_foreign_border(grid) || has_foreign_layout(file) ||
        (has_foreign_floor(grid) && has_solid_border(grid)))
        return true;
    if (could_be_sokoban(grid))
        report_warning(report, grid->top,
                       "'$' was taken for a gem and '.' for floor; if they are boxes and goals, "
                       "use --from sokoban");
    if (guess_has_lone_s_and_e(grid)) {
        if (!is_named_as_ours(file))
            return true;
        if (file->given.count == 0)
            report_warning(
                report, grid->symbols[ascii_grid_find(grid, 's')].places[0],
                "'s' and 'e' were taken for a sheep and an evader; for the start and the "
                "exit, use --legend 's=player e=exit'");
    }
    return file->layout.kind == LAYOUT_CHARACTERS && has_large_outside(file);
}
