/* Saves a user's file by replacing it or, where that would change what it is, by overwriting it. */
#include "app/disk/user_file.h"

#include "app/disk/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

static bool must_stay_in_place(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           (status.st_nlink > 1 || (status.st_uid != geteuid() && geteuid() != 0));
}

static bool overwrite(int file, Span text) {
    return lseek(file, 0, SEEK_SET) == 0 && disk_write(file, text) &&
           disk_truncate(file, (off_t)text.length) && disk_sync(file);
}

/* A failure leaves no copy. */
static bool write_copy(const char *path, Span text, Path *copy) {
    const int file =
        path_format(copy, "%s.saving-XXXXXX", path) ? disk_open_temporary(copy->text) : -1;
    if (file < 0)
        return false;
    const bool ok = overwrite(file, text);
    const int error = errno;
    disk_close(file);
    if (ok)
        disk_sync_folder(path_folder(path).text);
    else
        disk_remove(copy->text);
    errno = error;
    return ok;
}

static bool store_in_place(int file, const char *path, Span text, Report *report) {
    Buffer old = {0};
    Path copy;
    bool ok = files_read_all(file, SIZE_MAX, &old) && write_copy(path, text, &copy);
    const bool has_copy = ok;
    ok = (ok && overwrite(file, text)) || files_refuse(path, "write it", report);
    if (has_copy && (ok || overwrite(file, buffer_span(&old))))
        disk_remove(copy.text);
    else if (has_copy)
        report_fix(report, "it may be damaged, and its new text is in %s",
                   text_file_name(copy.text));
    buffer_free(&old);
    return ok;
}

bool user_file_store(const char *path, const Buffer *text, Report *report) {
    if (text->failed || !must_stay_in_place(path))
        return files_store(path, text, report);
    const int file = disk_open(path, O_RDWR, 0);
    if (file < 0)
        return files_refuse(path, "write it", report);
    const bool ok = store_in_place(file, path, buffer_span(text), report);
    disk_close(file); /* the text has been synced, so a failure here loses nothing */
    return ok;
}
