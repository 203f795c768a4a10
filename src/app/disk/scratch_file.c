/* Writes a file under a hidden name, and then renames it. */
#include "app/disk/scratch_file.h"

#include "app/disk/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666 };

/* Some file systems, such as FAT, have no modes, and must still be able to hold a save. */
static bool set_mode(const ScratchFile *scratch, mode_t mode) {
    return disk_set_file_mode(scratch->descriptor, mode) || errno == EPERM || errno == ENOTSUP;
}

/* A temporary file starts out private, and belongs to whoever made it. */
static bool copy_access(const ScratchFile *scratch) {
    struct stat target;
    if (stat(scratch->target.text, &target) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        return set_mode(scratch, NEW_FILE_MODE & ~mask);
    }
    /* Only root may give a file away, so a failure here is to be expected. */
    if (target.st_uid != geteuid() || target.st_gid != getegid())
        disk_set_file_owner(scratch->descriptor, target.st_uid, target.st_gid);
    return set_mode(scratch, target.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

static bool choose_paths(ScratchFile *scratch, const char *target) {
    if (!path_resolve(target, &scratch->target) && errno != ENOENT)
        return false;
    return path_format(&scratch->path, "%sowlbeast-XXXXXX", /* the folder ends in a dot */
                       path_folder(scratch->target.text).text);
}

bool scratch_file_write(ScratchFile *scratch, const char *target, Span bytes) {
    scratch->descriptor =
        choose_paths(scratch, target) ? disk_open_temporary(scratch->path.text) : -1;
    if (scratch->descriptor < 0)
        return false;
    if (copy_access(scratch) && disk_write(scratch->descriptor, bytes) &&
        disk_sync(scratch->descriptor))
        return true;
    scratch_file_discard(scratch);
    return false;
}

bool scratch_file_replace_target(ScratchFile *scratch) {
    if (!disk_rename(scratch->path.text, scratch->target.text)) {
        scratch_file_discard(scratch);
        return false;
    }
    disk_sync_folder(path_folder(scratch->target.text).text);
    return true;
}

void scratch_file_discard(ScratchFile *scratch) {
    const int error = errno;
    disk_close(scratch->descriptor);
    disk_remove(scratch->path.text);
    scratch->descriptor = -1;
    errno = error;
}
