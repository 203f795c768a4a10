/* Noticing a saved file where there is no inotify. */
#include "support/shell.h"

#include "app/disk/file_watch.h"

#include <sys/resource.h>

/* Linux refuses inotify to a process that may open no more files. */
static FileWatch watch_without_inotify(const char *path) {
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_NOFILE, &limit), 0);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, limit.rlim_max});
    FileWatch watch;
    file_watch_start(&watch);
    file_watch_add(&watch, path);
    const int restored = setrlimit(RLIMIT_NOFILE, &limit);
    ck_assert_int_eq(restored, 0);
    ck_assert(file_watch_needs_polling(&watch));
    return watch;
}

/* Each of the first three changes only one of the time, the size and the inode. */
static const struct {
    const char *command;
    bool is_save;
} CHANGES[] = {
    {"echo two >maps/a.map", true},
    {"echo three >maps/a.map && touch -r old maps/a.map", true},
    {"echo two >new && touch -r old new && mv new maps/a.map", true},
    {"rm -r maps && mkdir maps && echo two >maps/a.map", true},
    {"rm -r maps", false},
    {"echo two >maps/b.map", false},
};

TEST_EACH(without_inotify_a_save_is_reported_once, CHANGES) {
    shell_ok("mkdir maps && echo one >maps/a.map && touch -t 200001010000 old maps/a.map");
    FileWatch watch = watch_without_inotify("maps/a.map");
    ck_assert(!file_watch_poll(&watch));
    shell_ok("%s", row.command);
    ck_assert_int_eq(file_watch_poll(&watch), row.is_save);
    ck_assert_int_eq(file_watch_changed(&watch), row.is_save);
    ck_assert(!file_watch_poll(&watch));
    ck_assert(!file_watch_changed(&watch));
    file_watch_end(&watch);
}
