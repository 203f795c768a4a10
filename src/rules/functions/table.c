/* Joins the tables of functions into one. */
#include "rules/function.h"

static const FunctionSpec *const TABLES[] = {ARITHMETIC_FUNCTIONS, ACTOR_FUNCTIONS, CELL_FUNCTIONS};

const FunctionSpec *function_next(const FunctionSpec *row) {
    if (!row)
        return TABLES[0];
    if (row[1].name)
        return row + 1;
    for (size_t i = 0; i + 1 < COUNT_OF(TABLES); i++)
        for (const FunctionSpec *each = TABLES[i]; each->name; each++)
            if (each == row)
                return TABLES[i + 1];
    return NULL;
}
