/* Keeps each walker's patch of a field, at a byte for each cell. */
#include "grid/path/patch.h"

#include <stdlib.h>

enum {
    LEAST_RADIUS = 10,
    MOST_RADIUS = 48,
    EFFORT_PER_CELL = 4, /* a patch has one cell for this much of the search that it saves */
    MOST_PATCHES = 1 << 13,
    NOT_KEPT = UINT8_MAX,
};

struct Patch {
    PatchKey key;
    const Grid *grid;
    Area area;
    RouteCost highest;
    /* For each cell of the area in reading order, how far its cost is below the highest, leaving
     * out the cell's own spikes. NULL if the patch is not in use. */
    uint8_t *drops;
};

/* Walkers whose numbers are far apart may share a place, and then take it from each other. */
typedef struct {
    Patch *items;
    size_t count, capacity;
} Patches;

static void release_patches(void *stash) {
    Patches *patches = stash;
    for (size_t i = 0; i < patches->count; i++)
        free(patches->items[i].drops);
    free(patches->items);
}

static const StashType PATCHES_STASH = {sizeof(Patches), release_patches};

static size_t place_of(PatchKey key) {
    return (2 * (size_t)key.walker + key.minds_spikes) % MOST_PATCHES;
}

const Patch *patch_find(Fields *fields, PatchKey key) {
    const Patches *patches = fields_stash(fields, &PATCHES_STASH);
    if (!patches || place_of(key) >= patches->count)
        return NULL;
    const Patch *patch = &patches->items[place_of(key)];
    const bool is_same_field =
        pos_equals(patch->key.goal, key.goal) && moves_equal(patch->key.moves, key.moves);
    return patch->drops && is_same_field ? patch : NULL;
}

static RouteCost own_spikes(const Patch *patch, Pos cell) {
    return patch->key.minds_spikes ? route_spike_cost(patch->grid, grid_index(patch->grid, cell))
                                   : 0;
}

RouteCost patch_cost(const Patch *patch, Pos cell) {
    const Area area = patch->area;
    if (cell.x < area.low.x || cell.x > area.high.x || cell.y < area.low.y || cell.y > area.high.y)
        return ROUTE_NONE;
    const int32_t width = area.high.x - area.low.x + 1;
    const uint8_t drop = patch->drops[(cell.y - area.low.y) * width + cell.x - area.low.x];
    return drop == NOT_KEPT ? ROUTE_NONE : patch->highest - drop + own_spikes(patch, cell);
}

static uint8_t drop_at(const Patch *patch, const Search *field, Pos cell) {
    const RouteCost cost = search_known(field, cell);
    if (cost == ROUTE_NONE || cost == 0) /* the goal's own spikes are not in its cost */
        return NOT_KEPT;
    const RouteCost before_spikes = cost - own_spikes(patch, cell);
    return before_spikes > patch->highest
               ? NOT_KEPT
               : (uint8_t)int_least(patch->highest - before_spikes, NOT_KEPT);
}

static int32_t radius_for(uint64_t effort) {
    int32_t radius = 0;
    while (radius < MOST_RADIUS && (uint64_t)(4 * radius * radius) * EFFORT_PER_CELL < effort)
        radius++;
    return radius;
}

/* NULL when memory runs out. */
static Patch *find_place(Fields *fields, PatchKey key) {
    Patches *patches = fields_stash(fields, &PATCHES_STASH);
    if (patches && place_of(key) >= patches->count) {
        Patch *items = array_extend(patches->items, &patches->count, &patches->capacity,
                                    place_of(key) + 1, sizeof *items);
        if (!items)
            return NULL;
        patches->items = items;
    }
    return patches ? &patches->items[place_of(key)] : NULL;
}

void patch_keep(Fields *fields, PatchKey key, Search *field, Pos cell, uint64_t effort) {
    const int32_t radius = radius_for(effort);
    const RouteCost cost = radius < LEAST_RADIUS ? ROUTE_NONE : search_known(field, cell);
    Patch *patch = cost == ROUTE_NONE || cost == 0 ? NULL : find_place(fields, key);
    if (!patch)
        return;
    const size_t side = 2 * (size_t)radius + 1;
    const Grid *grid = fields_grid(fields);
    free(patch->drops);
    *patch = (Patch){key, grid, grid_area(grid, cell, radius), .drops = malloc(side * side)};
    if (!patch->drops)
        return;
    /* It goes a little way uphill, for a walker that is pushed back or that looks behind it. */
    patch->highest = cost - own_spikes(patch, cell) + (RouteCost)radius / 4;
    search_spread(field, patch->highest);
    uint8_t *drop = patch->drops;
    for (Pos at = patch->area.low; at.y <= patch->area.high.y; at.y++)
        for (at.x = patch->area.low.x; at.x <= patch->area.high.x; at.x++)
            *drop++ = drop_at(patch, field, at);
    work_add(fields_work(fields), side * side);
}
