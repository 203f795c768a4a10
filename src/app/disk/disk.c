/* The system calls that change what is on disk. */
#include "app/disk/disk.h"

#include "app/disk/disk_fault.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* False, with errno set, if a test wants this operation to fail. */
static bool goes_ahead(DiskOperation operation, size_t *length) {
    const int error = disk_fault(operation, length);
    if (error)
        errno = error;
    return error == 0;
}

int disk_open(const char *path, int flags, mode_t mode) {
    return goes_ahead(DISK_CREATE, NULL) ? open(path, flags | O_CLOEXEC, mode) : -1;
}

int disk_open_temporary(char *name) {
    return goes_ahead(DISK_CREATE, NULL) ? mkstemp(name) : -1;
}

bool disk_write(int file, Span bytes) {
    while (bytes.length > 0) {
        size_t length = bytes.length;
        const ssize_t written =
            goes_ahead(DISK_WRITE, &length) ? write(file, bytes.start, length) : -1;
        if (written < 0 && errno != EINTR)
            return false;
        bytes = span_skip(bytes, written > 0 ? (size_t)written : 0);
    }
    return true;
}

bool disk_sync(int file) {
    return (goes_ahead(DISK_SYNC, NULL) && fsync(file) == 0) || errno == EINVAL;
}

bool disk_truncate(int file, off_t size) {
    return goes_ahead(DISK_TRUNCATE, NULL) && ftruncate(file, size) == 0;
}

bool disk_close(int file) {
    return close(file) == 0 && goes_ahead(DISK_CLOSE, NULL);
}

bool disk_rename(const char *from, const char *to) {
    return goes_ahead(DISK_RENAME, NULL) && rename(from, to) == 0;
}

bool disk_link(const char *from, const char *to) {
    return goes_ahead(DISK_LINK, NULL) && link(from, to) == 0;
}

bool disk_remove(const char *path) {
    return goes_ahead(DISK_REMOVE, NULL) && unlink(path) == 0;
}

bool disk_remove_folder(const char *path) {
    return goes_ahead(DISK_REMOVE, NULL) && rmdir(path) == 0;
}

bool disk_make_folder(const char *path, mode_t mode) {
    return goes_ahead(DISK_MAKE_FOLDER, NULL) && mkdir(path, mode) == 0;
}

void disk_sync_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        disk_sync(folder);
        close(folder);
    }
}

bool disk_set_file_mode(int file, mode_t mode) {
    return goes_ahead(DISK_SET_ACCESS, NULL) && fchmod(file, mode) == 0;
}

bool disk_set_file_owner(int file, uid_t user, gid_t group) {
    return goes_ahead(DISK_SET_ACCESS, NULL) && fchown(file, user, group) == 0;
}

bool disk_set_folder_mode(const char *path, mode_t mode) {
    return goes_ahead(DISK_SET_ACCESS, NULL) && chmod(path, mode) == 0;
}

bool disk_set_folder_owner(const char *path, uid_t user, gid_t group) {
    return goes_ahead(DISK_SET_ACCESS, NULL) && chown(path, user, group) == 0;
}

static struct flock lock_on(off_t byte, short type) {
    const bool is_whole = byte == WHOLE_FILE;
    return (struct flock){.l_type = type,
                          .l_whence = SEEK_SET,
                          .l_start = is_whole ? 0 : byte,
                          .l_len = is_whole ? 0 : 1};
}

bool disk_lock(int file, DiskLockMode mode, off_t byte) {
    struct flock lock = lock_on(byte, mode == DISK_LOCK_SHARE ? F_RDLCK : F_WRLCK);
    while (!goes_ahead(DISK_LOCK, NULL) ||
           fcntl(file, mode == DISK_LOCK_WAIT ? F_SETLKW : F_SETLK, &lock) != 0) {
        if (errno == EACCES) /* POSIX allows either for a lock that is held */
            errno = EAGAIN;
        if (errno != EINTR)
            return false;
    }
    return true;
}

void disk_unlock(int file, off_t byte) {
    struct flock lock = lock_on(byte, F_UNLCK);
    fcntl(file, F_SETLK, &lock);
}

void disk_unlock_before(int file, off_t end) {
    struct flock lock = {.l_type = F_UNLCK, .l_whence = SEEK_SET, .l_len = end};
    fcntl(file, F_SETLK, &lock);
}

pid_t disk_lock_holder(int file, off_t byte) {
    struct flock lock = lock_on(byte, F_WRLCK);
    if (fcntl(file, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return 0;
    return lock.l_pid > 0 ? lock.l_pid : -1;
}
