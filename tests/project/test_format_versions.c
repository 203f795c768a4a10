/* Holds the table of formats in docs/compatibility.md to the samples and to the program. */
#include "project/kept_release.h"
#include "support/key_names.h"
#include "support/manual.h"

#define NEWER "newer owlbeast"
#define ANNS "host/players/fed2a911fdaa/"
#define BOBS "host/players/4496289c4ef4/"
#define SETTINGS "config/owlbeast/settings"
#define PLAY_WITH_SETTINGS "XDG_CONFIG_HOME=$HOME/config owlbeast play pond --data-dir data"

/* How to open a sample. It replaces the file at `place` in a copy of release 2's folders. Then the
 * command runs on a terminal, is given the keys, and must show `shown`. */
typedef struct {
    const char *format;
    int version;
    const char *place, *command, *keys, *shown;
    const char *if_later; /* what it shows if the file is of the next version; only for the last */
} Opening;

static const Opening OPENINGS[] = {
    {"Map", 1, "test.map", "owlbeast check test.map", "", "12x5", NEWER},
    {"Map editor's draft", 1, "data/drafts/*-hut.map", "owlbeast edit hut.map --data-dir data", "",
     "#@~$>...#", "could not be read"},
    {"Draft of rule text", 1, "data/drafts/*.draft", "owlbeast step classic --data-dir data", "E",
     "half a thought", NEWER},
    {"Save or replay", 1, "game", "owlbeast replay game --verify", "", "ok: 8 turns", NULL},
    {"Save or replay", 2, "game", "owlbeast replay game --verify", "", "ok: 9 turns", NEWER},
    {"Descent's run", 1, "game", "owlbeast replay game", "", "Floor 1/10  Score 0  Seed 5", NEWER},
    {"Score's `.replays`", 2, "data/scored/9855945500234286455.replays", "owlbeast --data-dir data",
     "h" ENTER, "Score 0  Seed 77", "cannot be read"},
    {"`settings`", 1, SETTINGS, PLAY_WITH_SETTINGS, "", "v why", NEWER},
    {"`progress`", 1, "data/progress", "owlbeast --data-dir data", "", "1/9", NEWER},
    {"`xlogfile`", 1, "data/xlogfile", "owlbeast scores --data-dir data", "", "57974",
     "Nobody has won"},
    {"`host.conf`", 1, "host/host.conf", LOG_IN("ann") "upload more <data/maps/pond.map", "",
     "cap of 1 map ", NEWER},
    {"Guest's `profile`", 1, ANNS "profile", LOG_IN("ann") "name", "", "Борис", NULL},
    {"Guest's `profile`", 2, BOBS "profile", LOG_IN("bob") "settings ascii", "", "ascii = yes",
     NEWER},
    {"Guest's `settings`", 1, BOBS "settings", LOG_IN("bob") "settings speed", "", "speed = 25",
     NEWER},
    {"Guest's `tries`", 1, BOBS "tries", LOG_IN("bob") "daily puzzle", "", "You have had your try",
     "damaged"},
    {"Guest's `join`", 1, BOBS "join", LOG_IN("ann") "join Bob:7r926bks", "", "confirm",
     "wrong, used or too old"},
    {"Joined key", 1, "host/keys/*", LOG_IN("ann-laptop") "name", "", "Ann", "cannot read keys/"},
    {"`bans`", 1, "host/bans", LOG_IN("eve") "name", "", "you are banned", NEWER},
    {"`log`", 1, "host/log", LOG_IN("bob") "who; tail -n 2 host/log | cut -f 4,5 | xargs", "",
     "Eve ban Bob connect", NULL},
    {"Day's `.seed`", 1, "host/days/descent-*.seed",
     LOG_IN("bob") "daily descent; grep 'seed =' " BOBS "saves/descent*", "." QUIT,
     "seed = 14046313921085064365", "damaged"},
    {"Contest's `table`", 1, "host/hills/*/table", LOG_IN("bob") "standings pit csv", "",
     "1,Ann,17,2,1,17.5,ok", "later owlbeast"},
};

typedef struct {
    const char *line;   /* what states the version in the file */
    const char *sample; /* the path from tests/formats */
} Listed;

/* The rows of the table, one to a line, with their links and outer backquotes taken off. */
static const char *table(void) {
    test_write("page", manual_page("compatibility"));
    return shell_ok("sed -n '/^| Format /,/^$/p' page | sed '1,2d; /^$/d; "
                    "s/\\[\\([^]]*\\)\\]([^)]*)/\\1/g; s/ *| */|/g'");
}

static const char *cut_quoted(Span *cells) {
    const Span cell = span_cut(cells, '|');
    ck_assert(cell.length > 2 && span_starts_with(cell, "`"));
    return test_format("%.*s", (int)cell.length - 2, cell.start + 1);
}

static Listed find_listed(const char *format, int version) {
    const char *rows = table();
    const char *start = test_format("|%s|%d|", format, version);
    assert_contains(rows, start);
    Span cells = span_of(strstr(rows, start) + strlen(start));
    span_cut(&cells, '|'); /* the release that brought it */
    const char *line = cut_quoted(&cells);
    return (Listed){line, cut_quoted(&cells)};
}

static const char *read_sample(Listed listed) {
    return test_read(test_project_file(test_format("tests/formats/%s", listed.sample)));
}

/* A join code is given centuries to live. A contest is given results that its answers would not
 * come to, which shows that they are read and not played again. */
static const char *adapt(const char *text) {
    if (strstr(text, "\nexpires = "))
        return test_replace(text, "\nexpires = ", "\nexpires = 1");
    return strstr(text, "judged 10 0 0") ? test_replace(text, "judged 10 0 0", "judged 7 2 1")
                                         : text;
}

static void open_as(const Opening *opening, const char *text, const char *shown) {
    release_copy(2);
    release_claim_draft();
    test_write("sample", adapt(text));
    shell_ok("cp sample %s", opening->place);
    if (strcmp(opening->place, "host/host.conf") == 0) {
        guest_lift_memory_cap();
        shell_ok("cp host/host.conf sample");
    }
    Screen *screen = screen_open_sized(200, 30, opening->command);
    if (opening->keys[0])
        while (!strstr(screen_text(screen), "q quit") && screen_receive(screen, SIZE_MAX, 60000))
            continue;
    assert_shows(screen_type(screen, opening->keys), shown);
    screen_hang_up(screen);
}

TEST(the_table_has_no_row_without_a_sample_that_is_opened) {
    ck_assert_uint_eq(test_count(table(), "\n"), COUNT_OF(OPENINGS));
}

TEST_EACH(each_sample_states_its_version_and_opens, OPENINGS) {
    const Listed listed = find_listed(row.format, row.version);
    assert_contains(listed.line, test_format("%d", row.version));
    assert_contains(read_sample(listed), listed.line);
    open_as(&row, read_sample(listed), row.shown);
}

/* This fails once the program reads a version that the table does not list. */
TEST_EACH(the_next_version_is_not_taken_for_ours_and_is_not_lost, OPENINGS) {
    const Listed listed = find_listed(row.format, row.version);
    const char *next = test_format("%d", row.version + 1);
    const char *next_line = test_replace(listed.line, test_format("%d", row.version), next);
    if (row.if_later) {
        open_as(&row, test_replace(read_sample(listed), listed.line, next_line), row.if_later);
        shell_ok("cmp sample %s*", row.place);     /* a draft is renamed to end in .bad */
    } else if (strcmp(row.format, "`log`") == 0) { /* it is written, and never read */
        guest_set_up("");
        assert_contains(test_read("d/log"), listed.line);
    } else {
        find_listed(row.format, row.version + 1);
    }
}
