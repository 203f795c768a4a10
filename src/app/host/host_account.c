/* Finds, creates and changes guests' accounts. */
#include "app/host/host_account.h"

#include "app/console/utf8_locale.h"
#include "app/store/conf_file.h"
#include "base/array.h"
#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#define DEFAULT_PREFIX "owl-"

Path account_folder(const Host *host, PlayerId id) {
    return host_path(host, "players/%s", player_id_text(id).text);
}

static Path file_of(const Host *host, PlayerId id, const char *name) {
    return host_path(host, "players/%s/%s", player_id_text(id).text, name);
}

static bool read_profile_line(void *context, const Word *name, Place *value, Report *report) {
    Account *account = context;
    if (strcmp(name->text, "name") == 0)
        return scan_text(value, account->name, sizeof account->name, report);
    if (strcmp(name->text, "unicode") != 0)
        return report_error(report, name->place, "unknown key '%s'", name->text);
    return conf_file_read_flag(value, &account->unicode, report);
}

static Account default_account(PlayerId id) {
    Account account = {.id = id};
    text_format(account.name, sizeof account.name, DEFAULT_PREFIX "%.6s", player_id_text(id).text);
    return account;
}

bool account_read(Account *account, const Host *host, PlayerId id, Report *report) {
    *account = default_account(id);
    return conf_file_read(file_of(host, id, "profile").text, read_profile_line, account, report);
}

static bool store(const Account *account, const Host *host, Report *report) {
    const Path path = file_of(host, account->id, "profile");
    Buffer text = {0};
    buffer_printf(&text, "version = %d\nname = %s\nunicode = %s\n", CONF_FILE_VERSION,
                  account->name, account->unicode ? "yes" : "no");
    const bool ok = text.failed ? report_no_memory(report)
                                : host_store(&path, buffer_span(&text), "your profile", report);
    buffer_free(&text);
    return ok;
}

static Listing list_accounts(const Host *host) {
    const Path players = host_path(host, "players");
    Listing folders = {0};
    files_list_folders(&players, &folders);
    return folders;
}

PlayerId account_find(const Host *host, const char *name) {
    Listing folders = list_accounts(host);
    Report ignored = {0};
    PlayerId found = NO_PLAYER;
    for (size_t i = 0; found == NO_PLAYER && i < folders.count; i++) {
        const PlayerId id = player_id_read(span_of(text_file_name(folders.paths[i])));
        Account other;
        if (id != NO_PLAYER && account_read(&other, host, id, &ignored) &&
            text_same_ignoring_case(other.name, name))
            found = id;
    }
    listing_free(&folders);
    return found;
}

/* Allows what the C library counts as letters and digits, except those that are invisible. It also
 * allows the combining marks of the scripts from Latin to Myanmar, though not at the start. */
static bool may_be_in_name(uint32_t code, bool is_first) {
    static const uint32_t blanks[] = {0x034F, 0x115F, 0x1160, 0x3164, 0xFFA0};
    enum { MARKS = 0x0300, MARKS_END = 0x1100 };
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (code == blanks[i])
            return false;
    if (text_is_control(code) || scan_fold(code) != code)
        return false;
    if (wcwidth((wchar_t)code) == 0)
        return !is_first && code >= MARKS && code < MARKS_END;
    return code == '-' || code == '_' || iswalnum((wint_t)code);
}

static bool check_name(const char *name, Report *report) {
    const locale_t before = utf8_locale_enter();
    bool ok = name[0] && utf8_count(span_of(name)) <= PLAYER_NAME_LENGTH;
    for (Span rest = span_of(name); ok && rest.length > 0;) {
        const bool is_first = rest.start == name;
        ok = may_be_in_name(utf8_take(&rest), is_first);
    }
    utf8_locale_leave(before);
    return ok || report_error(report, place_of_file(NULL),
                              "a name is 1 to %d letters of any script, digits, - or _",
                              PLAYER_NAME_LENGTH);
}

/* Another connection may have changed the profile, so each change starts from the file. */
static bool change(Account *account, const Host *host, const char *name, bool unicode,
                   Report *report) {
    Account changed;
    if (!host_lock(host, report))
        return false;
    const PlayerId holder = name ? account_find(host, name) : NO_PLAYER;
    bool ok = holder == NO_PLAYER || holder == account->id
                  ? account_read(&changed, host, account->id, report)
                  : report_error(report, place_of_file(NULL), "the name %s is taken", name);
    if (ok && name)
        text_copy(changed.name, sizeof changed.name, span_of(name));
    else if (ok)
        changed.unicode = unicode;
    changed.name_is_fixed = account->name_is_fixed;
    ok = ok && store(&changed, host, report);
    host_unlock(host);
    if (ok)
        *account = changed;
    return ok;
}

bool account_rename(Account *account, const Host *host, const char *name, Report *report) {
    if (account->name_is_fixed)
        return report_error(report, place_of_file(NULL), "on this server the host sets your name");
    return check_name(name, report) && change(account, host, name, false, report);
}

bool account_set_unicode(Account *account, const Host *host, bool unicode, Report *report) {
    return change(account, host, NULL, unicode, report);
}

/* An identity is the --player name or else the public key. sshd gives the key in the file that
 * SSH_USER_AUTH names, as a line "publickey TYPE KEY". */
static bool read_identity(const char *player, Buffer *identity, Report *report) {
    const char *path = getenv("SSH_USER_AUTH");
    Buffer methods = {0};
    if (player)
        buffer_printf(identity, "player %s\n", player);
    else if (path && !files_read(path, 1, &methods, report))
        report_clear(report);
    for (Span rest = buffer_span(&methods); rest.length > 0 && identity->length == 0;) {
        const Span line = span_cut(&rest, '\n');
        if (span_starts_with(line, "publickey "))
            buffer_printf(identity, "%.*s\n", (int)line.length, line.start);
    }
    buffer_free(&methods);
    if (identity->length > 0)
        return !identity->failed || report_no_memory(report);
    report_error(report, place_of_file(NULL), "there is no telling who you are");
    return report_fix(report, "the host needs --player NAME, or 'ExposeAuthInfo yes' for sshd");
}

/* The identity file is written last. An earlier try that failed before it may have left this
 * account's folder and profile, which must not count against this try. */
static bool create(const Host *host, PlayerId id, const char *player, Span identity,
                   Report *report) {
    Listing folders = list_accounts(host);
    size_t count = 0;
    for (size_t i = 0; i < folders.count; i++)
        count += strcmp(text_file_name(folders.paths[i]), player_id_text(id).text) != 0;
    listing_free(&folders);
    if (count >= host->caps.of[CAP_ACCOUNTS])
        return report_error(report, place_of_file(NULL),
                            "this server takes no new players: it is at its cap of %" PRIu32,
                            host->caps.of[CAP_ACCOUNTS]);
    const PlayerId holder = player ? account_find(host, player) : NO_PLAYER;
    if (holder != NO_PLAYER && holder != id)
        return report_error(report, place_of_file(NULL), "the name %s is taken", player);
    Account account = default_account(id);
    if (player)
        text_copy(account.name, sizeof account.name, span_of(player));
    const Path path = file_of(host, id, "identity");
    return store(&account, host, report) && host_store(&path, identity, "your account", report);
}

/* An account's id is a hash of its identity. The whole identity is then compared, so someone whose
 * hash collides with another player's gets a different id, and not that player's account. */
static bool find_or_create(const Host *host, const char *player, Span identity, PlayerId *id,
                           Report *report) {
    uint64_t hash = hash_text(identity);
    Buffer stored = {0};
    bool ok = true;
    for (bool found = false; ok && !found; hash = hash_mix(hash, 1)) {
        *id = hash >> (64 - PLAYER_ID_BITS);
        const Path path = file_of(host, *id, "identity");
        found = !files_exists(path.text);
        ok = found ? create(host, *id, player, identity, report)
                   : files_read(path.text, 1, &stored, report);
        found |= span_equals(identity, buffer_text(&stored));
    }
    buffer_free(&stored);
    return ok;
}

bool account_log_in(Account *account, const Host *host, const char *player, Report *report) {
    Buffer identity = {0};
    PlayerId id;
    if (!host_lock(host, report))
        return false;
    const bool ok = (!player || check_name(player, report)) &&
                    read_identity(player, &identity, report) &&
                    find_or_create(host, player, buffer_span(&identity), &id, report) &&
                    account_read(account, host, id, report);
    host_unlock(host);
    buffer_free(&identity);
    account->name_is_fixed = player != NULL;
    return ok;
}
