/* The operator's verbs that only look. Who is connected is read from the locks, which the system
 * drops however a process ends. */
#include "app/account/host_bans.h"
#include "app/account/host_keys.h"
#include "app/account/live_games.h"
#include "app/admin/admin.h"
#include "app/admin/admin_verbs.h"
#include "app/disk/tree.h"
#include "app/guest/guest.h"
#include "app/host/host_log.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What is in a folder and those below it. */
typedef struct {
    uint64_t bytes;
    Report *unusable; /* where to report what the game could not use, or NULL */
} Survey;

static bool survey_entry(void *context, const Path *path, const struct stat *status) {
    Survey *survey = context;
    const bool is_folder = S_ISDIR(status->st_mode);
    const char *name = path->text + strspn(path->text, "./");
    if (strcmp(name, "ssh") == 0 || strcmp(name, "lost+found") == 0)
        return true;
    /* Most files are only read, or else are replaced whole, which needs no right to write them. */
    const bool is_added_to = strcmp(name, LOG_FILE) == 0 || strcmp(name, "xlogfile") == 0 ||
                             span_starts_with(span_of(name), "players/");
    const int needs = is_folder ? R_OK | W_OK | X_OK : is_added_to ? R_OK | W_OK : R_OK;
    if (access(path->text, needs) != 0 && errno == EACCES && survey->unusable) {
        report_error(survey->unusable, place_of_file(name), "the game's account cannot use this");
        report_fix(survey->unusable, "give it to the folder's owner, with chown");
    }
    if (is_folder)
        files_visit(path, survey_entry, survey);
    else
        survey->bytes += (uint64_t)status->st_size;
    return true;
}

static uint64_t kib_in(const Path *folder, Report *unusable) {
    Survey survey = {.unusable = unusable};
    files_visit(folder, survey_entry, &survey);
    return (survey.bytes + 1023) >> 10;
}

static void add_activity(const Host *host, const Account *player, Buffer *out) {
    Path game;
    if (guest_is_playing(host, player->id, &game))
        live_describe(host, player->id, game.text, out);
    else
        buffer_printf(out, "%s is %sconnected", player->name,
                      host_is_present(host, player->id) ? "" : "not ");
}

static bool describe_player(const Host *host, const Account *player, Buffer *out, Report *report) {
    const Path folder = account_folder(host, player->id);
    const KeyList list = host_keys_list(host, player->id);
    Bans bans;
    const bool ok = host_bans_read(host, &bans, report);
    buffer_printf(out, "Name:   %s\nID:     %s\nNow:    ", player->name,
                  player_id_text(player->id).text);
    add_activity(host, player, out);
    buffer_add(out, bans_include(&bans, player->id, &(KeyPrint){""}) ? ", and is banned\n" : "\n");
    for (size_t i = 0; i < list.count; i++)
        buffer_printf(out, "Key:    %s\n", list.keys[i].text);
    buffer_printf(out, "Maps:   %zu\nFolder: %" PRIu64 " KiB\n",
                  host_maps_count_owned(host, player->id), kib_in(&folder, NULL));
    free(list.keys);
    free(bans.items);
    return ok;
}

bool admin_who(Host *host, const char *const *words, Buffer *out, Report *report) {
    Account player;
    if (words[0])
        return admin_find_player(host, words[0], &player, report) &&
               describe_player(host, &player, out, report);
    const PlayerIds players = account_list(host);
    for (size_t i = 0; i < players.count; i++) {
        const PlayerId id = players.ids[i];
        if (!host_is_present(host, id))
            continue;
        const KeyPrint key = host_keys_first(host, id);
        out->failed |= !account_read_leniently(&player, host, id);
        buffer_printf(out, "%s  %s  ", player_id_text(id).text, key.text[0] ? key.text : "-");
        add_activity(host, &player, out);
        buffer_add_char(out, '\n');
    }
    free(players.ids);
    if (out->length == 0)
        buffer_add(out, "Nobody is connected.\n");
    return true;
}

static void add_bans(const Host *host, Buffer *out, Report *report) {
    Bans bans;
    host_bans_read(host, &bans, report);
    for (size_t i = 0; i < bans.count; i++)
        if (i == 0 || bans.items[i].player != bans.items[i - 1].player)
            buffer_printf(out, "Banned:      %s (%s)\n", bans.items[i].name,
                          player_id_text(bans.items[i].player).text);
    free(bans.items);
}

static uint64_t kib_of_file(const Host *host, const char *name) {
    struct stat status;
    return stat(host_path(host, "%s", name).text, &status) == 0
               ? ((uint64_t)status.st_size + 1023) >> 10
               : 0;
}

bool admin_status(Host *host, const char *const *words, Buffer *out, Report *report) {
    (void)words;
    const uint32_t *most = host->caps.of;
    const PlayerIds players = account_list(host);
    Listing maps = {0};
    host_maps_list(host, &maps);
    buffer_printf(out, "Connections: %" PRIu32 " of %" PRIu32 "\n", host_count_seated(host),
                  most[CAP_PLAYERS]);
    buffer_printf(out, "Players:     %zu of %" PRIu32 "\n", players.count, most[CAP_ACCOUNTS]);
    buffer_printf(out, "Maps:        %zu\n", maps.count);
    buffer_printf(out, "Scores:      %" PRIu64 " of %" PRIu32 " KiB\n",
                  kib_of_file(host, "xlogfile"), most[CAP_SCORES_KIB]);
    buffer_printf(out, "Folder:      %" PRIu64 " KiB\n", kib_in(&host->folder, report));
    add_bans(host, out, report);
    caps_read(&host->caps, host_path(host, CAPS_FILE).text, report); /* for its mistakes */
    listing_free(&maps);
    free(players.ids);
    return report->errors == 0;
}
