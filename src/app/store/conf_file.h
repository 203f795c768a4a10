/* Small stored files of `key = value` lines: settings, progress, a host's limits, a guest's
 * profile. */
#ifndef OWLBEAST_APP_STORE_CONF_FILE_H
#define OWLBEAST_APP_STORE_CONF_FILE_H

#include "load/format/scan.h"

enum { CONF_FILE_VERSION = 1 };

/* Reads the value at the cursor. False after an error. */
typedef bool ConfReader(void *context, const Word *key, Place *value, Report *report);

/* A file that does not exist is empty. The `version` key is dealt with here. It reads on past a bad
 * line, and then gives false. */
bool conf_file_read(const char *path, ConfReader *read_value, void *context, Report *report);
/* A value of `yes` or `no`. */
bool conf_file_read_flag(Place *value, bool *flag, Report *report);

#endif
