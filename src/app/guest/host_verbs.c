/* What a guest can ask for with no terminal. */
#include "app/guest/host_verbs.h"

#include "app/console/output.h"
#include "app/disk/disk.h"
#include "app/guest/game_export.h"
#include "app/guest/host_transfer.h"
#include "app/guest/host_watch.h"
#include "app/guest/map_records.h"
#include "app/host/host_cost.h"
#include "app/host/host_log.h"
#include "app/store/score_tables.h"
#include "load/format/shipped.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool verb_upload(Guest *guest, const char *word, Buffer *out, Report *report) {
    const Host *host = &guest->host;
    const PlayerId id = guest->account.id;
    Buffer text = {0};
    MapName name;
    Scenario *scenario =
        map_name_read(&name, word, report) && host_maps_may_store(host, id, &name, report) &&
                host_receive(host, CAP_MAP_KIB, "upload NAME < my.map", &text, report)
            ? host_maps_check(host, &name, guest->login.map_words, &text, report)
            : NULL;
    const size_t met = scenario ? host_cost_check(host, scenario, report) : 0;
    const bool ok = scenario && report->errors == 0 &&
                    host_maps_store(host, id, &name, buffer_span(&text), report);
    if (ok) {
        host_log(host, "upload", "%s, %zu bytes", name.text, text.length);
        map_file_describe(scenario, met, report, out);
        buffer_printf(out, "Stored %zu bytes. Anyone here can now ask for: play %s\n", text.length,
                      name.text);
        if (scenario->origin.level_count > 1 && !map_words_are_given(guest->login.map_words))
            buffer_printf(out, "For another of its %" PRIu32 " levels, add the number: play %s 2\n",
                          scenario->origin.level_count, name.text);
    }
    scenario_free(scenario);
    buffer_free(&text);
    return ok;
}

/* Plays and records are left out unless they are asked for, as scripts read these lines. */
bool verb_maps(Guest *guest, const char *word, Buffer *out, Report *report) {
    if (word && strcmp(word, "long") != 0 && strcmp(word, "--long") != 0)
        return report_error(report, place_of_file(NULL), "say 'maps' or 'maps long'");
    Listing uploads = {0};
    host_maps_list(&guest->host, &uploads);
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; *map_list; map_list++)
        for (const Source *map = *map_list; map->name; map++)
            buffer_printf(out, "%-*s shipped\n", MAP_NAME_LENGTH,
                          map_name_of_shipped(map, &uploads).text);
    MapRecords records = map_records_read(&guest->host, word ? &guest->hooks.book : NULL, &uploads);
    for (size_t i = 0; i < records.count; i++) {
        buffer_printf(out, "%-*s ", MAP_NAME_LENGTH, records.items[i].map.text);
        map_records_describe(&records, i, guest->account.id, "  ", out);
        buffer_add_char(out, '\n');
    }
    out->failed |= records.count < uploads.count;
    const bool ok = listing_is_whole(&uploads, report);
    map_records_free(&records);
    listing_free(&uploads);
    return ok;
}

bool verb_games(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word;
    Listing games = {0};
    const uint64_t bytes = guest_list_games(guest, &games);
    for (size_t i = 0; i < games.count; i++)
        buffer_printf(out, "%s\n", text_file_name(games.paths[i]));
    output_note("%zu game%s, taking %" PRIu64 " of your %" PRIu32 " KiB", games.count,
                text_plural(games.count), (bytes + 1023) >> 10, guest->host.caps.of[CAP_DISK_KIB]);
    const bool ok = listing_is_whole(&games, report);
    listing_free(&games);
    return ok;
}

static bool names_a_game(const char *word) {
    const char *dot = strrchr(word, '.');
    return dot && strcmp(dot, ".replay") == 0;
}

/* The guest's word never becomes a path: it is only compared with the names of their files. */
static bool find_game(const Guest *guest, const char *word, Path *path, Report *report) {
    Listing games = {0};
    bool found = false;
    guest_list_games(guest, &games);
    for (size_t i = 0; !found && i < games.count; i++)
        found = strcmp(text_file_name(games.paths[i]), word) == 0 &&
                path_format(path, "%s", games.paths[i]);
    listing_free(&games);
    return found || report_error(report, place_of_file(NULL),
                                 "you have no game called %.80s; 'games' lists them", word);
}

/* Prints the draft map or, if there is none, the rule text that was typed for the map so named. */
static bool get_draft(const Guest *guest, const MapName *name, Buffer *out, Report *report) {
    const bool is_map = host_drafts_have(&guest->drafts, name, DRAFT_MAP);
    Buffer text = {0};
    const bool ok =
        host_drafts_read(&guest->drafts, name, is_map ? DRAFT_MAP : DRAFT_RULE_TEXT, &text,
                         report) &&
        host_add_harmless(&(Source){.name = name->text, .text = buffer_span(&text)}, out, report);
    buffer_free(&text);
    return ok;
}

bool verb_get(Guest *guest, const char *word, Buffer *out, Report *report) {
    Path path;
    if (names_a_game(word))
        return find_game(guest, word, &path, report) &&
               game_export_read(&guest->data, path.text, out, report);
    MapName name;
    MapFile map = {0};
    if (host_drafts_parse_word(word, &name))
        return get_draft(guest, &name, out, report);
    const bool ok =
        map_name_read(&name, word, report) && host_maps_open(&guest->host, &name, &map, report) &&
        host_add_harmless(&(Source){.name = map.path.text, .text = buffer_span(&map.bytes)}, out,
                          report);
    map_file_close(&map);
    return ok;
}

static bool remove_game(const Guest *guest, const char *word, Report *report) {
    Path path;
    Path live;
    if (!find_game(guest, word, &path, report))
        return false;
    if (guest_is_playing(&guest->host, guest->account.id, &live) &&
        strcmp(live.text, path.text) == 0)
        return report_error(report, place_of_file(NULL),
                            "you are playing that game; leave it first");
    return disk_remove(path.text) ||
           report_error(report, place_of_file(NULL), "it cannot be removed: %s", strerror(errno));
}

bool verb_remove(Guest *guest, const char *word, Buffer *out, Report *report) {
    MapName name;
    const bool ok = names_a_game(word) ? remove_game(guest, word, report)
                    : host_drafts_parse_word(word, &name)
                        ? host_drafts_remove(&guest->drafts, &name, report)
                        : map_name_read(&name, word, report) &&
                              host_maps_remove(&guest->host, guest->account.id, &name, report);
    if (ok)
        buffer_printf(out, "Removed %s.\n", word);
    return ok;
}

bool verb_scores(Guest *guest, const char *word, Buffer *out, Report *report) {
    MapName name;
    return (!word || map_name_read(&name, word, report)) &&
           score_tables_write(&guest->hooks.book, word ? &name : NULL, out, report);
}

bool verb_today(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word;
    return score_tables_write_today(&guest->hooks.book, out, NULL, report);
}

bool verb_who(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word, (void)report;
    host_watch_list(&guest->host, out);
    if (out->length == 0)
        buffer_add(out, "Nobody is playing.\n");
    return true;
}

bool verb_name(Guest *guest, const char *word, Buffer *out, Report *report) {
    if (word && !account_rename(&guest->account, &guest->host, word, report))
        return false;
    buffer_printf(out, "%s\n", guest->account.name);
    return true;
}
