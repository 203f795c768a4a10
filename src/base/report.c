/* Errors and warnings as caller-owned values, each with its place. */
#include "base/report.h"

#include <inttypes.h>
#include <string.h>

enum { EXCERPT_LEAD = 60 }; /* bytes shown before the fault on a long line */

Place place_of_option(const char *option, const char *value) {
    return (Place){option, 1, span_of(value), 0};
}

Place place_of_file(const char *file) {
    return place_of_line(file, 0, 1);
}

Place place_of_line(const char *file, uint32_t line, uint32_t column) {
    return (Place){file, line, span_of(""), column - 1};
}

static void quote_line(Problem *problem, Place place) {
    if (place.offset > place.text.length || place.text.length == 0) {
        problem->column = (uint32_t)place.offset + 1;
        return;
    }
    Span before = {place.text.start, place.offset};
    problem->column = (uint32_t)utf8_count(before) + 1;
    while (before.length > EXCERPT_LEAD)
        utf8_take(&before);
    text_copy(problem->excerpt, EXCERPT_SIZE, before);
    problem->caret = strlen(problem->excerpt);
    text_copy(problem->excerpt + problem->caret, EXCERPT_SIZE - problem->caret,
              span_skip(place.text, place.offset));
}

/* Makes room in a full report by dropping its last warning. */
static bool drop_warning(Report *report) {
    for (size_t i = report->kept; i-- > 0;) {
        if (report->problems[i].severity == SEVERITY_WARNING) {
            report->kept--;
            memmove(&report->problems[i], &report->problems[i + 1],
                    (report->kept - i) * sizeof(Problem));
            return true;
        }
    }
    return false;
}

static void insert(Report *report, const Problem *problem) {
    report->latest = 0;
    if (report->kept == REPORT_CAPACITY &&
        (problem->severity != SEVERITY_ERROR || !drop_warning(report)))
        return;
    size_t at = report->kept++;
    for (; at > 0 && problem->line > 0; at--) {
        const Problem *before = &report->problems[at - 1];
        if (before->line <= problem->line || strcmp(before->file, problem->file) != 0)
            break;
        report->problems[at] = *before;
    }
    report->problems[at] = *problem;
    report->latest = at + 1;
}

PRINTF_LIKE(4, 0)
static void add(Report *report, Severity severity, Place place, const char *format,
                va_list arguments) {
    Problem problem = {.severity = severity, .line = place.line};
    text_copy(problem.file, sizeof problem.file, span_of(place.file ? place.file : ""));
    text_vformat(problem.message, sizeof problem.message, format, arguments);
    quote_line(&problem, place);
    insert(report, &problem);
}

void report_add_once(Report *report, const Problem *problem) {
    for (const Problem *kept = report->problems; kept < report->problems + report->kept; kept++)
        if (kept->line == problem->line && kept->column == problem->column &&
            strcmp(kept->file, problem->file) == 0 && strcmp(kept->message, problem->message) == 0)
            return;
    insert(report, problem);
    report->errors += problem->severity == SEVERITY_ERROR;
    report->warnings += problem->severity == SEVERITY_WARNING;
}

bool report_error(Report *report, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(report, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
    report->errors++;
    return false;
}

void report_warning(Report *report, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(report, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
    report->warnings++;
}

bool report_fix(Report *report, const char *format, ...) {
    if (report->latest == 0)
        return false;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(report->problems[report->latest - 1].fix, MESSAGE_SIZE, format, arguments);
    va_end(arguments);
    return false;
}

#define NO_MEMORY_MESSAGE "out of memory"

bool report_no_memory(Report *report) {
    return report_error(report, place_of_file(NULL), NO_MEMORY_MESSAGE);
}

bool report_lacks_memory(const Report *report) {
    for (size_t i = 0; i < report->kept; i++)
        if (strcmp(report->problems[i].message, NO_MEMORY_MESSAGE) == 0)
            return true;
    return false;
}

void report_clear(Report *report) {
    report->kept = report->errors = report->warnings = report->latest = 0;
}

const Problem *report_first_error(const Report *report) {
    for (size_t i = 0; i < report->kept; i++)
        if (report->problems[i].severity == SEVERITY_ERROR)
            return &report->problems[i];
    return NULL;
}

void problem_headline(const Problem *problem, char *out, size_t size) {
    const char *label = problem->severity == SEVERITY_WARNING ? "warning: " : "";
    const char *file = problem->file[0] ? problem->file : "owlbeast";
    if (problem->line == 0)
        text_format(out, size, "%s: %s%s", file, label, problem->message);
    else
        text_format(out, size, "%s:%" PRIu32 ":%" PRIu32 ": %s%s", file, problem->line,
                    problem->column, label, problem->message);
}

void problem_brief(const Problem *problem, char *out, size_t size) {
    Problem shorter = *problem;
    char headline[HEADLINE_SIZE];
    text_copy(shorter.file, sizeof shorter.file, span_of(text_file_name(problem->file)));
    problem_headline(&shorter, headline, sizeof headline);
    text_format(out, size, "%s%s%s", problem->file[0] ? headline : problem->message,
                problem->fix[0] ? "; " : "", problem->fix);
}
