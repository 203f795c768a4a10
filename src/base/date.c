/* Writes, reads and counts back days of the calendar. */
#include "base/date.h"

#include <inttypes.h>

enum { LAST_YEAR = 9999, MONTHS = 12, FEBRUARY = 2, YEAR_UNIT = 10000, MONTH_UNIT = 100 };

enum { FIRST_DASH = sizeof "2026" - 1, SECOND_DASH = sizeof "2026-01" - 1 };

static uint64_t days_in(uint64_t year, uint64_t month) {
    static const uint8_t days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (uint64_t)(month == FEBRUARY && is_leap);
}

static uint32_t date_of(uint64_t year, uint64_t month, uint64_t day) {
    return (uint32_t)(year * YEAR_UNIT + month * MONTH_UNIT + day);
}

DateText date_text(uint32_t day) {
    DateText date;
    text_format(date.text, sizeof date.text, "%04" PRIu32 "-%02" PRIu32 "-%02" PRIu32,
                day / YEAR_UNIT, day % YEAR_UNIT / MONTH_UNIT, day % MONTH_UNIT);
    return date;
}

uint32_t date_read(Span text) {
    uint64_t year;
    uint64_t month;
    uint64_t day;
    const bool is_date = text.length == DATE_LENGTH && text.start[FIRST_DASH] == '-' &&
                         text.start[SECOND_DASH] == '-' &&
                         span_to_number(span_cut(&text, '-'), LAST_YEAR, &year) &&
                         span_to_number(span_cut(&text, '-'), MONTHS, &month) && month > 0 &&
                         span_to_number(text, days_in(year, month), &day) && day > 0;
    return is_date ? date_of(year, month, day) : 0;
}

uint32_t date_before(uint32_t day) {
    const uint32_t year = day / YEAR_UNIT;
    const uint32_t month = day % YEAR_UNIT / MONTH_UNIT;
    if (day % MONTH_UNIT > 1)
        return day - 1;
    return month > 1 ? date_of(year, month - 1, days_in(year, month - 1))
                     : date_of(year - 1, MONTHS, days_in(year - 1, MONTHS));
}
