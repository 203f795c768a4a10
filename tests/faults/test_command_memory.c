/* Commands that need no terminal, with each allocation failing in turn. Each must do just what it
 * does with plenty of memory, or say that memory ran out and leave what is stored whole. */
#include "faults/each_fault.h"
#include "support/guest.h"

#define DEN                                                                                        \
    "title = Den\nseed = 2\n[player]\nabilities = shove\notherwise: seek exit\n[monster g]\n"      \
    "var n = 0\non hurt: set n = n + 1\nwhen chance 1/2: chase path\n"                             \
    "[map]\n#@..>#\n#..g$#\n[expect]\nat turn 1: g hp > 0\n"
#define ARENA "entry = a, b\n[monster a]\nteam = a\n[monster b]\nteam = b\n[map]\n#a.b#\n"
#define AS_ANN "host --data-dir d --player ann "
#define AS_BOB "host --data-dir d --player bob "

typedef struct {
    const char *arguments;
    const char *stored; /* a line of sh that prints what the command may change, or NULL */
} Task;

static const Task TASKS[] = {
    {AS_BOB "upload den <den.map", "cat d/maps/*"},
    {AS_ANN "upload pond <den.map", "cat d/maps/* d/owners/*"},
    {AS_BOB "submit tiny <chaser", "cat d/hills/*/*.rules; owlbeast " AS_ANN "standings tiny"},
    {AS_BOB "standings tiny", "owlbeast " AS_ANN "standings tiny"},
    {AS_ANN "remove pond", "cat d/maps/*"},
    {AS_ANN "maps", NULL},
    {AS_ANN "get pond", NULL},
    {"run den.map --turns 3 --why --format jsonl", NULL},
    {"run den.map --turns 3 --forecast --record new.replay", NULL},
    {"run den.map --turns 1 --why --format svg", NULL},
    {"replay den.replay --verify", NULL},
    {"check den.map --solve", NULL},
    {"solve den.map --json", NULL},
    {"convert maze.txt", NULL},
    {"generate rooms --size 20x10 --seed 1", NULL},
    {"trial den.map --turns 5 --runs 2 --jobs 1 --vary g.hp=1,50", NULL},
    {"contest arena.map chaser waiter --runs 1 --jobs 1", NULL},
    {"pursuit den.map", NULL},
    {"descent 1 --commands wait --format summary", NULL},
    {"scores --data-dir scored", NULL},
};

/* Leaves in start/ the files that each round begins with. */
static const char *set_up(void) {
    guest_set_up("");
    test_write("den.map", DEN);
    test_write("arena.map", ARENA);
    test_write("chaser", "otherwise: chase path\n");
    test_write("waiter", "otherwise: wait\n");
    test_write("maze.txt", "*****\n*S F*\n*****\n");
    shell_ok("owlbeast " AS_ANN "upload tiny <arena.map && owlbeast " AS_ANN
             "submit tiny <waiter &&"
             "owlbeast " AS_BOB "name && owlbeast run den.map --turns 3 --record den.replay &&"
             "cp -r '%s' scored && mkdir .start && cp -r * .start",
             test_project_file("tests/formats/data-1"));
    return shell_ok("printf %%s \"$PWD/.start\"");
}

static const char *stored(Task task) {
    return task.stored ? shell_ok("%s", task.stored) : "";
}

static void sweep(Task task, Fault fault) {
    const char *start = set_up();
    const char *before = stored(task);
    const char *wanted = shell_ok("owlbeast %s", task.arguments);
    const char *after = stored(task);
    const char *copy =
        strstr(task.arguments, "--data-dir d ") ? test_format("cp -r '%s/d' . && ", start) : "";
    while (fault_next_sampled(&fault)) {
        const Result result = shell("ln -s '%s'/* . && rm d && %s%s %s", start, copy,
                                    fault_program(fault), task.arguments);
        const char *now = stored(task);
        const bool is_done =
            result.status == 0 && strcmp(result.out, wanted) == 0 && strcmp(now, after) == 0;
        const bool says_why = strstr(result.err, "memory") || strstr(result.out, "memory") ||
                              strstr(result.out, "This is not final");
        const bool is_whole = strcmp(now, before) == 0 || strcmp(now, after) == 0;
        ck_assert_msg(is_done || (fault_has_struck() && result.status <= 1 && says_why && is_whole),
                      "%s, with allocation %u failing: status %d\n%.1500s%.1500s", task.arguments,
                      fault.nth, result.status, result.err, result.out);
    }
}

TEST_EACH(one_allocation_fails, TASKS) {
    sweep(row, MEMORY_FAULTS[0]);
}

TEST_EACH(every_later_allocation_fails_too, TASKS) {
    sweep(row, MEMORY_FAULTS[1]);
}
