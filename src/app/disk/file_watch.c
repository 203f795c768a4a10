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

enum {
    EVENTS_SIZE = 4096,
    SAVED = IN_CLOSE_WRITE | IN_MOVED_TO,
    GONE = IN_DELETE | IN_MOVED_FROM | IN_MOVE_SELF,
    APPEARED = IN_CREATE | IN_MOVED_TO,
};

static int watch_folder_of(const FileWatch *watch, const Path *path) {
    return inotify_add_watch(watch->descriptor, path_folder(path->text).text,
                             SAVED | GONE | IN_MASK_ADD);
}

/* While a file is missing, any of the folders above it may be the next to be made. */
static void watch_folders_above(const FileWatch *watch, Path path) {
    for (char *slash = strchr(path.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char next = slash[1];
        slash[1] = '\0';
        inotify_add_watch(watch->descriptor, path.text, APPEARED | IN_MASK_ADD);
        slash[1] = next;
    }
}

/* True if the file is in a new folder, where it may have been saved before we were watching. */
static bool follow(const FileWatch *watch, WatchedFile *file) {
    const int before = file->folder;
    if (!files_exists(file->path.text))
        watch_folders_above(watch, file->path);
    file->folder = watch_folder_of(watch, &file->path);
    return file->folder != before && files_exists(file->path.text);
}

void file_watch_add(FileWatch *watch, const char *path) {
    if (watch->descriptor < 0) {
        watch->descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        path_resolve(".", &watch->working_folder);
    }
    WatchedFile *files =
        array_reserve(watch->files, &watch->capacity, watch->count + 1, sizeof *files);
    if (!files)
        return;
    watch->files = files;
    WatchedFile *file = &files[watch->count];
    if (watch->descriptor >= 0 && path_resolve(path, &file->path)) {
        file->folder = watch_folder_of(watch, &file->path);
        watch->count++;
    }
}

static bool read_events(const FileWatch *watch) {
    bool is_saved = false;
    char events[EVENTS_SIZE];
    for (ssize_t got; (got = read(watch->descriptor, events, sizeof events)) > 0;) {
        struct inotify_event event;
        for (size_t at = 0; at < (size_t)got; at += sizeof event + event.len) {
            memcpy(&event, events + at, sizeof event);
            for (size_t i = 0; (event.mask & SAVED) && i < watch->count; i++)
                is_saved |= event.wd == watch->files[i].folder &&
                            strcmp(events + at + sizeof event,
                                   text_file_name(watch->files[i].path.text)) == 0;
        }
    }
    return is_saved;
}

bool file_watch_changed(FileWatch *watch) {
    bool changed = read_events(watch);
    for (size_t i = 0; i < watch->count; i++)
        changed |= follow(watch, &watch->files[i]);
    /* The files are opened by the paths that the user gave, which may be relative. */
    if (changed && chdir(watch->working_folder.text) != 0)
        path_resolve(".", &watch->working_folder);
    return changed;
}
#else
void file_watch_add(FileWatch *watch, const char *path) {
    (void)watch, (void)path;
}

bool file_watch_changed(FileWatch *watch) {
    (void)watch;
    return false;
}
#endif
