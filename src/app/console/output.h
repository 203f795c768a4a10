/* What goes to standard output and standard error. */
#ifndef OWLBEAST_APP_CONSOLE_OUTPUT_H
#define OWLBEAST_APP_CONSOLE_OUTPUT_H

#include "base/buffer.h"
#include "base/report.h"

typedef enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 } ExitStatus;

enum { OUTPUT_BATCH = 1 << 16 }; /* bytes of a long output to gather before each write */

/* Writes to standard output and empties the buffer. False if it could not; that is an error unless
 * the reader has merely closed its pipe. */
bool output_write(Buffer *text, Report *report);
/* Writes the last of the output, frees it, and gives the status that the report has earned. */
ExitStatus output_finish(Buffer *text, Report *report);

/* Prints one line about wrong usage, and returns EXIT_USAGE. */
ExitStatus usage_error(const char *format, ...) PRINTF_LIKE(1, 2);
/* One line on standard error. */
void output_note(const char *format, ...) PRINTF_LIKE(1, 2);
/* The last word after the terminal is given back, if there is one. Frees it, and gives the status.
 */
ExitStatus output_exit_message(Buffer *exit_message, const Report *report);
/* Every problem, each with its line, a caret and any mend. */
void output_problems(const Report *report);
/* The first error alone, with a count of the rest; or else any warnings. */
void output_first_problem(const Report *report);

#endif
