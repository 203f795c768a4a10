/* Runs the commands that the README, the manual and the man page show, and completion. */
#include "support/manual.h"
#include "support/screen.h"

/* Each unnamed sh block, and each example, a command a line. Named blocks have tests of their own.
 */
static const char *recipes(const char *file) {
    return shell_ok(
        "cd '%s' && awk '/^```/ { on = $0 == \"```sh\"; next } sub(/^.Dl /, \"\") || on' %s",
        test_project_file(""), file);
}

static void set_up_files(void) {
    shell_ok("mkdir build && ln -s '%s' build/owlbeast && echo '#@..h#' >arena.map && printf "
             "'1,3,1\\n0,0,7\\n' >tiles.csv &&"
             "printf '******\\n*S GF*\\n******\\n' >maze.txt &&"
             "for i in $(seq 12); do printf '#####\\n#@$.#\\n#####\\n\\n'; done >levels.xsb",
             test_program());
    test_write("goblin.map", manual_example(test_read(test_project_file("README.md")), "map", 0));
}

/* A command that wants a terminal must come to its first frame on one. */
static void run_recipe(const char *line) {
    const Result result = shell("%s", line);
    if (strstr(result.err, "needs a terminal")) {
        Screen *screen = screen_open("%s", line);
        assert_shows(screen, "q quit");
        screen_quit(screen, "q");
    } else {
        ck_assert_msg(result.status == 0, "%s: %s", line, result.err);
    }
}

static const char *const PAGES[] = {"README.md", "docs/owlbeast.6",
                                    "$(ls docs/*.md docs/*/*.md | grep -v pursuit)"};

/* make is left to CI, and pursuit.md to test_grade.c, which compares the output too. */
TEST_EACH(every_command_shown_works, PAGES) {
    int count = 0;
    set_up_files();
    for (Span rest = span_of(recipes(row)); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (!span_starts_with(line, "make ")) {
            run_recipe(test_format("%.*s", (int)line.length, line.start));
            count++;
        }
    }
    ck_assert_int_ge(count, 3);
}

TEST(the_solvers_example_prints_what_is_shown) {
    const char *text = manual_page("reference/solving");
    test_write("example.sh", shell_ok("sed -n 's/^\\$ //p' '%s'",
                                      test_project_file("docs/reference/solving.md")));
    assert_contains(text, test_format("gem.map\n%s```", shell_ok("sh -e example.sh")));
}

TEST(every_link_in_the_manual_leads_somewhere) {
    const char *broken =
        shell_ok("cd '%s' && for page in README.md docs/*.md docs/*/*.md; do for link in "
                 "$(grep -o '](\\([^)]*\\))' $page | tr -d '()]'); do"
                 "  file=${link%%%%#*}; file=$(dirname "
                 "$page)/${file:-${page##*/}}; [ -f $file ] || echo $page $link;"
                 "  case $link in *#*) sed -n 's/^##* //p' $file | tr 'A-Z ' a-z- "
                 "| tr -d ',?`' | grep -qx ${link#*#} || echo $page $link;; esac;"
                 "done; done",
                 test_project_file(""));
    ck_assert_str_eq(broken, "");
}

static const struct {
    const char *typed, *offered;
} COMPLETIONS[] = {
    {"ho", "host-config host-admin host hound"},
    {"host-admin re", "rename remove remove-map"},
    {"step ga", "gate"},
    {"step 03", "03-safe-square"},
    {"play po", "pond"},
    {"check ar", "arena arena.map"},
    {"solve gate --se", "--seconds --seed --set"},
    {"trial gate --format ''", "text csv json"},
    {"gate --from mo", "movingai"},
    {"gate --rules ti", "tiles.csv"},
    {"gate --seed ''", ""},
    {"run gate --commands w", "w wait"},
    {"generate ''", "cave rooms maze puzzle"},
    {"help sc", "scores"},
    {"step 1-j", "1-jitter"},
    {"step exa", ""},
    {"host su", "submit"},
    {"host wo", "workshop"},
    {"show duel-r", "duel-rusher"},
    {"contest du", "duel"},
    {"contest duel du", "duel-medic duel-rusher duel-slinger duel-waiter"},
    {"step duel --answer duel-m", "duel-medic"},
    {"bestiary w", "wolf watchman"},
};

TEST_EACH(bash_completes_it, COMPLETIONS) {
    set_up_files();
    shell_ok("mkdir -p .local/share/owlbeast/maps && cd .local/share/owlbeast/maps && touch "
             "pond.map '$(touch run).map'");
    test_write("try.bash",
               test_format(
                   ". '%s'\nCOMP_WORDS=(build/owlbeast %s)\nCOMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                   "_owlbeast build/owlbeast \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\necho -n "
                   "\"${COMPREPLY[*]}\"\n",
                   test_project_file("src/app/cli/completion.bash"), row.typed));
    ck_assert_str_eq(shell_ok("bash try.bash && test ! -e run"), row.offered);
}
