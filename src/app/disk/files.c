/* Files and folders on disk. */
#include "app/disk/files.h"

#include "base/array.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 65536, FOLDER_MODE = 0700, FILE_MODE = 0666 };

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

bool files_make_folder_within(const Path *folder, mode_t parents_mode) {
    Path part = *folder;
    for (char *slash = strchr(part.text + 1, '/'); slash && slash[strspn(slash, "/")];
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(part.text, parents_mode) == 0) /* the last call says whether all went well */
            chmod(part.text, parents_mode);
        *slash = '/';
    }
    return mkdir(part.text, FOLDER_MODE) == 0 || errno == EEXIST;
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
    const int fault = descriptor < 0 ? errno : read_all(descriptor, limit_mib << 20, bytes);
    if (descriptor >= 0 && !is_input)
        close(descriptor);
    const Place file = place_of_file(files_label(path));
    if (fault == EFBIG)
        return report_error(report, file, "the file is larger than the limit of %zu MiB",
                            limit_mib);
    return fault == 0 || report_error(report, file, "cannot read it: %s", strerror(fault));
}

bool files_write_all(int descriptor, Span bytes) {
    while (bytes.length > 0) {
        const ssize_t written = write(descriptor, bytes.start, bytes.length);
        if (written < 0 && errno != EINTR)
            return false;
        bytes = span_skip(bytes, written > 0 ? (size_t)written : 0);
    }
    return true;
}

static mode_t mode_for(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0)
        return status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    const mode_t mask = umask(0);
    umask(mask);
    return FILE_MODE & ~mask;
}

int files_replace(const char *path, Span bytes) {
    Path target;
    Path scratch;
    char *real = realpath(path, NULL);
    const bool fits = path_format(&target, "%s", real ? real : path);
    free(real);
    const int folder_length = (int)(text_file_name(target.text) - target.text);
    if (!fits || !path_format(&scratch, "%.*s.owlbeast-XXXXXX", folder_length, target.text))
        return -1;
    const int descriptor = mkstemp(scratch.text);
    if (descriptor < 0)
        return -1;
    if (fchmod(descriptor, mode_for(target.text)) == 0 && files_write_all(descriptor, bytes) &&
        fsync(descriptor) == 0 && rename(scratch.text, target.text) == 0)
        return descriptor;
    const int fault = errno;
    close(descriptor);
    unlink(scratch.text);
    errno = fault;
    return -1;
}

bool files_write(const char *path, Span bytes) {
    const int descriptor = files_replace(path, bytes);
    return descriptor >= 0 && close(descriptor) == 0;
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

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int compare_ages(const void *a, const void *b) {
    struct stat first;
    struct stat second;
    if (stat(*(char *const *)a, &first) != 0 || stat(*(char *const *)b, &second) != 0)
        return compare_names(b, a);
    if (first.st_mtim.tv_sec != second.st_mtim.tv_sec)
        return first.st_mtim.tv_sec > second.st_mtim.tv_sec ? -1 : 1;
    if (first.st_mtim.tv_nsec != second.st_mtim.tv_nsec)
        return first.st_mtim.tv_nsec > second.st_mtim.tv_nsec ? -1 : 1;
    return compare_names(b, a);
}

static void add_entries(const Path *folder, bool folders, Listing *listing) {
    DIR *entries = opendir(folder->text);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        Path path;
        struct stat status;
        if (entry->d_name[0] == '.' || !path_format(&path, "%s/%s", folder->text, entry->d_name) ||
            stat(path.text, &status) != 0 ||
            !(folders ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode)))
            continue;
        char **paths =
            array_reserve(listing->paths, &listing->capacity, listing->count + 1, sizeof *paths);
        if (!paths)
            break;
        listing->paths = paths;
        paths[listing->count] = strdup(path.text);
        listing->count += paths[listing->count] != NULL;
    }
    if (entries)
        closedir(entries);
}

void files_list(const Path *folder, ListingOrder order, Listing *listing) {
    const size_t first = listing->count;
    add_entries(folder, false, listing);
    if (listing->count > first)
        qsort(listing->paths + first, listing->count - first, sizeof(char *),
              order == BY_NAME ? compare_names : compare_ages);
}

void files_list_folders(const Path *folder, Listing *listing) {
    add_entries(folder, true, listing);
}

void listing_free(Listing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->paths[i]);
    free(listing->paths);
    *listing = (Listing){0};
}
