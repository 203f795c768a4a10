/* Days of the Gregorian calendar. A day is a number such as 20260131, so later days are greater,
 * and 0 means none. */
#ifndef OWLBEAST_BASE_DATE_H
#define OWLBEAST_BASE_DATE_H

#include "base/text.h"

enum { DATE_LENGTH = sizeof "2026-01-31" - 1 };

typedef struct {
    char text[DATE_LENGTH + 1];
} DateText;

/* As 2026-01-31. */
DateText date_text(uint32_t day);
/* Reads that form. Anything that is not a date gives 0. */
uint32_t date_read(Span text);
uint32_t date_before(uint32_t day);

#endif
