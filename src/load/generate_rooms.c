/* Lays out rooms as Rogue does: one in each part of a lattice, with corridors between neighbours.
 */
#include "base/int.h"
#include "load/generate_plot.h"

enum { PART_WIDTH = 11, PART_HEIGHT = 7, LOOP_ONE_IN = 3, ARCH_ONE_IN = 4 };

/* A run of at least two thirds of the cells from `least` to `most`. */
static void roll_run(Plot *plot, int32_t least, int32_t most, int32_t *first, int32_t *last) {
    const int32_t spare = plot_roll(plot, 0, (most - least + 2) / 3);
    *first = least + plot_roll(plot, 0, spare);
    *last = most - spare + (*first - least);
}

/* A room has dice of its own, so it can be found again without being stored. Its walls keep off
 * the edges that its part shares, which are left for corridors. */
static Box find_room(const Plot *plot, Pos counts, Pos part) {
    Plot own = {.dice = {.seed = plot->dice.seed, .actor = 1 + pos_pack(part)}};
    const Box edges = plot_part(plot, counts, part);
    Box room;
    roll_run(&own, edges.first.x + 1 + (part.x > 0), edges.last.x - 1 - (part.x < counts.x - 1),
             &room.first.x, &room.last.x);
    roll_run(&own, edges.first.y + 1 + (part.y > 0), edges.last.y - 1 - (part.y < counts.y - 1),
             &room.first.y, &room.last.y);
    return room;
}

static void hang_door(Plot *plot, Pos pos) {
    if (!plot_one_in(plot, ARCH_ONE_IN))
        *sketch_at(&plot->sketch, pos) = '+';
}

/* From one doorway out to the shared edge, along it, and in to the other. */
static void dig_corridor(Plot *plot, Pos from, Pos first_bend, Pos second_bend, Pos to) {
    plot_dig(plot, from, first_bend);
    plot_dig(plot, first_bend, second_bend);
    plot_dig(plot, second_bend, to);
    hang_door(plot, from);
    hang_door(plot, to);
}

static void join_west(Plot *plot, Box room, Box west, int32_t edge) {
    const Pos from = {room.first.x - 1, plot_roll(plot, room.first.y, room.last.y)};
    const Pos to = {west.last.x + 1, plot_roll(plot, west.first.y, west.last.y)};
    dig_corridor(plot, from, (Pos){edge, from.y}, (Pos){edge, to.y}, to);
}

static void join_north(Plot *plot, Box room, Box north, int32_t edge) {
    const Pos from = {plot_roll(plot, room.first.x, room.last.x), room.first.y - 1};
    const Pos to = {plot_roll(plot, north.first.x, north.last.x), north.last.y + 1};
    dig_corridor(plot, from, (Pos){from.x, edge}, (Pos){to.x, edge}, to);
}

/* Each room but the first joins one that is already dug, so all are joined. Some join two. */
static bool dig_rooms(Plot *plot) {
    const Pos counts = {int_max(1, (plot->sketch.width - 1) / PART_WIDTH),
                        int_max(1, (plot->sketch.height - 1) / PART_HEIGHT)};
    for (Pos part = {0, 0}; part.y < counts.y; part.y++) {
        for (part.x = 0; part.x < counts.x; part.x++) {
            const Box room = find_room(plot, counts, part);
            const Pos edge = plot_part(plot, counts, part).first;
            const bool both = plot_one_in(plot, LOOP_ONE_IN);
            const bool west = part.y == 0 || (part.x > 0 && plot_one_in(plot, 2));
            plot_dig(plot, room.first, room.last);
            if (part.x > 0 && (west || both))
                join_west(plot, room, find_room(plot, counts, pos_step(part, DIR_W)), edge.x);
            if (part.y > 0 && (!west || both))
                join_north(plot, room, find_room(plot, counts, pos_step(part, DIR_N)), edge.y);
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
