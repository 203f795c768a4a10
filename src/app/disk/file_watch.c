/* Notices when a file is saved. It watches the folder, since editors save by renaming. */
#include "app/disk/file_watch.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void file_watch_start(FileWatch *watch) {
    *watch = (FileWatch){.descriptor = -1};
}

void file_watch_end(FileWatch *watch) {
    if (watch->descriptor >= 0)
        close(watch->descriptor);
    free(watch->files);
    file_watch_start(watch);
}

#ifdef __linux__
#include <sys/inotify.h>

enum { EVENTS_SIZE = 4096 };

void file_watch_add(FileWatch *watch, const char *path) {
    if (watch->descriptor < 0)
        watch->descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    char *real = realpath(path, NULL);
    WatchedFile *files =
        array_reserve(watch->files, &watch->capacity, watch->count + 1, sizeof *files);
    watch->files = files ? files : watch->files;
    if (real && files && watch->descriptor >= 0) {
        const size_t folder_length = (size_t)(text_file_name(real) - real);
        path_format(&watch->files[watch->count].name, "%s", real + folder_length);
        real[folder_length] = '\0';
        watch->files[watch->count++].folder =
            inotify_add_watch(watch->descriptor, real, IN_CLOSE_WRITE | IN_MOVED_TO);
    }
    free(real);
}

bool file_watch_changed(const FileWatch *watch) {
    bool changed = false;
    char events[EVENTS_SIZE];
    for (ssize_t got; (got = read(watch->descriptor, events, sizeof events)) > 0;) {
        struct inotify_event event;
        for (size_t at = 0; at < (size_t)got; at += sizeof event + event.len) {
            memcpy(&event, events + at, sizeof event);
            for (size_t i = 0; event.len > 0 && i < watch->count; i++)
                changed |= event.wd == watch->files[i].folder &&
                           strcmp(events + at + sizeof event, watch->files[i].name.text) == 0;
        }
    }
    return changed;
}
#else
void file_watch_add(FileWatch *watch, const char *path) {
    (void)watch, (void)path;
}

bool file_watch_changed(const FileWatch *watch) {
    (void)watch;
    return false;
}
#endif
