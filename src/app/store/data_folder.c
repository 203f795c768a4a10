/* Finds the data folder, and names the files in it. */
#include "app/store/data_folder.h"

#include <errno.h>
#include <stdlib.h>

static bool find_usual_folder(Path *path) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data_home && data_home[0] == '/')
        return path_format(path, "%s/owlbeast", data_home);
    errno = ENOENT;
    return home && home[0] && path_format(path, "%s/.local/share/owlbeast", home);
}

DataFolder data_folder_at(const char *path) {
    DataFolder data = {0};
    if (!(path ? path_format(&data.path, "%s", path) : find_usual_folder(&data.path)))
        data.error = errno;
    return data;
}

bool data_folder_path(const DataFolder *data, const char *name, Path *path) {
    errno = data->error;
    return data->error == 0 && path_format(path, "%s/%s", data->path.text, name);
}
