/* Notices when a file is saved. It uses inotify where it can. On other systems, or when the user
 * has no inotify instance left, it compares each file's status with what it was. */
#ifndef OWLBEAST_APP_DISK_FILE_WATCH_H
#define OWLBEAST_APP_DISK_FILE_WATCH_H

#include "app/disk/files.h"

#include <sys/stat.h>

typedef struct {
    Path path;        /* absolute, with symbolic links followed */
    int folder;       /* inotify's number for the folder that holds it, or -1 while there is none */
    struct stat seen; /* without inotify, its status when a change was last reported */
} WatchedFile;

typedef struct {
    int descriptor; /* readable when there are events; -1 unless inotify is in use */
    WatchedFile *files;
    size_t count, capacity;
    Path working_folder; /* the process's, which may be deleted and made again too */
} FileWatch;

void file_watch_start(FileWatch *watch);
void file_watch_add(FileWatch *watch, const char *path);
void file_watch_end(FileWatch *watch);
/* True if files are watched without a descriptor, so that the caller must ask from time to time. */
bool file_watch_needs_polling(const FileWatch *watch);
/* While polling is needed: whether file_watch_changed would now say yes. Otherwise false. */
bool file_watch_poll(const FileWatch *watch);
/* Reads the pending events. True if a watched file was written or replaced. A file whose folder is
 * deleted and made again, as a checkout or a build may do, goes on being watched. */
bool file_watch_changed(FileWatch *watch);

#endif
