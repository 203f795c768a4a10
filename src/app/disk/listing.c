/* Lists what is in a folder. */
#include "app/disk/listing.h"

#include "app/disk/file_time.h"
#include "base/array.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int compare_ages(const void *a, const void *b) {
    struct stat first;
    struct stat second;
    const bool both_exist =
        stat(*(char *const *)a, &first) == 0 && stat(*(char *const *)b, &second) == 0;
    const int by_time = both_exist ? file_time_compare(&second, &first) : 0;
    return by_time ? by_time : compare_names(b, a);
}

static bool add_path(Listing *listing, const Path *path) {
    char **paths =
        array_reserve(listing->paths, &listing->capacity, listing->count + 1, sizeof *paths);
    if (!paths)
        return false;
    listing->paths = paths;
    paths[listing->count] = strdup(path->text);
    return paths[listing->count] && ++listing->count;
}

static void add_entries(const Path *folder, bool folders, Listing *listing) {
    DIR *entries = opendir(folder->text);
    if (!entries) {
        if (errno != ENOENT && errno != ENOTDIR)
            listing->error = errno;
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        Path path;
        struct stat status;
        if (entry->d_name[0] != '.' && path_format(&path, "%s/%s", folder->text, entry->d_name) &&
            stat(path.text, &status) == 0 &&
            (folders ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode)) &&
            !add_path(listing, &path))
            listing->error = ENOMEM;
    }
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

bool listing_is_whole(const Listing *listing, Report *report) {
    if (listing->error == ENOMEM)
        return report_no_memory(report);
    return listing->error == 0 ||
           report_error(report, place_of_file(NULL), "a folder cannot be read: %s",
                        strerror(listing->error));
}
