/* Says which day it is, and names each day's games. */
#include "app/store/daily_name.h"

#include "analysis/puzzle/puzzle_id.h"
#include "app/store/wall_clock.h"
#include "base/date.h"
#include "descent/descent.h"

const char *const DAILY_KIND_NAMES[DAILY_KIND_COUNT] = {
    [DAILY_PUZZLE] = PUZZLE_NAME, [DAILY_DESCENT] = DESCENT_NAME};

uint32_t daily_day_at(time_t moment) {
    struct tm day;
    DateText date;
    const bool is_known =
        gmtime_r(&moment, &day) && strftime(date.text, sizeof date.text, "%Y-%m-%d", &day) > 0;
    return is_known ? date_read(span_of(date.text)) : 0;
}

uint32_t daily_today(void) {
    return daily_day_at(wall_clock_now());
}

MapName daily_name(Daily daily) {
    MapName name;
    text_format(name.text, sizeof name.text, "%s-%s", DAILY_KIND_NAMES[daily.kind],
                date_text(daily.day).text);
    return name;
}

Daily daily_of_name(const char *name) {
    Span rest = span_of(name);
    Span date = span_cut(&rest, '.');
    const Span word = span_cut(&date, '-');
    for (DailyKind kind = DAILY_PUZZLE; kind < DAILY_KIND_COUNT; kind++)
        if (span_equals(word, DAILY_KIND_NAMES[kind]))
            return (Daily){kind, date_read(date)};
    return (Daily){0};
}
