/* What goes to standard output and standard error. */
#include "app/console/output.h"

#include "ui/term/charset.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

static bool write_to_stdout(Span bytes) {
    while (bytes.length > 0) {
        const ssize_t written = write(STDOUT_FILENO, bytes.start, bytes.length);
        if (written < 0 && errno != EINTR)
            return false;
        bytes = span_skip(bytes, written > 0 ? (size_t)written : 0);
    }
    return true;
}

bool output_write(Buffer *text, Report *report) {
    const bool written = !text->failed && write_to_stdout(buffer_span(text));
    if (text->failed)
        report_no_memory(report);
    else if (!written && errno != EPIPE)
        report_error(report, place_of_file(NULL), "cannot write the output: %s", strerror(errno));
    buffer_clear(text);
    return written;
}

ExitStatus output_finish(Buffer *text, Report *report) {
    output_write(text, report);
    buffer_free(text);
    return report->errors ? EXIT_BAD_INPUT : EXIT_DONE;
}

ExitStatus usage_error(const char *format, ...) {
    char message[2 * MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "owlbeast: %s\n", message);
    return EXIT_USAGE;
}

void output_note(const char *format, ...) {
    char line[FILE_NAME_SIZE + MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", line);
}

ExitStatus output_exit_message(Buffer *exit_message, const Report *report) {
    for (Span rest = buffer_span(exit_message); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        output_note("%.*s", (int)line.length, line.start);
    }
    buffer_free(exit_message);
    return report->errors ? EXIT_BAD_INPUT : EXIT_DONE;
}

/* We print UTF-8 whatever the locale, so it is measured as UTF-8 too. */
static int count_columns(Span text) {
    const SavedLocale before = charset_enter_utf8();
    int columns = 0;
    while (text.length > 0) {
        const int width = wcwidth((wchar_t)utf8_take(&text));
        columns += width < 0 ? 1 : width;
    }
    charset_leave_utf8(&before);
    return columns;
}

static void print_problem(const Problem *problem) {
    char headline[HEADLINE_SIZE];
    problem_headline(problem, headline, sizeof headline);
    fprintf(stderr, "%s\n", headline);
    if (problem->excerpt[0])
        fprintf(stderr, "  %s\n  %*s^\n", problem->excerpt,
                count_columns((Span){problem->excerpt, problem->caret}), "");
    if (problem->fix[0])
        fprintf(stderr, "  %s\n", problem->fix);
}

void output_problems(const Report *report) {
    for (size_t i = 0; i < report->kept; i++)
        print_problem(&report->problems[i]);
    const size_t unlisted = report->errors + report->warnings - report->kept;
    if (unlisted > 0)
        output_note("and %zu more", unlisted);
}

void output_first_problem(const Report *report) {
    const Problem *first = report_first_error(report);
    if (first)
        print_problem(first);
    else
        output_problems(report);
    if (report->errors > 1)
        output_note("and %zu more error%s; 'owlbeast check' lists a map's errors together",
                    report->errors - 1, text_plural(report->errors - 1));
}
