/* Each lesson shows what its brief says, and the keys of its what-if do what it promises. */
#include "support/screen.h"
#include "support/sim.h"

/* After `lead` turns come the keys, which `try` gives as `words`. At `turn` the screen then shows
 * `changed`, where without the keys it shows `usual`. */
static const struct {
    const char *name, *words, *keys;
    int lead, turn;
    const char *usual, *changed;
} LESSONS[] = {
    {"1-jitter", "{ to rewind, then w and =. Type moves=4 and Enter", "{w=moves=4\r", 3, 5,
     "#1 at 7,2", "#1 at 7,3"},
    {"2-parity", "{ to rewind, then w, m, Left and Enter", "{wm" LEFT "\r", 3, 10, "HP 100/100",
     "HP 70/100"},
    {"3-gate", "w and Down, type 100 and Enter", "w" DOWN "100\r", 9, 11, "frozen", "> 100: yes"},
    {"4-flicker", "{ to rewind, then w and =. Type f.rally=280 and Enter", "{w=f.rally=280\r", 3,
     20, "200/300", "280/300"},
    {"5-evading", "{ to rewind, then w and =. Type e.speed=3 and Enter", "{w=e.speed=3\r", 3, 4,
     "#1 at 9,6", "#1 at 17,6"},
    {"6-paths", "{ to rewind, then w and =. Type corners=cut and Enter", "{w=corners=cut\r", 3, 12,
     "HP 100/100", "HP 90/100"},
    {"7-safety", "{ to rewind, then w and =. Type r.speed=3/4 and Enter", "{w=r.speed=3/4\r", 3, 6,
     "1 left", "0 left"},
    {"8-packs", "{ to rewind, then w and d", "{wd", 3, 15, "HP 0/30", "HP 30/30"},
    {"9-rule-1", "{ to rewind, then w and =. Type x.way=sign(target - here) and Enter",
     "{w=x.way=sign(target - here)\r", 3, 5, "#1 at 7,2", "#1 at 7,3"},
};

static const char *path_of(int row) {
    return test_project_file(test_format("maps/lessons/%s.map", LESSONS[row].name));
}

static Timeline *lesson(int row) {
    return sim_load(sim_request(LESSONS[row].name, test_read(path_of(row))));
}

TEST(every_lesson_is_listed_here) {
    Buffer *names = test_buffer();
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++)
        buffer_printf(names, "%s.map\n", LESSONS[i].name);
    ck_assert_str_eq(shell_ok("ls '%s'", test_project_file("maps/lessons")), buffer_text(names));
}

TEST_RANGE(it_meets_its_expectations_with_no_warning, row, COUNT_OF(LESSONS)) {
    const Result checked = shell("owlbeast check '%s'", path_of(row));
    ck_assert_str_eq(checked.err, "");
    assert_contains(checked.out, " expectations met");
    const Rulebook *rules = lesson(row)->world->rules;
    assert_contains(test_read(path_of(row)), test_format("\nbrief = %s\ntry = ", rules->brief));
    assert_contains(rules->brief, "Press Space");
}

static void press_space(Screen *screen, int times) {
    for (int i = 0; i < times; i++)
        screen_type(screen, " ");
}

static void assert_lesson_plays(int row, bool tries) {
    const char *text = test_read(path_of(row));
    assert_contains(strstr(text, "\ntry = "), LESSONS[row].words);
    /* With no `try` there is no opening page. */
    test_write("test.map", test_replace(text, "\ntry = ", "\n; "));
    Screen *screen = screen_open("exec owlbeast step test.map");
    assert_shows(screen, "q quit");
    press_space(screen, LESSONS[row].lead);
    screen_type(screen, tries ? LESSONS[row].keys : "");
    const bool has_rewound = tries && LESSONS[row].keys[0] == '{';
    press_space(screen, LESSONS[row].turn - (has_rewound ? 0 : LESSONS[row].lead));
    assert_shows(screen, test_format(" Turn %d ", LESSONS[row].turn));
    assert_shows(screen, tries ? LESSONS[row].changed : LESSONS[row].usual);
    assert_hides(screen, tries ? LESSONS[row].usual : LESSONS[row].changed);
}

TEST_RANGE(it_plays_as_its_brief_says, row, COUNT_OF(LESSONS)) {
    assert_lesson_plays(row, false);
}

TEST_RANGE(the_what_if_changes_what_happens, row, COUNT_OF(LESSONS)) {
    assert_lesson_plays(row, true);
}

TEST(a_lone_wolf_never_bites) {
    for (ActorId removed = 1; removed <= 2; removed++)
        ck_assert_int_eq(sim_hp(sim_run(sim_set_hp(lesson(7), removed, 0), 500), 0), 30);
}
