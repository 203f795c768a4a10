/* Reads the rows of a map file into the builder's GlyphGrid. */
#ifndef OWLBEAST_LOAD_FORMAT_READ_GRID_H
#define OWLBEAST_LOAD_FORMAT_READ_GRID_H

#include "load/format/builder.h"

/* The lines that are neither settings nor comments, gathered as the file is read. Starts as {0}. */
typedef struct {
    Place *lines;
    size_t count, capacity;
    bool too_many;
    bool is_bare; /* there is no [map] line to say that they are rows */
} Rows;

void rows_add(Rows *rows, Place line, Report *report);
void rows_free(Rows *rows);
/* Reads the rows, less the indent that they share. Prose above or below them becomes the title. */
void read_grid(ScenarioBuilder *builder, Rows *rows, const char *file);

#endif
