/* The operator's verbs that change something. */
#include "app/admin/admin_verbs.h"

#include "app/account/host_bans.h"
#include "app/account/host_keys.h"
#include "app/account/host_removal.h"
#include "app/admin/admin.h"
#include "app/host/host_log.h"
#include "app/host/host_maps.h"

#include <stdlib.h>
#include <string.h>

/* A joined key may be connected as the player that it was before, who is now kept out too. */
static bool disconnect_every_key(const Host *host, PlayerId id, Report *report) {
    const KeyList list = host_keys_list(host, id);
    bool ok = host_disconnect(host, id, report);
    for (size_t i = 0; ok && i < list.count; i++) {
        const PlayerId former = host_keys_account_made_by(host, &list.keys[i]);
        ok = former == NO_PLAYER || host_disconnect(host, former, report);
    }
    free(list.keys);
    return ok;
}

bool admin_ban(Host *host, const char *const *words, Buffer *out, Report *report) {
    Account player;
    if (!admin_find_player(host, words[0], &player, report) || !host_lock(host, report))
        return false;
    const bool is_banned = host_bans_add(host, &player, report);
    host_unlock(host);
    if (!is_banned)
        return false;
    admin_log_about(host, &player);
    host_log(host, "ban", "%s", host_keys_first(host, player.id).text);
    const bool was_present = host_is_present(host, player.id);
    buffer_printf(out, "Banned %s (%s).\n", player.name, player_id_text(player.id).text);
    if (!disconnect_every_key(host, player.id, report))
        return false;
    buffer_add(out, was_present ? "They were connected, and have been cut off.\n" : "");
    return true;
}

/* A player who has been removed since their ban is known only from the ban itself. */
static const Ban *find_ban(const Host *host, const Bans *bans, const char *word) {
    Account player = {.id = NO_PLAYER};
    admin_find_player(host, word, &player, &(Report){0});
    const Ban *by_old_name = NULL;
    for (const Ban *ban = bans->items; ban && ban < bans->items + bans->count; ban++) {
        if (ban->player == player.id || ban->player == player_id_read(span_of(word)) ||
            (word[0] && strcmp(ban->key.text, word) == 0))
            return ban;
        if (text_same_ignoring_case(ban->name, word))
            by_old_name = ban;
    }
    return by_old_name;
}

static bool lift_ban(Host *host, const Ban *ban, Buffer *out, Report *report) {
    Account player = {.id = ban->player};
    text_copy(player.name, sizeof player.name, span_of(ban->name));
    if (!host_bans_lift(host, player.id, report))
        return false;
    admin_log_about(host, &player);
    host_log(host, "unban", "%s", ban->key.text);
    buffer_printf(out, "Lifted the ban on %s (%s).\n", player.name, player_id_text(player.id).text);
    return true;
}

bool admin_unban(Host *host, const char *const *words, Buffer *out, Report *report) {
    Bans bans;
    if (!host_lock(host, report))
        return false;
    bool ok = host_bans_read(host, &bans, report);
    if (ok) {
        const Ban *ban = find_ban(host, &bans, words[0]);
        ok = ban ? lift_ban(host, ban, out, report)
                 : report_error(report, place_of_file(NULL),
                                "%.80s is not banned; 'status' lists those who are", words[0]);
    }
    host_unlock(host);
    free(bans.items);
    return ok;
}

bool admin_rename(Host *host, const char *const *words, Buffer *out, Report *report) {
    Account player;
    if (!admin_find_player(host, words[0], &player, report))
        return false;
    const Account before = player;
    admin_log_about(host, &player);
    if (!account_rename(&player, host, words[1], report))
        return false;
    buffer_printf(out, "Renamed %s to %s.\n", before.name, player.name);
    return true;
}

bool admin_remove(Host *host, const char *const *words, Buffer *out, Report *report) {
    Account player;
    if (!admin_find_player(host, words[0], &player, report) || !host_lock(host, report))
        return false;
    const PlayerIdText id = player_id_text(player.id);
    const KeyPrint key = host_keys_first(host, player.id);
    const size_t maps = host_maps_count_owned(host, player.id);
    admin_log_about(host, &player);
    const bool ok = host_remove_player(host, player.id, report);
    host_unlock(host);
    if (!ok)
        return report_fix(report, "to finish, use 'remove %s'", id.text);
    host_log(host, "remove", "%s", key.text);
    buffer_printf(out, "Removed %s (%s), with their games, scores and %zu map%s.\n", player.name,
                  id.text, maps, text_plural(maps));
    return true;
}

bool admin_remove_map(Host *host, const char *const *words, Buffer *out, Report *report) {
    MapName name;
    if (!map_name_read(&name, words[0], report))
        return false;
    if (!files_exists(host_path(host, "maps/%s.map", name.text).text))
        return report_error(report, place_of_file(NULL), "no map called %s has been uploaded",
                            name.text);
    if (!host_maps_remove(host, host_maps_owner(host, &name), &name, report))
        return false;
    buffer_printf(out, "Removed the map %s, with its scores.\n", name.text);
    return true;
}
