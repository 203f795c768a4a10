/* `robots` against a model in which, as in the original, all move at once and then collide. */
#include "support/model.h"

enum { WIDTH = 59, HEIGHT = 22, MOST_ROBOTS = 60, BOARDS = 200 };

/* Returns false if a robot has reached the player. */
static bool move_robots(Model *model) {
    const Pos player = model_player(model);
    Pos robots[MOST_ROBOTS];
    const int count = model_find(model, "r", robots);
    for (int i = 0; i < count; i++) {
        model_put(model, robots[i], '.');
        robots[i] = pos_add(robots[i], model_toward(robots[i], player));
        if (pos_equals(robots[i], player))
            return false;
    }
    for (int i = 0; i < count; i++)
        model_put(model, robots[i], model_at(model, robots[i]) == '.' ? 'r' : 'j');
    return true;
}

/* Tries a few steps for one that is safe, so that games last. */
static Pos choose_step(Model *model) {
    Pos step = {0, 0};
    for (int tries = 0; tries < 20; tries++) {
        step = model_random_step(model, false);
        Model ahead = *model;
        Pos player = model_player(model);
        model_move(&ahead, &player, step);
        if (move_robots(&ahead))
            break;
    }
    return step;
}

static Status play_both(uint64_t seed) {
    Model model = model_new(seed, WIDTH, HEIGHT, 0);
    model_scatter(&model, '@', 1);
    model_scatter(&model, 'r', 2 + test_random(&model.dice, seed % 2 ? 3 : MOST_ROBOTS - 1));
    Timeline *sim = model_start(&model, "robots", seed, (Strings){0});
    for (Pos player = model_player(&model); model_find(&model, "r", NULL) > 0;) {
        const Pos step = choose_step(&model);
        model_play(sim, step);
        model_move(&model, &player, step);
        if (!move_robots(&model)) {
            ck_assert_int_eq(sim->world->status, STATUS_LOST);
            return STATUS_LOST;
        }
        model_assert_same(&model, sim);
    }
    ck_assert_int_eq(sim->world->status, STATUS_WON);
    return STATUS_WON;
}

TEST(every_board_and_ending_is_the_models) {
    int wins = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++)
        wins += play_both(seed) == STATUS_WON;
    ck_assert(wins > 0 && wins < BOARDS);
}

TEST(teleport_can_land_on_any_free_cell_and_takes_the_turn) {
    Model start = model_new(0, 8, 2, 0);
    model_put(&start, (Pos){0, 0}, '@');
    model_put(&start, (Pos){3, 1}, 'j');
    model_put(&start, (Pos){7, 0}, 'r');
    Model landed = start;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const Timeline *sim =
            sim_play(model_start(&start, "robots", seed, (Strings){0}), "teleport");
        ck_assert_int_eq(model_at(&start, sim->world->actors[0].pos), '.');
        ck_assert_uint_eq(sim->world->turn, 1);
        model_put(&landed, sim->world->actors[0].pos, '@');
    }
    ck_assert_int_eq(model_find(&landed, ".", NULL), 0);
}
