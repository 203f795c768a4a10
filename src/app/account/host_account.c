/* Lists, creates and changes guests' accounts. */
#include "app/account/host_account.h"

#include "app/host/host_log.h"
#include "app/store/conf_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_PREFIX "owl-"
#define PROFILE_FILE "profile"

/* Version 1 wrote `unicode = no` for everyone who had not chosen. Version 2 leaves the line out. */
enum { PROFILE_VERSION = 2 };

Path account_folder(const Host *host, PlayerId id) {
    return host_path(host, "players/%s", player_id_text(id).text);
}

Path account_file(const Host *host, PlayerId id, const char *name) {
    return host_path(host, "players/%s/%s", player_id_text(id).text, name);
}

bool account_exists(const Host *host, PlayerId id) {
    return id != NO_PLAYER && files_exists(account_file(host, id, IDENTITY_FILE).text);
}

PlayerIds account_list(const Host *host) {
    const Path players = host_path(host, "players");
    Listing folders = {0};
    files_list_folders(&players, &folders);
    PlayerIds list = {.ids = folders.error ? NULL : calloc(folders.count + 1, sizeof *list.ids)};
    for (size_t i = 0; list.ids && i < folders.count; i++) {
        const PlayerId id = player_id_read(span_of(text_file_name(folders.paths[i])));
        if (account_exists(host, id))
            list.ids[list.count++] = id;
    }
    listing_free(&folders);
    return list;
}

bool account_refuse_listing(Report *report) {
    return report_error(
        report, place_of_file(NULL),
        "the players cannot be listed: the server is out of memory, or cannot read its folder");
}

static bool read_profile_line(void *context, const Word *name, Place *value, Report *report) {
    Account *account = context;
    bool unicode;
    if (strcmp(name->text, "name") == 0)
        return scan_text(value, account->name, sizeof account->name, report);
    if (strcmp(name->text, "unicode") != 0)
        return report_error(report, name->place, "unknown key '%s'", name->text);
    if (!conf_file_read_flag(value, &unicode, report))
        return false;
    account->unicode = unicode ? UNICODE_YES : UNICODE_NO;
    return true;
}

static Account default_account(PlayerId id) {
    Account account = {.id = id};
    text_format(account.name, sizeof account.name, DEFAULT_PREFIX "%.6s", player_id_text(id).text);
    return account;
}

static bool read_profile(Account *account, const Host *host, PlayerId id, ConfVersion *version,
                         Report *report) {
    *version = (ConfVersion){.newest = PROFILE_VERSION};
    *account = default_account(id);
    const bool ok = conf_file_read_versioned(account_file(host, id, PROFILE_FILE).text, version,
                                             read_profile_line, account, report);
    if (version->found == 1 && account->unicode == UNICODE_NO)
        account->unicode = UNICODE_UNCHOSEN;
    return ok;
}

bool account_read(Account *account, const Host *host, PlayerId id, Report *report) {
    ConfVersion version;
    return read_profile(account, host, id, &version, report);
}

bool account_read_leniently(Account *account, const Host *host, PlayerId id) {
    ConfVersion version;
    read_profile(account, host, id, &version, &(Report){0});
    return !version.is_unread;
}

static bool store(const Account *account, const Host *host, Report *report) {
    const Path path = account_file(host, account->id, PROFILE_FILE);
    Buffer text = {0};
    buffer_printf(&text, "version = %d\nname = %s\n", PROFILE_VERSION, account->name);
    if (account->unicode != UNICODE_UNCHOSEN)
        buffer_printf(&text, "unicode = %s\n", account->unicode == UNICODE_YES ? "yes" : "no");
    const bool ok = text.failed ? report_no_memory(report)
                                : host_store(&path, buffer_span(&text), "your profile", report);
    buffer_free(&text);
    return ok;
}

typedef bool NameTest(const char *a, const char *b);

/* Leaves NO_PLAYER in `found` if no other player's name matches. False if that cannot be told. */
static bool find_other(const Host *host, const char *name, NameTest *matches, PlayerId self,
                       PlayerId *found) {
    const PlayerIds players = account_list(host);
    bool ok = players.ids != NULL;
    *found = NO_PLAYER;
    for (size_t i = 0; ok && *found == NO_PLAYER && i < players.count; i++) {
        Account other;
        ok = account_read_leniently(&other, host, players.ids[i]);
        if (ok && other.id != self && matches(other.name, name))
            *found = other.id;
    }
    free(players.ids);
    return ok;
}

PlayerId account_find(const Host *host, const char *name) {
    PlayerId found;
    find_other(host, name, text_same_ignoring_case, NO_PLAYER, &found);
    return found;
}

static bool may_take_name(const Host *host, PlayerId id, const char *name, Report *report) {
    PlayerId holder;
    if (!player_name_check_new(name, report))
        return false;
    if (!find_other(host, name, player_names_look_alike, id, &holder))
        return account_refuse_listing(report);
    return holder == NO_PLAYER ||
           report_error(report, place_of_file(NULL), "the name %s is taken", name);
}

/* The identity file is written last, so a try that fails leaves no account. */
bool account_create(const Host *host, PlayerId id, const char *name, Span identity,
                    Report *report) {
    const PlayerIds players = account_list(host);
    if (!players.ids)
        return account_refuse_listing(report);
    free(players.ids);
    if (players.count >= host->caps.of[CAP_ACCOUNTS])
        return report_error(report, place_of_file(NULL),
                            "this server takes no new players: it is at its cap of %" PRIu32,
                            host->caps.of[CAP_ACCOUNTS]);
    if (name && !may_take_name(host, id, name, report))
        return false;
    Account account = default_account(id);
    if (name)
        text_copy(account.name, sizeof account.name, span_of(name));
    const Path path = account_file(host, id, IDENTITY_FILE);
    return store(&account, host, report) && host_store(&path, identity, "your account", report);
}

/* Another connection may have changed the profile, so each change starts from the file. Given NULL
 * for the name, this changes `unicode` instead. */
static bool change(Account *account, const Host *host, const char *name, UnicodeChoice unicode,
                   Report *report) {
    Account changed;
    if (!host_lock(host, report))
        return false;
    bool ok = (!name || may_take_name(host, account->id, name, report)) &&
              account_read(&changed, host, account->id, report);
    if (ok && name)
        text_copy(changed.name, sizeof changed.name, span_of(name));
    else if (ok)
        changed.unicode = unicode;
    changed.name_is_fixed = account->name_is_fixed;
    ok = ok && store(&changed, host, report);
    host_unlock(host);
    if (ok && name)
        host_log(host, "rename", "%s to %s", account->name, name);
    if (ok)
        *account = changed;
    return ok;
}

bool account_rename(Account *account, const Host *host, const char *name, Report *report) {
    if (account->name_is_fixed)
        return report_error(report, place_of_file(NULL), "on this server the host sets your name");
    return change(account, host, name, UNICODE_UNCHOSEN, report);
}

bool account_set_unicode(Account *account, const Host *host, bool unicode, Report *report) {
    return change(account, host, NULL, unicode ? UNICODE_YES : UNICODE_NO, report);
}
