/* Notices when a file is saved, without polling. It uses inotify; on other systems it notices
 * nothing, and the reload key remains. */
#ifndef OWLBEAST_APP_DISK_FILE_WATCH_H
#define OWLBEAST_APP_DISK_FILE_WATCH_H

#include "app/disk/files.h"

typedef struct {
    Path path;  /* absolute, with symbolic links followed */
    int folder; /* inotify's number for the folder that holds it, or -1 while there is none */
} WatchedFile;

typedef struct {
    int descriptor; /* readable when there are events; -1 while nothing is watched */
    WatchedFile *files;
    size_t count, capacity;
    Path working_folder; /* the process's, which may be deleted and made again too */
} FileWatch;

void file_watch_start(FileWatch *watch);
void file_watch_add(FileWatch *watch, const char *path);
void file_watch_end(FileWatch *watch);
/* Reads the pending events. True if a watched file was written or replaced. A file whose folder is
 * deleted and made again, as a checkout or a build may do, goes on being watched. */
bool file_watch_changed(FileWatch *watch);

#endif
