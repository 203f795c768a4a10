/* Keeps the searches and tables that decisions share. */
#include "grid/field.h"

#include "grid/loops.h"

#include <stdlib.h>

enum {
    MOST_FIELDS = 8,
    CELL_BUDGET = 1 << 22, /* no further field is kept once all together would pass this */
};

typedef struct {
    uint32_t key; /* its target and moves */
    uint64_t last_used;
    Search *search;
} Field;

struct Fields {
    const Grid *grid;
    Ground *ground;
    Field fields[MOST_FIELDS];
    size_t count;
    uint64_t clock;
    Search *scratch[SCRATCH_COUNT];
    uint8_t *loops[2][2];                        /* by four_way and cut_corners */
    Pursuit *tables[2][2][PURSUIT_MOST_CHASERS]; /* likewise, and then by chasers */
    bool is_sized;
    bool fits[PURSUIT_MOST_CHASERS];
    bool failed;
};

Fields *fields_new(const Grid *grid) {
    Fields *fields = calloc(1, sizeof *fields);
    if (fields)
        fields->grid = grid;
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
    for (size_t i = 0; i < SCRATCH_COUNT; i++)
        search_free(fields->scratch[i]);
    for (size_t i = 0; i < fields->count; i++)
        search_free(fields->fields[i].search);
    ground_free(fields->ground);
    free(fields);
}

static Search *new_search(Fields *fields) {
    if (!fields->ground)
        fields->ground = ground_new(fields->grid);
    Search *search = fields->ground ? search_new(fields->ground) : NULL;
    fields->failed |= !search;
    return search;
}

/* A new field if there is room for one, and otherwise the one that has lain longest. */
static Field *vacant_field(Fields *fields) {
    const size_t count = fields->count;
    if (count == 0 ||
        (count < MOST_FIELDS && (count + 1) * grid_size(fields->grid) <= CELL_BUDGET)) {
        fields->fields[count].search = new_search(fields);
        return fields->fields[count].search ? &fields->fields[fields->count++] : NULL;
    }
    Field *oldest = fields->fields;
    for (Field *field = oldest + 1; field < fields->fields + count; field++)
        if (field->last_used < oldest->last_used)
            oldest = field;
    return oldest;
}

Search *fields_toward(Fields *fields, Moves moves, Pos target) {
    const uint32_t key =
        pos_pack(target) << 2 | (uint32_t)(moves.four_way << 1 | moves.cut_corners);
    Field *field = fields->fields;
    while (field < fields->fields + fields->count && field->key != key)
        field++;
    if (field == fields->fields + fields->count) {
        field = vacant_field(fields);
        if (!field)
            return NULL;
        field->key = key;
        search_begin(field->search, (SearchRules){.moves = moves, .step = 1, .minds_spikes = true});
        search_seed(field->search, target, 0);
    }
    field->last_used = ++fields->clock;
    return field->search;
}

RouteCost fields_cost(Fields *fields, Moves moves, Pos target, Pos from) {
    Search *field = fields_toward(fields, moves, target);
    return field ? search_cost(field, from, ROUTE_NONE) : ROUTE_NONE;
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

Search *fields_scratch(Fields *fields, Scratch which) {
    if (!fields->scratch[which])
        fields->scratch[which] = new_search(fields);
    return fields->scratch[which];
}

Search *fields_search(Fields *fields) {
    return fields_scratch(fields, SCRATCH_ROUTE);
}

bool fields_is_on_loop(Fields *fields, Moves moves, Pos cell) {
    uint8_t **loops = &fields->loops[moves.four_way][moves.cut_corners];
    if (!*loops && !fields->failed)
        *loops = loops_find(fields->grid, moves);
    fields->failed |= !*loops;
    return *loops && (*loops)[grid_index(fields->grid, cell)];
}

bool fields_have_failed(const Fields *fields) {
    bool failed = fields->failed;
    for (size_t i = 0; i < fields->count; i++)
        failed |= search_has_failed(fields->fields[i].search);
    for (size_t i = 0; i < SCRATCH_COUNT; i++)
        failed |= fields->scratch[i] && search_has_failed(fields->scratch[i]);
    return failed;
}
