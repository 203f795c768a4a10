/* Holds docs/reference/dice.md to the program. */
#include "base/dice.h"
#include "base/hash.h"
#include "support/manual.h"
#include "support/sim.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SEED, OCCASION, TURN, ID, MOVE, PURPOSE, DRAW, SIDES, RESULT, COLUMN_COUNT };

/* The page from just after the first `mark`. */
static const char *page_after(const char *mark) {
    const char *found = strstr(manual_page("reference/dice"), mark);
    ck_assert_ptr_nonnull(found);
    return found + strlen(mark);
}

TEST(the_test_vectors_are_what_the_dice_give) {
    size_t rows = 0;
    uint64_t cells[COLUMN_COUNT] = {0};
    for (Span rest = span_of(page_after("| `below` |\n|---|---|---|---|---|---|---|---|---|\n"));
         span_starts_with(rest, "|"); rows++) {
        Span line = span_skip(span_cut(&rest, '\n'), 1);
        const bool has_occasion = !span_contains(line, 'n');
        for (size_t column = 0; column < COLUMN_COUNT; column++)
            cells[column] = strtoull(span_cut(&line, '|').start, NULL, 10);
        const Dice dice = {cells[SEED], (uint32_t)cells[TURN],
                           (uint32_t)(cells[ID] | cells[MOVE] << 24), NULL};
        ck_assert_uint_eq(dice_below(has_occasion ? dice_for(dice, cells[OCCASION]) : dice,
                                     (Roll)cells[PURPOSE], (uint32_t)cells[DRAW],
                                     (uint32_t)cells[SIDES]),
                          cells[RESULT]);
    }
    ck_assert_uint_eq(rows, 10);
    ck_assert_uint_eq(cells[OCCASION], hash_text(span_of("blink")));
}

TEST(the_imp_ends_as_its_port_says) {
    const char *map = page_after("```ini\n");
    Timeline *sim =
        sim_run(sim_new(test_format("seed = 7\n%.*s", (int)strcspn(map, "`"), map)), 100);
    assert_contains(page_after("imp.py` prints:"),
                    test_format("\nturn 100: hp %" PRId32 ", imp at %s, luck %" PRId32 "\n",
                                sim_hp(sim, 0), sim_where(sim, 1), world_slot(sim->world, 1, 0).x));
}
