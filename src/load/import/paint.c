/* Gives each symbol its meaning: first from --legend, then from the dialect, and last by a guess.
 */
#include "load/import/paint.h"

#include "load/format/grid_errors.h"
#include "load/import/guess.h"

#include <string.h>

void paint_apply_legend(AsciiGrid *grid, const Legend *given) {
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        symbol->meaning = legend_meaning(given, symbol->text);
        symbol->is_given = symbol->meaning != MEANING_NONE;
    }
}

static void apply_dialect(AsciiGrid *grid, const Dialect *dialect) {
    const bool player_is_given = ascii_grid_is_given(grid, '@');
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (symbol->meaning != MEANING_NONE)
            continue;
        symbol->meaning = dialect_meaning(dialect, symbol);
        if (symbol->meaning == '@' && player_is_given)
            symbol->meaning = '.';
        if (symbol->meaning == MEANING_NONE && dialect->unknown == UNKNOWN_IS_WALL)
            symbol->meaning = '#';
    }
}

/* A symbol that the dialect does not know is an error if the format has a specification, or if it
 * makes up the border, since the file is then in some other format. */
static bool refuse_unknown(const AsciiGrid *grid, const Dialect *dialect, Report *report) {
    const MapSymbol *border = ascii_grid_border_symbol(grid);
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (symbol->meaning != MEANING_NONE || symbol->count == 0 ||
            (dialect->unknown != UNKNOWN_IS_ERROR && (symbol != border || symbol->count == 1)))
            continue;
        report_error(report, symbol->places[0], "unknown glyph '%s' in %s", symbol->text,
                     dialect->noun);
        return report_fix(report,
                          "say what it means, as in --legend '%s=%s', or try --from picture",
                          legend_symbol_name(symbol->text), symbol == border ? "wall" : "floor");
    }
    return true;
}

bool paint_decide(AsciiGrid *grid, const Dialect *dialect, const Legend *given, Report *report) {
    apply_dialect(grid, dialect);
    if (dialect->adjust && !dialect->adjust(grid, report))
        return false;
    if (dialect->unknown == UNKNOWN_IS_GUESSED ? !guess_terrain(grid, report)
                                               : !refuse_unknown(grid, dialect, report))
        return false;
    if (dialect->unknown == UNKNOWN_IS_GUESSED || dialect->unknown == UNKNOWN_IS_MARK)
        guess_marks(grid, report);
    guess_leftovers(grid, report);
    MapSymbol *outside = outside_mark(grid, dialect->outside);
    if (outside && legend_meaning(given, OUTSIDE_SYMBOL) != MEANING_NONE) {
        outside->meaning = legend_meaning(given, OUTSIDE_SYMBOL);
    } else if (outside && grid->symbols[BLANK_SYMBOL].count == 0) {
        /* Every blank is outside, so the legend can simply say that blank is wall. */
        text_copy(outside->text, sizeof outside->text, span_of(" "));
    }
    return true;
}

static bool is_before(Place a, Place b) {
    return a.line < b.line || (a.line == b.line && a.offset < b.offset);
}

/* Finds the places of the first two cells that mean the player, and returns how many it found. */
static size_t find_starts(const AsciiGrid *grid, Place starts[2], bool *is_given) {
    size_t count = 0;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        for (size_t i = 0; symbol->meaning == '@' && i < symbol->count && i < 2; i++) {
            *is_given |= symbol->is_given;
            const Place place = symbol->places[i];
            if (count > 0 && is_before(place, starts[0])) {
                starts[1] = starts[0];
                starts[0] = place;
            } else if (count < 2 || is_before(place, starts[1])) {
                starts[count > 0] = place;
            }
            count += count < 2;
        }
    }
    return count;
}

static bool check_starts(const AsciiGrid *grid, const Dialect *dialect, Report *report) {
    Place starts[2] = {0};
    bool is_given = false;
    if (find_starts(grid, starts, &is_given) < 2)
        return true;
    if (dialect->many_starts || dialect->unknown == UNKNOWN_IS_GUESSED || is_given) {
        report_warning(report, starts[1],
                       "there is more than one start; the first is the player, and the rest were "
                       "taken for floor");
        return true;
    }
    grid_error_second(dialect->unknown == UNKNOWN_IS_MARK ? "start" : "player", starts[0].line,
                      starts[1], report);
    return report_fix(report, "remove one, or say which symbol is the player with --legend");
}

bool paint_glyphs(AsciiGrid *grid, const Dialect *dialect, GlyphGrid *glyphs, Report *report) {
    if (!check_starts(grid, dialect, report))
        return false;
    char meanings[LEGEND_CAPACITY];
    for (size_t i = 0; i < LEGEND_CAPACITY; i++)
        meanings[i] = grid->symbols[i].meaning;
    *glyphs = (GlyphGrid){grid->width, grid->height, (char *)grid->cells};
    grid->cells = NULL;
    char *const end = glyphs->cells + glyph_grid_size(glyphs);
    for (char *cell = glyphs->cells; cell < end; cell++)
        *cell = meanings[(uint8_t)*cell];
    char *player = memchr(glyphs->cells, '@', glyph_grid_size(glyphs));
    while (player && (player = memchr(player + 1, '@', (size_t)(end - player - 1))))
        *player = '.';
    return true;
}

void paint_list_legend(const AsciiGrid *grid, Legend *legend) {
    for (int pass = 0; pass < 3; pass++) {
        for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
            const int rank = symbol->meaning == '#' ? 0 : symbol->meaning == '.' ? 1 : 2;
            LegendEntry *entry = rank == pass && symbol->count > 0 && symbol->text[0]
                                     ? legend_set(legend, symbol->text, symbol->meaning)
                                     : NULL;
            if (entry) {
                entry->count = (uint32_t)symbol->count;
                entry->first = symbol->first;
            }
        }
    }
}
