/* Finds the actors near a cell: by the census when they are few, and by the quadtree when many. */
#include "world/crowd.h"

uint32_t world_count(const World *world, KindSet kinds) {
    uint32_t count = 0;
    for (KindSet rest = kinds & world->census.living_kinds; rest; rest &= rest - 1)
        count += world->census.living[kind_first(rest)];
    return count;
}

uint32_t world_count_living(const World *world) {
    return world_count(world, world->census.living_kinds);
}

uint32_t world_count_enemies(const World *world, ActorId id) {
    return world_count(world, world_enemies_of(world, id));
}

typedef struct {
    const World *world;
    KindSet kinds;
    Pos centre;
    const int32_t *radius; /* the visitor may shrink it */
    ActorVisitor *visit;
    void *context;
} Visit;

static bool is_in_range(const Visit *visit, Pos cell) {
    return moves_distance(visit->world->rules->moves, visit->centre, cell) <= *visit->radius;
}

enum {
    LEAF_SIDE = 1 << CROWD_LEAF_BITS,
    SHORT_RANGE = 2, /* so few cells are quicker to look at than the quadtree is */
    FEW_LEFT = 16,   /* and so are so few actors, when a crowd has dwindled */
};

static bool is_vacant(const Occupant row[LEAF_SIDE]) {
    Occupant any = 0;
    for (size_t x = 0; x < LEAF_SIDE; x++)
        any |= row[x];
    return any == 0;
}

static void visit_cells(const Visit *visit, Area block) {
    const Grid *grid = &visit->world->scenario->grid;
    const Area range = grid_area(grid, visit->centre, *visit->radius);
    const int32_t first_x = int_max(block.low.x, range.low.x);
    const int32_t last_x = int_min(block.high.x, range.high.x);
    const int32_t last_y = int_min(block.high.y, range.high.y);
    for (int32_t y = int_max(block.low.y, range.low.y); y <= last_y; y++) {
        const Occupant *row = &visit->world->occupants[grid_index(grid, (Pos){0, y})];
        if (last_x - first_x == LEAF_SIDE - 1 && is_vacant(&row[first_x]))
            continue;
        for (int32_t x = first_x; x <= last_x; x++)
            if (occupant_is_of(row[x], visit->kinds) && is_in_range(visit, (Pos){x, y}))
                visit->visit(visit->context, occupant_id(row[x]));
    }
}

/* Takes the quarter that is nearest the centre first, so that a radius shrinks early. */
static void visit_block(const Visit *visit, int32_t level, Pos block) {
    const CrowdLevel *at = &visit->world->crowd_tree->levels[level];
    if (block.x >= at->across || block.y >= at->down ||
        !(at->blocks[block.y * at->across + block.x] & visit->kinds))
        return;
    const int32_t side = 1 << (CROWD_LEAF_BITS + level);
    const Pos low = {block.x * side, block.y * side};
    const Pos high = {low.x + side - 1, low.y + side - 1};
    const Pos centre = visit->centre;
    if (!is_in_range(visit,
                     (Pos){int_clamp(centre.x, low.x, high.x), int_clamp(centre.y, low.y, high.y)}))
        return;
    if (level == 0) {
        visit_cells(visit, (Area){low, high});
        return;
    }
    const Pos near = {centre.x >= low.x + side / 2, centre.y >= low.y + side / 2};
    for (int32_t i = 0; i < 4; i++)
        visit_block(visit, level - 1,
                    (Pos){2 * block.x + (near.x ^ i % 2), 2 * block.y + (near.y ^ i / 2)});
}

/* Whether every cell of the grid that is in range lies in this block. */
static bool holds_the_range(const Visit *visit, int32_t level, Pos block) {
    const int32_t bits = CROWD_LEAF_BITS + level;
    const Area range = grid_area(&visit->world->scenario->grid, visit->centre, *visit->radius);
    return range.low.x >> bits == block.x && range.high.x >> bits == block.x &&
           range.low.y >> bits == block.y && range.high.y >> bits == block.y;
}

/* Starts at the centre's own leaf and works outward, so a short range costs the same on any map. */
static void visit_crowds(const Visit *visit) {
    const CrowdTree *tree = visit->world->crowd_tree;
    Pos block = {int_clamp(visit->centre.x / LEAF_SIDE, 0, tree->levels[0].across - 1),
                 int_clamp(visit->centre.y / LEAF_SIDE, 0, tree->levels[0].down - 1)};
    visit_block(visit, 0, block);
    for (int32_t level = 0; level < tree->top && !holds_the_range(visit, level, block); level++) {
        for (int32_t i = 1; i < 4; i++)
            visit_block(visit, level, (Pos){block.x ^ i % 2, block.y ^ i / 2});
        block = (Pos){block.x / 2, block.y / 2};
    }
}

static inline void visit_all(Visit visit) {
    const World *world = visit.world;
    const Census *census = &world->census;
    KindSet crowds = 0;
    for (KindSet rest = visit.kinds & census->living_kinds; rest; rest &= rest - 1) {
        const KindId kind = kind_first(rest);
        if ((census->crowds & kind_bit(kind)) && census->living[kind] > FEW_LEFT) {
            crowds |= kind_bit(kind);
            continue;
        }
        for (ActorId id = census->newest[kind]; id != NO_ACTOR; id = world->actors[id].older)
            if (is_in_range(&visit, world->actors[id].pos))
                visit.visit(visit.context, id);
    }
    visit.kinds = crowds;
    if (crowds && *visit.radius <= SHORT_RANGE)
        visit_cells(&visit, grid_area(&world->scenario->grid, visit.centre, *visit.radius));
    else if (crowds)
        visit_crowds(&visit);
}

void world_visit(const World *world, KindSet kinds, Pos centre, int32_t radius, ActorVisitor *visit,
                 void *context) {
    visit_all((Visit){world, kinds, centre, &radius, visit, context});
}

void world_visit_shrinking(const World *world, KindSet kinds, Pos centre, const int32_t *radius,
                           ActorVisitor *visit, void *context) {
    visit_all((Visit){world, kinds, centre, radius, visit, context});
}

Nearest nearest_begin(const World *world, ActorId seeker) {
    return (Nearest){world, seeker, NO_ACTOR, INT32_MAX};
}

void nearest_consider(void *context, ActorId id) {
    Nearest *nearest = context;
    const World *world = nearest->world;
    const int32_t distance = moves_distance(world->rules->moves, world->actors[nearest->seeker].pos,
                                            world->actors[id].pos);
    if (id != nearest->seeker &&
        (distance < nearest->distance || (distance == nearest->distance && id < nearest->best))) {
        nearest->distance = distance;
        nearest->best = id;
    }
}

ActorId world_nearest(const World *world, ActorId id, KindSet kinds) {
    /* Most often the player is the only one to choose from. */
    if (world_has_only_player(world, kinds))
        return id == world_player(world) ? NO_ACTOR : world_player(world);
    Nearest nearest = nearest_begin(world, id);
    visit_all((Visit){world, kinds, world->actors[id].pos, &nearest.distance, nearest_consider,
                      &nearest});
    return nearest.best;
}

ActorId world_nearest_enemy(const World *world, ActorId id) {
    return world_nearest(world, id, world_enemies_of(world, id));
}
