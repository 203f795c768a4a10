/* Errors and warnings as caller-owned values, each with its place. */
#ifndef OWLBEAST_BASE_REPORT_H
#define OWLBEAST_BASE_REPORT_H

#include "base/text.h"

enum { REPORT_CAPACITY = 50, FILE_NAME_SIZE = 512, MESSAGE_SIZE = 384, EXCERPT_SIZE = 160 };
enum { HEADLINE_SIZE = FILE_NAME_SIZE + 2 * MESSAGE_SIZE }; /* for a Problem on one line */

/* A spot in some input. It borrows its strings; a Problem copies them. */
typedef struct {
    const char *file; /* NULL for no file */
    uint32_t line;    /* from 1; 0 for the whole file */
    Span text;        /* the whole line, or empty if it is no longer in memory */
    size_t offset;    /* bytes into the line */
} Place;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

/* Every string here is free of control characters. */
typedef struct {
    Severity severity;
    char file[FILE_NAME_SIZE];
    uint32_t line, column; /* from 1, in characters; line 0 means the whole file */
    char message[MESSAGE_SIZE];
    char fix[MESSAGE_SIZE];     /* may be empty */
    char excerpt[EXCERPT_SIZE]; /* the line, or the part of it near the fault; may be empty */
    size_t caret;               /* bytes into the excerpt */
} Problem;

/* Starts as {0}. Problems past the capacity are counted but not kept; errors displace warnings. */
typedef struct {
    Problem problems[REPORT_CAPACITY];
    size_t kept;
    size_t errors, warnings;
    size_t latest; /* one more than the index of the newest problem; 0 if that was not kept */
} Report;

Place place_of_file(const char *file);
/* A place in the value of a command-line option. */
Place place_of_option(const char *option, const char *value);
Place place_of_line(const char *file, uint32_t line, uint32_t column);

/* Always false, so that a caller can return it. */
bool report_error(Report *report, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void report_warning(Report *report, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds advice on how to fix the newest problem. Always false. */
bool report_fix(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);
/* Copies an error or a warning from another report, unless this one has the same at the same place.
 */
void report_add_once(Report *report, const Problem *problem);
bool report_no_memory(Report *report);
/* Whether memory ran out, in which case the errors say nothing about the input. */
bool report_lacks_memory(const Report *report);
void report_clear(Report *report);
/* The error that comes first, or NULL. Within one file problems are kept in line order. */
const Problem *report_first_error(const Report *report);
/* "FILE:LINE:COL: message" on one line. */
void problem_headline(const Problem *problem, char *out, size_t size);
/* The same for a small screen: without the file's folder, and with the fix. */
void problem_brief(const Problem *problem, char *out, size_t size);

#endif
