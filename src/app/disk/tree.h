/* Walks and removes a folder with everything in it. Symbolic links are never followed. A failure
 * leaves its cause in errno. */
#ifndef OWLBEAST_APP_DISK_TREE_H
#define OWLBEAST_APP_DISK_TREE_H

#include "app/disk/path.h"

#include <sys/stat.h>

/* Returns false to stop, with the cause in errno. */
typedef bool EntryVisitor(void *context, const Path *path, const struct stat *status);

/* Visits each entry of one folder, hidden ones too, in reverse order of name. To walk a tree, the
 * visitor calls this again. A folder or an entry that has gone is passed over, since other
 * processes may be at work. */
bool files_visit(const Path *folder, EntryVisitor *visit, void *context);
/* Removes a file, or a folder and all that it holds. It succeeds if there is no such path. */
bool files_remove_tree(const Path *path);

#endif
