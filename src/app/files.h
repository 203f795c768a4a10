/* Files and folders on disk. A function without a Report leaves the cause of a failure in errno. */
#ifndef OWLBEAST_APP_FILES_H
#define OWLBEAST_APP_FILES_H

#include "app/options.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* False, with ENAMETOOLONG, if it does not fit. */
bool path_format(Path *path, const char *format, ...) PRINTF_LIKE(2, 3);
/* A folder in the data folder, which may not exist yet. False if there is no home to put it in. */
bool files_data_folder(const Options *options, const char *name, Path *folder);
bool files_make_folder(const Path *folder);
bool files_exists(const char *path);

/* What messages call a path: "-" is "<stdin>". */
const char *files_label(const char *path);
/* Reads a whole file, or standard input for "-". One past the limit is refused unread. */
bool files_read(const char *path, size_t limit_mib, Buffer *bytes, Report *report);
bool files_write_all(int descriptor, Span bytes);
/* Writes beside the file and renames, so that a reader or a crash sees the old text or the new.
 * It follows a symbolic link and keeps the mode. Returns the new file, open for more, or -1. */
int files_replace(const char *path, Span bytes);

/* Paths in a folder. Starts as {0}. */
typedef struct {
    char **paths;
    size_t count, capacity;
} Listing;

typedef enum { BY_NAME, NEWEST_FIRST } ListingOrder;

/* Ordinary files that are not hidden. A folder that cannot be read is empty. */
void files_list(const Path *folder, ListingOrder order, Listing *listing);
void listing_free(Listing *listing);

#endif
