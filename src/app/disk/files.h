/* Reads and writes whole files, and makes folders. A function without a Report leaves the cause of
 * a failure in errno. */
#ifndef OWLBEAST_APP_DISK_FILES_H
#define OWLBEAST_APP_DISK_FILES_H

#include "app/disk/listing.h"
#include "app/disk/path.h"
#include "base/buffer.h"
#include "base/report.h"

#include <sys/types.h>

/* Makes a folder, and any that are missing above it, for this user alone. It may exist already. */
bool files_make_folder(const Path *folder);
/* The same, but the folders that it makes above this one get `parents_mode`. */
bool files_make_folder_within(const Path *folder, mode_t parents_mode);
/* Makes the folder that a file is to be in. */
bool files_make_folder_for(const char *path);
/* True for anything but a folder. */
bool files_exists(const char *path);
/* True only if there is certainly no such file. One that cannot be looked at may well be there, and
 * must not be taken for empty and then written over. */
bool files_is_absent(const char *path);
/* What a file of that size counts for against a cap. It is at least one disk block, so that a cap
 * on bytes also limits the number of files. */
uint64_t files_bytes_counted(uint64_t size);
/* The same for a file, or 0 if there is none. */
uint64_t files_bytes_taken(const char *path);
/* True for an ordinary file, which unlike a pipe or "-" can be read again. */
bool files_is_ordinary(const char *path);
/* Whether the user may write a file, if it exists, and the folder that it is in. */
bool files_can_replace(const char *path);

/* What messages call a path: "-" is "<stdin>". */
const char *files_label(const char *path);
/* Reads a whole file, or standard input for "-". A file larger than the limit is refused. */
bool files_read(const char *path, size_t limit_mib, Buffer *bytes, Report *report);
/* Adds the rest of an open file. False, with EFBIG, if that would pass the limit in bytes. */
bool files_read_all(int descriptor, size_t limit, Buffer *bytes);
/* A small file's first line, cut to fit; "" if it cannot be read. */
void files_read_line(const char *path, char *line, size_t size);

/* Replaces a file through a scratch file, so that a reader or a crash sees the old text or the new.
 * After a failure the old text is still there. */
bool files_write(const char *path, Span bytes);
/* The same, but it reports a failure, which may be that `text` ran out of memory. */
bool files_store(const char *path, const Buffer *text, Report *report);
/* Renames a file, or fails with EEXIST if the new name is taken. If the old name then cannot be
 * removed, the file keeps both, and that still counts as success. */
bool files_move_unless_taken(const char *from, const char *to);

/* Reports "cannot DOING", with the cause in errno. Always false. */
bool files_refuse(const char *path, const char *doing, Report *report);
/* Looks a program up on PATH, as the shell did to start it. Gives `name` if it is not there. */
Path files_find_program(const char *name);

#endif
