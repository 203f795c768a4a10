/* Notices when a file is saved, without polling. It uses inotify; on other systems it notices
 * nothing, and the reload key remains. */
#ifndef OWLBEAST_APP_COMMON_FILE_WATCH_H
#define OWLBEAST_APP_COMMON_FILE_WATCH_H

#include "app/common/files.h"

enum { MOST_WATCHED = 2 };

typedef struct {
    int descriptor; /* readable when there is news; -1 while nothing is watched */
    struct {
        int folder;
        Path name;
    } files[MOST_WATCHED];
    size_t count;
} Watch;

void watch_start(Watch *watch);
void watch_add(Watch *watch, const char *path);
void watch_end(Watch *watch);
/* Reads the news. True if a watched file was written or replaced. */
bool watch_changed(const Watch *watch);

#endif
