/* The player that a puzzle must defeat. */
#include "analysis/puzzle/novice.h"
#include "support/sim.h"

#define FRAIL "[player]|hp = 10|damage = 0|"

static const struct {
    const char *header, *grid;
    int32_t wins;
} GAMES[] = {
    /* It goes the long way for the gem, round spikes that would kill it. */
    {FRAIL, "$^@.>|.....", NOVICE_GAMES},
    /* It uses an ability that wins, and one that is its only way to live. */
    {FRAIL "abilities = throw|[monster h]|hp = 20", "@...h", NOVICE_GAMES},
    {FRAIL "abilities = leap|[ability leap]|charges = 1", "@h>", NOVICE_GAMES},
    /* It throws at the first monster that it can hurt, and has no stone for the one in its way. */
    {FRAIL "abilities = throw|[ability throw]|charges = 1|[monster x]|hp = 40|[monster y]|hp = 20",
     "x~@.###|###.y.>", 0},
};

TEST_EACH(it_wins_only_what_needs_no_plan, GAMES) {
    const NoviceRecord record = novice_play(sim_with(row.header, row.grid)->world, 40, NULL);
    ck_assert(!record.has_failed);
    ck_assert_int_eq(record.wins, row.wins);
}
