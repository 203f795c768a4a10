/* Notices when a file is saved, without polling. It uses inotify; on other systems it notices
 * nothing, and the reload key remains. */
#ifndef OWLBEAST_APP_DISK_FILE_WATCH_H
#define OWLBEAST_APP_DISK_FILE_WATCH_H

#include "app/disk/files.h"

typedef struct {
    int folder; /* inotify's number for the folder that holds the file */
    Path name;  /* without its folder */
} WatchedFile;

typedef struct {
    int descriptor; /* readable when there are events; -1 while nothing is watched */
    WatchedFile *files;
    size_t count, capacity;
} FileWatch;

void file_watch_start(FileWatch *watch);
void file_watch_add(FileWatch *watch, const char *path);
void file_watch_end(FileWatch *watch);
/* Reads the pending events. True if a watched file was written or replaced. */
bool file_watch_changed(const FileWatch *watch);

#endif
