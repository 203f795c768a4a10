/* The errors that every reader of a grid may report. */
#include "load/format/grid_errors.h"

#include "world/scenario.h"

#include <inttypes.h>

bool grid_error_too_large(const char *noun, const char *excess, Place place, Report *report) {
    return report_error(report, place, "the %s is too %s; the limit is %d cells a side", noun,
                        excess, GRID_MAX_SIDE);
}

bool grid_error_gap(const char *noun, uint32_t gap_line, Place place, Report *report) {
    return report_error(report, place, "the %s broke off at line %" PRIu32 " and goes on here",
                        noun, gap_line);
}

bool grid_error_second(const char *noun, uint32_t first_line, Place place, Report *report) {
    return report_error(report, place, "a second %s; the first is on line %" PRIu32, noun,
                        first_line);
}

bool grid_error_tab(Place place, Report *report) {
    return report_error(report, place, "a tab inside a row could stand for any number of cells");
}

bool grid_error_control(uint32_t code, Place place, Report *report) {
    return report_error(report, place, "a control character, U+%04" PRIX32 ", in the grid", code);
}

bool grid_error_walls_option(const char *format, Place file, Report *report) {
    report_error(report, file, "--walls is for matrices, and this was read in the %s format",
                 format);
    return report_fix(report, "name a character with --legend, as in --legend '*=wall'");
}

bool grid_error_too_many_actors(Place place, Report *report) {
    return report_error(report, place, "too many actors; the limit is %d", MAX_ACTORS);
}
