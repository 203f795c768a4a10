/* The rows of `pursuit --grade`. */
#ifndef OWLBEAST_APP_GRADING_H
#define OWLBEAST_APP_GRADING_H

#include "analysis/grade.h"
#include "app/options.h"

/* For each --monster, or else each chase and evade action. A row is written as soon as it is known.
 */
void grading_add_rows(const Scenario *map, const Pursuit *pursuit, const Options *options,
                      Buffer *out, Report *report);

#endif
