/* When a file was last changed, to the nanosecond. */
#ifndef OWLBEAST_APP_DISK_FILE_TIME_H
#define OWLBEAST_APP_DISK_FILE_TIME_H

#include <sys/stat.h>
#include <time.h>

static inline struct timespec file_time_of(const struct stat *status) {
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

/* Negative if the first file is the older, 0 if their times are equal, and otherwise positive. */
static inline int file_time_compare(const struct stat *a, const struct stat *b) {
    const struct timespec first = file_time_of(a);
    const struct timespec second = file_time_of(b);
    if (first.tv_sec != second.tv_sec)
        return first.tv_sec < second.tv_sec ? -1 : 1;
    return (first.tv_nsec > second.tv_nsec) - (first.tv_nsec < second.tv_nsec);
}

#endif
