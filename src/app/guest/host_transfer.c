/* Takes a file from a guest, and gives one back. */
#include "app/guest/host_transfer.h"

#include "app/disk/files.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CUT_OFF_WAIT = 200 }; /* milliseconds */

/* A dropped link ends the input just as a whole file does, but it closes the output too.
 * Input from an ordinary file has come over no link, so there is nothing to wait for. */
static bool link_was_cut(void) {
    struct stat input;
    if (fstat(STDIN_FILENO, &input) == 0 && S_ISREG(input.st_mode))
        return false;
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, CUT_OFF_WAIT) > 0 && (output.revents & (POLLERR | POLLHUP));
}

bool host_receive(const Host *host, Cap cap, const char *example, Buffer *text, Report *report) {
    const Place nowhere = place_of_file(NULL);
    const uint32_t most = host->caps.of[cap];
    if (isatty(STDIN_FILENO)) {
        report_error(report, nowhere, "a terminal would garble the file");
        return report_fix(report, "leave out -t: ssh HOST %s", example);
    }
    if (files_read_all(STDIN_FILENO, (size_t)most << 10, text))
        return !link_was_cut() || report_error(report, nowhere, "the upload was cut off");
    if (errno == EFBIG)
        return report_error(report, nowhere,
                            "the file is past this server's cap of %" PRIu32 " KiB", most);
    return report_error(report, nowhere, "the upload failed: %s", strerror(errno));
}

bool host_add_harmless(const Source *file, Buffer *out, Report *report) {
    Buffer decoded = {0};
    const bool ok = source_to_utf8(file, &decoded, report);
    for (Span rest = buffer_span(&decoded); ok && rest.length > 0;) {
        uint32_t code = utf8_take(&rest);
        if (code == '\r' && !span_starts_with(rest, "\n"))
            code = '\n';
        else if (text_is_control(code) && code != '\n' && code != '\r' && code != '\t')
            code = '?';
        buffer_add_utf8(out, code);
    }
    buffer_free(&decoded);
    return ok;
}
