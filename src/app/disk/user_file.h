/* Saves a file that belongs to the user, such as a map, and keeps it the same file. */
#ifndef OWLBEAST_APP_DISK_USER_FILE_H
#define OWLBEAST_APP_DISK_USER_FILE_H

#include "app/disk/files.h"

/* As files_store, but the file keeps its hard links and its owner. Replacing a file loses its
 * links, and only root can give the new one away, so in those two cases it is overwritten where it
 * is. A whole copy of the new text, NAME.saving-XXXXXX, stands beside it until that has succeeded.
 */
bool user_file_store(const char *path, const Buffer *text, Report *report);

#endif
