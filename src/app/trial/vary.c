/* Reads the values of --vary: lists, ranges and rule files. */
#include "app/trial/vary.h"

#include "base/array.h"
#include "base/buffer.h"
#include "load/format/setting.h"
#include "load/load.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* `survive 10..50:10` has a prefix, and `10%..50%` or `1/6..5/6` a unit. */
typedef struct {
    Span prefix, unit;
    int64_t from, to, step;
} Range;

typedef struct {
    Axis *axis;
    const char *text;
    Report *report;
} Reader;

static Place place_at(const Reader *reader, Span part) {
    Place place = place_of_option("--vary", reader->text);
    place.offset = (size_t)(part.start - reader->text);
    return place;
}

static Span trimmed(Span span) {
    while (span_starts_with(span, " "))
        span = span_skip(span, 1);
    while (span.length > 0 && span.start[span.length - 1] == ' ')
        span.length--;
    return span;
}

/* Removes and returns the leading digits, or else all that comes before a digit. */
static Span take_run(Span *rest, bool digits) {
    Span run = {rest->start, 0};
    while (run.length < rest->length &&
           text_is_digit((unsigned char)run.start[run.length]) == digits)
        run.length++;
    *rest = span_skip(*rest, run.length);
    return run;
}

/* Adds the value that is `before`, `digits` and `after` joined. Errors point at `item`, the text
 * that it came from. */
static bool add_value(Reader *reader, Span item, Span before, const char *digits, Span after) {
    Axis *axis = reader->axis;
    if (axis->count == MOST_VARIANTS)
        return report_error(reader->report, place_at(reader, item),
                            "too many values; a trial has at most %d variants", MOST_VARIANTS);
    char **settings =
        array_reserve(axis->settings, &axis->capacity, axis->count + 1, sizeof(char *));
    if (!settings)
        return report_no_memory(reader->report);
    axis->settings = settings;
    Buffer setting = {0};
    buffer_printf(&setting, "%s=%.*s%s%.*s", axis->key, (int)before.length, before.start, digits,
                  (int)after.length, after.start);
    settings[axis->count++] = setting.bytes;
    return !setting.failed || report_no_memory(reader->report);
}

/* Reads a number, and gives what follows it. */
static bool read_number(Reader *reader, Span text, int64_t *number, Span *unit) {
    const bool is_negative = span_starts_with(text, "-");
    uint64_t size;
    *unit = span_skip(text, is_negative);
    if (span_to_number(take_run(unit, true), NUMBER_MAX, &size)) {
        *number = is_negative ? -(int64_t)size : (int64_t)size;
        return true;
    }
    report_error(reader->report, place_at(reader, text), "expected a whole number from 0 to %d",
                 NUMBER_MAX);
    return report_fix(reader->report, "a range is FROM..TO or FROM..TO:STEP, as in 100..400:50");
}

static bool read_range(Reader *reader, Span item, const char *dots, Range *range) {
    Span from = span_between(item.start, dots);
    Span step = span_between(dots + 2, span_end(item));
    const bool has_step = span_contains(step, ':');
    const Span to = trimmed(span_cut(&step, ':'));
    *range = (Range){.prefix = take_run(&from, false), .step = 1};
    if (span_equals(range->prefix, "-")) {
        from = span_between(item.start, dots);
        range->prefix.length = 0;
    }
    Span unit;
    if (!read_number(reader, trimmed(from), &range->from, &range->unit) ||
        !read_number(reader, to, &range->to, &unit))
        return false;
    if (!span_same(unit, range->unit)) {
        report_error(reader->report, place_at(reader, to),
                     span_starts_with(unit, ".") ? "a range cannot be of decimals"
                                                 : "the two ends of a range must be alike");
        return report_fix(reader->report, "write 10..50, 10%%..50%% or 1/6..5/6");
    }
    if (has_step && !read_number(reader, trimmed(step), &range->step, &unit))
        return false;
    if (range->step <= 0 || (unit.length > 0 && !span_same(unit, range->unit)))
        return report_error(reader->report, place_at(reader, step),
                            "the step must be a whole number, and at least 1");
    return true;
}

static bool add_range(Reader *reader, Span item, const char *dots) {
    Range range;
    if (!read_range(reader, item, dots, &range))
        return false;
    const bool rising = range.to >= range.from;
    const int64_t length = rising ? range.to - range.from : range.from - range.to;
    for (int64_t gone = 0; gone <= length; gone += range.step) {
        char digits[WORD_SIZE];
        text_format(digits, sizeof digits, "%" PRId64,
                    rising ? range.from + gone : range.from - gone);
        if (!add_value(reader, item, range.prefix, digits, range.unit))
            return false;
    }
    return true;
}

static bool add_item(Reader *reader, Span item, bool is_text) {
    if (item.length == 0)
        return report_error(reader->report, place_at(reader, item), "expected a value");
    const char *dots = strstr(item.start, "..");
    if (!is_text && dots && dots < span_end(item))
        return add_range(reader, item, dots);
    return add_value(reader, item, item, "", span_of(""));
}

/* The first item of a list. A comma in brackets, as in the point (1, 0), does not end it. */
static Span first_item(Span list, bool is_text) {
    size_t length = 0;
    for (int depth = 0; length < list.length && (list.start[length] != ',' || depth > 0); length++)
        depth += is_text ? 0 : (list.start[length] == '(') - (list.start[length] == ')');
    return (Span){list.start, length};
}

bool axis_read(Axis *axis, const char *text, Report *report) {
    Reader reader = {axis, text, report};
    Span rest = span_of(text);
    const Span key = trimmed(span_cut(&rest, '='));
    *axis = (Axis){.key = strndup(key.start, key.length), .is_rules = span_equals(key, VARY_RULES)};
    if (!axis->key)
        return report_no_memory(report);
    if (span_equals(key, "seed")) {
        report_error(report, place_at(&reader, key), "every variant plays the same seeds");
        return report_fix(report, "choose them with --seed and --runs");
    }
    const char *dot = strrchr(axis->key, '.');
    const Setting *setting = setting_find(dot ? dot + 1 : axis->key);
    const bool is_text = axis->is_rules || (setting && setting->type == VALUE_TEXT);
    for (bool more = true; more;) {
        const Span item = first_item(rest, is_text);
        more = item.length < rest.length;
        rest = span_skip(rest, item.length + more);
        if (!add_item(&reader, trimmed(item), is_text))
            return false;
    }
    return true;
}

void axis_free(Axis *axis) {
    for (size_t i = 0; i < axis->count; i++)
        free(axis->settings[i]);
    free(axis->settings);
    free(axis->key);
}

const char *axis_value(const Axis *axis, size_t index) {
    return axis->settings[index] + strlen(axis->key) + 1;
}
