/* Checks what is promised of each puzzle, from its printed text and with searches other than the
 * generator's own. */
#include "analysis/puzzle/puzzle.h"
#include "analysis/puzzle/theme.h"
#include "rules/traits.h"
#include "support/brute_force.h"

enum { BRUTE_FORCE_WORLDS = 30000 };

static char *text_of(PuzzleId id) {
    Buffer *text = test_buffer();
    ck_assert(puzzle_write(id, NULL, text, test_alloc(sizeof(Report))));
    return test_format("%s", buffer_text(text));
}

static Timeline *open_text(const char *text) {
    return sim_load(sim_request("puzzle.map", text));
}

static uint32_t par_of(const Timeline *sim) {
    return (uint32_t)sim->world->rules->par;
}

/* The turns of the shortest win, or 0 if it is proved that there is none. */
static uint32_t solved_turns(const Timeline *sim) {
    Solution solution = solve(sim->world, (SolveBudget){0});
    ck_assert(solution.is_shortest || solution.result == SOLVE_UNWINNABLE);
    const uint32_t turns = solution.turns;
    solution_free(&solution);
    return turns;
}

static Timeline *without_abilities(const char *text) {
    const char *line = strstr(text, "\nabilities = ");
    return open_text(test_format("%.*s%s", (int)(line - text), text, strchr(line + 1, '\n')));
}

static Timeline *without_monster(const char *text, ActorId id) {
    const World *world = open_text(text)->world;
    const Pos cell = world->actors[id].pos;
    char *changed = test_format("%s", text);
    char *grid = strstr(changed, "[map]\n") + strlen("[map]\n");
    grid[cell.y * (world->scenario->grid.width + 1) + cell.x] = '.';
    Timeline *sim = open_text(changed);
    ck_assert_uint_eq(sim->world->actor_count, world->actor_count - 1);
    return sim;
}

/* These change only on purpose: people pass seeds to each other, and expect the same puzzle. */
static const struct {
    uint64_t seed;
    uint32_t difficulty, par;
    const char *picture;
} CATALOGUE[] = {
    {1, 1, 5, "#######|#p##..#|#..#c.#|#..@.^#|#.#~..#|#######"},
    {2, 1, 4, "#######|#>~~.~#|#c~~.##|#....##|#@$..h#|#######"},
    {UINT64_MAX, 1, 5, "#######|#.^^^.#|#.##~.#|#.@.#.#|#.^b.c#|#######"},
    {1, 2, 8, "#######|#.#...#|#.@.p.#|#~#.#r#|#.....#|#.#^.~#|#######"},
    {2, 2, 7, "#######|#.^@#.#|#.....#|#~.#.p#|#r..~^#|####^~#|#######"},
    {3, 2, 8, "#######|#~..#~#|#~@.^^#|#.b...#|#.~^c.#|#.^...#|#######"},
    {1, 3, 9, "########|#.#B#..#|#.~.$..#|#....#h#|#..c#.@#|#...>#.#|########"},
    {2, 3, 13, "########|#.~~#.##|#.#~..##|#..#$###|#T@.c.>#|#....#c#|########"},
    {20260131, 3, 14, "########|###.B>c#|#......#|#.~~.#r#|##....@#|#$..~~.#|########"},
    {4, 4, 12, "#########|#@.#.p~.#|##...##.#|##......#|#c....~p#|#..##..##|#########"},
    {8, 5, 15, "##########|#^c###...#|#h...#@#.#|##..~.p#.#|#.r.h...##|##.^....##|##########"},
};

TEST_EACH(a_seed_gives_the_puzzle_in_the_catalogue_and_it_keeps_every_promise, CATALOGUE) {
    const char *text = text_of((PuzzleId){.seed = row.seed, .difficulty = row.difficulty});
    Timeline *sim = open_text(text);
    const World *world = sim->world;
    ck_assert_str_eq(sim_picture(sim), row.picture);
    ck_assert_uint_eq(par_of(sim), row.par);
    ck_assert_uint_eq(solved_turns(sim), row.par);
    ck_assert_uint_eq(solved_turns(without_abilities(text)), 0);
    for (ActorId id = 1; id < world->actor_count; id++)
        ck_assert_uint_ne(solved_turns(without_monster(text, id)), row.par);
}

TEST_SEEDS(brute_force_agrees_with_the_par_and_needs_every_monster, 6) {
    const char *text = text_of((PuzzleId){.seed = 100 + seed, .difficulty = 1});
    const Timeline *sim = open_text(text);
    ck_assert_uint_eq(brute_force(sim, BRUTE_FORCE_WORLDS).turns, par_of(sim));
    const Truth walking = brute_force(without_abilities(text), BRUTE_FORCE_WORLDS);
    ck_assert(!walking.turns && (walking.all_lose || walking.depth > par_of(sim)));
    for (ActorId id = 1; id < sim->world->actor_count; id++) {
        const Truth truth = brute_force(without_monster(text, id), BRUTE_FORCE_WORLDS);
        ck_assert(truth.turns || truth.all_lose || truth.depth >= par_of(sim));
        ck_assert_uint_ne(truth.turns, par_of(sim));
    }
}

TEST_RANGE(no_theme_rolls_dice_and_each_brief_fits_a_line, index, THEME_COUNT) {
    const Theme *theme = &THEMES[index];
    const Difficulty difficulty = theme_difficulty(theme, theme->hardest);
    Scenario *scenario = theme_load_rules(theme, &difficulty, test_alloc(sizeof(Report)));
    ck_assert_ptr_nonnull(scenario);
    KindSet cast = kind_bit(KIND_PLAYER);
    for (const char *glyph = test_format("%s%s", theme->stars, theme->extras); *glyph; glyph++)
        if (text_is_letter((unsigned char)*glyph))
            cast |= kind_bit(kind_of_glyph((unsigned char)*glyph));
    ck_assert(!(traits_of_kinds(scenario->rules, cast, true).reads & READS_DICE));
    ck_assert_uint_le(strlen(scenario->rules->brief), 76);
    scenario_free(scenario);
}

TEST(the_loaded_puzzle_is_the_printed_one) {
    const PuzzleId id = {.seed = 5, .difficulty = 1};
    const Timeline *loaded =
        sim_keep(timeline_new(puzzle_load(id, NULL, test_alloc(sizeof(Report)))));
    ck_assert_str_eq(loaded->world->scenario->origin.file, "puzzle-d1-5.map");
    ck_assert_uint_eq(loaded->world->hash, open_text(text_of(id))->world->hash);
    ck_assert_uint_eq(solved_turns(loaded), par_of(loaded));
}

static bool count_down(void *context, const WorkProgress *progress) {
    int *polls_left = context;
    ck_assert_str_eq(progress->unit, "boards");
    return --*polls_left > 0;
}

TEST(watching_changes_nothing_and_stopping_gives_neither_a_puzzle_nor_an_error) {
    const PuzzleId id = {.seed = 1, .difficulty = 2};
    Report *report = test_alloc(sizeof *report);
    Buffer *text = test_buffer();
    int polls_left = INT32_MAX;
    ck_assert(puzzle_write(id, &(Work){.poll = count_down, .context = &polls_left}, text, report));
    ck_assert_str_eq(buffer_text(text), text_of(id));
    const int polls = INT32_MAX - polls_left;
    ck_assert_int_gt(polls, 3);
    for (int stop = 1; stop <= 3; stop++) {
        polls_left = polls * stop / 4;
        ck_assert_ptr_null(
            puzzle_load(id, &(Work){.poll = count_down, .context = &polls_left}, report));
        ck_assert_uint_eq(report->errors, 0);
    }
}

TEST(the_puzzle_of_a_day_holds_no_trace_of_its_seed) {
    const uint64_t secret = UINT64_C(15241578750190521987);
    const char *daily = text_of((PuzzleId){secret, .difficulty = 1, .day = 20260131});
    const char *open = text_of((PuzzleId){secret, .difficulty = 1});
    open = test_replace(open, "Puzzle 15241578750190521987, difficulty 1", "Puzzle of 2026-01-31");
    ck_assert_str_eq(daily, test_replace(open, "15241578750190521987", "20260131"));
    /* All 64 bits count. */
    const PuzzleId other = {secret ^ UINT64_C(1) << 63, .difficulty = 1, .day = 20260131};
    ck_assert_str_ne(daily, text_of(other));
}

static const struct {
    const char *header, *commands;
    AidSet aids;
    const char *line;
} SHARES[] = {
    {"title = Puzzle 7, difficulty 4|seed = 7", "e e", 0,
     "owlbeast puzzle 7 --difficulty 4: 2 turns (par 2), no undo"},
    {"title = Puzzle of 2026-01-31|seed = 20260131", "wait e e", AID_BIT(AID_REWIND),
     "owlbeast puzzle 2026-01-31: 3 turns (par 2), with undo"},
    {"title = Puzzle of 2026-01-31|seed = 20260131", "e e", AID_BIT(AID_REWIND) | AID_BIT(AID_HINT),
     "owlbeast puzzle 2026-01-31: 2 turns (par 2), with hints"},
    {"title = Puzzle of 2026-01-31|seed = 20260131", "e", 0, ""},
    {"title = Puzzle 7|seed = 7", "e e", 0, ""},
};

TEST_EACH(only_a_won_puzzle_has_a_line_to_share, SHARES) {
    Timeline *sim = sim_with(test_format("%s|par = 2", row.header), "@.>");
    char line[MESSAGE_SIZE] = "";
    sim_play(sim, row.commands)->aids = row.aids;
    ck_assert_int_eq(puzzle_share_line(sim, line, sizeof line), row.line[0] != '\0');
    ck_assert_str_eq(line, row.line);
}
