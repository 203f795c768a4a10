/* Builds paths. Nothing here looks at the disk. */
#include "app/disk/path.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

bool path_format(Path *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

Path path_folder(const char *path) {
    Path folder;
    path_format(&folder, "%.*s.", (int)(text_file_name(path) - path), path);
    return folder;
}

bool path_resolve(const char *path, Path *real) {
    _Static_assert(PATH_SIZE >= PATH_MAX, "realpath needs room for the longest path");
    if (realpath(path, real->text))
        return true;
    const int error = errno;
    path_format(real, "%s", path);
    errno = error;
    return false;
}
