/* Tells something of a replay from its text, without loading it. */
#include "timeline/replay_peek.h"

#include "timeline/replay.h"

#include <string.h>

static bool row_has_same_walls(Span row, const Grid *grid, int32_t y) {
    bool same = row.length == (size_t)grid->width;
    for (int32_t x = 0; same && x < grid->width; x++)
        same = (row.start[x] == TERRAINS[TERRAIN_WALL].glyph) ==
               (grid_at(grid, (Pos){x, y}) == TERRAIN_WALL);
    return same;
}

bool replay_may_have_grid(const char *text, const Grid *grid) {
    static const char heading[] = "\n" REPLAY_MARGIN "[map]\n";
    const char *found = strstr(text, heading);
    if (!found)
        return true; /* its line ends may have been changed */
    Span rest = span_of(found + strlen(heading));
    bool same = true;
    for (int32_t y = 0; same && y < grid->height; y++) {
        const Span line = span_cut(&rest, '\n');
        same = span_starts_with(line, REPLAY_MARGIN) &&
               row_has_same_walls(span_skip(line, strlen(REPLAY_MARGIN)), grid, y);
    }
    return same;
}
