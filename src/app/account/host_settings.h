/* A guest's settings. They are those of the local settings file, and are kept in that format in the
 * account's folder. `ascii` alone is in the profile, as the account's choice about Unicode. */
#ifndef OWLBEAST_APP_ACCOUNT_HOST_SETTINGS_H
#define OWLBEAST_APP_ACCOUNT_HOST_SETTINGS_H

#include "app/account/host_account.h"
#include "ui/term/preferences.h"
#include "world/kind.h"

/* The value that takes a setting back to what it is for a new guest. */
#define SETTING_DEFAULT "default"

enum { MOST_GUEST_SETTINGS = 96 };

typedef struct {
    char name[WORD_SIZE];
    char value[NAME_SIZE]; /* as the guest has set it, or "" */
    char usual[WORD_SIZE]; /* what holds if they have not */
    const char *about;     /* NULL for a key */
    const char *choices;   /* some or all of its values, with spaces between; NULL for a key */
} GuestSetting;

/* Every setting that there is: those for the screen, and then a `key-JOB` for each job. */
typedef struct {
    GuestSetting items[MOST_GUEST_SETTINGS];
    size_t count;
} GuestSettings;

/* After an error, the settings that could be read are still there. */
bool host_settings_read(GuestSettings *settings, const Host *host, const Account *account,
                        Report *report);
/* The value that holds. */
const char *host_setting_value(const GuestSetting *setting);
/* The account's settings, laid over the defaults. A mistake is passed over, and is the `warning`.
 */
Preferences host_settings_preferences(const Host *host, const Account *account);
/* Checks the value, as the settings file would, and stores it. It changes nothing if it fails. */
bool host_settings_change(const Host *host, Account *account, const char *name, const char *value,
                          Report *report);

#endif
