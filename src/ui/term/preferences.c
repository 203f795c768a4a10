/* The default preferences. */
#include "ui/term/preferences.h"

#include <stdlib.h>

const char *const CELL_SIZE_NAMES[CELL_SIZE_COUNT] = {
    [CELLS_AUTO] = "auto",   [CELLS_NARROW] = "narrow", [CELLS_SQUARE] = "square",
    [CELLS_LARGE] = "large", [CELLS_LARGER] = "larger", [CELLS_LARGEST] = "largest"};

Preferences preferences_default(void) {
    const char *plain = getenv("OWLBEAST_PLAIN");
    if (plain && plain[0])
        return (Preferences){.cells = CELLS_NARROW,
                             .no_shading = true,
                             .no_animation = true,
                             .no_marks = true,
                             .no_forecasts = true};
    return (Preferences){.cells = CELLS_AUTO};
}
