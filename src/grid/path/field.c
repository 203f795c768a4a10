/* Keeps the searches and tables that decisions share. */
#include "grid/path/field.h"

#include "grid/pursuit/loops.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FIELDS = 8,
    CELL_BUDGET = 1 << 22, /* no further field is kept once all together would pass this */
};

typedef struct {
    uint32_t key; /* its target and moves */
    Search *search;
} Field;

struct Fields {
    const Grid *grid;
    Work *work;
    Ground *ground;
    Field fields[MOST_FIELDS]; /* the last used is first */
    size_t count;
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

Work *fields_set_work(Fields *fields, Work *work) {
    Work *before = fields->work;
    fields->work = work;
    if (fields->ground)
        fields->ground->work = work;
    return before;
}

Work *fields_work(const Fields *fields) {
    return fields->work;
}

static Search *new_search(Fields *fields) {
    if (!fields->ground)
        fields->ground = ground_new(fields->grid);
    fields_set_work(fields, fields->work);
    Search *search = fields->ground ? search_new(fields->ground) : NULL;
    fields->failed |= !search;
    return search;
}

static bool has_room_for_field(const Fields *fields) {
    return fields->count == 0 || (fields->count < MOST_FIELDS &&
                                  (fields->count + 1) * grid_size(fields->grid) <= CELL_BUDGET);
}

static uint32_t key_of(Moves moves, Pos target) {
    return pos_pack(target) << 2 | (uint32_t)(moves.four_way << 1 | moves.cut_corners);
}

/* A field that is not there takes the place of the one that has lain longest. Out of line, so that
 * a crowd with one target pays nothing for it. */
__attribute__((noinline)) static Search *bring_to_front(Fields *fields, Moves moves, Pos target) {
    size_t at = 0;
    while (at < fields->count && fields->fields[at].key != key_of(moves, target))
        at++;
    if (at == fields->count) {
        const bool is_added = has_room_for_field(fields);
        at -= !is_added;
        Search *search = is_added ? new_search(fields) : fields->fields[at].search;
        if (!search)
            return NULL;
        fields->count += is_added;
        fields->fields[at] = (Field){key_of(moves, target), search};
        search_begin(search, (SearchRules){.moves = moves, .step = 1, .minds_spikes = true});
        search_seed(search, target, 0);
    }
    const Field field = fields->fields[at];
    memmove(fields->fields + 1, fields->fields, at * sizeof field);
    fields->fields[0] = field;
    return field.search;
}

Search *fields_toward(Fields *fields, Moves moves, Pos target) {
    return fields->count > 0 && fields->fields[0].key == key_of(moves, target)
               ? fields->fields[0].search
               : bring_to_front(fields, moves, target);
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

const uint8_t *fields_loops(Fields *fields, Moves moves) {
    uint8_t **loops = &fields->loops[moves.four_way][moves.cut_corners];
    if (!*loops && !fields->failed)
        *loops = loops_find(fields->grid, moves);
    fields->failed |= !*loops;
    return *loops;
}

bool fields_have_failed(const Fields *fields) {
    bool failed = fields->failed || work_is_stopped(fields->work);
    for (size_t i = 0; i < fields->count; i++)
        failed |= search_has_failed(fields->fields[i].search);
    for (size_t i = 0; i < SCRATCH_COUNT; i++)
        failed |= fields->scratch[i] && search_has_failed(fields->scratch[i]);
    return failed;
}
