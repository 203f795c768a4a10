/* Digs a maze by a depth-first walk, then opens some dead ends so that a chaser can be shaken off.
 */
#include "base/array.h"
#include "load/generate/generate_state.h"

#include <stdlib.h>

/* A character is about twice as tall as it is wide, so a part of this size looks square. */
enum { PART_WIDTH = 3, PART_HEIGHT = 2, LOOP_ONE_IN = 2 };

/* Marks a part that is not dug. It is zero, as calloc leaves it, and no real way back is diagonal.
 */
#define NOT_DUG DIR_NW

static const Direction STEPS[] = {DIR_N, DIR_W, DIR_E, DIR_S};

typedef struct {
    GenState *gen;
    Pos counts;
    uint8_t *way_back; /* for each part, a Direction: the walk needs no other stack */
} Walk;

static uint8_t *way_back(const Walk *walk, Pos part) {
    return &walk->way_back[(size_t)part.y * (size_t)walk->counts.x + (size_t)part.x];
}

static Box inside_of(const Walk *walk, Pos part) {
    const Box edges = gen_part(walk->gen, walk->counts, part);
    return (Box){pos_step(edges.first, DIR_SE), pos_step(edges.last, DIR_NW)};
}

/* Digs two parts that lie side by side, and the wall between them. */
static void join(Walk *walk, Pos part, Direction direction) {
    const Box a = inside_of(walk, part);
    const Box b = inside_of(walk, pos_step(part, direction));
    if (direction == DIR_E || direction == DIR_S)
        gen_dig(walk->gen, a.first, b.last);
    else
        gen_dig(walk->gen, b.first, a.last);
}

/* Chooses a random step to a neighbouring part that is dug, or is not, as `dug` says. It never
 * chooses the way back. Returns DIR_STAY if there is no such step. */
static Direction choose_step(Walk *walk, Pos part, bool dug) {
    Direction open[COUNT_OF(STEPS)];
    int32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        const Pos next = pos_step(part, STEPS[i]);
        if (next.x >= 0 && next.y >= 0 && next.x < walk->counts.x && next.y < walk->counts.y &&
            STEPS[i] != *way_back(walk, part) && (*way_back(walk, next) != NOT_DUG) == dug)
            open[count++] = STEPS[i];
    }
    return count ? open[gen_roll(walk->gen, 0, count - 1)] : DIR_STAY;
}

static bool dig_maze(GenState *gen) {
    const Pos counts = {(gen->glyphs.width - 1) / PART_WIDTH,
                        (gen->glyphs.height - 1) / PART_HEIGHT};
    Walk walk = {gen, counts, calloc((size_t)counts.x * (size_t)counts.y, 1)};
    if (!walk.way_back)
        return false;
    Pos part = {gen_roll(gen, 0, counts.x - 1), 0};
    *way_back(&walk, part) = DIR_STAY;
    for (bool arrived = false;;) {
        const Direction onward = choose_step(&walk, part, false);
        if (onward != DIR_STAY) {
            join(&walk, part, onward);
            part = pos_step(part, onward);
            *way_back(&walk, part) = (uint8_t)direction_opposite(onward);
        } else if (*way_back(&walk, part) == DIR_STAY) {
            break;
        } else {
            if (arrived && gen_one_in(gen, LOOP_ONE_IN))
                join(&walk, part, choose_step(&walk, part, true));
            part = pos_step(part, (Direction)*way_back(&walk, part));
        }
        arrived = onward != DIR_STAY;
    }
    free(walk.way_back);
    return true;
}

const Generator GENERATE_MAZE = {
    .name = "maze",
    .help = "winding passages with a few loops",
    .title = "Maze",
    .dig = dig_maze,
    .cells_per_meadow = 200,
    .cells_per_trap = 150,
};
