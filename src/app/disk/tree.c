/* Walks and removes a folder with everything in it. */
#include "app/disk/tree.h"

#include "app/disk/disk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int is_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int compare_in_reverse(const struct dirent **a, const struct dirent **b) {
    return strcmp((*b)->d_name, (*a)->d_name);
}

static bool visit_entry(const Path *folder, const char *name, EntryVisitor *visit, void *context) {
    Path path;
    struct stat status;
    if (!path_format(&path, "%s/%s", folder->text, name))
        return false;
    return lstat(path.text, &status) == 0 ? visit(context, &path, &status) : errno == ENOENT;
}

bool files_visit(const Path *folder, EntryVisitor *visit, void *context) {
    struct dirent **entries;
    const int count = scandir(folder->text, &entries, is_entry, compare_in_reverse);
    if (count < 0)
        return errno == ENOENT;
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = visit_entry(folder, entries[i]->d_name, visit, context);
    const int error = errno;
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    errno = error;
    return ok;
}

static bool remove_entry(void *context, const Path *path, const struct stat *status) {
    const bool is_removed = S_ISDIR(status->st_mode) ? files_visit(path, remove_entry, context) &&
                                                           disk_remove_folder(path->text)
                                                     : disk_remove(path->text);
    return is_removed || errno == ENOENT;
}

bool files_remove_tree(const Path *path) {
    struct stat status;
    return lstat(path->text, &status) == 0 ? remove_entry(NULL, path, &status) : errno == ENOENT;
}
