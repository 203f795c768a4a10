/* Reads the values and ranges of --walls. */
#include "load/cut/ranges.h"

#include "load/text/scan.h"

static bool scan_value(Place *at, int64_t *value, Report *report) {
    const bool negative = scan_sign(at, "-");
    uint64_t size;
    if (!scan_whole(at, 0, UINT32_MAX, &size, report))
        return report_fix(report, "list values and ranges, as in --walls 3,7,10-20");
    *value = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

bool ranges_parse(const char *text, Ranges *ranges, Report *report) {
    Place at = place_of_option("--walls", text);
    do {
        const Place start = at;
        Range range = {0};
        if (!scan_value(&at, &range.least, report))
            return false;
        range.most = range.least;
        if (scan_sign(&at, "-") && !scan_value(&at, &range.most, report))
            return false;
        if (range.most < range.least)
            return report_error(report, start, "this range runs backwards");
        if (ranges->count == MOST_RANGES)
            return report_error(report, start, "the limit is %d values and ranges", MOST_RANGES);
        ranges->items[ranges->count++] = range;
    } while (scan_sign(&at, ",") || scan_peek(&at));
    return scan_rest(&at).length == 0 || report_error(report, at, "expected ',', not ';'");
}

bool ranges_contain(const Ranges *ranges, int64_t value) {
    for (size_t i = 0; i < ranges->count; i++)
        if (value >= ranges->items[i].least && value <= ranges->items[i].most)
            return true;
    return false;
}
