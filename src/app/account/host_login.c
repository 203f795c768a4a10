/* Works out which player a connection is, and makes an account for a new one. */
#include "app/account/host_login.h"

#include "app/account/host_bans.h"
#include "app/account/host_keys.h"
#include "app/account/host_removal.h"
#include "app/host/host_log.h"
#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>

/* sshd gives the key in the file that SSH_USER_AUTH names, as a line "publickey TYPE KEY". */
static Span read_key_line(Buffer *methods) {
    const char *path = getenv("SSH_USER_AUTH");
    if (path)
        files_read(path, 1, methods, &(Report){0});
    for (Span rest = buffer_span(methods); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (span_starts_with(line, "publickey "))
            return line;
    }
    return span_of("");
}

/* An identity is the --player name or else the public key. The key goes in the log either way. */
static bool read_identity(Host *host, const char *player, Buffer *identity, Report *report) {
    Buffer methods = {0};
    const Span key = read_key_line(&methods);
    host->key = ssh_key_print(key);
    if (player)
        buffer_printf(identity, "player %s\n", player);
    else
        buffer_printf(identity, "%.*s\n", (int)key.length, key.start);
    buffer_free(&methods);
    if (player || host->key.text[0])
        return !identity->failed || report_no_memory(report);
    report_error(report, place_of_file(NULL), "there is no telling who you are");
    return report_fix(report, "the host needs --player NAME, or 'ExposeAuthInfo yes' for sshd");
}

/* Finds the ID of the account that has this identity, or that would. An ID is a hash of the
 * identity. The whole identity is then compared, so someone whose hash collides with another
 * player's gets a different ID, and not that player's account. */
static bool find_by_identity(const Host *host, Span identity, PlayerId *id, Report *report) {
    Buffer stored = {0};
    bool ok = true;
    for (uint64_t hash = hash_text(identity); ok; hash = hash_mix(hash, 1)) {
        *id = hash >> (64 - PLAYER_ID_BITS);
        if (!account_exists(host, *id))
            break;
        ok = files_read(account_file(host, *id, IDENTITY_FILE).text, 1, &stored, report);
        if (span_equals(identity, buffer_text(&stored)))
            break;
    }
    buffer_free(&stored);
    return ok;
}

/* A key that has been joined to a player is that player, even if it once made an account of its
 * own. A key whose certificate has been renewed has a new identity, but the same fingerprint. In
 * any other case, `id` is left as find_by_identity set it. */
static bool find_by_key(const Host *host, PlayerId *id, Report *report) {
    PlayerId owner;
    if (!host_keys_find_joined(host, &host->key, &owner, report))
        return false;
    if (owner == NO_PLAYER && !account_exists(host, *id))
        owner = host_keys_account_made_by(host, &host->key);
    if (owner != NO_PLAYER)
        *id = owner;
    return true;
}

static void name_visitor(Host *host, const Account *account) {
    const bool is_known = account->id != NO_PLAYER;
    snprintf(host->visitor, sizeof host->visitor, "%s\t%s\t%s",
             host->key.text[0] ? host->key.text : "-",
             is_known ? player_id_text(account->id).text : "-", is_known ? account->name : "-");
}

static bool take_account(Host *host, PlayerId id, Account *account, Report *report) {
    const bool ok = account_read(account, host, id, report);
    name_visitor(host, account);
    return ok;
}

/* A new player must not inherit from a removed one who had the same key, and so the same ID. */
static bool sign_up(Host *host, PlayerId id, const char *player, Span identity, Account *account,
                    Report *report) {
    if ((host_has_remains_of(host, id) && !host_remove_player(host, id, report)) ||
        !account_create(host, id, player, identity, report) ||
        !take_account(host, id, account, report))
        return false;
    host_log(host, "sign-up", "%s", account->name);
    return true;
}

static bool enter(Host *host, const char *player, Span identity, StrangerPolicy policy,
                  Account *account, Report *report) {
    PlayerId id;
    if (!find_by_identity(host, identity, &id, report) ||
        (!player && !find_by_key(host, &id, report)))
        return false;
    const bool is_known = account_exists(host, id);
    if ((is_known && !take_account(host, id, account, report)) ||
        !host_bans_admit(host, id, &host->key, report))
        return false;
    if (!is_known && policy == STRANGER_STAYS_UNKNOWN)
        return true;
    return (is_known || sign_up(host, id, player, identity, account, report)) &&
           host_mark_present(host, id, report);
}

/* One lock covers the look at the bans and the mark of presence. So a ban that is made at the same
 * moment either keeps this connection out, or finds it and ends it. */
bool host_log_in(Host *host, const char *player, StrangerPolicy policy, Account *account,
                 Report *report) {
    Buffer identity = {0};
    *account = (Account){.id = NO_PLAYER};
    bool ok = read_identity(host, player, &identity, report);
    name_visitor(host, account);
    ok = ok && (!player || player_name_check(player, report)) && host_lock(host, report);
    if (ok) {
        ok = enter(host, player, buffer_span(&identity), policy, account, report);
        host_unlock(host);
    }
    buffer_free(&identity);
    account->name_is_fixed = player != NULL;
    return ok;
}
