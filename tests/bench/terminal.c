/* Plays through a pty, and counts the bytes and the time from each key to the end of its frame.
 * The times are by the wall clock. */
#include "load/format/shipped.h"
#include "measure/arena.h"
#include "measure/child.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = 40, GAMES = 5, STARTS = 3, KEYS = 7, STRIDES = 25 };

typedef struct {
    double bytes[MOVES * GAMES];
    size_t count;
} Samples;

/* Only a key that has redrawn the player is a move. */
static void move(Pty *pty, const char *key, Samples *samples) {
    pty_type(pty, key);
    if (strchr(buffer_text(&pty->frame), '@'))
        samples->bytes[samples->count++] = (double)pty->frame.length;
}

static const char *pacing_key(int number) {
    static const char *const keys[] = {"l", "j", "h", "k"};
    return keys[number / 2 % 4];
}

/* Each monster takes a step in every turn. */
static Samples play_among(const char *monsters) {
    enum { WIDTH = 46, HEIGHT = 15 };
    Buffer map = {0};
    buffer_add(&map, "goal = none\n[monster x]\ndamage = 0\nhp = 5000\notherwise: wander\n[map]\n");
    for (Pos cell = {0, 0}; cell.y < HEIGHT; cell.y++)
        for (cell.x = 0; cell.x < WIDTH; cell.x++)
            buffer_printf(&map, "%c%s", cell.x % (WIDTH - 1) && cell.y % (HEIGHT - 1) ? '.' : '#',
                          cell.x == WIDTH - 1 ? "\n" : "");
    write_file("room.map", &map);
    Samples samples = {0};
    for (int game = 0; game < GAMES; game++) {
        const char seed[] = {(char)('1' + game), '\0'};
        Pty pty = pty_open(ARGUMENTS(program_path(), "play", "room.map", "--place", "@=22,6",
                                     "--spawn", monsters, "--seed", seed));
        for (int i = 0; i < MOVES; i++)
            move(&pty, pacing_key(i), &samples);
        pty_close(&pty);
    }
    return samples;
}

/* A move that fits in one packet feels the same over SSH whatever its size. */
static void count_bytes(const char *work, const char *monsters) {
    enum { PACKET_BYTES = 1200 };
    Samples samples = play_among(monsters);
    require(samples.count > 0, "seeing the player move");
    const double bytes = median(samples.bytes, samples.count);
    figure(work, "1,200", bytes <= PACKET_BYTES, "%.0f", bytes);
}

/* The player is given HP enough to last, and Space plays a turn on any map. */
static void time_shipped_maps(void) {
    double slowest_start = 0;
    double slowest_key = 0;
    for (const Source *map = SHIPPED_MAPS; map->name; map++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%.*s", (int)strcspn(map->name, "."), map->name);
        double starts[STARTS];
        double keys[STARTS * KEYS];
        size_t count = 0;
        for (size_t i = 0; i < STARTS; i++) {
            Pty pty = pty_open(
                ARGUMENTS(program_path(), "play", name, "--seed", "1", "--set", "player.hp=9000"));
            require(strstr(buffer_text(&pty.frame), "Turn") != NULL, "getting a first frame");
            starts[i] = pty.seconds;
            for (size_t key = 0; key < KEYS && pty.frame.length > 0; key++) {
                pty_type(&pty, " ");
                keys[count] = pty.seconds;
                count += pty.frame.length > 0;
            }
            pty_close(&pty);
        }
        slowest_start = fmax(slowest_start, median(starts, STARTS) * 1e3);
        slowest_key = fmax(slowest_key, median(keys, count) * 1e3);
    }
    figure("First frame, on the slowest shipped map", "20 ms", slowest_start < 20, "%.1f ms",
           slowest_start);
    figure("Key to frame, likewise", "1 ms", slowest_key < 1, "%.2f ms", slowest_key);
}

static bool has_room_to_east(const Grid *grid, Pos cell) {
    for (int32_t i = 0; i <= STRIDES; i++, cell.x++)
        if (grid_at(grid, cell) != TERRAIN_FLOOR)
            return false;
    return true;
}

/* The player walks on to new ground, so that every turn needs a new field. */
static void time_crowd(Arena *arena) {
    Pos start;
    uint64_t state = 0;
    do
        start = arena_any_cell(arena, &state);
    while (!has_room_to_east(&arena->grid, start));
    char place[WORD_SIZE];
    char work[2 * NAME_SIZE];
    text_format(place, sizeof place, "@=%d,%d", (int)start.x, (int)start.y);
    text_format(work, sizeof work, "Key to frame, on %s with 10,000 hounds", arena->name);
    Buffer map = {0};
    arena_write(arena, "goal = none\n[monster h]\ndamage = 0", (Troop[]){{0}}, &map);
    write_file("city.map", &map);
    Pty pty = pty_open(ARGUMENTS(program_path(), "play", "city.map", "--place", place, "--spawn",
                                 "h=10000", "--seed", "1"));
    for (int i = 0; i < MOVES && !strstr(buffer_text(&pty.frame), "Turn"); i++)
        pty_type(&pty, "");
    double keys[STRIDES];
    for (size_t i = 0; i < STRIDES; i++) {
        pty_type(&pty, "l");
        require(pty.frame.length > 0, "getting a frame");
        keys[i] = pty.seconds * 1e3;
    }
    pty_close(&pty);
    figure(work, "16 ms", median(keys, STRIDES) < 16, "%.1f ms", median(keys, STRIDES));
}

int main(void) {
    Arena arena = arena_load(ARENA_BERLIN);
    enter_scratch_folder();
    count_bytes("Bytes a move, with one monster moving", "x=1");
    count_bytes("Bytes a move, with five", "x=5");
    count_bytes("Bytes a move, with twenty", "x=20");
    time_shipped_maps();
    time_crowd(&arena);
    arena_free(&arena);
    return conclude();
}
