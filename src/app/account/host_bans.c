/* The file of bans: a heading, and then lines of a player's ID, name and key, with tabs between. */
#include "app/account/host_bans.h"

#include "app/account/host_keys.h"
#include "base/array.h"

#include <stdlib.h>

#define BANS_FILE "bans"
#define HEADING "# owlbeast bans, version 1: player, name, key"
enum { BANS_MAX_MIB = 16 };

static bool add_line(Bans *bans, Span line, Report *report) {
    Ban ban = {.player = player_id_read(span_cut(&line, '\t'))};
    text_copy(ban.name, sizeof ban.name, span_cut(&line, '\t'));
    text_copy(ban.key.text, sizeof ban.key.text, span_cut(&line, '\t'));
    if (ban.player == NO_PLAYER)
        return true;
    Ban *items = array_reserve(bans->items, &bans->capacity, bans->count + 1, sizeof ban);
    if (!items)
        return report_no_memory(report);
    bans->items = items;
    items[bans->count++] = ban;
    return true;
}

bool host_bans_read(const Host *host, Bans *bans, Report *report) {
    const Path path = host_path(host, BANS_FILE);
    Buffer text = {0};
    *bans = (Bans){0};
    bool ok = files_is_absent(path.text) || files_read(path.text, BANS_MAX_MIB, &text, report);
    Span rest = buffer_span(&text);
    if (ok && rest.length > 0 && !span_equals(span_cut(&rest, '\n'), HEADING))
        ok = report_error(report, place_of_file(path.text),
                          "this file is damaged, or needs a newer owlbeast");
    while (ok && rest.length > 0)
        ok = add_line(bans, span_cut(&rest, '\n'), report);
    buffer_free(&text);
    return ok;
}

bool bans_include(const Bans *bans, PlayerId id, const KeyPrint *key) {
    for (size_t i = 0; i < bans->count; i++)
        if (bans->items[i].player == id || ssh_key_same(key, &bans->items[i].key))
            return true;
    return false;
}

bool host_bans_admit(const Host *host, PlayerId id, const KeyPrint *key, Report *report) {
    Bans bans;
    const bool ok = host_bans_read(host, &bans, report) &&
                    (!bans_include(&bans, id, key) ||
                     report_error(report, place_of_file(NULL), "you are banned from this server"));
    free(bans.items);
    return ok;
}

static void write_line(PlayerId id, const char *name, const char *key, Buffer *out) {
    buffer_printf(out, "%s\t%s\t%s\n", player_id_text(id).text, name, key);
}

/* Stores the file without its lines for one player, and with `added` at its end. */
static bool replace_lines(const Host *host, PlayerId id, const Buffer *added, Report *report) {
    Bans bans;
    Buffer text = {.failed = added->failed};
    bool ok = host_bans_read(host, &bans, report);
    buffer_add(&text, HEADING "\n");
    for (size_t i = 0; i < bans.count; i++)
        if (bans.items[i].player != id)
            write_line(bans.items[i].player, bans.items[i].name, bans.items[i].key.text, &text);
    buffer_add_span(&text, buffer_span(added));
    ok = ok && files_store(host_path(host, BANS_FILE).text, &text, report);
    buffer_free(&text);
    free(bans.items);
    return ok;
}

bool host_bans_add(const Host *host, const Account *account, Report *report) {
    const KeyList list = host_keys_list(host, account->id);
    Buffer lines = {.failed = !list.keys};
    for (size_t i = 0; i < list.count; i++)
        write_line(account->id, account->name, list.keys[i].text, &lines);
    if (list.count == 0)
        write_line(account->id, account->name, "", &lines);
    const bool ok = replace_lines(host, account->id, &lines, report);
    buffer_free(&lines);
    free(list.keys);
    return ok;
}

bool host_bans_lift(const Host *host, PlayerId id, Report *report) {
    return replace_lines(host, id, &(Buffer){0}, report);
}
