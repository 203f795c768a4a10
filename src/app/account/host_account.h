/* A guest's account: their folder under players/, and the profile in it. */
#ifndef OWLBEAST_APP_ACCOUNT_HOST_ACCOUNT_H
#define OWLBEAST_APP_ACCOUNT_HOST_ACCOUNT_H

#include "app/account/player_name.h"
#include "app/host/host.h"

/* In an account's folder: the key or --player name that made it. Without it there is no account. */
#define IDENTITY_FILE "identity"

typedef enum {
    UNICODE_UNCHOSEN, /* go by what the guest's SSH client says */
    UNICODE_YES,
    UNICODE_NO,
} UnicodeChoice;

typedef struct {
    PlayerId id;
    char name[PLAYER_NAME_SIZE];
    UnicodeChoice unicode;
    bool name_is_fixed; /* the host chose the name, with --player */
} Account;

/* The caller frees `ids`, which is NULL if the accounts could not all be listed. */
typedef struct {
    PlayerId *ids;
    size_t count;
} PlayerIds;

Path account_folder(const Host *host, PlayerId id);
Path account_file(const Host *host, PlayerId id, const char *name);
bool account_exists(const Host *host, PlayerId id);
/* Every account, in no particular order. */
PlayerIds account_list(const Host *host);
/* Reports that a list of accounts or of keys came back NULL. Always false. */
bool account_refuse_listing(Report *report);
/* Reads any player's profile. If that fails, the Account still gets the default name. */
bool account_read(Account *account, const Host *host, PlayerId id, Report *report);
/* The same, for naming another player, whose damaged profile is no concern of the caller's. False
 * only if memory ran out. */
bool account_read_leniently(Account *account, const Host *host, PlayerId id);
/* NO_PLAYER if nobody has that name. Linear in the number of accounts. */
PlayerId account_find(const Host *host, const char *name);

/* Call it with the host's lock held. `name` is from --player, or NULL for the default name. */
bool account_create(const Host *host, PlayerId id, const char *name, Span identity, Report *report);
/* These two take the lock themselves, and change nothing if they fail. */
bool account_rename(Account *account, const Host *host, const char *name, Report *report);
bool account_set_unicode(Account *account, const Host *host, bool unicode, Report *report);

#endif
