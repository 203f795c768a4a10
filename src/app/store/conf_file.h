/* Reads small files of `name = value` lines: the settings file, progress, a host's caps and a
 * guest's profile. */
#ifndef OWLBEAST_APP_STORE_CONF_FILE_H
#define OWLBEAST_APP_STORE_CONF_FILE_H

#include "load/text/scan.h"

enum { CONF_FILE_VERSION = 1 };

/* Called for each line. Reads the value from `value`, and returns false after reporting an error.
 */
typedef bool ConfReader(void *context, const Word *name, Place *value, Report *report);

/* A file that does not exist counts as empty. The `version` line is checked here, and is not passed
 * on. After a bad line it reads the rest of the file, and then returns false. */
bool conf_file_read(const char *path, ConfReader *read_value, void *context, Report *report);

typedef struct {
    uint64_t newest; /* the latest version that the caller understands */
    uint64_t found;  /* set to what the file says, or to 1 if it does not say */
    bool is_unread;  /* set if memory ran out, so that nothing is known of what the file says */
} ConfVersion;

/* The same, for a file whose format has changed, or whose version the caller needs to know. */
bool conf_file_read_versioned(const char *path, ConfVersion *version, ConfReader *read_value,
                              void *context, Report *report);
/* Reads a value of `yes` or `no`. */
bool conf_file_read_flag(Place *value, bool *flag, Report *report);

#endif
