/* Reads the lines of a Sokoban board. */
#include "load/cut/sokoban_rows.h"

#include "load/cut/usual_symbols.h"

#include <string.h>

enum { MOST_NESTING = 8, MOST_RUN = 10 * GRID_MAX_SIDE, PROSE_SAMPLE = 256 };

/* Whether every count is followed by something to repeat, and the brackets match. */
static bool is_well_formed(Span text) {
    size_t depth = 0;
    uint32_t before = ' ';
    for (uint32_t code; text.length > 0; before = code) {
        code = scan_take(&text);
        if (!code_is_one_of(code, "#pPbB@+$*.-_ 0123456789()|") ||
            (code == '(' && ++depth > MOST_NESTING) || (code == '0' && !text_is_digit(before)) ||
            (code == ')' && (depth-- == 0 || before == '(' || text_is_digit(before))))
            return false;
    }
    return depth == 0 && !text_is_digit(before);
}

/* This is generous, so that a row with a typo in it is reported and not skipped as a note. */
static bool looks_like_a_row(Span text) {
    const bool is_walled = text.length > 1 && text.start[0] == '#' && span_end(text)[-1] == '#';
    size_t drawn = 0;
    size_t written = 0;
    bool has_wall = false;
    while (text.length > 0 && (!has_wall || drawn + written < PROSE_SAMPLE)) {
        const uint32_t code = scan_take(&text);
        has_wall |= code == '#';
        drawn += code_is_one_of(code, "#@+$*.-_");
        written += text_is_letter(code) || text_is_digit(code) || code >= ASCII_COUNT;
    }
    return has_wall && (written == 0 || written < drawn || is_walled);
}

SokobanLine sokoban_line_kind(Place line) {
    if (!scan_peek(&line))
        return SOKOBAN_TEXT;
    const Span text = scan_cells(line);
    if (looks_like_a_row(text))
        return SOKOBAN_ROW;
    uint32_t first = 0;
    uint32_t last = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (code_is_one_of((uint8_t)text.start[i], "-_ 0123456789()|"))
            continue;
        last = (uint8_t)text.start[i];
        first = first ? first : last;
    }
    if (!is_well_formed(text))
        return SOKOBAN_TEXT;
    if (!first)
        return SOKOBAN_EMPTY_ROW;
    if (!code_is_one_of(first, "#*B") || !code_is_one_of(last, "#*B"))
        return SOKOBAN_TEXT;
    return span_contains(text, '#') ? SOKOBAN_ROW : SOKOBAN_UNWALLED_ROW;
}

static bool is_too_large(const SokobanBoard *board) {
    return board->width > GRID_MAX_SIDE || board->height > GRID_MAX_SIDE;
}

static inline void add_cell(SokobanBoard *board, uint32_t code, const Place *place) {
    board->counts[code < ASCII_COUNT ? code : 0]++;
    if (board->grid && board->grid->symbol_count < MOST_SYMBOLS)
        ascii_grid_put(board->grid, (Pos){(int32_t)board->x, (int32_t)board->height},
                       code == ' ' ? BLANK_SYMBOL : ascii_grid_character(board->grid, code), place);
    board->x++;
    board->width = board->x > board->width ? board->x : board->width;
}

static void end_row(SokobanBoard *board) {
    board->height++;
    board->x = 0;
}

/* Adds the cells from the start of `rest` to its end, or to the `)` that closes the current group.
 * Returns what follows. */
static Span add_group(SokobanBoard *board, Span rest, Place *place) {
    size_t run = 0;
    while (rest.length > 0 && !is_too_large(board)) {
        place->offset = (size_t)(rest.start - place->text.start);
        const uint32_t code = scan_take(&rest);
        if (code == ')')
            break;
        if (text_is_digit(code)) {
            run = run < MOST_RUN ? 10 * run + (code - '0') : run;
            continue;
        }
        const Span group = rest;
        for (run += run == 0; run > 0 && !is_too_large(board); run--) {
            if (code == '(')
                rest = add_group(board, group, place);
            else if (code == '|')
                end_row(board);
            else
                add_cell(board, code, place);
        }
    }
    return rest;
}

void sokoban_add_line(SokobanBoard *board, Place line) {
    Span text = scan_cells(line);
    const bool is_encoded = strcspn(text.start, "123456789(|\n") < text.length;
    if (is_encoded && is_well_formed(text)) {
        add_group(board, text, &line);
        if (span_end(text)[-1] == '|')
            return;
    } else {
        while (text.length > 0 && !is_too_large(board)) {
            line.offset = (size_t)(text.start - line.text.start);
            add_cell(board, scan_take(&text), &line);
        }
    }
    end_row(board);
}
