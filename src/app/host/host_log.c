/* The operator's log. When it reaches half of its cap it is renamed over the older log, so the two
 * together stay within the cap. */
#include "app/host/host_log.h"

#include "app/disk/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define HEADING "# owlbeast log, version 1: time, key, player, name, event, detail\n"
#define UNKNOWN_VISITOR "-\t-\t-"
enum { LOG_MODE = 0600 };

static bool make_room(const Host *host, const Path *log, size_t length) {
    const uint64_t half = ((uint64_t)host->caps.of[CAP_LOG_KIB] << 10) / 2;
    struct stat status;
    return stat(log->text, &status) != 0 || (uint64_t)status.st_size + length <= half ||
           disk_rename(log->text, host_path(host, OLDER_LOG_FILE).text);
}

static void append(const Host *host, Span line) {
    const Path log = host_path(host, LOG_FILE);
    const int file = make_room(host, &log, line.length)
                         ? disk_open(log.text, O_WRONLY | O_CREAT | O_APPEND, LOG_MODE)
                         : -1;
    if (file < 0)
        return;
    const off_t size = lseek(file, 0, SEEK_END);
    if ((size == 0 && !disk_write(file, span_of(HEADING))) || !disk_write(file, line))
        disk_truncate(file, size); /* or the next line would be joined to half of this one */
    disk_close(file);
}

void host_log(const Host *host, const char *event, const char *format, ...) {
    const int callers_error = errno;
    char detail[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(detail, sizeof detail, format, arguments);
    va_end(arguments);

    char when[sizeof "2000-01-01T00:00:00Z"] = "-";
    const time_t now = time(NULL);
    struct tm parts;
    if (gmtime_r(&now, &parts))
        strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", &parts);

    Buffer line = {0};
    buffer_printf(&line, "%s\t%s\t%s\t%s\n", when,
                  host->visitor[0] ? host->visitor : UNKNOWN_VISITOR, event, detail);
    if (!line.failed && host_lock_log(host)) {
        append(host, buffer_span(&line));
        host_unlock_log(host);
    }
    buffer_free(&line);
    errno = callers_error;
}

void host_log_error(const Host *host, const char *event, const Report *report) {
    const Problem *problem = report_first_error(report);
    char headline[HEADLINE_SIZE];
    if (!problem)
        return;
    problem_headline(problem, headline, sizeof headline);
    host_log(host, event, "%s", headline);
}
