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
enum { PACKET_BYTES = 1200, MOST_SAMPLES = 1000 };
/* In milliseconds. The first is longer than a frame of animation. */
enum { ANIMATION_SILENCE = 70, IDLE_TIME = 1000 };

typedef struct {
    double bytes[MOST_SAMPLES];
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
static Samples play_among(Pos window, const char *monsters) {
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
        Pty pty = pty_open_sized(window.x, window.y,
                                 ARGUMENTS(program_path(), "play", "room.map", "--place", "@=22,6",
                                           "--spawn", monsters, "--seed", seed));
        for (int i = 0; i < MOVES; i++)
            move(&pty, pacing_key(i), &samples);
        pty_close(&pty);
    }
    return samples;
}

/* The bytes of a turn, with all the frames of its animation. */
static void play_turn(Pty *pty, char key, Samples *samples) {
    pty_type(pty, (char[]){key, '\0'});
    pty_listen(pty, ANIMATION_SILENCE);
    require(samples->count < MOST_SAMPLES, "keeping a sample");
    samples->bytes[samples->count++] = (double)pty->frame.length;
}

static char key_of_command(Span word) {
    Direction way = DIR_NW;
    while (way < DIR_COUNT && !span_equals(word, direction_word(way)))
        way++;
    require(way < DIR_COUNT, "reading a level's solution");
    return "ykuh.lbjn"[way];
}

/* Plays the levels of release 1 by their own solutions, so that the figure can be compared between
 * releases. */
static Samples play_campaign(Pos window) {
    static const char opening[] = "commands = ";
    Samples samples = {0};
    for (const Source *map = SHIPPED_CAMPAIGN; map->name; map++) {
        if (shipped_yields_name(map))
            continue;
        char name[NAME_SIZE];
        Span solution = {0};
        for (Span rest = map->text; rest.length > 0;) {
            const Span line = span_cut(&rest, '\n');
            if (span_starts_with(line, opening) && solution.length == 0)
                solution = span_skip(line, strlen(opening));
        }
        text_format(name, sizeof name, "%.*s", (int)strcspn(map->name, "."), map->name);
        Pty pty = pty_open_sized(window.x, window.y, ARGUMENTS(program_path(), "play", name));
        while (solution.length > 0)
            play_turn(&pty, key_of_command(span_cut(&solution, ' ')), &samples);
        pty_close(&pty);
    }
    return samples;
}

/* Walks to and fro on the first floor, where the light moves with the player. */
static Samples play_descents(Pos window) {
    Samples samples = {0};
    for (int game = 0; game < GAMES; game++) {
        const char seed[] = {(char)('1' + game), '\0'};
        Pty pty = pty_open_sized(window.x, window.y, ARGUMENTS(program_path(), "descent", seed));
        for (int i = 0; i < MOVES; i++)
            move(&pty, pacing_key(i), &samples);
        pty_close(&pty);
    }
    return samples;
}

/* A move that fits in one packet feels the same over SSH whatever its size. */
static void report_bytes(Pos window, const char *where, Samples samples) {
    char work[NAME_SIZE];
    text_format(work, sizeof work, "Bytes a move at %dx%d, %s", (int)window.x, (int)window.y,
                where);
    require(samples.count > 0, "seeing the player move");
    const double bytes = median(samples.bytes, samples.count);
    figure(work, "1,200", bytes <= PACKET_BYTES, "%.0f", bytes);
}

/* The turn that is played first has an animation, which must end. */
static void count_idle_bytes(Pos window) {
    Pty pty =
        pty_open_sized(window.x, window.y, ARGUMENTS(program_path(), "play", "03-safe-square"));
    pty_type(&pty, ".");
    pty_listen(&pty, ANIMATION_SILENCE);
    buffer_clear(&pty.frame);
    pty_listen(&pty, IDLE_TIME);
    figure("Bytes in an idle second", "0", pty.frame.length == 0, "%zu", pty.frame.length);
    pty_close(&pty);
}

static void count_bytes(Pos window) {
    report_bytes(window, "with one monster moving", play_among(window, "x=1"));
    report_bytes(window, "with five", play_among(window, "x=5"));
    report_bytes(window, "with twenty", play_among(window, "x=20"));
    report_bytes(window, "in the campaign", play_campaign(window));
    report_bytes(window, "in a descent", play_descents(window));
    count_idle_bytes(window);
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
    count_bytes((Pos){80, 24});
    count_bytes((Pos){160, 48});
    time_shipped_maps();
    time_crowd(&arena);
    arena_free(&arena);
    return conclude();
}
