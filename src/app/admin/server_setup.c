/* Writes a game-only sshd configuration, a host key, and the files that an operator may edit. */
#include "app/admin/server_setup.h"

#include "app/admin/sshd_version.h"
#include "app/disk/disk.h"
#include "app/disk/files.h"
#include "app/host/host_caps.h"

#include <fcntl.h>
#include <inttypes.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEADING "# Written by 'owlbeast host-config', which will write over any change."
enum { CONFIG_FOLDER_MODE = 0755, KEY_LIST_MODE = 0644 };

extern char **environ;

static const char FIXED_LINES[] =
    "UsePAM no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
    "AuthenticationMethods publickey\nExposeAuthInfo yes\nPermitTTY yes\n"
    "PrintMotd no\nPrintLastLog no\n"
    "DisableForwarding yes\nAllowTcpForwarding no\nAllowStreamLocalForwarding no\n"
    "AllowAgentForwarding no\nX11Forwarding no\nPermitTunnel no\n"
    "PermitUserRC no\nPermitUserEnvironment no\n"
    "MaxSessions 1\nClientAliveInterval 15\n"
    "AcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR\n"
    "# These leave room for a whole class to wait at ssh's question about the host key.\n"
    "MaxStartups 60:30:128\nLoginGraceTime 120\n";

/* OpenSSH 9.8 began to shut out an address after a few logins that fail or are slow. */
static const char NO_PENALTIES[] = "# A class shares one address, and some of it has no key yet.\n"
                                   "PerSourcePenalties authfail:0 noauth:0 grace-exceeded:0\n";

/* sshd has no way to speak only to those whom it refuses, so everyone sees this before login. */
static const char BANNER[] = "No SSH key yet? Make one with: ssh-keygen -t ed25519\n";

/* Makes a path absolute. It refuses characters that need quoting, because sshd and then a shell
 * both read the path, and they quote differently. */
static bool resolve(const char *path, Path *real, Report *report) {
    if (!path_resolve(path, real))
        return files_refuse(path, "find it", report);
    Path clean;
    text_copy(clean.text, sizeof clean.text, span_of(real->text));
    return (!strpbrk(real->text, "'\"%\\#") && strcmp(clean.text, real->text) == 0) ||
           report_error(report, place_of_file(real->text),
                        "sshd cannot be given a path with a quote, %%, #, \\ or control in it");
}

/* If the folder is new, it is given to `owner` or, given NULL, made readable by everyone. When
 * guests log in as another system user, the folders made above it must let that user through. */
static bool make_folder(const ServerSetup *setup, Path *folder, const struct passwd *owner,
                        Report *report) {
    const bool is_ours = setup->user->pw_uid == geteuid();
    const bool is_new = access(folder->text, F_OK) != 0;
    bool ok =
        is_ours ? files_make_folder(folder) : files_make_folder_within(folder, CONFIG_FOLDER_MODE);
    if (ok && is_new && !owner)
        ok = disk_set_folder_mode(folder->text, CONFIG_FOLDER_MODE);
    else if (ok && is_new && geteuid() == 0)
        ok = disk_set_folder_owner(folder->text, owner->pw_uid, owner->pw_gid);
    return ok ? resolve(folder->text, folder, report)
              : files_refuse(folder->text, "make it", report);
}

static bool check_user(ServerSetup *setup, const char *name, Report *report) {
    const Place nowhere = place_of_file(NULL);
    setup->user = name ? getpwnam(name) : getpwuid(geteuid());
    if (!setup->user)
        return report_error(report, nowhere, "there is no account called %s",
                            name ? name : "yours");
    if (!setup->any_key || setup->user->pw_uid != 0)
        return true;
    report_error(report, nowhere, "--any-key is refused for root");
    return report_fix(report, "give guests an account of their own, with --user NAME");
}

static bool prepare(ServerSetup *setup, const DataFolder *data, Report *report) {
    const char *config = setup->config_folder;
    if (!check_user(setup, setup->user_name, report))
        return false;
    if (!data_folder_path(data, "", &setup->data) ||
        !(config ? path_format(&setup->config, "%s", config)
                 : data_folder_path(data, "ssh", &setup->config)))
        return files_refuse("the data folder", "find it", report);
    return make_folder(setup, &setup->data, setup->user, report) &&
           make_folder(setup, &setup->config, NULL, report) &&
           resolve(files_find_program(setup->program_name).text, &setup->program, report);
}

static void write_config(const ServerSetup *setup, Buffer *out) {
    const char *config = setup->config.text;
    const char *user = setup->user->pw_name;
    buffer_printf(out, HEADING "\nListenAddress %s\nPort %" PRIu64 "\n", setup->address,
                  setup->port);
    buffer_printf(out, "HostKey \"%s/host_key\"\nPidFile \"%s/sshd.pid\"\n", config, config);
    buffer_printf(out, "AllowUsers %s\nPermitRootLogin %s\n", user,
                  setup->user->pw_uid == 0 ? "prohibit-password" : "no");
    buffer_printf(out, "ForceCommand exec '%s' host --data-dir '%s'\n", setup->program.text,
                  setup->data.text);
    if (setup->any_key)
        buffer_printf(
            out,
            "AuthorizedKeysFile none\nAuthorizedKeysCommandUser %s\n"
            "AuthorizedKeysCommand /bin/echo restrict,pty %%t %%k\nBanner \"%s/banner\"\n",
            user, config);
    else
        buffer_printf(out,
                      "AuthorizedKeysFile \"%s/authorized_keys\"\n"
                      "# That file is not in the account's home, where sshd expects it.\n"
                      "StrictModes no\n",
                      config);
    buffer_add(out, FIXED_LINES);
    if (sshd_is_at_least(9, 8))
        buffer_add(out, NO_PENALTIES);
}

static bool store_config(const ServerSetup *setup, Report *report) {
    Path path;
    char line[sizeof HEADING + 1];
    if (!path_format(&path, "%s/sshd_config", setup->config.text))
        return files_refuse("sshd_config", "write it", report);
    files_read_line(path.text, line, sizeof line);
    if (files_exists(path.text) && strcmp(line, HEADING) != 0)
        return report_error(report, place_of_file(path.text),
                            "this was not written by host-config, so it was left alone");
    Buffer text = {0};
    write_config(setup, &text);
    const bool ok = files_store(path.text, &text, report);
    buffer_free(&text);
    return ok;
}

/* The operator may edit these files, so one that exists is kept. */
static bool store_if_missing(const Path *folder, const char *name, Span text, Path *path,
                             Report *report) {
    if (!path_format(path, "%s/%s", folder->text, name))
        return files_refuse(name, "write it", report);
    return files_exists(path->text) || files_write(path->text, text) ||
           files_refuse(path->text, "write it", report);
}

/* The game and sshd read some files as the guests' account, which root's umask may have shut out.
 * That account can write to the data folder, so a link that is found there is left alone. */
static bool let_user_read(const ServerSetup *setup, const Path *path, bool gives_it_away,
                          Report *report) {
    if (geteuid() != 0 || setup->user->pw_uid == 0)
        return true;
    const int file = open(path->text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool ok = true;
    if (file >= 0 && fstat(file, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1)
        ok = gives_it_away ? disk_set_file_owner(file, setup->user->pw_uid, setup->user->pw_gid)
                           : disk_set_file_mode(file, KEY_LIST_MODE);
    if (!ok)
        files_refuse(path->text, "let the guests' account read it", report);
    if (file >= 0)
        close(file);
    return ok;
}

static bool store_caps(const ServerSetup *setup, Report *report) {
    Buffer text = {0};
    Path path;
    caps_write_defaults(&text);
    const bool ok = text.failed ? report_no_memory(report)
                                : store_if_missing(&setup->data, CAPS_FILE, buffer_span(&text),
                                                   &path, report) &&
                                      let_user_read(setup, &path, true, report);
    buffer_free(&text);
    return ok;
}

static bool make_host_key(const ServerSetup *setup, Report *report) {
    Path key;
    if (!path_format(&key, "%s/host_key", setup->config.text))
        return files_refuse("host_key", "write it", report);
    if (files_exists(key.text))
        return true;
    char *const arguments[] = {"ssh-keygen", "-q",       "-t", "ed25519", "-N", "",
                               "-C",         "owlbeast", "-f", key.text,  NULL};
    pid_t child;
    int status;
    if (posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) == 0 &&
        waitpid(child, &status, 0) == child && status == 0)
        return true;
    report_error(report, place_of_file(key.text), "ssh-keygen could not make this host key");
    return report_fix(report, "ssh-keygen comes with OpenSSH: install openssh-server");
}

static bool write_files(const ServerSetup *setup, Report *report) {
    const Span no_keys = span_of("# The public keys that may play, one to a line.\n");
    Path path;
    if (!store_config(setup, report) || !make_host_key(setup, report) || !store_caps(setup, report))
        return false;
    if (setup->any_key)
        return store_if_missing(&setup->config, "banner", span_of(BANNER), &path, report);
    return store_if_missing(&setup->config, "authorized_keys", no_keys, &path, report) &&
           let_user_read(setup, &path, false, report);
}

/* A folder that the operator made beforehand keeps its owner. */
static void warn_of_wrong_owner(const ServerSetup *setup, Report *report) {
    struct stat folder;
    if (stat(setup->data.text, &folder) != 0 || folder.st_uid == setup->user->pw_uid)
        return;
    report_warning(report, place_of_file(setup->data.text),
                   "this folder does not belong to %s, who must write to it", setup->user->pw_name);
    report_fix(report, "give it to them with 'chown -R %s:'", setup->user->pw_name);
}

bool server_setup_write(ServerSetup *setup, const DataFolder *data, Report *report) {
    if (!prepare(setup, data, report) || !write_files(setup, report))
        return false;
    warn_of_wrong_owner(setup, report);
    return true;
}
