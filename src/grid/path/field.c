/* Keeps the searches and tables that decisions share. */
#include "grid/path/field.h"

#include "grid/pursuit/loops.h"
#include "grid/travel.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FIELDS = 8,
    CELL_BUDGET = 1 << 22, /* the most cells that the cached fields may have between them */
};

typedef struct {
    uint32_t key; /* see key_of */
    Search *search;
} Field;

struct Fields {
    const Grid *grid;
    Work *work;
    Ground *ground;
    Field fields[MOST_FIELDS]; /* the most recently used comes first */
    size_t count;
    Search *scratch[SCRATCH_COUNT];
    uint8_t *loops[2][2];                        /* by four_way and cut_corners */
    Pursuit *tables[2][2][PURSUIT_MOST_CHASERS]; /* likewise, and then by chasers */
    bool fits_are_known;
    bool fits[PURSUIT_MOST_CHASERS]; /* whether each pursuit table fits in play */
    bool failed;
    /* The Fields for each way of travel, or NULL until asked for. They are these Fields themselves
     * where the traveller finds the map just as a walker does. */
    Fields *travellers[TRAVEL_COUNT];
    Grid own_grid; /* in a traveller's Fields, what `grid` points to */
};

Fields *fields_new(const Grid *grid) {
    Fields *fields = calloc(1, sizeof *fields);
    if (fields)
        fields->grid = grid;
    return fields;
}

/* NULL unless that way of travel has Fields of its own. */
static Fields *separate_fields(const Fields *fields, Travel travel) {
    return fields->travellers[travel] != fields ? fields->travellers[travel] : NULL;
}

void fields_free(Fields *fields) {
    if (!fields)
        return;
    for (Travel travel = TRAVEL_WALK; travel < TRAVEL_COUNT; travel++)
        fields_free(separate_fields(fields, travel));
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
    grid_free(&fields->own_grid);
    free(fields);
}

static Fields *new_traveller(Fields *walking, Travel travel) {
    Fields *fields = fields_new(NULL);
    if (!fields || !travel_grid_init(&fields->own_grid, walking->grid, travel)) {
        free(fields);
        walking->failed = true;
        return NULL;
    }
    if (grid_equals(&fields->own_grid, walking->grid)) {
        fields_free(fields);
        return walking;
    }
    fields->grid = &fields->own_grid;
    fields->work = walking->work;
    return fields;
}

Fields *fields_for_travel(Fields *walking, Travel travel) {
    assert(walking->grid != &walking->own_grid);
    if (!walking->travellers[travel])
        walking->travellers[travel] =
            travel == TRAVEL_WALK ? walking : new_traveller(walking, travel);
    return walking->travellers[travel];
}

const Grid *fields_grid(const Fields *fields) {
    return fields->grid;
}

Work *fields_set_work(Fields *fields, Work *work) {
    Work *before = fields->work;
    fields->work = work;
    if (fields->ground)
        fields->ground->work = work;
    for (Travel travel = TRAVEL_WALK; travel < TRAVEL_COUNT; travel++)
        if (separate_fields(fields, travel))
            fields_set_work(fields->travellers[travel], work);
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

static uint32_t key_of(Moves moves, Pos target, bool minds_spikes) {
    return pos_pack(target) << 3 |
           (uint32_t)(minds_spikes << 2 | moves.four_way << 1 | moves.cut_corners);
}

/* A field that is not cached replaces the least recently used one. This is not inlined, so that
 * fields_toward stays tiny for a crowd that shares one target. */
__attribute__((noinline)) static Search *bring_to_front(Fields *fields, Moves moves, Pos target,
                                                        bool minds_spikes) {
    const uint32_t key = key_of(moves, target, minds_spikes);
    size_t at = 0;
    while (at < fields->count && fields->fields[at].key != key)
        at++;
    if (at == fields->count) {
        const bool is_added = has_room_for_field(fields);
        at -= !is_added;
        Search *search = is_added ? new_search(fields) : fields->fields[at].search;
        if (!search)
            return NULL;
        fields->count += is_added;
        fields->fields[at] = (Field){key, search};
        search_begin(search,
                     (SearchRules){.moves = moves, .step = 1, .minds_spikes = minds_spikes});
        search_seed(search, target, 0);
    }
    const Field field = fields->fields[at];
    memmove(fields->fields + 1, fields->fields, at * sizeof field);
    fields->fields[0] = field;
    return field.search;
}

Search *fields_toward(Fields *fields, Moves moves, Pos target) {
    return fields->count > 0 && fields->fields[0].key == key_of(moves, target, true)
               ? fields->fields[0].search
               : bring_to_front(fields, moves, target, true);
}

RouteCost fields_cost(Fields *fields, Moves moves, Pos target, Pos from) {
    Search *field = fields_toward(fields, moves, target);
    return field ? search_cost(field, from, ROUTE_NONE) : ROUTE_NONE;
}

RouteCost fields_steps(Fields *fields, Moves moves, Pos target, Pos from) {
    Search *field = bring_to_front(fields, moves, target, false);
    return field ? search_cost(field, from, ROUTE_NONE) : ROUTE_NONE;
}

bool fields_pursuit_fits(Fields *fields, int32_t chasers) {
    for (int32_t i = 0; !fields->fits_are_known && i < PURSUIT_MOST_CHASERS; i++)
        fields->fits[i] = pursuit_fits_in_play(fields->grid, i + 1);
    fields->fits_are_known = true;
    return fields->fits[chasers - 1];
}

const Pursuit *fields_pursuit(Fields *fields, Moves moves, int32_t chasers) {
    Pursuit **table = &fields->tables[moves.four_way][moves.cut_corners][chasers - 1];
    Work *work = fields->work;
    if (*table || fields->failed || work_is_stopped(work))
        return *table;
    /* The table is only a part of the job that asked for it, so that job's progress is put back. */
    const WorkProgress progress = work ? work->progress : (WorkProgress){0};
    *table = pursuit_new(fields->grid, moves, chasers, work);
    work_report(work, progress.unit, progress.done, progress.total);
    fields->failed = !*table && !work_is_stopped(work);
    return *table;
}

Search *fields_scratch(Fields *fields, Scratch which) {
    if (!fields->scratch[which])
        fields->scratch[which] = new_search(fields);
    return fields->scratch[which];
}

const uint8_t *fields_loops(Fields *fields, Moves moves) {
    uint8_t **loops = &fields->loops[moves.four_way][moves.cut_corners];
    if (!*loops && !fields->failed && !work_is_stopped(fields->work))
        *loops = loops_find(fields->grid, moves, fields->work);
    fields->failed |= !*loops && !work_is_stopped(fields->work);
    return *loops;
}

bool fields_have_failed(const Fields *fields) {
    bool failed = fields->failed || work_is_stopped(fields->work);
    for (size_t i = 0; i < fields->count; i++)
        failed |= search_has_failed(fields->fields[i].search);
    for (size_t i = 0; i < SCRATCH_COUNT; i++)
        failed |= fields->scratch[i] && search_has_failed(fields->scratch[i]);
    for (Travel travel = TRAVEL_WALK; travel < TRAVEL_COUNT; travel++)
        failed |= separate_fields(fields, travel) && fields_have_failed(fields->travellers[travel]);
    return failed;
}
