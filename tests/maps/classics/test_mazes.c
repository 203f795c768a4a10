/* `minotaur` and `wall-follower` against models. */
#include "support/model.h"

enum { TURNS = 60 };

/* Horizontal if that gets closer, else vertical if that does. Returns false if it has the player.
 */
static bool move_minotaur(Model *model, Pos *minotaur) {
    const Pos way = model_toward(*minotaur, model_player(model));
    Pos step = {way.x, 0};
    if (way.x == 0 || model_at(model, pos_add(*minotaur, step)) == '#')
        step = (Pos){0, way.y};
    const char glyph = model_at(model, pos_add(*minotaur, step));
    if (glyph == '.')
        model_move(model, minotaur, step);
    return glyph != '@';
}

TEST_SEEDS(the_minotaur_takes_the_models_two_steps, 60) {
    Model model = model_new(seed, 21, 13, 25);
    model_scatter(&model, '@', 1);
    model_scatter(&model, 'M', 1);
    Timeline *sim = model_start(&model, "minotaur", seed, STRINGS("goal=none"));
    Pos player = model_player(&model);
    Pos minotaur;
    model_find(&model, "M", &minotaur);
    bool lives = true;
    for (int turn = 0; lives && turn < TURNS; turn++) {
        const Pos step = model_random_step(&model, true);
        model_play(sim, step);
        model_move(&model, &player, step);
        for (int move = 0; lives && move < 2; move++)
            lives = move_minotaur(&model, &minotaur);
        if (lives)
            model_assert_same(&model, sim);
    }
    ck_assert_int_eq(sim->world->status, lives ? STATUS_RUNNING : STATUS_LOST);
}

static const Pos CLOCKWISE[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Tries the side of its hand first, and then each way round from there. `facing` indexes CLOCKWISE.
 */
static void follow_wall(Model *model, Pos *follower, int *facing) {
    const int hand = model_at(model, *follower) == 'r' ? 1 : -1;
    for (int tries = 0; tries < 4; tries++) {
        const int way = (*facing + hand * (1 - tries) + 4) % 4;
        if (model_at(model, pos_add(*follower, CLOCKWISE[way])) == '.') {
            model_move(model, follower, CLOCKWISE[way]);
            *facing = way;
            return;
        }
    }
}

TEST_SEEDS(wall_followers_of_either_hand_go_where_the_model_does, 40) {
    enum { FOLLOWERS = 4 };
    Model model = model_new(seed, 21, 13, 35);
    model_scatter(&model, 'r', FOLLOWERS / 2);
    model_scatter(&model, 'l', FOLLOWERS / 2);
    Timeline *sim = model_start(&model, "wall-follower", seed, STRINGS("goal=none"));
    Pos followers[FOLLOWERS];
    int facings[FOLLOWERS] = {0};
    model_find(&model, "rl", followers);
    for (int turn = 0; turn < TURNS; turn++) {
        sim_run(sim, 1);
        for (int move = 0; move < 2 * FOLLOWERS; move++)
            follow_wall(&model, &followers[move / 2], &facings[move / 2]);
        model_assert_same(&model, sim);
    }
}

/* In a binary-tree maze each room opens to the north or to the west, so there are no loops. */
TEST_SEEDS(a_wall_follower_visits_all_of_a_maze_with_no_loops, 10) {
    Model model = model_new(seed, 15, 9, 100);
    for (int y = 0; y < model.height; y += 2) {
        for (int x = 0; x < model.width; x += 2) {
            const bool opens_north = x == 0 || (y > 0 && test_random(&model.dice, 2));
            model_put(&model, (Pos){x, y}, '.');
            if (x > 0 || y > 0)
                model_put(&model, opens_north ? (Pos){x, y - 1} : (Pos){x - 1, y}, '.');
        }
    }
    const int passages = model_find(&model, ".", NULL) - 1;
    model_scatter(&model, 'r', 1);
    Timeline *sim = model_start(&model, "wall-follower", seed, STRINGS("goal=none", "r.speed=1"));
    for (int turn = 0; turn < 2 * passages; turn++)
        model_put(&model, sim_run(sim, 1)->world->actors[0].pos, 'r');
    ck_assert_int_eq(model_find(&model, ".", NULL), 0);
}
