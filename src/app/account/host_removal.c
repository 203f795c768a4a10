/* Removes a player from a host. Nothing here knows what each feature stores for a player: a file
 * outside their folder is found by having their ID in its name. */
#include "app/account/host_removal.h"

#include "app/account/host_account.h"
#include "app/account/host_keys.h"
#include "app/account/live_games.h"
#include "app/disk/disk.h"
#include "app/disk/tree.h"
#include "app/host/host_maps.h"
#include "app/store/scores.h"
#include "base/array.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Guests choose the names in these folders, so an ID there may be in someone else's file name. */
static const char *const NAMED_BY_GUESTS[] = {"players", "maps", "owners"};

typedef struct {
    const Host *host;
    PlayerIdText id;
} Sweep;

static bool is_named_by_guests(const Host *host, const Path *path) {
    for (size_t i = 0; i < COUNT_OF(NAMED_BY_GUESTS); i++)
        if (strcmp(path->text, host_path(host, "/%s", NAMED_BY_GUESTS[i]).text) == 0)
            return true;
    return false;
}

/* A hill's folder is hills/MAP.OWNER, and a guest chose the first part of that name. */
static const char *name_given_by_host(const Host *host, const Path *path) {
    const char *name = text_file_name(path->text);
    const bool is_hill =
        strcmp(path->text, host_path(host, "/" HILLS_FOLDER "/%s", name).text) == 0;
    return is_hill && strrchr(name, '.') ? strrchr(name, '.') : name;
}

static bool sweep_entry(void *context, const Path *path, const struct stat *status) {
    const Sweep *sweep = context;
    if (strstr(name_given_by_host(sweep->host, path), sweep->id.text))
        return files_remove_tree(path);
    /* A folder that we may not read, such as lost+found, holds nothing of a guest's. */
    return !S_ISDIR(status->st_mode) || is_named_by_guests(sweep->host, path) ||
           access(path->text, R_OK | X_OK) != 0 || files_visit(path, sweep_entry, context);
}

static bool unjoin_keys(const Host *host, PlayerId id, Report *report) {
    const KeyList list = host_keys_list(host, id);
    bool ok = list.keys || report_no_memory(report);
    for (size_t i = 0; ok && i < list.count; i++)
        ok = host_keys_unjoin(host, &list.keys[i], report);
    free(list.keys);
    return ok;
}

static bool report_failure(Report *report) {
    return report_error(report, place_of_file(NULL), "the player cannot be removed: %s",
                        strerror(errno));
}

/* The folder goes last, so that until the end host_has_remains_of sees that there is more to do. */
bool host_remove_player(const Host *host, PlayerId id, Report *report) {
    const Path folder = account_folder(host, id);
    const DataFolder data = data_folder_at(host->folder.text);
    Sweep sweep = {host, player_id_text(id)};
    if (account_exists(host, id) && !disk_remove(account_file(host, id, IDENTITY_FILE).text))
        return report_failure(report);
    return host_disconnect(host, id, report) && unjoin_keys(host, id, report) &&
           host_maps_remove_all(host, id, report) &&
           scores_remove(&data, "player", sweep.id.text, report) &&
           ((files_visit(&host->folder, sweep_entry, &sweep) && files_remove_tree(&folder)) ||
            report_failure(report));
}

bool host_has_remains_of(const Host *host, PlayerId id) {
    return access(account_folder(host, id).text, F_OK) == 0 ||
           files_exists(live_path(host, id).text) || host_maps_count_owned(host, id) > 0;
}
