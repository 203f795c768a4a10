/* The operator's way into a host's data folder, and to the players in it. */
/* For setgroups, which is not in POSIX. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "app/admin/admin.h"

#include "app/account/host_keys.h"
#include "app/account/host_removal.h"

#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define OPERATOR "operator" /* stands in the log where a guest's key would */

static bool become_owner(const struct stat *folder, const char *path, Report *report) {
    if (folder->st_uid == geteuid())
        return true;
    const struct passwd *owner = getpwuid(folder->st_uid);
    if (geteuid() != 0)
        return report_error(report, place_of_file(path), "run this as root, or as its owner, %s",
                            owner ? owner->pw_name : "who has no name");
    const gid_t group = owner ? owner->pw_gid : folder->st_gid;
    return (setgroups(0, NULL) == 0 && setgid(group) == 0 && setuid(folder->st_uid) == 0) ||
           files_refuse(path, "become its owner", report);
}

/* It works from inside the folder, so the folder whose owner it became is the one that it uses. */
bool admin_open(Host *host, const DataFolder *data, Report *report) {
    const DataFolder here = data_folder_at(".");
    const char *path = data->path.text;
    struct stat folder;
    *host = (Host){.locks = -1};
    if (chdir(path) != 0 || stat(".", &folder) != 0)
        return files_refuse(path, "open it", report);
    if (!become_owner(&folder, path, report))
        return false;
    if (!files_exists(CAPS_FILE) && !files_exists("locks") && access("players", F_OK) != 0) {
        report_error(report, place_of_file(path), "this is not a host's data folder");
        return report_fix(report, "give the --data-dir that host-config was given");
    }
    if (!host_open(host, &here, report))
        return false;
    snprintf(host->visitor, sizeof host->visitor, OPERATOR "\t-\t-");
    return true;
}

static PlayerId find_id(const Host *host, const char *word) {
    if (span_starts_with(span_of(word), KEY_PRINT_PREFIX)) {
        KeyPrint key;
        text_copy(key.text, sizeof key.text, span_of(word));
        const PlayerId id = host_keys_joined_to(host, &key);
        return id != NO_PLAYER ? id : host_keys_account_made_by(host, &key);
    }
    const PlayerId id = player_id_read(span_of(word));
    if (id != NO_PLAYER && (account_exists(host, id) || host_has_remains_of(host, id)))
        return id;
    return account_find(host, word);
}

bool admin_find_player(const Host *host, const char *word, Account *account, Report *report) {
    const PlayerId id = find_id(host, word);
    if (id == NO_PLAYER) {
        report_error(report, place_of_file(NULL), "there is no player %.80s", word);
        return report_fix(report, "give a name, an ID or a key's fingerprint, as the log has them");
    }
    account_read(account, host, id, &(Report){0}); /* a damaged profile must not shield anyone */
    return true;
}

void admin_log_about(Host *host, const Account *account) {
    snprintf(host->visitor, sizeof host->visitor, OPERATOR "\t%s\t%s",
             player_id_text(account->id).text, account->name);
}
