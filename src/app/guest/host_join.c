/* Joins further SSH keys to a player. The code shows that the player invited a key. The word shows
 * that the key which used the code is theirs, and not that of someone who saw it over their
 * shoulder. Both are kept in the file `join` in the player's folder. */
#include "app/guest/host_join.h"

#include "app/account/host_keys.h"
#include "app/disk/disk.h"
#include "app/disk/entropy.h"
#include "app/host/host_log.h"
#include "app/store/conf_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define JOIN_FILE "join"
enum { SECRET_LENGTH = 8, MOST_GUESSES = 3 };

typedef struct {
    char secret[SECRET_LENGTH + 1]; /* the code or, once there is a newcomer, the word */
    uint64_t expires, guesses;
    KeyPrint inviter;
    KeyPrint newcomer; /* "" until the code has been used */
} Invitation;

static bool make_secret(Invitation *invitation, Report *report) {
    static const char letters[] = "23456789abcdefghijkmnpqrstuvwxyz"; /* 32, without 0, o, 1, l */
    uint64_t bits;
    if (!entropy_read(&bits))
        return report_error(report, place_of_file(NULL), "no code can be made: %s",
                            strerror(errno));
    for (size_t i = 0; i < SECRET_LENGTH; i++, bits /= sizeof letters - 1)
        invitation->secret[i] = letters[bits % (sizeof letters - 1)];
    invitation->guesses = 0;
    return true;
}

static bool read_line(void *context, const Word *name, Place *value, Report *report) {
    Invitation *invitation = context;
    if (strcmp(name->text, "secret") == 0)
        return scan_text(value, invitation->secret, sizeof invitation->secret, report);
    if (strcmp(name->text, "expires") == 0)
        return scan_whole(value, 0, UINT64_MAX, &invitation->expires, report);
    if (strcmp(name->text, "guesses") == 0)
        return scan_whole(value, 0, MOST_GUESSES, &invitation->guesses, report);
    KeyPrint *key = strcmp(name->text, "inviter") == 0    ? &invitation->inviter
                    : strcmp(name->text, "newcomer") == 0 ? &invitation->newcomer
                                                          : NULL;
    return key && scan_text(value, key->text, sizeof key->text, report);
}

/* False unless the player has an invitation that can still be used. */
static bool read_invitation(const Host *host, PlayerId id, Invitation *invitation) {
    *invitation = (Invitation){0};
    return id != NO_PLAYER &&
           conf_file_read(account_file(host, id, JOIN_FILE).text, read_line, invitation,
                          &(Report){0}) &&
           (uint64_t)time(NULL) < invitation->expires && invitation->guesses < MOST_GUESSES;
}

static bool store(const Host *host, PlayerId id, const Invitation *invitation, Report *report) {
    const Path path = account_file(host, id, JOIN_FILE);
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text,
             "version = %d\nsecret = %s\nexpires = %" PRIu64 "\nguesses = %" PRIu64
             "\ninviter = %s\n%s%s\n",
             CONF_FILE_VERSION, invitation->secret, invitation->expires, invitation->guesses,
             invitation->inviter.text, invitation->newcomer.text[0] ? "newcomer = " : "",
             invitation->newcomer.text);
    return host_store(&path, span_of(text), "the code", report);
}

/* The guess is counted before it is looked at, so that a full disk gives no free guesses. */
static bool guess(const Host *host, PlayerId id, Invitation *invitation, const char *secret,
                  Report *report) {
    invitation->guesses++;
    return store(host, id, invitation, report) &&
           text_same_ignoring_case(secret, invitation->secret);
}

static bool has_room_for_key(const Host *host, PlayerId id, Report *report) {
    const uint32_t most = host->caps.of[CAP_KEYS];
    const KeyList list = host_keys_list(host, id);
    if (!list.keys)
        return account_refuse_listing(report);
    free(list.keys);
    return list.count < most ||
           report_error(report, place_of_file(NULL),
                        "you are at this server's cap of %" PRIu32 " key%s for each player", most,
                        text_plural(most));
}

static bool invite(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word;
    const Host *host = &guest->host;
    const uint32_t seconds = host->caps.of[CAP_JOIN_SECONDS];
    Invitation invitation = {.expires = (uint64_t)time(NULL) + seconds, .inviter = host->key};
    if (!has_room_for_key(host, guest->account.id, report) || !make_secret(&invitation, report) ||
        !store(host, guest->account.id, &invitation, report))
        return false;
    buffer_printf(out,
                  "Within %" PRIu32 " seconds, run this with the key that you want to add:\n"
                  "  ssh HOST join %s:%s\n",
                  seconds, guest->account.name, invitation.secret);
    return true;
}

static bool use_code(Guest *guest, const char *code, Buffer *out, Report *report) {
    const Host *host = &guest->host;
    char name[PLAYER_NAME_SIZE];
    Span secret = span_of(code);
    text_copy(name, sizeof name, span_cut(&secret, ':'));
    const PlayerId id = account_find(host, name);
    Invitation invitation;
    if (id != NO_PLAYER && id == guest->account.id)
        return report_error(report, place_of_file(NULL),
                            "this key is %s already; give the code with your other key", name);
    if (!read_invitation(host, id, &invitation) || invitation.newcomer.text[0] ||
        !guess(host, id, &invitation, secret.start, report))
        return report_error(report, place_of_file(NULL),
                            "that code is wrong, used or too old; 'join' with your first key "
                            "makes a new one");
    invitation.newcomer = host->key;
    if (!make_secret(&invitation, report) || !store(host, id, &invitation, report))
        return false;
    if (guest->account.id != NO_PLAYER)
        buffer_printf(out,
                      "This key is now %s, whose games and maps will be set aside until you "
                      "'unjoin' it.\n",
                      guest->account.name);
    buffer_printf(out,
                  "To finish, run this with the key that asked for the code:\n"
                  "  ssh HOST confirm %s\n",
                  invitation.secret);
    return true;
}

static bool confirm(Guest *guest, const char *word, Buffer *out, Report *report) {
    const Host *host = &guest->host;
    const PlayerId id = guest->account.id;
    const Place nowhere = place_of_file(NULL);
    Invitation invitation;
    if (!read_invitation(host, id, &invitation) || !invitation.newcomer.text[0] ||
        !ssh_key_same(&host->key, &invitation.inviter))
        return report_error(report, nowhere,
                            "no key is waiting for this one to confirm it; start with 'join'");
    if (!guess(host, id, &invitation, word, report))
        return report_error(report, nowhere, "that is not the word that the new key was shown");
    /* A player's first key may have been joined to someone else since. It now comes home. */
    const KeyPrint first = host_keys_first(host, id);
    if (!(ssh_key_same(&first, &invitation.newcomer)
              ? host_keys_unjoin(host, &first, report)
              : has_room_for_key(host, id, report) &&
                    host_keys_join(host, &invitation.newcomer, id, report)))
        return false;
    disk_remove(account_file(host, id, JOIN_FILE).text);
    host_log(host, "join", "%s", invitation.newcomer.text);
    buffer_printf(out, "%s is now a key of %s.\n", invitation.newcomer.text, guest->account.name);
    return true;
}

static bool unjoin(Guest *guest, const char *word, Buffer *out, Report *report) {
    const Host *host = &guest->host;
    KeyPrint key = {""};
    text_copy(key.text, sizeof key.text, span_of(word));
    if (host_keys_joined_to(host, &key) != guest->account.id)
        return report_error(report, place_of_file(NULL),
                            "you have joined no such key; 'keys' lists yours, and the first stays");
    if (!host_keys_unjoin(host, &key, report))
        return false;
    host_log(host, "unjoin", "%s", key.text);
    buffer_printf(out, "%s is no longer a key of %s.\n", key.text, guest->account.name);
    /* That key may be in someone else's hands, and connected now. */
    return host_disconnect(host, guest->account.id, report);
}

static bool list_keys(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word;
    const KeyList list = host_keys_list(&guest->host, guest->account.id);
    if (!list.keys)
        return report_no_memory(report);
    for (size_t i = 0; i < list.count; i++)
        buffer_printf(out, "%s %s%s\n", list.keys[i].text, i == 0 ? "first" : "joined",
                      ssh_key_same(&list.keys[i], &guest->host.key) ? " (this one)" : "");
    free(list.keys);
    return true;
}

static bool under_lock(VerbAction *act, Guest *guest, const char *word, Buffer *out,
                       Report *report) {
    if (guest->login.player)
        return report_error(report, place_of_file(NULL),
                            "on this server the host says which keys are yours");
    if (!host_lock(&guest->host, report))
        return false;
    const bool ok = act(guest, word, out, report);
    host_unlock(&guest->host);
    return ok;
}

bool verb_join(Guest *guest, const char *word, Buffer *out, Report *report) {
    return under_lock(word ? use_code : invite, guest, word, out, report);
}

bool verb_confirm(Guest *guest, const char *word, Buffer *out, Report *report) {
    return under_lock(confirm, guest, word, out, report);
}

bool verb_unjoin(Guest *guest, const char *word, Buffer *out, Report *report) {
    return under_lock(unjoin, guest, word, out, report);
}

bool verb_keys(Guest *guest, const char *word, Buffer *out, Report *report) {
    return under_lock(list_keys, guest, word, out, report);
}
