/* The plot of populations: when it is there, what it draws, and that it follows the timeline. */
#include "play/insight/population.h"
#include "support/key_names.h"
#include "support/screen.h"
#include "support/sim.h"

/* Each x has one child a turn, to its east, so the row grows by one a turn until it is full. */
#define BREEDER "goal = none|[monster x]|name = weed|otherwise: spawn x at here + e|"
#define WEEDS BREEDER "[map]|@#x........."

static KindSet kinds_of(const char *glyphs) {
    KindSet kinds = 0;
    for (; *glyphs; glyphs++)
        kinds |= kind_bit(kind_of_glyph((uint32_t)*glyphs));
    return kinds;
}

static const struct {
    const char *map, *plotted;
} MAPS[] = {{"classic", ""}, {"robots", ""}, {"roaches", "gr"}, {"fen", "bJ"}, {"meadow", "sw"}};

TEST_EACH(the_kinds_that_rules_make_are_plotted, MAPS) {
    const Timeline *sim =
        sim_load(sim_request("test.map", shell_ok("owlbeast convert %s", row.map)));
    ck_assert_uint_eq(population_kinds(sim->world), kinds_of(row.plotted));
}

TEST_SEEDS(the_counts_are_right_through_rewinds_what_ifs_and_a_long_game, 3) {
    enum { MOST_MOMENTS = 4000 };
    const KindId weed = kind_of_glyph('x');
    uint32_t *truth = test_alloc(MOST_MOMENTS * sizeof *truth);
    Timeline *sim = sim_new(BREEDER "when id > 1 and chance 1/4: vanish|[map]|@#x.........");
    Population population = {0};
    truth[0] = 1;
    for (int round = 0; round < 100; round++) {
        for (int turns = test_random(&seed, 30); turns > 0; turns--) {
            const Pos cell = {3 + test_random(&seed, 9), 0};
            const ActorId id = world_actor_at(sim->world, cell);
            sim_play(sim, "wait");
            truth[sim->moment] = sim->world->census.living[weed];
            if (id != NO_ACTOR && world_is_alive(sim->world, id) && turns % 8 == 0) {
                sim_set_hp(sim, id, 0);
                truth[sim->moment] = sim->world->census.living[weed];
            }
        }
        const size_t first =
            sim->moment >= POPULATION_MOMENTS ? sim->moment - POPULATION_MOMENTS + 1 : 0;
        ck_assert(population_update(&population, sim, first));
        for (size_t moment = first; moment <= sim->moment; moment++)
            assert_quietly(population_at(&population, moment, weed) == truth[moment]);
        const size_t back = (size_t)test_random(&seed, 12);
        ck_assert(timeline_seek(sim, sim->moment > back ? sim->moment - back : 0));
    }
    ck_assert_uint_gt(sim->moment, POPULATION_MOMENTS);
    population_free(&population);
}

/* Eight rows hold a scale of 10, so one weed is 7 eighths of a row high, and ten fill all eight. */
TEST_BOTH(it_is_drawn_and_rewinds_with_the_game, is_ascii) {
    test_write("test.map", test_replace(WEEDS, "|", "\n"));
    Screen *screen =
        screen_open("LC_ALL=%s exec owlbeast play test.map", is_ascii ? "C" : "C.UTF-8");
    assert_shows(screen, "x 1 weed");
    assert_keys(screen, ".........", "x 10 weed");
    assert_shows(screen, "Alive, turns 0-9");
    assert_shows(screen, is_ascii ? "| ########## " : "│ ▇█████████ ");
    assert_shows(screen, is_ascii ? "|  :######## " : "│  ▅████████ ");
    assert_shows(screen, is_ascii ? "|         _# " : "│         ▂█ ");
    assert_keys(screen, BACK BACK BACK BACK BACK BACK BACK, "x 3 weed");
    assert_shows(screen, "Alive, turns 0-2");
    assert_shows(screen, is_ascii ? "| ###  " : "│ ▇██  ");
}

TEST_BOTH(there_is_none_in_fog_or_where_nothing_is_born, has_fog) {
    Screen *screen = screen_open_map("play", has_fog ? "fog = yes|" WEEDS : "@#h");
    assert_shows(screen, "Nearby");
    assert_hides(screen, "Alive");
}
