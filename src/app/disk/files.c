/* Reads and writes whole files, and makes folders. */
#include "app/disk/files.h"

#include "app/disk/disk.h"
#include "app/disk/scratch_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 65536, BLOCK_BYTES = 4096, FOLDER_MODE = 0700, FILE_MODE = 0666 };

static bool make_folders_above(const Path *folder, mode_t mode) {
    Path part = *folder;
    for (char *slash = strchr(part.text + 1, '/'); slash && slash[strspn(slash, "/")];
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(part.text, F_OK) != 0) {
            if (disk_make_folder(part.text, mode))
                disk_set_folder_mode(part.text, mode); /* whatever the umask is */
            else if (errno != EEXIST)
                return false;
        }
        *slash = '/';
    }
    return true;
}

bool files_make_folder_within(const Path *folder, mode_t parents_mode) {
    return make_folders_above(folder, parents_mode) &&
           (access(folder->text, F_OK) == 0 || disk_make_folder(folder->text, FOLDER_MODE) ||
            errno == EEXIST);
}

bool files_make_folder(const Path *folder) {
    return files_make_folder_within(folder, FOLDER_MODE);
}

bool files_make_folder_for(const char *path) {
    const Path folder = path_folder(path);
    return files_make_folder(&folder);
}

bool files_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool files_is_absent(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? S_ISDIR(status.st_mode) : errno == ENOENT || errno == ENOTDIR;
}

uint64_t files_bytes_counted(uint64_t size) {
    return size > BLOCK_BYTES ? size : BLOCK_BYTES;
}

uint64_t files_bytes_taken(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? files_bytes_counted((uint64_t)status.st_size) : 0;
}

bool files_is_ordinary(const char *path) {
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool files_can_replace(const char *path) {
    Path real;
    path_resolve(path, &real); /* a link's target is what gets replaced */
    const Path folder = path_folder(real.text);
    return (!files_exists(path) || access(path, W_OK) == 0) && access(folder.text, W_OK) == 0;
}

const char *files_label(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

/* Returns 0, EFBIG past the limit, or another errno. */
static int read_all(int descriptor, size_t limit, Buffer *bytes) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        (uintmax_t)status.st_size > limit)
        return EFBIG;
    while (!bytes->failed) {
        char chunk[READ_SIZE];
        const ssize_t got = read(descriptor, chunk, sizeof chunk);
        if (got == 0 || (got < 0 && errno != EINTR))
            return got == 0 ? 0 : errno;
        if (got > 0 && bytes->length + (size_t)got > limit)
            return EFBIG;
        buffer_add_span(bytes, (Span){chunk, got > 0 ? (size_t)got : 0});
    }
    return ENOMEM;
}

bool files_read_all(int descriptor, size_t limit, Buffer *bytes) {
    errno = read_all(descriptor, limit, bytes);
    return errno == 0;
}

void files_read_line(const char *path, char *line, size_t size) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t got = descriptor < 0 ? 0 : read(descriptor, line, size - 1);
    line[got > 0 ? got : 0] = '\0';
    line[strcspn(line, "\r\n")] = '\0';
    if (descriptor >= 0)
        close(descriptor);
}

bool files_read(const char *path, size_t limit_mib, Buffer *bytes, Report *report) {
    const bool is_input = strcmp(path, "-") == 0;
    const int descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    buffer_clear(bytes);
    const int error = descriptor < 0 ? errno : read_all(descriptor, limit_mib << 20, bytes);
    if (descriptor >= 0 && !is_input)
        close(descriptor);
    const Place file = place_of_file(files_label(path));
    if (error == EFBIG)
        return report_error(report, file, "the file is larger than the limit of %zu MiB",
                            limit_mib);
    if (error == ENOMEM)
        return report_no_memory(report);
    return error == 0 || report_error(report, file, "cannot read it: %s", strerror(error));
}

bool files_write(const char *path, Span bytes) {
    ScratchFile scratch;
    if (!scratch_file_write(&scratch, path, bytes) || !scratch_file_replace_target(&scratch))
        return false;
    disk_close(scratch.descriptor); /* the text has been synced, so a failure here loses nothing */
    return true;
}

/* For a file system without hard links: takes the name with an empty file, and renames over it. */
static bool move_over_placeholder(const char *from, const char *to) {
    const int placeholder = disk_open(to, O_WRONLY | O_CREAT | O_EXCL, FILE_MODE);
    if (placeholder < 0)
        return false;
    disk_close(placeholder);
    if (disk_rename(from, to))
        return true;
    const int error = errno;
    disk_remove(to);
    errno = error;
    return false;
}

bool files_move_unless_taken(const char *from, const char *to) {
    if (!disk_link(from, to))
        return (errno == EPERM || errno == ENOTSUP || errno == ENOSYS) &&
               move_over_placeholder(from, to);
    disk_sync_folder(path_folder(to).text); /* so that a power cut cannot lose both names */
    disk_remove(from);
    return true;
}

bool files_store(const char *path, const Buffer *text, Report *report) {
    if (text->failed)
        return report_no_memory(report);
    return files_write(path, buffer_span(text)) || files_refuse(path, "write it", report);
}

bool files_refuse(const char *path, const char *doing, Report *report) {
    return report_error(report, place_of_file(path), "cannot %s: %s", doing, strerror(errno));
}

Path files_find_program(const char *name) {
    Path path;
    const char *folders = getenv("PATH");
    for (Span rest = span_of(folders && !strchr(name, '/') ? folders : ""); rest.length > 0;) {
        const Span folder = span_cut(&rest, ':');
        if (path_format(&path, "%.*s/%s", (int)folder.length, folder.start, name) &&
            files_exists(path.text) && access(path.text, X_OK) == 0)
            return path;
    }
    path_format(&path, "%s", name);
    return path;
}
