/* The errors that every reader of a grid may report, so that each is worded once. They all return
 * false. */
#ifndef OWLBEAST_LOAD_FORMAT_GRID_ERRORS_H
#define OWLBEAST_LOAD_FORMAT_GRID_ERRORS_H

#include "base/report.h"

/* `excess` is "tall" or "wide", and `noun` is "grid" or "matrix". */
bool grid_error_too_large(const char *noun, const char *excess, Place place, Report *report);
/* A row at `place` is separated from the rows above it. The gap starts on `gap_line`. */
bool grid_error_gap(const char *noun, uint32_t gap_line, Place place, Report *report);
/* `noun` is "player" or "start". */
bool grid_error_second(const char *noun, uint32_t first_line, Place place, Report *report);
bool grid_error_tab(Place place, Report *report);
bool grid_error_control(uint32_t code, Place place, Report *report);
/* --walls was given for a map with no numbers in it. */
bool grid_error_walls_option(const char *format, Place file, Report *report);
bool grid_error_too_many_actors(Place place, Report *report);

#endif
