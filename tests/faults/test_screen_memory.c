/* The game and the editors on a terminal, with each allocation failing in turn. Whatever happens,
 * the program must not crash, each save must open, and a map must be the old one or the new. */
#include "app/session/tiny_floor.h"
#include "faults/each_fault.h"
#include "ui/term/terminal.h"

#define MAP                                                                                        \
    "; mine\nseed = 1\n[player]\nabilities = shove\n[monster g]\nhp = 30\notherwise: wait\n"       \
    "[map]\n#@g..>#\n"
#define QUIT "\003"

enum { GLANCE_MS = 2, PATIENCE_MS = 20000 };

typedef struct {
    const char *keys, *shown;
} Step;

/* Until the fault strikes, each step waits for its text. After that the screen may show anything,
 * so the keys are only typed. A list of steps ends with {0}. */
static Screen *take_steps(Fault fault, const char *arguments, const Step *steps) {
    Screen *screen = fault_open_screen(fault, test_format("%s 2>errors", arguments));
    for (; steps->keys && screen_is_open(screen); steps++) {
        screen_type(screen, steps->keys);
        const int64_t deadline = terminal_now() + PATIENCE_MS;
        do {
            screen_receive(screen, SIZE_MAX, GLANCE_MS);
            if (terminal_now() > deadline)
                ck_abort_msg("'%s' was never shown:\n%s", steps->shown, screen_text(screen));
        } while (!fault_has_struck() && !strstr(screen_text(screen), steps->shown) &&
                 screen_is_open(screen));
    }
    return screen;
}

/* Returns the program's status, and fails if it ended in any way but a truthful one. */
static int quit(Fault fault, Screen *screen) {
    const int status = screen_wait(screen_is_open(screen) ? screen_type(screen, QUIT) : screen);
    const char *errors = test_read("errors");
    ck_assert_msg(status == 0 || (status == 1 && fault_has_struck() && strstr(errors, "memory")),
                  "with allocation %u failing: status %d\n%s", fault.nth, status, errors);
    return status;
}

/* Returns what --verify says of each game, and fails if one does not open or does not verify. */
static const char *verify_games(Fault fault) {
    const Result result = shell("for game in " DATA "/*/*.replay; do test ! -e $game ||"
                                " owlbeast replay --verify $game || exit; done");
    ck_assert_msg(result.status == 0, "with allocation %u failing: %s%s", fault.nth, result.out,
                  result.err);
    return result.out;
}

static const Step WHOLE_GAME[] = {
    {"zl", "Turn 1 "},          {"!", "Hint"}, {"lllll", "Turn 6 "}, {"{", "Turn 0 "},
    {"]", "Turn 1 "},           {"s", "Why"},  {"R", "Reloaded"},    {"w", "What if"},
    {"5\r", "If it acted now"}, {0},
};

TEST_EACH(a_whole_game_is_saved_or_says_why_not, MEMORY_FAULTS) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        test_write("test.map", MAP);
        Screen *screen = take_steps(fault, "play test.map", WHOLE_GAME);
        quit(fault, screen);
        const char *said = test_read("errors");
        const char *games = verify_games(fault);
        if (strstr(said, "Saved at turn") || strstr(said, "The replay is in"))
            assert_round(fault, strstr(games, "ok: "));
        if (!fault_has_struck())
            assert_round(fault, strstr(games, "ok: 1 turn") &&
                                    strstr(test_read(DATA "/xlogfile"), "status=won"));
    }
}

static const Step STAIRS[] = {{"l", "Enter"}, {"0\r", "Floor 2"}, {".", "Turn 1 "}, {0}};

TEST_EACH(a_descent_has_one_save_after_the_stairs, MEMORY_FAULTS) {
    for (Fault fault = row; fault_next_sampled(&fault);) {
        save_tiny_floor("#@>#", (Floor){.depth = 1});
        quit(fault, take_steps(fault, "continue", STAIRS));
        verify_games(fault);
        const char *floors = shell_ok("grep -h '^floor ' " DATA "/saves/*");
        assert_round(fault, test_count(floors, "\n") == 1);
        assert_round(fault, fault_has_struck() || strstr(floors, "floor 2 "));
    }
}

static void sweep_steps(Fault fault, const char *arguments, const Step *steps) {
    while (fault_next_sampled(&fault)) {
        test_write("test.map", MAP);
        test_write("maze.txt", "*****\n*S G*\n*****\n");
        quit(fault, take_steps(fault, arguments, steps));
        verify_games(fault);
    }
}

static const Step PAGES[] = {
    {" ", "Turn 1 "},
    {"?", "Keys for playing"},
    {"?m", "Messages"},
    {"mi", "has no brief"},
    {"iooooD", "Why"},
    {"tdeath", "Run until: death"},
    {0},
};

TEST_EACH(the_pages_and_overlays_survive, MEMORY_FAULTS) {
    sweep_steps(row, "step test.map", PAGES);
}

static const Step LEGEND[] = {{"M", "meaning"}, {"j#\r", "Turn 0 "}, {0}};

TEST_EACH(the_legend_screen_survives, MEMORY_FAULTS) {
    sweep_steps(row, "play maze.txt", LEGEND);
}

static const Step MENU[] = {{"h", "Nobody has won"}, {0}};

TEST_EACH(the_menu_survives, MEMORY_FAULTS) {
    sweep_steps(row, "menu", MENU);
}

static const struct {
    const char *arguments, *old, *new;
    Step steps[4];
} EDITS[] = {
    {"edit test.map", "#@g..>#", "#@g.~>#", {{"lll~", "#@g.~>#"}, {"s", "Saved"}}},
    {"step test.map",
     "wait",
     "wander",
     {{"E", "Ctrl-S"}, {"\027wander", "wander"}, {"\023", "Saved"}}},
};

static void sweep_edit(size_t edit, Fault fault) {
    const char *wanted = test_replace(MAP, EDITS[edit].old, EDITS[edit].new);
    while (fault_next_sampled(&fault)) {
        test_write("test.map", MAP);
        Screen *screen = take_steps(fault, EDITS[edit].arguments, EDITS[edit].steps);
        quit(fault, screen);
        const char *now = test_read("test.map");
        /* If the change itself was refused for lack of memory, it is the old map that is saved. */
        const char *said = buffer_text(screen->received);
        const bool was_told =
            !fault_has_struck() || (strstr(said, "Saved test.map") && !strstr(said, "memory"));
        ck_assert_msg(strcmp(now, wanted) == 0 || (!was_told && strcmp(now, MAP) == 0),
                      "with allocation %u failing:\n%s", fault.nth, now);
    }
}

TEST_EACH(the_map_editor_saves_the_whole_map_or_none_of_it, MEMORY_FAULTS) {
    sweep_edit(0, row);
}

TEST_EACH(the_rule_editor_saves_the_whole_map_or_none_of_it, MEMORY_FAULTS) {
    sweep_edit(1, row);
}
