/* Files and folders on disk. A function without a Report leaves the cause of a failure in errno. */
#ifndef OWLBEAST_APP_DISK_FILES_H
#define OWLBEAST_APP_DISK_FILES_H

#include "base/buffer.h"
#include "base/report.h"

#include <sys/types.h>

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* False, with ENAMETOOLONG, if it does not fit. */
bool path_format(Path *path, const char *format, ...) PRINTF_LIKE(2, 3);
/* The folder that a path is in: "a/b/." for "a/b/c", and "." for "c". */
Path path_folder(const char *path);
/* Makes it, and any folders above it, for this user alone. */
bool files_make_folder(const Path *folder);
/* The same, but those above it get this mode. */
bool files_make_folder_within(const Path *folder, mode_t parents_mode);
/* Makes the folder that a file is to be in. */
bool files_make_folder_for(const char *path);
bool files_exists(const char *path);

/* What messages call a path: "-" is "<stdin>". */
const char *files_label(const char *path);
/* Reads a whole file, or standard input for "-". One past the limit is refused unread. */
bool files_read(const char *path, size_t limit_mib, Buffer *bytes, Report *report);
/* Adds the rest of an open file. False, with EFBIG, if that would pass the limit in bytes. */
bool files_read_all(int descriptor, size_t limit, Buffer *bytes);
/* A small file's first line, cut to fit; "" if it cannot be read. */
void files_read_line(const char *path, char *line, size_t size);
bool files_write_all(int descriptor, Span bytes);
/* Writes beside the file and renames, so that a reader or a crash sees the old text or the new.
 * It follows a symbolic link and keeps the mode. Returns the new file, open for more, or -1. */
int files_replace(const char *path, Span bytes);
/* The same, and closes it. */
bool files_write(const char *path, Span bytes);
/* The same for text that may have run out of memory. */
bool files_store(const char *path, const Buffer *text, Report *report);
/* Reports "cannot DOING", with the cause in errno. Always false. */
bool files_refuse(const char *path, const char *doing, Report *report);
/* Where this program is, if it was started by that name. */
Path files_find_program(const char *name);

/* Paths in a folder. Starts as {0}. */
typedef struct {
    char **paths;
    size_t count, capacity;
} Listing;

typedef enum { BY_NAME, NEWEST_FIRST } ListingOrder;

/* Adds the ordinary files that are not hidden. A folder that cannot be read is empty. */
void files_list(const Path *folder, ListingOrder order, Listing *listing);
void files_list_folders(const Path *folder, Listing *listing);
void listing_free(Listing *listing);

#endif
