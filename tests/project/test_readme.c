/* The README's picture and first jobs go as it says. test_recipes.c runs its commands. */
#include "support/manual.h"
#include "support/screen.h"

#include "load/format/shipped.h"

static const char *readme(void) {
    return test_read(test_project_file("README.md"));
}

/* If this fails because the screen has changed, run `make picture`. */
TEST(the_readme_shows_a_real_screen) {
    assert_contains(readme(), "(docs/why.svg)");
    shell_ok("owlbeast run gate --commands 'e e e e e e e e n n wait wait' --turns 12 "
             "--format svg --why | cmp - '%s'",
             test_project_file("docs/why.svg"));
}

TEST(the_readme_counts_the_levels) {
    assert_contains(readme(), test_format("has %zu short levels", shipped_count(SHIPPED_CAMPAIGN)));
}

TEST(the_readme_finds_out_why_the_owlbeast_froze) {
    assert_contains(readme(), "On turn 19 the owlbeast freezes");
    Screen *screen = screen_open("exec owlbeast step classic --seed 1");
    assert_shows(screen, "q quit");
    assert_keys(screen, "\t", "o owlbeast");
    assert_keys(screen, test_format("%18s", ""), "On turn 18");
    assert_hides(screen, "frozen");
    assert_keys(screen, " ", "hp 170 > 200: no");
    assert_keys(screen, "w" DOWN "100\r", "hp 170 > 100: yes");
    assert_hides(screen, "frozen");
}

TEST(the_readme_gives_the_win_rates_of_its_trial) {
    test_write("goblin.map", manual_example(readme(), "map", 0));
    assert_contains(readme(),
                    shell_ok("owlbeast trial goblin.map --vary g.clumsy=0%%,25%%,50%% | "
                             "awk 'NR >= 5 && NR <= 7 { rate[$1] = $5 } END { printf "
                             "\"winning %%s, %%s and %%s of\", rate[1], rate[2], rate[3] }'"));
}
