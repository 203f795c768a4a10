/* The rule editor on the screen, in step mode, in the map editor and on a server. */
#include "support/guest.h"
#include "support/key_names.h"
#include "support/sim.h"

#include <linux/capability.h>
#include <signal.h>
#include <sys/prctl.h>

#define EDIT_RULES "E"
#define NEW_MONSTER "A"
#define SAVE_MAP "S"

/* In the rule editor, whose cursor starts at the end of the first rule line. */
#define APPLY "\030"
#define APPLY_AND_SAVE "\023"
#define CUT_WORD "\027"
#define UNDO_TEXT "\032"
#define TAKE_BACK "\024"
#define OTHER_VIEW "\017"
#define PASTE(text) "\033[200~" text "\033[201~"

#define OWN_MAPS ".local/share/owlbeast/maps/"
#define DRAFTS ".local/share/owlbeast/drafts/"
#define GUARD "; Lazy.\n[monster g] ; the guard\nname = guard\notherwise: wait  ; for now\n"
#define DEN "; My den.\nseed = 1\n\n" GUARD "\n; One row.\n[map]\n#@......g#\n"
#define WAKE_GUARD CUT_WORD "chase path"

/* Wide, so that no message is wrapped. */
static Screen *open_wide(const char *arguments) {
    Screen *screen = screen_open_sized(240, 24, test_format("exec owlbeast %s", arguments));
    assert_shows(screen, "q quit");
    return screen;
}

static Screen *open_guard(const char *map, const char *options) {
    test_write("den.map", map);
    Screen *screen = open_wide(test_format("step den.map %s", options));
    assert_keys(screen, EDIT_RULES, "[monster g] ; the guard");
    return screen;
}

static const char *last_hash(const char *command) {
    const char *lines = shell_ok(
        "owlbeast %s --format jsonl | grep -o '\"hash\":\"[0-9a-f]*' | tail -n 1", command);
    ck_assert_uint_gt(strlen(lines), 16);
    return lines;
}

TEST(a_newcomer_mends_the_jitter_adds_a_monster_and_saves_a_map_that_plays_the_same) {
    Screen *screen = screen_open("exec env LC_ALL=C owlbeast step classic --seed 5");
    assert_shows(screen, "E edit");
    assert_keys(screen, EDIT_RULES, "6 otherwise: chase literal");
    assert_shows(screen, "Steps south-west to 14,5.");
    assert_keys(screen, CUT_WORD "p", "Tab chase path, chase perfect");
    assert_keys(screen, TAB, "Steps west to 14,4.");
    assert_shows(screen, "chase path  follow a shortest route");
    assert_keys(screen, APPLY, "Applied from this turn.");
    assert_keys(screen, NEW_MONSTER, "[monster a]");
    assert_keys(screen, CUT_WORD "jackal" APPLY, "Choose a cell for the jackal.");
    assert_keys(screen, UP ENTER, "S saves");
    assert_keys(screen, SAVE_MAP, "my-classic");
    assert_keys(screen, "        ", "Turn 8");
    screen_quit(screen, QUIT);
    assert_contains(test_read(OWN_MAPS "my-classic.map"),
                    "; The autopilot, for Space and auto-run.");
    assert_contains(test_read(OWN_MAPS "my-classic.map"), "[place]\na = 13,5\n");
    const char *played = last_hash("replay .local/share/owlbeast/saves/*");
    ck_assert_str_eq(last_hash("run my-classic --seed 5 --turns 8"), played);
    ck_assert_str_ne(last_hash("run classic --seed 5 --turns 8"), played);
    shell_ok("owlbeast replay --verify .local/share/owlbeast/saves/*");
    ck_assert_str_eq(shell_ok("ls " DRAFTS), "");
}

TEST(an_applied_text_rewinds_and_a_closed_one_leaves_the_future_alone) {
    test_write("den.map", DEN);
    Screen *screen = open_wide("step den.map");
    assert_keys(screen, ".." BACK, "in the past");
    assert_keys(screen, EDIT_RULES WAKE_GUARD, "Steps west to 7,0.");
    assert_keys(screen, ESC, "Not applied. Your text is kept");
    assert_keys(screen, FORWARD, "Turn 2");
    assert_keys(screen, EDIT_RULES, "Your unsaved text is back.");
    assert_keys(screen, APPLY, "What if: new rules for the guard.");
    assert_keys(screen, BACK, "otherwise: wait");
    assert_keys(screen, SAVE_MAP, "There is nothing new to save.");
    screen_quit(screen, FORWARD QUIT);
    assert_contains(screen_text(screen), "Your rule text is not in the map yet");
    assert_keys(open_wide("continue"), "s" EDIT_RULES, "otherwise: chase path  ; for now");
}

TEST(an_error_is_shown_at_its_place_and_cannot_be_applied) {
    Screen *screen = open_guard(DEN, "");
    assert_keys(screen, UP "\005" PASTE("\r\nwhen hq > 3: wander\r\n; \u732B") APPLY,
                "Mend this first");
    assert_shows(screen, "Line 4: ");
    ck_assert(screen_cell(screen, "hq > 3").attrs.reverse);
    assert_keys(screen, RIGHT "\033[3~p", "The text is valid.");
    assert_keys(screen, UNDO_TEXT UNDO_TEXT UNDO_TEXT, "Change the text");
}

TEST_BOTH(saving_keeps_comments_and_line_ends, has_crlf) {
    const char *map = has_crlf ? test_replace(DEN, "\n", "\r\n") : DEN;
    Screen *screen = open_guard(map, "");
    assert_keys(screen, WAKE_GUARD APPLY_AND_SAVE, "Saved den.map.");
    ck_assert_str_eq(test_read("den.map"), test_replace(map, "wait", "chase path"));
    assert_keys(screen, SAVE_MAP, "There is nothing new to save.");
    assert_lacks(screen_text(screen), "reloaded");
}

TEST(a_change_on_disk_is_kept_and_one_to_the_same_monster_is_asked_about) {
    Screen *screen = open_guard(DEN, "");
    assert_keys(screen, WAKE_GUARD, "Steps west");
    const char *theirs =
        test_replace(test_replace(DEN, "My den", "Our den"), "= guard", "= sentry");
    test_write("den.map", theirs);
    assert_shows(screen, "The map has changed on disk");
    assert_keys(screen, APPLY_AND_SAVE, "Not saved: the text of 'g' has been changed elsewhere");
    ck_assert_str_eq(test_read("den.map"), theirs);
    assert_keys(screen, SAVE_MAP, "Saved den.map.");
    ck_assert_str_eq(test_read("den.map"),
                     test_replace(test_replace(DEN, "My den", "Our den"), "wait", "chase path"));
}

TEST(an_older_draft_does_not_replace_a_later_change_on_disk_unasked) {
    Screen *screen = open_guard(DEN, "");
    assert_keys(screen, WAKE_GUARD APPLY, "Applied");
    const char *theirs = test_replace(DEN, "= guard", "= sentry");
    test_write("den.map", theirs);
    assert_shows(screen, "sentry");
    assert_keys(screen, EDIT_RULES, "Your unsaved text is back");
    assert_keys(screen, APPLY_AND_SAVE, "Not saved: the text of 'g' has been changed elsewhere");
    ck_assert_str_eq(test_read("den.map"), theirs);
}

static const struct {
    const char *map_time, *notice;
} DRAFT_AGES[] = {{"200101010000", "Your unsaved text is back. "},
                  {"203701010000", "Your unsaved text is back, but the map is newer."}};

TEST_EACH(a_draft_from_an_earlier_run_says_if_the_map_has_changed_since, DRAFT_AGES) {
    Screen *screen = open_guard(DEN, "");
    assert_keys(screen, WAKE_GUARD APPLY, "Applied");
    screen_quit(screen, "q");
    shell_ok("touch -t %s den.map", row.map_time);
    screen = open_wide("step den.map");
    assert_shows(screen, "You have unsaved text");
    assert_keys(screen, EDIT_RULES, row.notice);
}

TEST(a_map_that_has_been_broken_on_disk_is_not_written_over) {
    Screen *screen = open_guard(DEN, "");
    test_write("den.map", "goal = nap\n" DEN);
    assert_shows(screen, "The map has changed on disk");
    assert_keys(screen, WAKE_GUARD APPLY_AND_SAVE, "Not saved: den.map:1:8");
    ck_assert_str_eq(test_read("den.map"), "goal = nap\n" DEN);
}

TEST(a_monster_from_a_rules_file_is_saved_there) {
    test_write("mine.rules", GUARD);
    Screen *screen = open_guard("[monster g]\n[map]\n#@..g#\n", "--rules mine.rules");
    assert_keys(screen, WAKE_GUARD APPLY_AND_SAVE, "Saved mine.rules.");
    ck_assert_str_eq(test_read("mine.rules"), test_replace(GUARD, "wait", "chase path"));
    ck_assert_str_eq(test_read("den.map"), "[monster g]\n[map]\n#@..g#\n");
}

TEST(a_seats_text_is_saved_in_its_answer_if_an_answer_may_hold_it) {
    static const char lab[] = "entry = g\n[monster g]\nhp = 30\n[map]\n#@..g#\n";
    test_write("lab.map", lab);
    test_write("mine.rules", "; Mine.\r\notherwise: wait\r\n");
    Screen *screen = open_wide("step lab.map --answer mine.rules");
    assert_keys(screen, EDIT_RULES, "hp = 30");
    assert_keys(screen, WAKE_GUARD APPLY_AND_SAVE, "Saved mine.rules.");
    assert_keys(screen, EDIT_RULES ENTER "damage = 999" APPLY_AND_SAVE, "Not saved: mine.rules:3");
    ck_assert_str_eq(test_read("mine.rules"), "; Mine.\r\notherwise: chase path\r\n");
    ck_assert_str_eq(test_read("lab.map"), lab);
}

TEST(an_option_that_overrides_what_was_saved_is_pointed_out) {
    assert_keys(open_guard(DEN, "--set g.name=sentry"), UP "\005s" APPLY_AND_SAVE,
                "It loads with other rules");
}

TEST_BOTH(a_read_only_map_is_saved_as_a_map_of_your_own, in_map_editor) {
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); /* or root could write to it */
    test_write("den.map", DEN);
    shell_ok("chmod a-w den.map; test ! -w den.map");
    Screen *screen = open_wide(in_map_editor ? "edit den.map" : "step den.map");
    screen_type(screen, in_map_editor ? "lllllll" : "");
    assert_keys(screen, EDIT_RULES WAKE_GUARD APPLY_AND_SAVE,
                in_map_editor ? "s again saves a copy" : "my-den");
    if (in_map_editor)
        assert_keys(screen, SAVE, "Saved /");
    ck_assert_str_eq(test_read("den.map"), DEN);
    ck_assert_str_eq(test_read(OWN_MAPS "my-den.map"), test_replace(DEN, "wait", "chase path"));
}

TEST(an_imported_map_is_saved_beside_itself_with_the_actors_that_play_added) {
    static const char maze[] =
        "type octile\nheight 3\nwidth 12\nmap\n............\n....@@......\n............\n";
    test_write("maze.txt", maze);
    Screen *screen = open_wide("step maze.txt --seed 2");
    assert_keys(screen, NEW_MONSTER APPLY_AND_SAVE, "Choose a cell");
    assert_keys(screen, ENTER, "Saved as maze.map.");
    assert_keys(screen, "  ", "Turn 2");
    screen_quit(screen, QUIT);
    ck_assert_str_eq(test_read("maze.txt"), maze);
    ck_assert_str_eq(last_hash("run maze.map --turns 2"),
                     last_hash("replay .local/share/owlbeast/saves/*"));
}

TEST_BOTH(unsaved_text_survives_a_hangup_or_a_kill_and_can_be_thrown_away, is_killed) {
    Screen *screen = open_guard(DEN, "");
    assert_keys(screen, CUT_WORD "half a thought", "otherwise: half a thought");
    if (is_killed)
        kill(screen->child, SIGKILL);
    screen_hang_up(screen);
    screen = open_wide("step den.map");
    assert_shows(screen, "You have unsaved text for the guard: E opens it.");
    assert_keys(screen, EDIT_RULES, "otherwise: half a thought");
    assert_keys(screen, TAKE_BACK, "This is the map's own text.");
    ck_assert_str_eq(shell_ok("ls " DRAFTS), "");
    ck_assert_str_eq(test_read("den.map"), DEN);
}

TEST(the_map_editor_defines_and_paints_a_monster_and_keeps_it_over_a_hangup) {
    test_write("den.map", DEN);
    Screen *screen = open_wide("edit den.map");
    assert_keys(screen, "ll" EDIT_RULES, "Move the cursor onto a monster first.");
    assert_keys(screen, NEW_MONSTER CUT_WORD "adder", "a adder #2 at 3,0");
    assert_keys(screen, APPLY, "It is now the brush");
    assert_keys(screen, " l", "4,0");
    ck_assert_int_eq(screen_hang_up(screen), 0);
    screen = open_wide("edit den.map");
    assert_shows(screen, "Your unsaved work is back.");
    assert_shows(screen, "adder");
    screen_quit(screen, SAVE QUIT);
    assert_contains(test_read("den.map"), GUARD "\n[monster a]\nname = adder\n");
    assert_contains(test_read("den.map"), "\n\n; One row.\n[map]\n#@.a....g#\n");
    ck_assert_str_eq(shell_ok("ls " DRAFTS), "");
}

#define AFTER_GUARD "[player]\nhp = 5\n[map]\n#@......g#\n"

static const struct {
    const char *lines, *error;
} FAULTY_LINES[] = {
    {"otherwise: chase pth\n", "unknown action 'chase pth'"},
    {"if hp > 3: chase path\n", "a line cannot start with 'if'"},
    {"hp = lots\n", "expected a whole number"},
    {"chase path\n", "unknown key 'chase'"},
    {"when near: become angry\nwhen mode = angry: chase path\n", "unknown condition 'near'"},
};

TEST_EACH(the_map_editor_opens_a_map_with_a_faulty_line_and_keeps_the_line, FAULTY_LINES) {
    test_write("den.map", test_format("[monster g]\n%s" AFTER_GUARD, row.lines));
    Screen *screen = open_wide("edit den.map");
    assert_shows(screen, "To mend: den.map:2:");
    assert_shows(screen, row.error);
    assert_keys(screen, "l~" SAVE, "Saved, but: den.map:2:");
    assert_contains(test_read("den.map"), test_format("[monster g]\n%s[player]", row.lines));
    assert_contains(test_read("den.map"), "#@~.....g#");
    assert_keys(screen, "llllll" EDIT_RULES, test_format("Line 2: %s", row.error));
}

static const struct {
    const char *keys, *lines;
} MENDINGS[] = {
    {CUT_WORD "path", "otherwise: chase path\n"},
    {CUT_WORD CUT_WORD CUT_WORD BACKSPACE, ""},
};

TEST_EACH(the_rule_editor_mends_a_map_that_does_not_load, MENDINGS) {
    test_write("den.map", "[monster g]\nname = guard\notherwise: chase pth\n" AFTER_GUARD);
    Screen *screen = open_wide("edit den.map");
    assert_keys(screen, "lllllll" EDIT_RULES, "Line 3: unknown action");
    assert_keys(screen, test_format("%s" APPLY_AND_SAVE, row.keys), "Saved den.map");
    ck_assert_str_eq(test_read("den.map"),
                     test_format("[monster g]\nname = guard\n%s" AFTER_GUARD, row.lines));
}

TEST(a_first_row_that_reads_as_a_faulty_line_is_not_left_out_of_the_grid) {
    test_write("den.map", "[monster g]\nhp = 5\ng...#\n#.@.#\n");
    assert_contains(shell("owlbeast edit den.map").err, "den.map:3:1: unknown key 'g'");
}

TEST(the_map_editor_names_its_keys_for_rules_and_for_saving_in_80_columns) {
    Screen *screen = screen_open_map("edit", DEN);
    assert_shows(screen, "s save");
    assert_keys(screen, "l", "A new monster");
    assert_keys(screen, "llllll", "E edit its rules");
}

TEST(the_smallest_window_shows_the_text_the_board_and_the_reasons_in_ascii) {
    Screen *screen = screen_open_sized(40, 12, "exec env NO_COLOR=1 owlbeast step classic --ascii");
    assert_shows(screen, "q quit");
    assert_keys(screen, EDIT_RULES "x", "6>otherwise: chase literalx");
    assert_shows(screen, "^X apply  ^S save  ^G help  Esc close");
    assert_keys(screen, CUT_WORD "direct" OTHER_VIEW, "Its route if you wait");
    assert_keys(screen, OTHER_VIEW, "c chaser #2 at 15,4");
    assert_keys(screen, BACKSPACE, "Line 6: unknown action");
    for (const char *byte = screen_text(screen); *byte; byte++)
        ck_assert_uint_lt((unsigned char)*byte, 0x80);
}

TEST(with_no_drafts_a_guest_edits_and_applies_but_reaches_no_file) {
    guest_set_up("drafts = 0");
    const char *files =
        "find . -type f ! -name '*.replay' ! -path '*/live/*' | xargs grep -l wander || :";
    Screen *screen = guest_connect("bob", "step pond");
    assert_keys(screen, EDIT_RULES CUT_WORD CUT_WORD "wander" APPLY_AND_SAVE,
                "This server does not keep");
    assert_shows(screen, "otherwise: wander");
    screen_quit(screen, QUIT);
    ck_assert_str_eq(shell_ok("%s", files), "");
    assert_contains(shell_ok("find d -name '*.replay' | xargs cat"), "| ;> otherwise: wander");
}

TEST(a_descent_cannot_be_edited) {
    assert_keys(open_wide("descent 1"), EDIT_RULES, "Not in a descent");
}
