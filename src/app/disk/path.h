/* Paths of a fixed size, which can be copied and need no freeing. */
#ifndef OWLBEAST_APP_DISK_PATH_H
#define OWLBEAST_APP_DISK_PATH_H

#include "base/text.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* False, with errno set to ENAMETOOLONG, if the path does not fit. */
bool path_format(Path *path, const char *format, ...) PRINTF_LIKE(2, 3);
/* The folder that a path is in: "a/b/." for "a/b/c", and "." for "c". */
Path path_folder(const char *path);
/* Makes a path absolute, and follows its symbolic links. If that fails, as it does for a file that
 * does not exist, it returns false with errno set, and `real` is the path as it was given. */
bool path_resolve(const char *path, Path *real);

#endif
