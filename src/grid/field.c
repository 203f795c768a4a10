/* Distance fields, by a breadth-first search that can be paused. */
#include "grid/field.h"

#include "grid/loops.h"
#include "grid/search.h"

#include <stdlib.h>

enum {
    MOST_FIELDS = 8,
    CELL_BUDGET = 1 << 22, /* no further field is kept once all together would pass this */
};

/* Entering a cell costs the same from every side, so a cost is final when first found. Plain and
 * spiked cells each arrive in rising order: two queues, merged, do the work of a heap. They grow
 * toward each other from the two ends of `queue`. */
typedef struct {
    size_t next, count;
} Lane;

typedef struct {
    Pos target;
    Moves moves;
    uint64_t last_used; /* 0 while it holds no search */
    RouteCost *found;   /* cost + 1, so that 0 is "not yet" and the cost ROUTE_NONE */
    uint32_t *queue;
    Lane plain, spiked;
} Field;

struct Fields {
    const Grid *grid;
    Field fields[MOST_FIELDS];
    size_t count;
    uint64_t clock;
    Search *search;
    uint8_t *loops[2][2];                        /* by four_way and cut_corners */
    Pursuit *tables[2][2][PURSUIT_MOST_CHASERS]; /* likewise, and then by chasers */
    bool is_sized;
    bool fits[PURSUIT_MOST_CHASERS];
    bool failed;
};

static bool add_field(Fields *fields) {
    const size_t size = grid_size(fields->grid);
    const Field field = {.found = calloc(size, sizeof(RouteCost)),
                         .queue = malloc(size * sizeof(uint32_t))};
    if (!field.found || !field.queue) {
        free(field.found);
        free(field.queue);
        return false;
    }
    fields->fields[fields->count++] = field;
    return true;
}

Fields *fields_new(const Grid *grid) {
    Fields *fields = calloc(1, sizeof *fields);
    if (!fields)
        return NULL;
    fields->grid = grid;
    if (!add_field(fields)) {
        free(fields);
        return NULL;
    }
    return fields;
}

void fields_free(Fields *fields) {
    if (!fields)
        return;
    for (size_t i = 0; i < 4; i++) {
        free(fields->loops[i / 2][i % 2]);
        for (size_t j = 0; j < PURSUIT_MOST_CHASERS; j++)
            pursuit_free(fields->tables[i / 2][i % 2][j]);
    }
    search_free(fields->search);
    for (size_t i = 0; i < fields->count; i++) {
        free(fields->fields[i].found);
        free(fields->fields[i].queue);
    }
    free(fields);
}

static uint32_t *spiked_slot(const Field *field, const Grid *grid, size_t number) {
    return &field->queue[grid_size(grid) - 1 - number];
}

static RouteCost *found_at(const Field *field, const Grid *grid, uint32_t packed) {
    return &field->found[grid_index(grid, pos_unpack(packed))];
}

/* Costs what the last search cost, not the size of the map. */
static void restart(Field *field, const Grid *grid, Moves moves, Pos target) {
    for (size_t i = 0; i < field->plain.count; i++)
        *found_at(field, grid, field->queue[i]) = 0;
    for (size_t i = 0; i < field->spiked.count; i++)
        *found_at(field, grid, *spiked_slot(field, grid, i)) = 0;
    field->target = target;
    field->moves = moves;
    field->plain = (Lane){0, 1};
    field->spiked = (Lane){0, 0};
    field->queue[0] = pos_pack(target);
    field->found[grid_index(grid, target)] = 1;
}

static Field *find_field(Fields *fields, Moves moves, Pos target) {
    Field *oldest = &fields->fields[0];
    for (size_t i = 0; i < fields->count; i++) {
        Field *field = &fields->fields[i];
        if (field->last_used && pos_equals(field->target, target) &&
            field->moves.four_way == moves.four_way &&
            field->moves.cut_corners == moves.cut_corners)
            return field;
        if (field->last_used < oldest->last_used)
            oldest = field;
    }
    if (oldest->last_used && fields->count < MOST_FIELDS &&
        (fields->count + 1) * grid_size(fields->grid) <= CELL_BUDGET && add_field(fields))
        oldest = &fields->fields[fields->count - 1];
    restart(oldest, fields->grid, moves, target);
    return oldest;
}

static bool take_cheapest(Field *field, const Grid *grid, Pos *cell) {
    const bool has_plain = field->plain.next < field->plain.count;
    if (field->spiked.next < field->spiked.count) {
        const uint32_t spiked = *spiked_slot(field, grid, field->spiked.next);
        if (!has_plain || *found_at(field, grid, spiked) <
                              *found_at(field, grid, field->queue[field->plain.next])) {
            field->spiked.next++;
            *cell = pos_unpack(spiked);
            return true;
        }
    }
    if (has_plain)
        *cell = pos_unpack(field->queue[field->plain.next++]);
    return has_plain;
}

static void spread(Field *field, const Grid *grid, Pos cell) {
    const RouteCost onward = field->found[grid_index(grid, cell)] + 1;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Pos next = pos_step(cell, direction);
        RouteCost *found = &field->found[grid_index(grid, next)];
        if (*found || grid_step(grid, field->moves, cell, direction) != STEP_OPEN)
            continue;
        if (grid_at(grid, next) == TERRAIN_SPIKES) {
            *found = onward + ROUTE_SPIKE;
            *spiked_slot(field, grid, field->spiked.count++) = pos_pack(next);
        } else {
            *found = onward;
            field->queue[field->plain.count++] = pos_pack(next);
        }
    }
}

RouteCost fields_cost(Fields *fields, Moves moves, Pos target, Pos from) {
    const Grid *grid = fields->grid;
    if (!terrain_is_walkable(grid_at(grid, from)))
        return ROUTE_NONE;
    Field *field = find_field(fields, moves, target);
    field->last_used = ++fields->clock;
    const RouteCost *found = &field->found[grid_index(grid, from)];
    for (Pos cell; !*found && take_cheapest(field, grid, &cell);)
        spread(field, grid, cell);
    return *found - 1;
}

bool fields_pursuit_fits(Fields *fields, int32_t chasers) {
    for (int32_t i = 0; !fields->is_sized && i < PURSUIT_MOST_CHASERS; i++)
        fields->fits[i] = pursuit_fits_in_play(fields->grid, i + 1);
    fields->is_sized = true;
    return fields->fits[chasers - 1];
}

const Pursuit *fields_pursuit(Fields *fields, Moves moves, int32_t chasers) {
    Pursuit **table = &fields->tables[moves.four_way][moves.cut_corners][chasers - 1];
    if (!*table && !fields->failed)
        *table = pursuit_new(fields->grid, moves, chasers);
    fields->failed |= !*table;
    return *table;
}

Search *fields_search(Fields *fields) {
    if (!fields->search)
        fields->search = search_new(fields->grid);
    fields->failed |= !fields->search;
    return fields->search;
}

bool fields_is_on_loop(Fields *fields, Moves moves, Pos cell) {
    uint8_t **loops = &fields->loops[moves.four_way][moves.cut_corners];
    if (!*loops && !fields->failed)
        *loops = loops_find(fields->grid, moves);
    fields->failed |= !*loops;
    return *loops && (*loops)[grid_index(fields->grid, cell)];
}

bool fields_have_failed(const Fields *fields) {
    return fields->failed || (fields->search && search_has_failed(fields->search));
}
