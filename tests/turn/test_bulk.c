/* Untraced play takes short cuts: runs of monsters, slopes in place of costs, and values that are
 * kept while cells are scored. Traced play takes none, so each must agree with it. */
#include "grid/square.h"
#include "support/sim.h"
#include "turn/bulk.h"

enum { WIDTH = 15, HEIGHT = 11, TURNS = 8 };

/* What an observer may rely on, whether or not the Decision was traced. */
static void note_decision(void *context, const Decision *decision) {
    const Kind *kind = decision->self.kind;
    buffer_printf(context,
                  "#%u at %d,%d hp %d: line %d, %s, target %u, way %d, activity %d, %d%d%d",
                  decision->self.id, decision->self.pos.x, decision->self.pos.y, decision->self.hp,
                  decision->rule ? (int)(decision->rule - kind->rules) : -1, decision->action->name,
                  decision->target.id, decision->chosen, decision_activity(decision),
                  decision->content, decision->found_no_path, decision->tie_break == TIE_DICE);
    if (decision->rule)
        buffer_printf(context, " bookmark %d %u", decision->bookmark.line == decision->rule,
                      decision->bookmark.dice.actor);
    for (size_t i = 0; i < decision->effect_count; i++)
        buffer_printf(context, " %s %d,%d", EFFECTS[decision->effects[i].type].name,
                      decision->effects[i].pos.x, decision->effects[i].pos.y);
    buffer_add_char(context, '\n');
}

/* Mostly x, so that the runs are long, with spikes, water, potions and a few others among them. */
static const char *crowded_map(const char *lines, uint64_t seed) {
    static const char *const moves[] = {"", "corners = cut", "moves = 4", "order = nearest"};
    static const char *const travels[] = {"walk", "walk", "walk", "fly", "walk"};
    static const char cells[] = "......................xxxxxxxxxx####~~y^!";
    uint64_t state = seed;
    Buffer *map = test_buffer();
    buffer_printf(
        map,
        "goal = none|seed = %u|%s|[player]|hp = 9000|otherwise: wander|[monster y]|team = %s|"
        "otherwise: wander|[monster x]|hp = 50|travel = %s|%s|[map]|",
        (unsigned)seed, moves[seed % COUNT_OF(moves)], seed % 3 ? "monsters" : "prey",
        travels[seed % COUNT_OF(travels)], lines);
    for (int32_t cell = 0; cell < WIDTH * HEIGHT; cell++) {
        const char drawn = cells[test_random(&state, sizeof cells - 1)];
        buffer_printf(map, "%c", cell == WIDTH * HEIGHT / 2 ? '@' : drawn);
        buffer_add(map, cell % WIDTH == WIDTH - 1 ? "|" : "");
    }
    return buffer_text(map);
}

/* If they differ, it shows the first line that does. */
static void assert_same_lines(const char *seen, const char *expected) {
    size_t line = 0;
    for (size_t i = 0; seen[i] && seen[i] == expected[i]; i++)
        line = seen[i] == '\n' ? i + 1 : line;
    ck_assert_msg(strcmp(seen, expected) == 0, "'%.120s' should be '%.120s'", seen + line,
                  expected + line);
}

static void assert_same_traced_or_not(const char *map) {
    Timeline *traced = sim_new(map);
    Timeline *watched = sim_new(map);
    Timeline *unwatched = sim_new(map);
    Buffer *expected = test_buffer();
    Buffer *seen = test_buffer();
    for (int turn = 0; turn < TURNS && traced->world->status == STATUS_RUNNING; turn++)
        assert_quietly(
            timeline_play(traced, COMMAND_AUTO,
                          (Observer){note_decision, expected, .explains = true}) &&
            timeline_play(watched, COMMAND_AUTO, (Observer){note_decision, .context = seen}) &&
            timeline_play(unwatched, COMMAND_AUTO, (Observer){0}));
    assert_same_lines(buffer_text(seen), buffer_text(expected));
    assert_quietly(strcmp(sim_save(watched), sim_save(traced)) == 0);
    assert_quietly(strcmp(sim_save(unwatched), sim_save(traced)) == 0);
}

static const char *const CROWDS[] = {
    "otherwise: chase path",
    "otherwise: chase path|otherwise: wander",
    "otherwise: chase literal",
    "otherwise: evade direct",
    "otherwise: chase line",
    "otherwise: chase scent|otherwise: wander",
    "otherwise: follow",
    "otherwise: guard 2,2|otherwise: patrol e e s",
    "otherwise: seek potion|otherwise: chase ahead 2",
    "knows = senses|sight = 3|otherwise: chase path|otherwise: chase last-seen",
    "when hurt: evade direct|when hp > 45 and chance 2/3: chase path|otherwise: rest 1",
    ("var k = 0|when distance < 4: set k = k + 1, become near|when k > 2: wait|otherwise: chase "
     "path"),
    ("on become near: harm player by 1|when distance < 4: become near, wander|otherwise: chase "
     "direct"),
    ("on bump: harm other by 9|let d = sign(target - here)|otherwise: step d|otherwise: step (0, "
     "d.y)"),
    "when chance 1/9: spawn x beside|when chance 1/9: vanish|otherwise: chase direct",
    ("let lead = player + 4 * player.heading|otherwise: step least distance2(next, lead) "
     "where next != here - heading ties n w s e|otherwise: step -heading"),
    ("when chance 1/4: push player by (1, 0)|"
     "otherwise: step least distance2(next, 2 * player - (7, 5)) + distance(next, home) / 3"),
    "otherwise: step most roll(3) * next.x + nearest(y).hp where free(next) or stay ties random",
    ("let gap = distance(other, next)|otherwise: step most sum(gap + other.hp for x within 2 + id "
     "mod 2)"),
    "otherwise: step least if actor(next + e) is x then actor(next + e).id else first(n, 3).id",
};

TEST_EACH(a_crowd_plays_the_same_traced_or_not, CROWDS) {
    for (uint64_t seed = 1; seed <= 8; seed++)
        assert_same_traced_or_not(crowded_map(row, seed));
}

static bool suits(const char *header) {
    Timeline *sim = sim_with(header, "#@..x>#");
    const Stage stage = {sim->world, sim->fields, .sink = commit_to_record};
    return bulk_suits(&stage, (Mover){.actor = 1});
}

TEST(a_run_is_only_for_moves_that_can_be_just_a_step) {
    ck_assert(suits("[monster x]|otherwise: chase path"));
    ck_assert(!suits("[monster x]|speed = 2"));
    ck_assert(!suits("[monster x]|regen = 1"));
    ck_assert(!suits("goal = when nearest(x).x = 3|[monster x]"));
}

TEST(a_monsters_step_can_still_win_the_game_at_once) {
    assert_play("goal = when nearest(x).x = 3|[monster x]|otherwise: chase direct", "#@..x.x#",
                "wait", "#@.x..x#");
}

TEST(a_score_with_more_fixed_parts_than_can_be_kept_is_still_right) {
    Buffer *lines = test_buffer();
    buffer_add(lines, "otherwise: step least next.y");
    for (int i = 0; i < NODE_MAX_MEMO / 2 + 3; i++)
        buffer_printf(lines, " + (next.x * %d) mod (id + %d)", i + 2, i % 5);
    assert_same_traced_or_not(crowded_map(buffer_text(lines), 1));
}

TEST(a_square_gives_the_directions_that_hold_a_value) {
    const uint32_t cells[] = {7, 0, 7, 7, 0, 7, 0, 7, 7, 7, 0, 7};
    const unsigned expected =
        1U << DIR_NW | 1U << DIR_NE | 1U << DIR_STAY | 1U << DIR_SW | 1U << DIR_S;
    ck_assert_uint_eq(square_gather(square_match(square_read(&cells[5], 4), 7, 0)), expected);
}
