/* Saves, scores and progress, with each disk operation failing in turn. */
#include "app/store/progress.h"
#include "app/store/saver.h"
#include "app/store/saves.h"
#include "app/store/scores.h"
#include "faults/each_fault.h"
#include "support/sim.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define CORRIDOR "#@...>#"

static bool names_the_cause(const Report *report, Fault fault) {
    return report->errors == 1 && strstr(report->problems[0].message, strerror(fault.error));
}

/* Opens every save and replay, all of which must open, and returns how many there are. */
static size_t count_games(void) {
    Listing games = {0};
    files_list(&(Path){"data/" SAVES_FOLDER}, BY_NAME, &games);
    files_list(&(Path){"data/" REPLAYS_FOLDER}, BY_NAME, &games);
    const size_t count = games.count;
    for (size_t i = 0; i < count; i++) {
        Report report = {0};
        Timeline *game = saves_read(games.paths[i], &report);
        ck_assert_msg(game, "%s does not open: %s", games.paths[i], report.problems[0].message);
        timeline_free(game);
    }
    listing_free(&games);
    return count;
}

static bool file_holds(const Saver *saver, const Timeline *game) {
    return strcmp(test_read(saver->path.text), sim_save(game)) == 0;
}

/* A success must leave exactly this game in the file. A failure must say why, and must not lose the
 * `safe_turns` that were saved before and have not been taken back. */
static void check_save(Fault fault, Saver *saver, const Timeline *game, size_t *safe_turns) {
    Report report = {0};
    if (saver_sync(saver, game, &report)) {
        assert_round(fault, file_holds(saver, game));
        *safe_turns = history_length(game->history);
        return;
    }
    assert_round(fault, names_the_cause(&report, fault));
    count_games();
    if (*safe_turns > 0) {
        const Timeline *kept = sim_keep(saves_read(saver->path.text, &report));
        assert_round(fault, history_length(kept->history) >= *safe_turns);
    }
}

TEST_EACH(a_game_is_saved_or_says_why_not_at_every_turn, FAULTS) {
    const DataFolder data = data_folder_at("data");
    for (Fault fault = row; fault_next(&fault);) {
        Timeline *game = sim_new(CORRIDOR);
        Report report = {0};
        Saver saver;
        size_t safe_turns = 0;
        fault_apply(fault);
        saver_start(&saver, &data, game, NULL);
        check_save(fault, &saver, sim_play(game, "e"), &safe_turns);
        check_save(fault, &saver, sim_play(game, "wait wait"), &safe_turns);
        ck_assert(timeline_seek(game, 1));
        safe_turns = safe_turns > 0;
        check_save(fault, &saver, sim_play(game, "e"), &safe_turns);
        check_save(fault, &saver, sim_play(game, "e e"), &safe_turns);
        if (saver_finish(&saver, game, &report))
            assert_round(fault, file_holds(&saver, game));
        else
            assert_round(fault, names_the_cause(&report, fault));
        count_games();
        if (!fault_has_struck())
            ck_assert(count_games() == 1 && strstr(saver.path.text, REPLAYS_FOLDER));
    }
}

TEST_EACH(saving_catches_up_once_the_disk_works_again, FAULTS) {
    const DataFolder data = data_folder_at("data");
    for (Fault fault = row; fault_next(&fault);) {
        Timeline *game = sim_new(CORRIDOR);
        Saver saver;
        fault_apply(fault);
        saver_start(&saver, &data, game, NULL);
        saver_sync(&saver, sim_play(game, "e"), &(Report){0});
        saver_sync(&saver, sim_play(game, "e"), &(Report){0});
        fault_disarm();
        assert_round(fault, saver_finish(&saver, game, &(Report){0}));
        assert_round(fault, file_holds(&saver, game) && count_games() == 1);
    }
}

static Path save_new_game(const DataFolder *data, Timeline *game, const char *commands) {
    Saver saver;
    saver_start(&saver, data, game, NULL);
    ck_assert(saver_finish(&saver, sim_play(game, commands), &(Report){0}));
    return saver.path;
}

TEST_EACH(a_continued_save_is_the_old_game_or_the_new, FAULTS) {
    const DataFolder data = data_folder_at("data");
    for (Fault fault = row; fault_next(&fault);) {
        Timeline *game = sim_new(CORRIDOR);
        const Path path = save_new_game(&data, game, "e");
        const char *old = sim_save(game);
        Report report = {0};
        Saver saver;
        fault_apply(fault);
        saver_start(&saver, &data, game, path.text);
        if (saver_finish(&saver, sim_play(game, "e"), &report))
            assert_round(fault, file_holds(&saver, game));
        else
            assert_round(fault, names_the_cause(&report, fault));
        const char *now = test_read(path.text);
        assert_round(fault, strcmp(now, old) == 0 || strcmp(now, sim_save(game)) == 0);
    }
}

TEST(a_write_that_fails_only_when_synced_is_reported) {
    const DataFolder data = data_folder_at("data");
    Timeline *game = sim_new(CORRIDOR);
    Saver saver;
    saver_start(&saver, &data, game, NULL);
    ck_assert(saver_sync(&saver, sim_play(game, "e"), &(Report){0}));
    fault_apply((Fault){.nth = 1, .error = EIO, .operations = 1U << DISK_SYNC});
    ck_assert(!saver_finish(&saver, sim_play(game, "e"), &(Report){0}));
}

TEST(a_game_is_saved_on_a_file_system_that_cannot_sync) {
    const DataFolder data = data_folder_at("data");
    Timeline *game = sim_new(CORRIDOR);
    fault_apply((Fault){
        .nth = 1, .kind = FAULT_FROM_THEN_ON, .error = EINVAL, .operations = 1U << DISK_SYNC});
    const Path path = save_new_game(&data, game, "e");
    ck_assert(fault_has_struck());
    ck_assert_str_eq(test_read(path.text), sim_save(game));
}

TEST(games_are_kept_apart_on_a_file_system_without_links_locks_or_modes) {
    const DataFolder data = data_folder_at("data");
    fault_apply((Fault){.nth = 1,
                        .kind = FAULT_FROM_THEN_ON,
                        .error = EPERM,
                        .operations = 1U << DISK_LINK | 1U << DISK_LOCK | 1U << DISK_SET_ACCESS});
    for (int games = 0; games < 3; games++)
        assert_contains(save_new_game(&data, sim_new(CORRIDOR), "e e e e").text, REPLAYS_FOLDER);
    ck_assert(fault_has_struck());
    ck_assert_uint_eq(count_games(), 3);
}

TEST_BOTH(a_game_whose_folder_is_deleted_is_saved_anew, was_continued) {
    const DataFolder data = data_folder_at("data");
    Timeline *game = sim_new(CORRIDOR);
    Saver saver;
    if (was_continued) {
        saver_start(&saver, &data, game, save_new_game(&data, game, "e").text);
    } else {
        saver_start(&saver, &data, game, NULL);
        ck_assert(saver_sync(&saver, sim_play(game, "e"), &(Report){0}));
    }
    shell_ok("rm -r data");
    ck_assert(saver_finish(&saver, game, &(Report){0}));
    ck_assert(file_holds(&saver, game));
}

/* The turns of each listed score, as "4 5 ". */
static const char *listed_turns(const ScoreBook *book) {
    Scores scores = {0};
    Buffer *out = test_buffer();
    ck_assert(scores_read(book, NULL, &scores, &(Report){0}));
    for (size_t i = 0; i < scores.count; i++)
        buffer_printf(out, "%u ", (unsigned)scores.items[i].turns);
    free(scores.items);
    return buffer_text(out);
}

TEST_EACH(a_score_is_listed_or_says_why_not_and_harms_no_other, FAULTS) {
    const DataFolder data = data_folder_at("data");
    const ScoreBook book = {.data = &data};
    const Timeline *in_four = sim_play(sim_new(CORRIDOR), "e e e e");
    const Timeline *in_five = sim_play(sim_new(CORRIDOR), "wait e e e e");
    for (Fault fault = row; fault_next(&fault);) {
        Report report = {0};
        ck_assert(scores_add(&book, in_four, NO_REPLAY, &report));
        fault_apply(fault);
        const bool added = scores_add(&book, in_five, NO_REPLAY, &report);
        fault_disarm();
        assert_round(fault, added || names_the_cause(&report, fault));
        ck_assert(scores_add(&book, in_four, NO_REPLAY, &report));
        assert_round(fault, strcmp(listed_turns(&book), added ? "4 5 4 " : "4 4 ") == 0);
    }
}

TEST_EACH(progress_gains_a_result_or_says_why_not, FAULTS) {
    const DataFolder data = data_folder_at("data");
    for (Fault fault = row; fault_next(&fault);) {
        Report report = {0};
        BestResult before;
        ck_assert(progress_note(&data, &(BestResult){"old", 7, false}, &before, &report));
        fault_apply(fault);
        const bool noted = progress_note(&data, &(BestResult){"new", 9, false}, &before, &report);
        assert_round(fault, noted || names_the_cause(&report, fault));
        const char *wanted =
            noted ? "version = 1\nwon = 7 old\nwon = 9 new\n" : "version = 1\nwon = 7 old\n";
        assert_round(fault, strcmp(test_read("data/progress"), wanted) == 0);
    }
}

TEST_EACH(a_folder_that_cannot_be_made_gives_the_real_cause, FAULTS) {
    for (Fault fault = row; fault_next(&fault);) {
        fault_apply(fault);
        const bool made = files_make_folder(&(Path){"a/b/c"});
        const int error = errno;
        assert_round(fault, made ? access("a/b/c", W_OK) == 0 : error == fault.error);
    }
}

TEST(games_that_end_together_all_reach_the_progress_file) {
    enum { GAMES = 4, WINS_EACH = 10 };
    const DataFolder data = data_folder_at("data");
    pid_t games[GAMES];
    for (int game = 0; game < GAMES; game++) {
        games[game] = fork();
        for (int win = 0; games[game] == 0 && win < WINS_EACH; win++) {
            BestResult result = {.turns = 1};
            text_format(result.name, sizeof result.name, "level-%d-%d", game, win);
            progress_note(&data, &result, &(BestResult){0}, &(Report){0});
        }
        if (games[game] == 0)
            _exit(EXIT_SUCCESS);
    }
    for (int game = 0; game < GAMES; game++)
        ck_assert_int_eq(shell_wait(games[game]), 0);
    ck_assert_uint_eq(test_count(test_read("data/progress"), "won"), (size_t)GAMES * WINS_EACH);
}
