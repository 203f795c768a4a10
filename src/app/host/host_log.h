/* The operator's log: one line for each event, in the file `log` of a host's data folder. No verb
 * reads it. */
#ifndef OWLBEAST_APP_HOST_HOST_LOG_H
#define OWLBEAST_APP_HOST_HOST_LOG_H

#include "app/host/host.h"

#define LOG_FILE "log"
#define OLDER_LOG_FILE "log.1"

/* Adds a line with the time, this connection's visitor, the event's name and the formatted detail.
 * The detail may hold a guest's text: it is cut to fit, and control characters become '?'. A line
 * that cannot be written is dropped, because a full disk must not also keep guests out. */
void host_log(const Host *host, const char *event, const char *format, ...) PRINTF_LIKE(3, 4);
/* Logs the report's first error, if it has one. */
void host_log_error(const Host *host, const char *event, const Report *report);

#endif
