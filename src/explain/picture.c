/* Lays out the 3x3 picture of the cells round an actor. */
#include "explain/picture.h"

#include "base/int.h"
#include "rules/movement/score.h"

enum { SIDE = 3, CENTRED_WIDTH = 12, LEAST_SCORE_WIDTH = 9 };

static const char *const COST_NOTES[] = {
    [COSTS_EQUAL] = "Any legal step will do.",
    [COSTS_RANK] = "Takes its first legal choice.",
    [COSTS_ROUTE] = "Steps left from each cell; ^ counts spikes.",
    [COSTS_ID] = "Hits the enemy with the lowest id.",
    [COSTS_AGE] = "The age of the scent on each cell, in turns.",
    [COSTS_RISK] = "Risk: 0 is the best ground in reach, and a step from it adds 10.",
    [COSTS_LEAST] = "Each cell's score; the least wins.",
    [COSTS_MOST] = "Each cell's score; the most wins.",
};

bool picture_is_useful(const Decision *decision) {
    const ActionSpec *action = decision->action;
    return action->unit != COSTS_NOTHING &&
           !(action->unit == COSTS_RANK && action->argument == ARGUMENT_PATTERN);
}

/* Each cell is centred in its column, and never touches the one before. */
static void write_centred(const Buffer cells[DIR_COUNT], size_t row, Buffer *out) {
    for (int column = 0; column < SIDE; column++) {
        const Buffer *cell = &cells[row * SIDE + (size_t)column];
        const int start = column * CENTRED_WIDTH + (CENTRED_WIDTH - (int)cell->length) / 2;
        buffer_printf(out, "%*s%s", int_max(start - (int)out->length, 1), "", buffer_text(cell));
    }
}

/* The last digits of the scores in a column are in line, and a closing bracket hangs beyond them.
 * Each column is as wide as it needs to be. */
static void write_aligned(const Buffer cells[DIR_COUNT], Direction chosen, size_t row,
                          Buffer *out) {
    int end = -1;
    for (size_t column = 0; column < SIDE; column++) {
        int width = LEAST_SCORE_WIDTH;
        for (size_t i = column; i < DIR_COUNT; i += SIDE)
            width = int_max(width, (int)cells[i].length);
        end += width + 1;
        const size_t index = row * SIDE + column;
        buffer_printf(out, "%*s", end + (index == chosen) - (int)out->length,
                      buffer_text(&cells[index]));
    }
}

bool picture_tell(const Decision *decision, WhySink *sink, void *context) {
    Buffer cells[DIR_COUNT] = {0};
    Buffer line = {0};
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const bool is_chosen = direction == decision->chosen;
        buffer_add(&cells[direction], is_chosen ? "[" : "");
        explain_cell(decision, direction, &cells[direction]);
        buffer_add(&cells[direction], is_chosen ? "]" : "");
    }
    for (size_t row = 0; row < SIDE; row++) {
        buffer_clear(&line);
        if (costs_are_scores(decision->action->unit))
            write_aligned(cells, decision->chosen, row, &line);
        else
            write_centred(cells, row, &line);
        sink(context, WHY_CELLS, buffer_text(&line));
    }
    bool is_whole = !line.failed;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        is_whole &= !cells[direction].failed;
        buffer_free(&cells[direction]);
    }
    buffer_free(&line);
    return is_whole;
}

static bool has_unscored_step(const Decision *decision) {
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (direction != DIR_STAY && decision_verdict(decision, direction) == CELL_UNWANTED)
            return true;
    return false;
}

void picture_write_caption(const Decision *decision, Buffer *out) {
    const ActionSpec *action = decision->action;
    if (decision->commanded && !decision->used_ability)
        return;
    buffer_add(out, action->note ? action->note : COST_NOTES[action->unit]);
    if (costs_are_scores(action->unit) && has_unscored_step(decision))
        buffer_add(out, " A dash is ruled out.");
}
