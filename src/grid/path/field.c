/* Keeps the searches and tables that decisions share. */
#include "grid/path/field.h"

#include "grid/pursuit/loops.h"
#include "grid/travel.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_FIELDS = 8,
    MOST_FIELDS = 64,
    CELL_BUDGET = 1 << 22, /* no field is added past FIELDS_FEWEST if they would have more cells */
    EFFORT_TO_BEGIN = 64,  /* the least that it costs to make a field again */
    COSTLY_EFFORT = 4096,
};

typedef struct {
    uint64_t key; /* see key_of */
    Search *search;
    uint64_t used_at; /* the `clock` of the Fields when it was last used */
} Field;

typedef struct Stash {
    const StashType *type;
    void *contents;
    struct Stash *next;
} Stash;

struct Fields {
    const Grid *grid;
    Work *work;
    Ground *ground;
    Field fields[MOST_FIELDS]; /* the most recently used comes first */
    size_t count;
    uint64_t clock; /* see drop_a_field */
    /* A ring of the keys, each plus 1, of the costly fields that were dropped last. */
    uint64_t dropped[MOST_FIELDS];
    size_t next_dropped;
    Stash *stashes;
    bool are_plain;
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
    while (fields->stashes) {
        Stash *stash = fields->stashes;
        fields->stashes = stash->next;
        stash->type->release(stash->contents);
        free(stash->contents);
        free(stash);
    }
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

bool fields_set_plain(Fields *walking, bool are_plain) {
    const bool before = walking->are_plain;
    walking->are_plain = are_plain;
    return before;
}

bool fields_are_plain(const Fields *walking) {
    return walking->are_plain;
}

static Search *new_search(Fields *fields) {
    if (!fields->ground)
        fields->ground = ground_new(fields->grid);
    fields_set_work(fields, fields->work);
    Search *search = fields->ground ? search_new(fields->ground) : NULL;
    fields->failed |= !search;
    return search;
}

static bool was_dropped(const Fields *fields, uint64_t key) {
    for (size_t i = 0; fields->next_dropped > 0 && i < MOST_FIELDS; i++)
        if (fields->dropped[i] == key + 1)
            return true;
    return false;
}

/* The cache grows past its usual size only when it is asked again for a costly field that it has
 * dropped, as when a crowd has a few dozen targets. One target that keeps moving never needs that.
 */
static bool has_room_for_field(const Fields *fields, uint64_t key) {
    if (fields->count < FIELDS_FEWEST)
        return true;
    return fields->count < MOST_FIELDS &&
           (fields->count + 1) * grid_size(fields->grid) <= CELL_BUDGET &&
           (fields->count < USUAL_FIELDS || was_dropped(fields, key));
}

static uint64_t worth_of(const Field *field) {
    return field->used_at + EFFORT_TO_BEGIN + search_effort(field->search);
}

/* Returns the place of the field to replace, picked by Young's GreedyDual rule. A field is worth
 * the effort that went into it, counted on from when it was last used, and the clock moves on to
 * the worth of each field that is dropped. So many short searches do not push out the long one that
 * a crowd shares, and yet a long one that nobody uses any more is dropped in the end. */
static size_t drop_a_field(Fields *fields) {
    size_t least = 0;
    for (size_t at = 1; at < fields->count; at++)
        if (worth_of(&fields->fields[at]) <= worth_of(&fields->fields[least]))
            least = at;
    const Field *field = &fields->fields[least];
    fields->clock = worth_of(field);
    if (search_effort(field->search) >= COSTLY_EFFORT)
        fields->dropped[fields->next_dropped++ % MOST_FIELDS] = field->key + 1;
    return least;
}

/* The variant is 0 for a field whose only seed is the target. */
static uint64_t key_of(Moves moves, Pos target, bool minds_spikes, uint32_t variant) {
    return (uint64_t)variant << 32 | pos_pack(target) << 3 |
           (uint32_t)(minds_spikes << 2 | moves.four_way << 1 | moves.cut_corners);
}

/* Finds the field with this key, or else begins one that has no seeds yet. */
static Search *bring_to_front(Fields *fields, uint64_t key, SearchRules rules, bool *is_new) {
    size_t at = 0;
    while (at < fields->count && fields->fields[at].key != key)
        at++;
    *is_new = at == fields->count;
    if (*is_new) {
        const bool is_added = has_room_for_field(fields, key);
        at = is_added ? at : drop_a_field(fields);
        Search *search = is_added ? new_search(fields) : fields->fields[at].search;
        if (!search)
            return NULL;
        fields->count += is_added;
        fields->fields[at].search = search;
        search_begin(search, rules);
    }
    const Field field = {key, fields->fields[at].search, fields->clock};
    memmove(fields->fields + 1, fields->fields, at * sizeof field);
    fields->fields[0] = field;
    return field.search;
}

/* This is not inlined, so that fields_toward stays tiny for a crowd that shares one target. */
__attribute__((noinline)) static Search *field_from(Fields *fields, Moves moves, Pos target,
                                                    bool minds_spikes) {
    const SearchRules rules = {.moves = moves, .step = 1, .minds_spikes = minds_spikes};
    bool is_new;
    Search *search = bring_to_front(fields, key_of(moves, target, minds_spikes, 0), rules, &is_new);
    if (search && is_new)
        search_seed(search, target, 0);
    return search;
}

Search *fields_toward(Fields *fields, Moves moves, Pos target) {
    return fields->count > 0 && fields->fields[0].key == key_of(moves, target, true, 0)
               ? fields->fields[0].search
               : field_from(fields, moves, target, true);
}

Search *fields_round(Fields *fields, Moves moves, Pos target, uint32_t radius, bool *is_new) {
    assert(radius > 0);
    const SearchRules rules = {.moves = moves, .step = 1, .minds_spikes = true};
    return bring_to_front(fields, key_of(moves, target, true, radius), rules, is_new);
}

RouteCost fields_cost(Fields *fields, Moves moves, Pos target, Pos from) {
    Search *field = fields_toward(fields, moves, target);
    return field ? search_cost(field, from, ROUTE_NONE) : ROUTE_NONE;
}

Search *fields_steps_toward(Fields *fields, Moves moves, Pos target) {
    return field_from(fields, moves, target, false);
}

RouteCost fields_steps(Fields *fields, Moves moves, Pos target, Pos from) {
    Search *field = fields_steps_toward(fields, moves, target);
    return field ? search_cost(field, from, ROUTE_NONE) : ROUTE_NONE;
}

void *fields_stash(Fields *fields, const StashType *type) {
    for (const Stash *stash = fields->stashes; stash; stash = stash->next)
        if (stash->type == type)
            return stash->contents;
    Stash *stash = malloc(sizeof *stash);
    void *contents = calloc(1, type->size);
    if (!stash || !contents) {
        free(stash);
        free(contents);
        return NULL;
    }
    *stash = (Stash){type, contents, fields->stashes};
    fields->stashes = stash;
    return contents;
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
