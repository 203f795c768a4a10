/* Finds an ANSWER operand on disk or among the shipped answers, and reads it. */
#ifndef OWLBEAST_APP_STORE_ANSWER_FILE_H
#define OWLBEAST_APP_STORE_ANSWER_FILE_H

#include "base/buffer.h"
#include "base/report.h"

/* Tries a path, or "-" for standard input, and then a shipped answer's name. It refuses a device or
 * a named pipe, since reading one might never end. */
bool answer_file_read(const char *name, Buffer *bytes, Report *report);

#endif
