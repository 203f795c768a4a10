/* Days of the calendar, against the C library's. */
#include "app/store/daily_name.h"
#include "base/date.h"
#include "support/test.h"

enum { DAY_SECONDS = 86400, DAYS = 24000 };

TEST(each_day_begins_at_midnight_and_follows_the_one_before) {
    for (time_t midnight = DAY_SECONDS; midnight < (time_t)DAYS * DAY_SECONDS;
         midnight += DAY_SECONDS) {
        const uint32_t day = daily_day_at(midnight);
        if (date_before(day) != daily_day_at(midnight - 1) ||
            date_read(span_of(date_text(day).text)) != day || day == 0)
            ck_abort_msg("wrong at %s", date_text(day).text);
    }
    ck_assert_uint_eq(date_before(21000301), 21000228);
}

static const struct {
    const char *name;
    Daily daily;
} NAMES[] = {
    {"puzzle-2026-01-31", {DAILY_PUZZLE, 20260131}},
    {"descent-2024-02-29.20240229-101010.replay", {DAILY_DESCENT, 20240229}},
    {"descent-2026-02-29", {DAILY_DESCENT, 0}},
    {"descent.20260131-101010.replay", {DAILY_DESCENT, 0}},
    {"puzzle-d3-20260131", {DAILY_PUZZLE, 0}},
    {"pond-2026-01-31", {DAILY_PUZZLE, 0}},
};

TEST_EACH(only_a_days_game_has_a_day_in_its_name, NAMES) {
    const Daily daily = daily_of_name(row.name);
    ck_assert_uint_eq(daily.day, row.daily.day);
    ck_assert_int_eq(daily.kind, row.daily.kind);
}

TEST(a_date_has_its_dashes_in_the_usual_places) {
    ck_assert_uint_eq(date_read(span_of("2026-01-03")), 20260103);
    ck_assert_uint_eq(date_read(span_of("2026-1-031")), 0);
    ck_assert_uint_eq(date_read(span_of("026-001-31")), 0);
}
