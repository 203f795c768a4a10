/* Finds an ANSWER operand on disk or among the shipped answers, and reads it. */
#include "app/store/answer_file.h"

#include "app/disk/files.h"
#include "load/answer/answer.h"
#include "load/format/shipped.h"

#include <string.h>
#include <sys/stat.h>

/* The shell gives these names to a pipe that the user has asked for, as in <(git show ...). */
static bool is_own_descriptor(const char *name) {
    return strcmp(name, "-") == 0 || strcmp(name, "/dev/stdin") == 0 ||
           span_starts_with(span_of(name), "/dev/fd/") ||
           span_starts_with(span_of(name), "/proc/self/fd/");
}

bool answer_file_read(const char *name, Buffer *bytes, Report *report) {
    const Source *shipped = files_exists(name) ? NULL : shipped_find_on(SHIPPED_ANSWERS, name);
    if (shipped) {
        buffer_clear(bytes);
        buffer_add_span(bytes, shipped->text);
        return !bytes->failed || report_no_memory(report);
    }
    struct stat status;
    if (!is_own_descriptor(name) && stat(name, &status) == 0 && !S_ISREG(status.st_mode)) {
        if (!S_ISDIR(status.st_mode))
            return report_error(report, place_of_file(name), "this is not an ordinary file");
        report_error(report, place_of_file(name), "this is a folder");
        return report_fix(report, "name the files in it, as in 'class/*.rules'");
    }
    return files_read(name, ANSWER_MAX_MIB, bytes, report);
}
