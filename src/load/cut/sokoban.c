/* Finds the levels of a Sokoban collection, and their titles. */
#include "load/cut/sokoban.h"

#include "load/cut/sokoban_rows.h"
#include "load/format/grid_errors.h"

#include <inttypes.h>
#include <string.h>

enum { LEAST_ROWS = 3 }; /* fewer cannot wall a player in, so they are a banner */

typedef struct {
    Source lines; /* its margin is the indent that they share */
    Place top;
    Place title_above; /* `file` is NULL if there is none */
    SokobanBoard board;
} Level;

/* Skips to the first line of a board. By the specification, its title is the last line of text
 * before it, if that line stands alone or follows a blank one. */
static bool skip_notes(Source *rest, Place *title) {
    uint32_t last_text_line = 0;
    *title = (Place){0};
    for (;;) {
        source_skip_blank(rest);
        Source ahead = *rest;
        Place line;
        if (!source_next_line(&ahead, &line))
            return false;
        if (sokoban_line_kind(line) >= SOKOBAN_UNWALLED_ROW)
            return true;
        *rest = ahead;
        if (!scan_peek(&line) || scan_sign(&line, "::"))
            continue;
        const bool stands_alone = last_text_line == 0 || last_text_line + 1 < line.line;
        Place after_key = line;
        Word key;
        const bool is_field = scan_word(&after_key, &key) && scan_sign(&after_key, ":");
        *title = stands_alone && !is_field ? line : (Place){0};
        last_text_line = line.line;
    }
}

/* Takes the lines of the board that `rest` starts with. Empty rows count only between others. */
static void take_board(Source *rest, Level *level) {
    level->lines = *rest;
    Source ahead = *rest;
    source_next_line(&ahead, &level->top);
    const Span top = scan_rest(&level->top);
    Span indent = {top.start, strspn(top.start, " \t\f")};
    *rest = ahead;
    Place line;
    for (size_t count = 1; count <= GRID_MAX_SIDE && source_next_line(&ahead, &line); count++) {
        const SokobanLine kind = sokoban_line_kind(line);
        if (kind == SOKOBAN_TEXT)
            break;
        if (kind == SOKOBAN_EMPTY_ROW)
            continue;
        indent = source_shared_indent(indent, scan_rest(&line));
        *rest = ahead;
    }
    level->lines.text.length -= rest->text.length;
    level->lines.margin += indent.length;
    level->top.offset += indent.length;
}

static void add_lines(SokobanBoard *board, Source lines) {
    for (Place line; board->height <= GRID_MAX_SIDE && source_next_line(&lines, &line);)
        sokoban_add_line(board, line);
}

static size_t count_of(const SokobanBoard *board, const char *characters) {
    size_t count = 0;
    for (; *characters; characters++)
        count += board->counts[(uint8_t)*characters];
    return count;
}

static bool next_level(Source *rest, Level *level) {
    while (skip_notes(rest, &level->title_above)) {
        take_board(rest, level);
        level->board = (SokobanBoard){0};
        add_lines(&level->board, level->lines);
        if ((level->board.height >= LEAST_ROWS && count_of(&level->board, "#@+pP") > 0) ||
            level->board.width > GRID_MAX_SIDE)
            return true;
    }
    return false;
}

/* Moves past `key` and its colon. */
static bool scan_field(Place *at, const char *key) {
    return scan_keyword(at, key) && scan_sign(at, ":");
}

static bool names_an_author(Source rest) {
    for (Place line; source_next_line(&rest, &line);)
        if (scan_field(&line, "author"))
            return true;
    return false;
}

/* Our maps use the same glyphs, but only by chance have one '.' for each '$'. Even then, a lone
 * level with nothing in it that ours lack is left to us. */
bool sokoban_detect(const Source *source) {
    if (!span_contains(source->text, '$') && !span_contains(source->text, 'b'))
        return false;
    size_t levels = 0;
    size_t puzzles = 0;
    bool is_foreign = false;
    Source rest = *source;
    for (Level level; next_level(&rest, &level); levels++) {
        const SokobanBoard *board = &level.board;
        size_t cells = 0;
        for (size_t code = 0; code < ASCII_COUNT; code++)
            cells += board->counts[code];
        if (cells > count_of(board, "#pPbB@+$*.-_ ") && puzzles < 2)
            return false;
        puzzles += count_of(board, "@+pP") == 1 && count_of(board, "$b") > 0 &&
                   count_of(board, "$b") == count_of(board, ".+P");
        is_foreign |= count_of(board, "-_*pP") > 0 || cells > level.lines.text.length ||
                      span_contains(level.lines.text, '|');
    }
    return puzzles > levels / 2 && (levels > 1 || is_foreign || names_an_author(*source));
}

/* A `Title:` among the lines that follow a level with no gap comes before the title above it. */
static Place find_title(Source below, const Level *level) {
    for (Place line; source_next_line(&below, &line) && scan_peek(&line);)
        if (scan_field(&line, "title"))
            return line;
    return level->title_above;
}

/* A file with one level may have its title anywhere. */
static Place find_any_text(Source rest) {
    for (Place line; source_next_filled_line(&rest, &line);)
        if (scan_peek(&line) && sokoban_line_kind(line) == SOKOBAN_TEXT)
            return line;
    return (Place){0};
}

bool sokoban_cut(const Source *source, uint32_t level, CutGrid *cut, Report *report) {
    Level chosen = {0};
    Source rest = *source;
    for (Level next; next_level(&rest, &next);) {
        if (next.board.height > GRID_MAX_SIDE || next.board.width > GRID_MAX_SIDE)
            return grid_error_too_large("grid", next.board.width > GRID_MAX_SIDE ? "wide" : "tall",
                                        next.top, report);
        if (++cut->level_count == 1 || cut->level_count == level) {
            chosen = next;
            cut->title = find_title(rest, &next);
        }
    }
    if (cut->level_count == 0) {
        report_error(report, place_of_file(source->name), "there is no Sokoban level in this file");
        return report_fix(report,
                          "a level has # for wall, @ for you, $ for a box and . for a goal");
    }
    if (cut->level_count == 1 && !cut->title.file)
        cut->title = find_any_text(*source);
    if (!ascii_grid_init(&cut->grid, chosen.board.width, chosen.board.height, chosen.top, report))
        return false;
    add_lines(&(SokobanBoard){.grid = &cut->grid}, chosen.lines);
    ascii_grid_finish(&cut->grid);
    const MapSymbol *tab = &cut->grid.symbols[ascii_grid_find(&cut->grid, '\t')];
    return tab->code != '\t' || grid_error_tab(tab->places[0], report);
}

bool sokoban_finish(const AsciiGrid *grid, GlyphGrid *glyphs, Buffer *settings, Report *report) {
    char *cell = memchr(glyphs->cells, '@', glyph_grid_size(glyphs));
    if (!cell) {
        report_error(report, grid->top, "this Sokoban level has no player");
        return report_fix(report, "mark one with @, or with + on a goal");
    }
    const int32_t index = (int32_t)(cell - glyphs->cells);
    const Pos player = {index % glyphs->width, index / glyphs->width};
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (symbol->meaning == '@' && !symbol->is_given && symbol_is_one_of(symbol, "+P")) {
            *cell = '$';
            buffer_printf(settings, "[place]\n@ = %" PRId32 ",%" PRId32 "\n", player.x, player.y);
        }
    }
    return glyph_grid_wall_up_beyond(glyphs, player) || report_no_memory(report);
}
