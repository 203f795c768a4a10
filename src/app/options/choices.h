/* The words that an option such as --format may have as its value. Each list ends with NULL, and
 * its first word is the default. */
#ifndef OWLBEAST_APP_OPTIONS_CHOICES_H
#define OWLBEAST_APP_OPTIONS_CHOICES_H

#include "base/report.h"

typedef struct {
    char text[MESSAGE_SIZE];
} ChoicesText;

/* The formats in which a trial or a contest is reported. */
typedef enum { RESULTS_TEXT, RESULTS_CSV, RESULTS_JSON, RESULTS_FORMAT_COUNT } ResultsFormat;
extern const char *const RESULTS_FORMATS[];

/* The index of `word`; 0 if `word` is NULL; or the index of the closing NULL if it is not listed.
 */
size_t choices_find(const char *const *choices, const char *word);
/* "text, csv or json". */
ChoicesText choices_text(const char *const *choices);

#endif
