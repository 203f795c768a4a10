/* Notices when a file is saved. inotify watches the folder, since editors save by renaming. */
#include "app/disk/file_watch.h"

#include "app/disk/file_time.h"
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

static int open_descriptor(void) {
    return inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

static void subscribe(const FileWatch *watch, WatchedFile *file) {
    file->folder = watch_folder_of(watch, &file->path);
}

static bool take_events(FileWatch *watch) {
    bool changed = read_events(watch);
    for (size_t i = 0; i < watch->count; i++)
        changed |= follow(watch, &watch->files[i]);
    return changed;
}
#else
static int open_descriptor(void) {
    return -1;
}

static void subscribe(const FileWatch *watch, WatchedFile *file) {
    (void)watch, (void)file;
}

static bool take_events(FileWatch *watch) {
    (void)watch;
    return false;
}
#endif

void file_watch_add(FileWatch *watch, const char *path) {
    if (watch->count == 0 && watch->descriptor < 0) {
        watch->descriptor = open_descriptor();
        path_resolve(".", &watch->working_folder);
    }
    WatchedFile *files =
        array_reserve(watch->files, &watch->capacity, watch->count + 1, sizeof *files);
    if (!files)
        return;
    watch->files = files;
    WatchedFile *file = &files[watch->count];
    *file = (WatchedFile){.folder = -1};
    if (!path_resolve(path, &file->path))
        return;
    if (watch->descriptor >= 0)
        subscribe(watch, file);
    else if (stat(file->path.text, &file->seen) != 0)
        return;
    watch->count++;
}

bool file_watch_needs_polling(const FileWatch *watch) {
    return watch->count > 0 && watch->descriptor < 0;
}

/* A file that is missing has not been saved yet. */
static bool has_new_status(const WatchedFile *file, struct stat *now) {
    return stat(file->path.text, now) == 0 &&
           (now->st_ino != file->seen.st_ino || now->st_size != file->seen.st_size ||
            file_time_compare(now, &file->seen) != 0);
}

bool file_watch_poll(const FileWatch *watch) {
    struct stat now;
    for (size_t i = 0; file_watch_needs_polling(watch) && i < watch->count; i++) {
        if (has_new_status(&watch->files[i], &now))
            return true;
    }
    return false;
}

static bool take_statuses(FileWatch *watch) {
    bool changed = false;
    struct stat now;
    for (size_t i = 0; i < watch->count; i++) {
        if (has_new_status(&watch->files[i], &now)) {
            watch->files[i].seen = now;
            changed = true;
        }
    }
    return changed;
}

bool file_watch_changed(FileWatch *watch) {
    const bool changed = watch->descriptor >= 0 ? take_events(watch) : take_statuses(watch);
    /* The files are opened by the paths that the user gave, which may be relative. */
    if (changed && chdir(watch->working_folder.text) != 0)
        path_resolve(".", &watch->working_folder);
    return changed;
}
