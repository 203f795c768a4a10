/* The data folder, which holds saves, replays, scores, progress and the user's own maps. It is
 * all the configuration that the storage code needs. */
#ifndef OWLBEAST_APP_STORE_DATA_FOLDER_H
#define OWLBEAST_APP_STORE_DATA_FOLDER_H

#include "app/disk/files.h"

typedef struct {
    Path path;
    int error; /* the errno that says why there is no data folder, or 0 if there is one */
} DataFolder;

/* The folder at `path`. Given NULL, the user's usual one: owlbeast under XDG_DATA_HOME or
 * ~/.local/share. The folder need not exist yet. */
DataFolder data_folder_at(const char *path);
/* The path of a file or folder in it. False, with errno set, if there is no such path. */
bool data_folder_path(const DataFolder *data, const char *name, Path *path);

#endif
