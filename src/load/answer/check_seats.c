/* Checks a map's seats. */
#include "load/answer/check_seats.h"

#include "load/format/shipped.h"
#include "rules/action.h"
#include "rules/cast.h"

#include <string.h>

void seats_check(const Scenario *scenario, Place entry, Report *report) {
    const Rulebook *rules = scenario->rules;
    const KindSet absent = rules->seats.count ? rulebook_seats(rules) & ~cast_of(scenario) : 0;
    const KindId *seats = rules->seats.kinds;
    if (absent) {
        report_error(report, entry, "there is no '%c' on this map to be a seat",
                     kind_glyph(kind_first(absent)));
    } else if (rules->seats.count == MOST_SEATS &&
               !(rules->enemies[seats[0]] & kind_bit(seats[1]))) {
        report_error(report, entry, "both seats are on the team '%s', so neither can win",
                     rules->kinds[seats[0]]->team);
        report_fix(report, "give one of them a line such as 'team = red'");
    }
}

static bool is_empty(const Scenario *scenario, const Kind *seat) {
    bool only_waits = true;
    for (int32_t i = 0; i < seat->rule_count; i++)
        only_waits &= seat->rules[i].action == &ACTION_WAIT;
    return seat->rule_count == 0 || strcmp(seat->rules_file, SHIPPED_MONSTERS[0].name) == 0 ||
           (only_waits && strcmp(seat->rules_file, scenario->origin.file) == 0);
}

bool seats_await_answer(const Scenario *scenario) {
    const Rulebook *rules = scenario->rules;
    for (size_t i = 0; i < rules->seats.count; i++)
        if (is_empty(scenario, rules->kinds[rules->seats.kinds[i]]))
            return true;
    return false;
}
