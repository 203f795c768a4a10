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
/* Writes the last of the output and frees it. Returns EXIT_BAD_INPUT if the report holds an error.
 */
ExitStatus output_finish(Buffer *text, Report *report);

/* Prints one line about wrong usage, and returns EXIT_USAGE. */
ExitStatus usage_error(const char *format, ...) PRINTF_LIKE(1, 2);
/* One line on standard error. */
void output_note(const char *format, ...) PRINTF_LIKE(1, 2);
/* Prints the message, if there is one, that is to be left on screen after the terminal has been
 * restored. Frees it, and returns the status as output_finish does. */
ExitStatus output_exit_message(Buffer *exit_message, const Report *report);
/* Prints every problem, each with its source line, a caret and any suggested fix. */
void output_problems(const Report *report);
/* Prints the first error and a count of the rest. If there is no error, prints any warnings. */
void output_first_problem(const Report *report);

#endif
