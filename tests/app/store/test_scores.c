/* The names that games are scored under, and where a descent ranks. */
#include "app/store/score_ranks.h"
#include "support/screen.h"

static const struct {
    const char *file, *field, *listed, *asked;
} FILE_NAMES[] = {{"My.v2.map", "my_v2", "My.v2", "My.v2.map"},
                  {"été 1.txt", "_t__1_txt", "été 1.txt", "été 1.txt"},
                  {"descent.map", "descent-map", "descent-map", "descent-map"}};

TEST_EACH(a_win_is_listed_under_any_files_name, FILE_NAMES) {
    test_write(row.file, "#@>#\n");
    Screen *screen = screen_open("exec owlbeast play './%s'", row.file);
    assert_shows(screen, "q quit");
    assert_keys(screen, "l", "Turn 1 ");
    screen_quit(screen, "q");
    assert_contains(shell_ok("owlbeast scores"), test_format("%s\n     turns", row.listed));
    assert_contains(shell_ok("owlbeast scores '%s'", row.asked), "  1.     1");
    assert_contains(test_read(".local/share/owlbeast/xlogfile"),
                    test_format("\tmap=%s\t", row.field));
    assert_contains(shell_ok("owlbeast scores '%s'", row.field), "  1.     1");
}

TEST(a_descent_ranks_where_the_table_puts_it) {
    static const struct {
        PlayerId player;
        int points, turns;
    } runs[] = {{1, 900, 5}, {1, 800, 5}, {2, 500, 5}, {3, 950, 5}, {4, 100, 5}, {3, 500, 9}};
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        shell_ok(
            "printf 'format=1 player=%s map=descent edition=0 seed=1 status=lost turns=%d hp=0 "
            "whatifs=0 endtime=0 depth=1 points=%d\\n' | tr ' ' '\\t' >>xlogfile",
            player_id_text(runs[i].player).text, runs[i].turns, runs[i].points);
    const DataFolder data = data_folder_at(".");
    const ScoreBook book = {.data = &data, .player = 3, .player_name = "third"};
    ck_assert_uint_eq(score_ranks_place(&book, &(MapName){"descent"}), 3);
}
