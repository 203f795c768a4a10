/* Lays out rooms as Rogue does: one in each part of a lattice, with corridors between neighbours.
 */
#include "base/int.h"
#include "load/generate/generate_state.h"

enum { PART_WIDTH = 11, PART_HEIGHT = 7, LOOP_ONE_IN = 3, ARCH_ONE_IN = 4 };

/* Rolls a range that covers at least two thirds of the cells from `least` to `most`. */
static void roll_run(GenState *gen, int32_t least, int32_t most, int32_t *first, int32_t *last) {
    const int32_t spare = gen_roll(gen, 0, (most - least + 2) / 3);
    *first = least + gen_roll(gen, 0, spare);
    *last = most - spare + (*first - least);
}

/* A room has dice of its own, so it can be found again without being stored. Its walls keep off
 * the edges that its part shares, which are left for corridors. */
static Box find_room(const GenState *gen, Pos counts, Pos part) {
    GenState own = {.dice = {.seed = gen->dice.seed, .actor = 1 + pos_pack(part)}};
    const Box edges = gen_part(gen, counts, part);
    Box room;
    roll_run(&own, edges.first.x + 1 + (part.x > 0), edges.last.x - 1 - (part.x < counts.x - 1),
             &room.first.x, &room.last.x);
    roll_run(&own, edges.first.y + 1 + (part.y > 0), edges.last.y - 1 - (part.y < counts.y - 1),
             &room.first.y, &room.last.y);
    return room;
}

static void hang_door(GenState *gen, Pos pos) {
    if (!gen_one_in(gen, ARCH_ONE_IN))
        *glyph_grid_at(&gen->glyphs, pos) = '+';
}

/* From one doorway out to the shared edge, along it, and in to the other. */
static void dig_corridor(GenState *gen, Pos from, Pos first_bend, Pos second_bend, Pos to) {
    gen_dig(gen, from, first_bend);
    gen_dig(gen, first_bend, second_bend);
    gen_dig(gen, second_bend, to);
    hang_door(gen, from);
    hang_door(gen, to);
}

static void join_west(GenState *gen, Box room, Box west, int32_t edge) {
    const Pos from = {room.first.x - 1, gen_roll(gen, room.first.y, room.last.y)};
    const Pos to = {west.last.x + 1, gen_roll(gen, west.first.y, west.last.y)};
    dig_corridor(gen, from, (Pos){edge, from.y}, (Pos){edge, to.y}, to);
}

static void join_north(GenState *gen, Box room, Box north, int32_t edge) {
    const Pos from = {gen_roll(gen, room.first.x, room.last.x), room.first.y - 1};
    const Pos to = {gen_roll(gen, north.first.x, north.last.x), north.last.y + 1};
    dig_corridor(gen, from, (Pos){from.x, edge}, (Pos){to.x, edge}, to);
}

/* Each room but the first joins one that is already dug, so all are joined. Some join two. */
static bool dig_rooms(GenState *gen) {
    const Pos counts = {int_max(1, (gen->glyphs.width - 1) / PART_WIDTH),
                        int_max(1, (gen->glyphs.height - 1) / PART_HEIGHT)};
    for (Pos part = {0, 0}; part.y < counts.y; part.y++) {
        for (part.x = 0; part.x < counts.x; part.x++) {
            const Box room = find_room(gen, counts, part);
            const Pos edge = gen_part(gen, counts, part).first;
            const bool both = gen_one_in(gen, LOOP_ONE_IN);
            const bool west = part.y == 0 || (part.x > 0 && gen_one_in(gen, 2));
            gen_dig(gen, room.first, room.last);
            if (part.x > 0 && (west || both))
                join_west(gen, room, find_room(gen, counts, pos_step(part, DIR_W)), edge.x);
            if (part.y > 0 && (!west || both))
                join_north(gen, room, find_room(gen, counts, pos_step(part, DIR_N)), edge.y);
        }
    }
    return true;
}

const Generator GENERATE_ROOMS = {
    .name = "rooms",
    .help = "rooms joined by corridors and doors",
    .title = "Rooms",
    .dig = dig_rooms,
    .cells_per_pool = 250,
    .cells_per_meadow = 250,
    .cells_per_trap = 130,
};
