/* Gives a meaning to the symbols that are neither wall nor floor. */
#include "load/cut/usual_symbols.h"
#include "load/format/shipped.h"
#include "load/import/guess.h"
#include "world/scenario.h"

/* A letter that fills more than one in so many open cells is scenery, and not a monster. */
enum { OPEN_CELLS_PER_MONSTER = 6, FEW_MONSTERS = 4, MOST_LISTED = 12 };

/* Marks that are tried after the usual ones, and only as a doubtful guess. */
static const char RARE_STARTS[] = "aDIM2";
static const char RARE_EXITS[] = "gXxTZDbzO3";

bool guess_is_our_glyph(const MapSymbol *symbol) {
    return glyph_is_scenery(symbol->code) || symbol_is_one_of(symbol, " @" FIRST_BUILT_INS);
}

static bool has_only_our_glyphs(const AsciiGrid *grid) {
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol->count > 0 && symbol->code != 0 && !guess_is_our_glyph(symbol))
            return false;
    return true;
}

bool guess_has_lone_s_and_e(const AsciiGrid *grid) {
    size_t marks = 0;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol_is_undecided(symbol) && symbol_is_one_of(symbol, "@>" FIRST_BUILT_INS))
            marks += symbol->count;
    return marks == 2 && ascii_grid_count(grid, "s") == 1 && ascii_grid_count(grid, "e") == 1;
}

/* The first of these characters that is undecided and on at most `most` cells, or NULL. */
static MapSymbol *find_mark(AsciiGrid *grid, const char *characters, uint32_t most) {
    for (Span rest = span_of(characters); rest.length > 0;) {
        const uint32_t code = utf8_take(&rest);
        for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
            if (symbol->code == code && symbol_is_undecided(symbol) && symbol->count <= most)
                return symbol;
    }
    return NULL;
}

static bool is_lone(const MapSymbol *symbol) {
    return symbol_is_undecided(symbol) && symbol->count == 1 && !glyph_is_scenery(symbol->code);
}

/* The first lone mark in reading order, if there are exactly `wanted` of them; or else NULL. */
static MapSymbol *find_lone(AsciiGrid *grid, size_t wanted, bool on_border) {
    MapSymbol *first = NULL;
    size_t count = 0;
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (!is_lone(symbol) || (on_border && !symbol->on_border))
            continue;
        first = count++ ? first : symbol;
    }
    return count == wanted ? first : NULL;
}

/* Gives a meaning to a mark, unless that is NULL or another symbol has the meaning already. Returns
 * the mark if it did. */
static MapSymbol *assign(AsciiGrid *grid, MapSymbol *mark, char meaning) {
    if (!mark || ascii_grid_means(grid, meaning))
        return NULL;
    mark->meaning = meaning;
    return mark;
}

static void choose_monsters(AsciiGrid *grid) {
    size_t open = 0;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        open += symbol->meaning != '#' ? symbol->count : 0;
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol_is_undecided(symbol) && symbol_is_one_of(symbol, FIRST_BUILT_INS) &&
            (symbol->count <= FEW_MONSTERS || symbol->count * OPEN_CELLS_PER_MONSTER <= open))
            symbol->meaning = (char)symbol->code;
}

static void warn_of_mark(const MapSymbol *mark, const char *role, Report *report) {
    if (mark)
        report_warning(report, mark->places[0],
                       "'%s' was taken for the %s; if it is not, use --legend '%s=floor' or give "
                       "it another meaning",
                       mark->text, role, mark->text);
}

/* With no usual start, it tries the rarer letters, and then any lone marks at all. It takes a mark
 * only if that leaves just one for the exit. */
static const MapSymbol *choose_doubtful_start(AsciiGrid *grid) {
    const size_t wanted = 2 - (size_t)ascii_grid_means(grid, '>');
    MapSymbol *start = find_mark(grid, USUAL_STARTS, FEW_MONSTERS);
    if (!start && find_lone(grid, wanted, false)) {
        start = find_mark(grid, RARE_STARTS, 1);
        for (MapSymbol *mark = grid->symbols; !start && mark < symbols_end(grid); mark++)
            if (is_lone(mark) && (wanted == 1 || mark != find_mark(grid, RARE_EXITS, 1)))
                start = mark;
    }
    return assign(grid, start ? start : find_lone(grid, wanted, true), '@');
}

/* A start that is called the player suggests a game, where a lone letter is more likely a monster
 * than an exit. One on the border is a way out all the same. */
static const MapSymbol *choose_doubtful_exit(AsciiGrid *grid) {
    bool is_a_game = false;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        is_a_game |= symbol->meaning == '@' && symbol_is_one_of(symbol, "@Pp");
    MapSymbol *exit = find_lone(grid, 1, true);
    if (!exit)
        exit = find_mark(grid, is_a_game ? "X" : RARE_EXITS, 1);
    if (!exit && !is_a_game)
        exit = find_lone(grid, 1, false);
    return ascii_grid_means(grid, '@') ? assign(grid, exit, '>') : NULL;
}

/* `A` is the start only if there is no likelier one. Beside `D` or `M` and no exit, it is where the
 * walk arrives. */
static void choose_arrival(AsciiGrid *grid, Report *report) {
    if (!find_lone(grid, 2, false) || !find_mark(grid, "A", 1) || ascii_grid_means(grid, '>'))
        return;
    const MapSymbol *start = assign(grid, find_mark(grid, "DM", 1), '@');
    warn_of_mark(start, "start", report);
    if (start)
        assign(grid, find_mark(grid, "A", 1), '>');
}

/* A lone `^` on a field with no border and no other marks is someone facing north. */
static void choose_arrow_start(AsciiGrid *grid, Report *report) {
    size_t undecided = 0;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        undecided += symbol_is_undecided(symbol);
    if (undecided == 1 && ascii_grid_border_symbol(grid)->meaning != '#')
        warn_of_mark(assign(grid, find_mark(grid, "^v<", 1), '@'), "start", report);
}

void guess_marks(AsciiGrid *grid, Report *report) {
    const bool is_ours = has_only_our_glyphs(grid) && ascii_grid_count(grid, "#") > 0;
    const MapSymbol *lone_s = guess_has_lone_s_and_e(grid) ? find_mark(grid, "s", 1) : NULL;
    if (is_ours && lone_s)
        report_warning(report, lone_s->places[0],
                       "'s' and 'e' were taken for the start and the exit; for a sheep and an "
                       "evader, use --from owlbeast");
    else if (is_ours || ascii_grid_count(grid, "@") == 1)
        choose_monsters(grid);
    choose_arrival(grid, report);
    assign(grid, find_mark(grid, USUAL_STARTS, 1), '@');
    assign(grid, find_mark(grid, ">", UINT32_MAX), '>');
    assign(grid, find_mark(grid, USUAL_EXITS, 1), '>');
    assign(grid, find_mark(grid, "EF" USUAL_EXIT_PICTURES, FEW_MONSTERS), '>');
    choose_arrow_start(grid, report);
    const MapSymbol *start = choose_doubtful_start(grid);
    warn_of_mark(start && start->count == 1 ? start : NULL, "start", report);
    warn_of_mark(choose_doubtful_exit(grid), "exit", report);
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol_is_undecided(symbol) && glyph_is_scenery(symbol->code))
            symbol->meaning = (char)symbol->code;
}

/* A lone mark with wall on every side is a slip in the wall. */
static bool is_walled_in(const AsciiGrid *grid, const MapSymbol *symbol) {
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Pos next = pos_step(symbol->first, direction);
        if (direction != DIR_STAY && !direction_is_diagonal(direction) &&
            ascii_grid_contains(grid, next) && ascii_grid_at(grid, next)->meaning != '#')
            return false;
    }
    return symbol->count == 1;
}

void guess_leftovers(AsciiGrid *grid, Report *report) {
    Buffer list = {0};
    const MapSymbol *first = NULL;
    size_t count = 0;
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (!symbol_is_undecided(symbol))
            continue;
        symbol->is_left_over = true;
        symbol->meaning = is_walled_in(grid, symbol) ? '#' : '.';
        if (symbol->meaning == '#') {
            report_warning(report, symbol->places[0],
                           "'%s' is walled in and means nothing known, so it was taken for wall",
                           symbol->text);
            continue;
        }
        first = first ? first : symbol;
        if (++count <= MOST_LISTED)
            buffer_printf(&list, "%s'%s'", count > 1 ? ", " : "", symbol->text);
    }
    if (count > MOST_LISTED)
        buffer_printf(&list, " and %zu more", count - MOST_LISTED);
    if (first)
        report_warning(report, first->places[0],
                       "%s %s nothing known, and %s taken for floor; to change that, use --legend, "
                       "as in --legend '%s=wall'",
                       buffer_text(&list), count == 1 ? "means" : "mean",
                       count == 1 ? "was" : "were", first->text);
    buffer_free(&list);
}
