/* What an actor can see and hear.
 *
 * The plain way to find whom it sees is to follow a line to each actor in range. With long sight in
 * a crowd, there are far more actors in range than in view, so it scans the cells in view instead.
 */
#include "rules/senses.h"

#include "grid/sight.h"
#include "rules/hearing.h"
#include "world/crowd.h"

enum {
    LONG_SIGHT = 32, /* a scan is tried only for a greater radius than this */
    CELLS_PER_LINE =
        32,             /* scanning this many cells costs about as much as following a short line */
    WORK_PER_ACTOR = 4, /* to find one in range */
};

bool senses_would_see(const World *world, ActorId id, Pos cell) {
    return sight_reaches(&world->scenario->grid, world->rules->moves,
                         world_kind_of(world, id)->sight, world->actors[id].pos, cell);
}

bool senses_line_is_clear(const Situation *situation, Pos a, Pos b) {
    work_add(fields_work(situation->fields), (uint64_t)moves_distance((Moves){0}, a, b));
    return sight_is_clear(&situation->world->scenario->grid, a, b);
}

/* One look round for others of some kinds. */
typedef struct {
    const Situation *situation;
    unsigned senses;
    int32_t sight;
    Listener listener;
    int32_t radius; /* it shrinks as the look goes on, and is below 0 once that has ended */
    ActorVisitor *visit;
    void *context;
    uint64_t cells_left; /* how many more a scan may look at */
} Look;

static Look look_begin(const Situation *situation, unsigned senses, KindSet kinds, int32_t radius) {
    const Kind *kind = situation->self.kind;
    const int32_t reach =
        int_max(senses & SENSE_SIGHT ? kind->sight : 0, senses & SENSE_HEARING ? kind->hearing : 0);
    return (Look){situation, senses, kind->sight, .listener = {situation, kinds, NULL},
                  .radius = senses & SENSE_ALL ? radius : int_min(radius, reach)};
}

static int32_t distance_to(const Situation *situation, ActorId other) {
    const World *world = situation->world;
    return moves_distance(world->rules->moves, situation->self.pos, world->actors[other].pos);
}

static bool is_sensed(Look *look, ActorId other) {
    const Situation *situation = look->situation;
    return (look->senses & SENSE_ALL) ||
           ((look->senses & SENSE_SIGHT) && distance_to(situation, other) <= look->sight &&
            senses_line_is_clear(situation, situation->self.pos,
                                 situation->world->actors[other].pos)) ||
           ((look->senses & SENSE_HEARING) && listener_hears(&look->listener, other));
}

static void visit_if_sensed(void *context, ActorId other) {
    Look *look = context;
    if (!work_add(fields_work(look->situation->fields), WORK_PER_ACTOR))
        look->radius = -1;
    else if (other != look->situation->self.id && is_sensed(look, other))
        look->visit(look->context, other);
}

/* The plain way: it tries its senses on each actor in range. */
static void try_each_in_range(Look *look) {
    world_visit_shrinking(look->situation->world, look->listener.kinds, look->situation->self.pos,
                          &look->radius, visit_if_sensed, look);
}

static bool visit_occupants(void *context, size_t first, size_t stride, size_t count) {
    Look *look = context;
    const Situation *situation = look->situation;
    const Occupant *occupants = &situation->world->occupants[first];
    for (size_t i = 0; i < count; i++) {
        const Occupant occupant = occupants[i * stride];
        if (occupant_is_of(occupant, look->listener.kinds) &&
            occupant_id(occupant) != situation->self.id &&
            distance_to(situation, occupant_id(occupant)) <= int_min(look->radius, look->sight))
            look->visit(look->context, occupant_id(occupant));
    }
    if (!work_add(fields_work(situation->fields), count / 2 + 1))
        look->radius = -1;
    look->cells_left -= int_least(look->cells_left, count + 1);
    return look->radius >= 0 && look->cells_left > 0;
}

/* Visits those whom it sees, by scanning the cells in view. It gives up once that has cost as much
 * as a line to each of them would, as it does on open ground. False if it gave up or did not try,
 * in which case it may have visited some of them. */
static bool scan_view(Look *look) {
    const Situation *situation = look->situation;
    const Grid *grid = &situation->world->scenario->grid;
    const int32_t radius = int_min(look->radius, look->sight);
    if (radius <= LONG_SIGHT || !situation_may_share(situation))
        return false;
    const uint64_t count = world_count(situation->world, look->listener.kinds);
    if (count < CROWD_SIZE)
        return false;
    /* A scan is long only on open ground, and there the lines would be long too. */
    const int32_t line = int_min(radius, int_max(grid->width, grid->height)) / 2;
    look->cells_left = count * (uint64_t)int_max(line, CELLS_PER_LINE);
    /* Its own cell may hold another, if it is dead. */
    const bool is_finished = visit_occupants(look, grid_index(grid, situation->self.pos), 1, 1) &&
                             sight_scan(grid, situation->self.pos, radius, visit_occupants, look);
    return is_finished || look->radius < 0;
}

void senses_visit(const Situation *situation, unsigned senses, KindSet kinds, int32_t radius,
                  ActorVisitor *visit, void *context) {
    Look look = look_begin(situation, senses, kinds, radius);
    look.visit = visit;
    look.context = context;
    try_each_in_range(&look);
}

typedef struct {
    Look look;
    int64_t count, most;
} Count;

static void count_one(void *context, ActorId id) {
    Count *count = context;
    (void)id;
    if (++count->count == count->most)
        count->look.radius = -1;
}

int64_t senses_count_in_view(const Situation *situation, KindSet kinds, int32_t radius,
                             int64_t most) {
    /* If a few will do, there are often enough close by. */
    if (radius > LONG_SIGHT && most < CROWD_SIZE && situation_may_share(situation) &&
        senses_count_in_view(situation, kinds, LONG_SIGHT / 2, most) == most)
        return most;
    Count count = {.most = most};
    count.look = (Look){situation,        SENSE_SIGHT,
                        .sight = radius,  .listener = {situation, kinds, NULL},
                        .radius = radius, .visit = count_one,
                        .context = &count};
    if (!scan_view(&count.look)) {
        count.count = 0;
        try_each_in_range(&count.look);
    }
    return count.count;
}

typedef struct {
    Look look;
    Nearest nearest;
} Nearness;

/* Nobody who is farther off than the nearest so far need be tried. */
static void keep_if_nearest(void *context, ActorId id) {
    Nearness *nearness = context;
    nearest_consider(&nearness->nearest, id);
    nearness->look.radius = int_min(nearness->look.radius, nearness->nearest.distance);
}

static ActorId nearest_sensed(const Situation *situation, unsigned senses, KindSet kinds) {
    Nearness nearness = {look_begin(situation, senses, kinds, NUMBER_MAX),
                         nearest_begin(situation->world, situation->self.id)};
    Look *look = &nearness.look;
    look->visit = keep_if_nearest;
    look->context = &nearness;
    /* With long senses, it most often knows of someone close by, or else of the nearest of all. */
    const int32_t radius = look->radius;
    if (radius > LONG_SIGHT && situation_may_share(situation)) {
        look->radius = LONG_SIGHT;
        try_each_in_range(look);
        if (nearness.nearest.best != NO_ACTOR)
            return nearness.nearest.best;
        look->radius = radius;
        const ActorId nearest = world_nearest(situation->world, situation->self.id, kinds);
        if (nearest == NO_ACTOR || is_sensed(look, nearest))
            return nearest;
    }
    if ((senses & SENSE_SIGHT) && scan_view(look)) {
        look->senses &= ~(unsigned)SENSE_SIGHT;
        look->radius = int_min(look->radius, look->senses ? situation->self.kind->hearing : -1);
    }
    try_each_in_range(look);
    return nearness.nearest.best;
}

ActorId senses_nearest(const Situation *situation, unsigned senses, KindSet kinds) {
    return senses & SENSE_ALL ? world_nearest(situation->world, situation->self.id, kinds)
                              : nearest_sensed(situation, senses, kinds);
}
