/* `roaches` against a model of the original's roach, queen and egg. */
#include "support/model.h"

enum { WIDTH = 20, HEIGHT = 12, TURNS = 100, BROOD_TURNS = 30, HATCHING_TURN = 4 };

typedef struct {
    Model model;
    Pos monsters[WIDTH * HEIGHT]; /* in the order in which they act */
    int ages[WIDTH * HEIGHT];
    int count, bites;
} Room;

/* The diagonal, then its vertical half, then its horizontal half. */
static void beeline(Room *room, Pos *monster, Pos way) {
    const Pos steps[] = {way, {0, way.y}, {way.x, 0}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const char glyph = model_at(&room->model, pos_add(*monster, steps[i]));
        room->bites += glyph == '@';
        if (glyph == '.')
            model_move(&room->model, monster, steps[i]);
        if (glyph == '.' || glyph == '@')
            return;
    }
}

static void lay_eggs(Room *room, Pos queen, Pos left) {
    for (int y = queen.y - 1; y <= queen.y + 1; y++) {
        for (int x = queen.x - 1; x <= queen.x + 1; x++) {
            const Pos cell = {x, y};
            if (model_at(&room->model, cell) != '.' || pos_equals(cell, left))
                continue;
            model_put(&room->model, cell, 'g');
            room->monsters[room->count++] = cell;
        }
    }
}

static void move_monsters(Room *room, bool queens_lay) {
    const Pos player = model_player(&room->model);
    const int count = room->count;
    for (int i = 0; i < count; i++) {
        const Pos was = room->monsters[i];
        const char glyph = model_at(&room->model, was);
        if (glyph == 'r')
            beeline(room, &room->monsters[i], model_toward(was, player));
        if (glyph == 'Q')
            beeline(room, &room->monsters[i], model_toward(player, was));
        if (glyph == 'Q' && queens_lay)
            lay_eggs(room, room->monsters[i], was);
        if (glyph == 'g' && ++room->ages[i] == HATCHING_TURN)
            model_put(&room->model, was, 'r');
    }
}

/* By turn 30 most queens are cornered, so in half of the games they lay sooner, while running. */
TEST_SEEDS(they_move_lay_and_hatch_as_the_model_does, 40) {
    Room room = {.model = model_new(seed, WIDTH, HEIGHT, 15)};
    const int brood = seed % 2 ? BROOD_TURNS : 3;
    model_scatter(&room.model, '@', 1);
    model_scatter(&room.model, 'r', 3);
    model_scatter(&room.model, 'Q', 4);
    room.count = model_find(&room.model, "rQ", room.monsters);
    Timeline *sim = model_start(&room.model, "roaches", seed,
                                brood == BROOD_TURNS ? STRINGS("player.hp=1000")
                                                     : STRINGS("player.hp=1000", "Q.brood=3"));
    Pos player = model_player(&room.model);
    for (int turn = 1; turn <= TURNS; turn++) {
        const Pos step = model_random_step(&room.model, false);
        model_play(sim, step);
        model_move(&room.model, &player, step);
        move_monsters(&room, turn % brood == 0);
        model_assert_same(&room.model, sim);
    }
    ck_assert_int_eq(sim_hp(sim, 0), 1000 - room.bites);
    ck_assert_int_gt(room.count, 7);
}
