/* Which SSH keys are whose. */
#include "app/account/host_keys.h"

#include "app/account/host_account.h"
#include "app/disk/disk.h"
#include "app/store/conf_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define KEYS_FOLDER "keys"

typedef struct {
    KeyPrint key;
    PlayerId player;
} JoinedKey;

static Path path_of(const Host *host, const KeyPrint *key) {
    KeyPrint name = {""};
    text_copy(name.text, sizeof name.text, span_skip(span_of(key->text), strlen(KEY_PRINT_PREFIX)));
    for (char *slash; (slash = strchr(name.text, '/'));)
        *slash = '_';
    return host_path(host, KEYS_FOLDER "/%s", name.text);
}

static bool read_line(void *context, const Word *name, Place *value, Report *report) {
    JoinedKey *joined = context;
    PlayerIdText id;
    if (strcmp(name->text, "key") == 0)
        return scan_text(value, joined->key.text, sizeof joined->key.text, report);
    if (strcmp(name->text, "player") != 0 || !scan_text(value, id.text, sizeof id.text, report))
        return false;
    joined->player = player_id_read(span_of(id.text));
    return true;
}

/* A file that is missing or damaged joins its key to nobody. */
static JoinedKey read_joined(const char *path) {
    JoinedKey joined = {.player = NO_PLAYER};
    if (!conf_file_read(path, read_line, &joined, &(Report){0}))
        joined.player = NO_PLAYER;
    return joined;
}

KeyPrint host_keys_first(const Host *host, PlayerId id) {
    Buffer identity = {0};
    files_read(account_file(host, id, IDENTITY_FILE).text, 1, &identity, &(Report){0});
    Span text = buffer_span(&identity);
    const KeyPrint key = ssh_key_print(span_cut(&text, '\n'));
    buffer_free(&identity);
    return key;
}

KeyList host_keys_list(const Host *host, PlayerId id) {
    const Path folder = host_path(host, KEYS_FOLDER);
    const KeyPrint first = host_keys_first(host, id);
    Listing files = {0};
    files_list(&folder, BY_NAME, &files);
    KeyList list = {.keys = files.error ? NULL : calloc(files.count + 1, sizeof *list.keys)};
    if (list.keys && first.text[0])
        list.keys[list.count++] = first;
    for (size_t i = 0; list.keys && i < files.count; i++) {
        const JoinedKey joined = read_joined(files.paths[i]);
        if (joined.player == id)
            list.keys[list.count++] = joined.key;
    }
    listing_free(&files);
    return list;
}

bool host_keys_find_joined(const Host *host, const KeyPrint *key, PlayerId *id, Report *report) {
    const Path path = path_of(host, key);
    *id = NO_PLAYER;
    if (files_is_absent(path.text))
        return true;
    const JoinedKey joined = read_joined(path.text);
    if (joined.player != NO_PLAYER && ssh_key_same(key, &joined.key)) {
        *id = account_exists(host, joined.player) ? joined.player : NO_PLAYER;
        return true;
    }
    report_error(report, place_of_file(NULL),
                 "the server cannot read " KEYS_FOLDER "/%s, which says whose key this is",
                 text_file_name(path.text));
    return report_fix(report, "use another of your keys, and tell the server's operator");
}

PlayerId host_keys_joined_to(const Host *host, const KeyPrint *key) {
    PlayerId id;
    host_keys_find_joined(host, key, &id, &(Report){0});
    return id;
}

/* There may be several, because release 1 made an account for each certificate of a key. */
PlayerId host_keys_account_made_by(const Host *host, const KeyPrint *key) {
    const PlayerIds players = account_list(host);
    PlayerId newest = NO_PLAYER;
    time_t newest_made = 0;
    for (size_t i = 0; i < players.count; i++) {
        const KeyPrint first = host_keys_first(host, players.ids[i]);
        struct stat status;
        if (ssh_key_same(key, &first) &&
            stat(account_file(host, players.ids[i], IDENTITY_FILE).text, &status) == 0 &&
            status.st_mtime >= newest_made) {
            newest = players.ids[i];
            newest_made = status.st_mtime;
        }
    }
    free(players.ids);
    return newest;
}

bool host_keys_join(const Host *host, const KeyPrint *key, PlayerId id, Report *report) {
    const Path path = path_of(host, key);
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text, "version = %d\nkey = %s\nplayer = %s\n", CONF_FILE_VERSION,
             key->text, player_id_text(id).text);
    return host_store(&path, span_of(text), "the key", report);
}

bool host_keys_unjoin(const Host *host, const KeyPrint *key, Report *report) {
    const Path path = path_of(host, key);
    return !files_exists(path.text) || disk_remove(path.text) ||
           report_error(report, place_of_file(NULL), "the key cannot be dropped: %s",
                        strerror(errno));
}
