/* Reads small files of `name = value` lines. */
#include "app/store/conf_file.h"

#include "app/disk/files.h"
#include "load/text/source.h"

#include <string.h>

static bool read_version(Place *at, ConfVersion *version, Report *report) {
    const Place start = *at;
    return scan_whole(at, 1, UINT32_MAX, &version->found, report) &&
           (version->found <= version->newest ||
            report_error(report, start, "this file needs a newer owlbeast"));
}

static bool read_line(Place at, ConfVersion *version, ConfReader *read_value, void *context,
                      Report *report) {
    Word name;
    if (!scan_peek(&at) || scan_sign(&at, "#"))
        return true;
    if (!scan_word(&at, &name))
        return scan_expected(&at, "a key", report);
    if (!scan_equals(&at))
        return scan_expected(&at, "'='", report);
    return (strcmp(name.text, "version") == 0 ? read_version(&at, version, report)
                                              : read_value(context, &name, &at, report)) &&
           scan_end(&at, report);
}

bool conf_file_read(const char *path, ConfReader *read_value, void *context, Report *report) {
    ConfVersion version = {.newest = CONF_FILE_VERSION};
    return conf_file_read_versioned(path, &version, read_value, context, report);
}

bool conf_file_read_versioned(const char *path, ConfVersion *version, ConfReader *read_value,
                              void *context, Report *report) {
    version->found = 1;
    if (files_is_absent(path))
        return true;
    Buffer bytes = {0};
    Buffer storage = {0};
    Source rest;
    bool ok = files_read(path, 1, &bytes, report) &&
              source_decode(&(Source){.name = text_file_name(path), .text = buffer_span(&bytes)},
                            &storage, &rest, report);
    const bool is_text = ok;
    version->is_unread = !is_text && (bytes.failed || storage.failed);
    for (Place line; is_text && source_next_line(&rest, &line);)
        ok &= read_line(line, version, read_value, context, report);
    buffer_free(&bytes);
    buffer_free(&storage);
    return ok;
}

bool conf_file_read_flag(Place *value, bool *flag, Report *report) {
    *flag = scan_keyword(value, "yes");
    return *flag || scan_keyword(value, "no") || scan_expected(value, "'yes' or 'no'", report);
}
