/* Lists what is in a folder. */
#include "app/disk/listing.h"

#include "base/array.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
