/* The state of a game at one moment. Anyone may read it. Only Effects (effect.h) and snapshots
 * write it. */
#ifndef OWLBEAST_WORLD_WORLD_H
#define OWLBEAST_WORLD_WORLD_H

#include "base/dice.h"
#include "world/id_set.h"
#include "world/scenario.h"

typedef uint32_t ActorId;
#define NO_ACTOR UINT32_MAX

typedef enum { STATUS_RUNNING, STATUS_WON, STATUS_LOST, STATUS_OVER, STATUS_COUNT } Status;

extern const char *const STATUS_NAMES[STATUS_COUNT];

/* What an actor remembers. Each starts as 0, for nothing. The order is part of the hash. */
typedef enum {
    MEMORY_MODE,       /* the kind_mode_code of its mode */
    MEMORY_MODE_SINCE, /* how many turns had been played when that mode began */
    MEMORY_HP,         /* its HP when it last decided, for `hurt` */
    MEMORY_SEEN,       /* where it last saw an enemy, as a memory_of_cell */
    MEMORY_WAYPOINT,   /* how far round its patrol it is */
    MEMORY_HEADING,    /* its last step's Direction, plus 1 */
    MEMORY_LINE_FROM,  /* the two ends of its `chase line`, each as a memory_of_cell */
    MEMORY_LINE_TO,
    MEMORY_OFF_CHASE, /* 1 while a partner in `chase perfect` cannot count on it */
    MEMORY_COUNT,
} Memory;

extern const char *const MEMORY_NAMES[MEMORY_COUNT];

/* The dead keep their place in the array, with 0 HP, so ids never change. */
typedef struct {
    Pos pos;
    int32_t hp;
    KindId kind;
    ActorId older, newer; /* links in the Census's list of the living of its kind */
    uint32_t home;        /* pos_pack of where it first stood */
    uint32_t memory[MEMORY_COUNT];
    bool has_vanished; /* it has 0 HP because it left the game, and not because it died */
} Actor;

enum { MAX_MARKS = 512 };

/* Scent on a cell. */
typedef struct {
    uint32_t cell; /* pos_pack */
    uint32_t turn; /* how many had been played */
    KindId kind;
} Mark;

/* An index of the living by kind, so that finding enemies need not look at allies. */
typedef struct {
    KindSet living_kinds, ever_kinds;
    KindSet crowds; /* see crowd.h */
    uint32_t living[KIND_COUNT];
    ActorId newest[KIND_COUNT]; /* the head of each list; meaningful for living_kinds */
} Census;

/* Who is on a cell, or 0 for nobody. The low bits hold its id plus 1, and the rest its kind plus 1.
 */
typedef uint32_t Occupant;
enum { OCCUPANT_ID_BITS = 24 };

typedef struct CrowdTree CrowdTree;

typedef struct {
    const Scenario *scenario;
    const Rulebook *rules; /* the scenario's, until a what-if or a reload swaps it */
    uint32_t turn;         /* how many have been played */
    Status status;
    uint64_t hash;
    uint32_t actor_count; /* of all that there have been, dead or alive: see world_count_living */
    size_t gems_left;
    Census census;
    Actor *actors;
    size_t actor_capacity;
    IdSet living; /* see world_next_living */
    Pos *slots;   /* `slots_each` for each actor: see kind_ability_slot. A number is held in x */
    int32_t slots_each;
    size_t slot_capacity;
    Mark *marks;
    size_t mark_count;
    bool *taken;         /* for each of the scenario's items */
    Occupant *occupants; /* by grid_index, with one to spare so that any row of four can be read */
    CrowdTree *crowd_tree;
    uint64_t *move_order; /* scratch, for sorting the actors under `order = nearest` */
    size_t move_order_capacity;
    DiceRig
        *rig; /* if set, it stands in for the seed. It is borrowed, and copying leaves it alone */
} World;

/* Turn 0 of a scenario, which it borrows. NULL when memory runs out. */
World *world_new(const Scenario *scenario);
void world_free(World *world);
/* Makes room for `count` actors in all. False when memory runs out. */
bool world_reserve(World *world, size_t count);
/* Gives each actor at least this many slots. False when memory runs out. */
bool world_reserve_slots(World *world, int32_t slots_each);

/* The next five are for Effects and for the solver's copies. Each keeps the hash and indices
 * right. */

/* Gives the next id to a new actor on a free cell. There is room for it. */
void world_add_actor(World *world, KindId kind, Pos pos, int32_t hp);
/* Starts an actor afresh on a free cell, with nothing in its memory or its slots. It is not in the
 * indices. */
void world_start_actor(World *world, ActorId id, KindId kind, Pos pos, int32_t hp);
/* Takes a living actor out of the indices and the hash, leaving its fields as they are. */
void world_lift(World *world, ActorId id);
/* Puts an actor into them, as its fields now stand. Its cell is free. */
void world_set_down(World *world, ActorId id);
/* Moves a living actor to a free cell. */
void world_move_actor(World *world, ActorId id, Pos pos);

/* The glyph of the item still lying on a cell, or 0. */
char world_item_at(const World *world, Pos pos);
/* What a map file would show on a cell: actor, else item, else terrain. */
char world_glyph_at(const World *world, Pos pos);
/* Inside the grid, walkable and empty. */
bool world_is_free(const World *world, Pos pos);
/* The same for one of a kind, which may fly or swim. */
bool world_has_room_for(const World *world, const Kind *kind, Pos pos);
/* Whether an actor can be morphed or, if it is dead, brought back. The player cannot, nor one that
 * has vanished, nor a dead one whose cell has been taken. */
bool world_can_remake(const World *world, ActorId id);
/* Whether the terrain lets an actor take a step, and nobody is in the way. */
bool world_can_move(const World *world, ActorId id, Direction direction);
/* How many of these kinds are alive. */
uint32_t world_count(const World *world, KindSet kinds);
uint32_t world_count_living(const World *world);
uint32_t world_count_enemies(const World *world, ActorId id);
/* The nearest other living actor of these kinds, walls ignored and the lowest id on a tie; or
 * NO_ACTOR. Its cost does not grow with a crowd. */
ActorId world_nearest(const World *world, ActorId id, KindSet kinds);
ActorId world_nearest_enemy(const World *world, ActorId id);

typedef void ActorVisitor(void *context, ActorId id);

/* Visits, in no set order, the living of these kinds within a distance of a cell. Those out of
 * range cost little. */
void world_visit(const World *world, KindSet kinds, Pos centre, int32_t radius, ActorVisitor *visit,
                 void *context);

/* The same, but the visitor may shrink the radius as it goes. A radius below 0 ends the visit. */
void world_visit_shrinking(const World *world, KindSet kinds, Pos centre, const int32_t *radius,
                           ActorVisitor *visit, void *context);

/* Keeps the nearest, as world_nearest means it, of the actors that it is shown. */
typedef struct {
    const World *world;
    ActorId seeker, best;
    int32_t distance;
} Nearest;

Nearest nearest_begin(const World *world, ActorId seeker);
ActorVisitor nearest_consider;

/* False for 0, and for a number from a replay that is no cell of this grid. */
bool world_recall_cell(const World *world, uint32_t memory, Pos *cell);

static inline uint32_t memory_of_cell(Pos cell) {
    return pos_pack(cell) + 1;
}

/* The step that a MEMORY_HEADING holds, or DIR_STAY for none. A replay may hold any number. */
static inline Direction heading_of_memory(uint32_t memory) {
    return memory ? (Direction)((memory - 1) % DIR_COUNT) : DIR_STAY;
}

static inline Occupant occupant_of(ActorId id, KindId kind) {
    return (kind + 1) << OCCUPANT_ID_BITS | (id + 1);
}

static inline ActorId occupant_id(Occupant occupant) {
    return occupant % (1U << OCCUPANT_ID_BITS) - 1;
}

static inline bool occupant_is_of(Occupant occupant, KindSet kinds) {
    return kinds << 1 >> (occupant >> OCCUPANT_ID_BITS) & 1;
}

/* A slot that has never been written holds 0. */
static inline Pos world_slot(const World *world, ActorId id, int32_t slot) {
    return slot < world->slots_each
               ? world->slots[(size_t)id * (size_t)world->slots_each + (size_t)slot]
               : (Pos){0, 0};
}

static inline Occupant *world_occupant(World *world, Pos pos) {
    return &world->occupants[grid_index(&world->scenario->grid, pos)];
}

/* NO_ACTOR if the scenario has no player. The player may be dead. */
static inline ActorId world_player(const World *world) {
    return world->census.ever_kinds & kind_bit(KIND_PLAYER) ? 0 : NO_ACTOR;
}

/* `pos` is inside the grid or in the ring round it. */
static inline ActorId world_actor_at(const World *world, Pos pos) {
    return occupant_id(world->occupants[grid_index(&world->scenario->grid, pos)]);
}

static inline bool world_is_alive(const World *world, ActorId id) {
    return id < world->actor_count && world->actors[id].hp > 0;
}

/* The first living actor whose id is `from` or higher, or NO_ACTOR. The dead cost next to nothing
 * to pass over, however many there are. */
static inline ActorId world_next_living(const World *world, ActorId from) {
    return world_is_alive(world, from) ? from : id_set_next(&world->living, from);
}

/* Goes before a statement, and runs it for each living actor in order of id. */
#define FOR_EACH_LIVING(world, id)                                                                 \
    for (ActorId id = world_next_living(world, 0); (id) != NO_ACTOR;                               \
         (id) = world_next_living(world, (id) + 1))

static inline const Kind *world_kind_of(const World *world, ActorId id) {
    return world->rules->kinds[world->actors[id].kind];
}

static inline KindSet world_enemies_of(const World *world, ActorId id) {
    return world->rules->enemies[world->actors[id].kind];
}

/* Whether the player is alive, and nobody else of these kinds is. */
static inline bool world_has_only_player(const World *world, KindSet kinds) {
    return (kinds & world->census.living_kinds) == kind_bit(KIND_PLAYER);
}

static inline bool world_are_enemies(const World *world, ActorId a, ActorId b) {
    return (world_enemies_of(world, a) & kind_bit(world->actors[b].kind)) != 0;
}

#endif
