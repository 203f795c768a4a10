/* The only code that changes anything on disk. Each function is one system call or little more,
 * so that a test can make any of them fail: see disk_fault.h. A function that fails gives false or
 * -1, and leaves the cause in errno. Reading needs no such layer, and does not come through here.
 */
#ifndef OWLBEAST_APP_DISK_DISK_H
#define OWLBEAST_APP_DISK_DISK_H

#include "base/text.h"

#include <sys/types.h>

/* Opens a file that is to be written, and creates it if the flags of open(2) say so. */
int disk_open(const char *path, int flags, mode_t mode);
/* Creates a file with a new name, as mkstemp(3) does: `name` ends in XXXXXX, which is replaced. */
int disk_open_temporary(char *name);
/* Writes all of the bytes. After a failure, some of them may have been written. */
bool disk_write(int file, Span bytes);
/* Waits until what has been written would survive a power cut. It also succeeds on a file system
 * that cannot sync at all. */
bool disk_sync(int file);
bool disk_truncate(int file, off_t size);
/* The descriptor is closed even if this fails. A failure means that a write may have been lost. */
bool disk_close(int file);

bool disk_rename(const char *from, const char *to);
/* Gives a file a second name. Unlike renaming, it fails if that name is taken. */
bool disk_link(const char *from, const char *to);
bool disk_remove(const char *path);
/* The folder must be empty. */
bool disk_remove_folder(const char *path);
bool disk_make_folder(const char *path, mode_t mode);
/* Asks that a folder's names survive a power cut. It gives no result: some file systems cannot do
 * this, and by now the change to the folder has been made and cannot be taken back. */
void disk_sync_folder(const char *path);

bool disk_set_file_mode(int file, mode_t mode);
bool disk_set_file_owner(int file, uid_t user, gid_t group);
bool disk_set_folder_mode(const char *path, mode_t mode);
bool disk_set_folder_owner(const char *path, uid_t user, gid_t group);

typedef enum {
    DISK_LOCK_TRY,   /* fails with EAGAIN if another process holds the lock */
    DISK_LOCK_WAIT,  /* waits until no other process does */
    DISK_LOCK_SHARE, /* as DISK_LOCK_TRY, but any number of processes may hold it this way */
} DiskLockMode;

/* A lock covers one byte of a file, given by its offset, or all of them. */
enum { WHOLE_FILE = -1 };

/* These are fcntl(2) locks. The system drops them when the process ends, or closes any descriptor
 * of the file. */
bool disk_lock(int file, DiskLockMode mode, off_t byte);
void disk_unlock(int file, off_t byte);
/* Drops the locks on every byte before `end`. */
void disk_unlock_before(int file, off_t end);
/* The other process that holds a lock: 0 if there is none, and -1 if its id cannot be known. */
pid_t disk_lock_holder(int file, off_t byte);

#endif
