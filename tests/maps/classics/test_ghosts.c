/* `four-ghosts` against a model of the original's aims, choices, clock and fright. */
#include "support/model.h"
#include "support/screen.h"

enum { GHOSTS = 4, TURNS_A_SECOND = 3, FRIGHT_TURNS = 24, TURNS = 400, WIDTH = 25, HEIGHT = 15 };

static const int PHASE_SECONDS[] = {7, 20, 7, 20, 5, 20, 5};
static const Pos UP_LEFT_DOWN_RIGHT[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

typedef struct {
    Model model;
    Timeline *sim;
    Pos player, player_heading;
    Pos ghosts[GHOSTS], headings[GHOSTS];
    size_t phase; /* even for scatter, odd for chase */
    int turns_in_phase, fright_left;
} Maze;

static int squared(Pos a, Pos b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static Pos ahead_of_player(const Maze *maze, int cells) {
    return (Pos){maze->player.x + cells * maze->player_heading.x,
                 maze->player.y + cells * maze->player_heading.y};
}

static Pos aim_of(const Maze *maze, Pos ghost) {
    const bool chases = maze->phase % 2 == 1;
    const Pos pivot = ahead_of_player(maze, 2);
    Pos red;
    model_find(&maze->model, "r", &red);
    switch (model_at(&maze->model, ghost)) {
    case 'r':
        return chases ? maze->player : (Pos){23, -3};
    case 'p':
        return chases ? ahead_of_player(maze, 4) : (Pos){1, -3};
    case 'b':
        return chases ? (Pos){2 * pivot.x - red.x, 2 * pivot.y - red.y} : (Pos){24, 15};
    default:
        return chases && squared(ghost, maze->player) > 64 ? maze->player : (Pos){0, 15};
    }
}

/* A frightened ghost does not bite. */
static bool is_open(const Maze *maze, int ghost, Pos step) {
    const char glyph = model_at(&maze->model, pos_add(maze->ghosts[ghost], step));
    return glyph == '.' || (glyph == '@' && maze->fright_left == 0);
}

/* Any open step but the way back, or else that, or else none. A frightened ghost chooses by the
 * dice, so the step that it took in the game is preferred if it is among those allowed. */
static Pos choose_step(const Maze *maze, int ghost, bool turns_round) {
    const Pos from = maze->ghosts[ghost];
    const Pos back = {-maze->headings[ghost].x, -maze->headings[ghost].y};
    const Pos aim =
        maze->fright_left > 0 ? maze->sim->world->actors[ghost + 1].pos : aim_of(maze, from);
    Pos best = is_open(maze, ghost, back) ? back : (Pos){0, 0};
    if (turns_round && is_open(maze, ghost, back))
        return back;
    int least = INT32_MAX;
    for (size_t i = 0; i < COUNT_OF(UP_LEFT_DOWN_RIGHT); i++) {
        const Pos step = UP_LEFT_DOWN_RIGHT[i];
        if (is_open(maze, ghost, step) && !pos_equals(step, back) &&
            squared(pos_add(from, step), aim) < least) {
            least = squared(pos_add(from, step), aim);
            best = step;
        }
    }
    return best;
}

/* Returns whether the phase has changed. */
static bool tick(Maze *maze) {
    const bool is_due = maze->phase < COUNT_OF(PHASE_SECONDS) &&
                        maze->turns_in_phase == PHASE_SECONDS[maze->phase] * TURNS_A_SECOND;
    maze->phase += is_due;
    maze->turns_in_phase = is_due ? 1 : maze->turns_in_phase + 1;
    return is_due;
}

/* Returns false once a ghost has bitten the player. */
static bool play_turn(Maze *maze) {
    const Pos step = model_random_step(&maze->model, true);
    const bool eats_pill = model_at(&maze->model, pos_add(maze->player, step)) == '!';
    model_play(maze->sim, step);
    model_move(&maze->model, &maze->player, step);
    if (step.x || step.y)
        maze->player_heading = step;
    maze->fright_left = eats_pill ? FRIGHT_TURNS : maze->fright_left - (maze->fright_left > 0);
    const bool turns_round = eats_pill || (maze->fright_left == 0 && tick(maze));
    for (int i = 0; i < GHOSTS && maze->fright_left % 2 == 0; i++) {
        const Pos way = choose_step(maze, i, turns_round);
        if (pos_equals(pos_add(maze->ghosts[i], way), maze->player)) {
            ck_assert_int_lt(sim_hp(maze->sim, 0), 3);
            return false;
        }
        model_move(&maze->model, &maze->ghosts[i], way);
        if (way.x || way.y)
            maze->headings[i] = way;
    }
    model_assert_same(&maze->model, maze->sim);
    assert_quietly(sim_hp(maze->sim, 0) == 3);
    return true;
}

/* If the player is fenced off, with three pills, the game lasts through the whole clock. */
static Maze start(uint64_t seed, bool is_fenced) {
    enum { FENCE = 4 };
    Maze maze = {.model = model_new(seed, WIDTH, HEIGHT, 20)};
    Model *model = &maze.model;
    for (int y = 0; is_fenced && y < HEIGHT; y++)
        memset(model->cells[y], '#', FENCE + 1);
    for (const char *glyph = "rpba"; *glyph; glyph++)
        model_scatter(model, *glyph, 1);
    for (int y = 0; is_fenced && y < HEIGHT; y++)
        memset(model->cells[y], '.', FENCE);
    model->width = is_fenced ? FENCE : WIDTH;
    model_scatter(model, '@', 1);
    model_scatter(model, '!', is_fenced ? 3 : 0);
    model->width = WIDTH;
    maze.player = model_player(model);
    model_find(model, "rpba", maze.ghosts);
    maze.sim = model_start(model, "four-ghosts", seed, STRINGS("goal=none"));
    return maze;
}

TEST_SEEDS(they_choose_as_the_model_does_through_pills_and_the_whole_clock, 20) {
    Maze maze = start(seed, true);
    for (int turn = 0; turn < TURNS; turn++)
        assert_quietly(play_turn(&maze));
    ck_assert_uint_eq(maze.phase, COUNT_OF(PHASE_SECONDS));
}

TEST_SEEDS(they_close_in_as_the_model_does, 20) {
    Maze maze = start(seed, false);
    while (maze.sim->world->turn < TURNS && play_turn(&maze))
        continue;
}

static Timeline *corridor(const char *row) {
    Model model = {.width = (int)strlen(row), .height = 1};
    memcpy(model.cells[0], row, strlen(row));
    return model_start(&model, "four-ghosts", 1, STRINGS("goal=none"));
}

TEST(a_ghost_that_bites_takes_one_life_and_starts_again_from_home) {
    Timeline *sim = sim_play(corridor("r...@#pba"), "wait wait wait wait wait");
    ck_assert_int_eq(sim_hp(sim, 0), 2);
    ck_assert_str_eq(sim_where(sim, 1), "0,0");
}

TEST_BOTH(walking_into_a_ghost_costs_a_life_unless_it_is_frightened, has_pill) {
    Timeline *sim = sim_play(corridor(has_pill ? "@!r#pba" : "@..r#pba"), "e e");
    ck_assert_int_eq(sim_hp(sim, 0), has_pill ? 3 : 2);
    ck_assert_int_eq(sim_hp(sim, 1), 2);
    ck_assert_str_eq(sim_where(sim, 1), has_pill ? "2,0" : "3,0");
}

TEST(the_panel_says_when_they_are_frightened) {
    Screen *screen = screen_open("exec owlbeast play four-ghosts --place @=2,9");
    assert_shows(screen, "scatter");
    assert_keys(screen, LEFT, "frightened");
    assert_hides(screen, "scatter");
}
