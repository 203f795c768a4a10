/* A hill's results in words. Only hill_add_failure can give anything of an answer away. */
#ifndef OWLBEAST_APP_HILL_HILL_TABLE_H
#define OWLBEAST_APP_HILL_HILL_TABLE_H

#include "app/hill/hill.h"
#include "contest/mark.h"

typedef struct {
    const HillEntry *entry;
    Standing standing;
    uint64_t score; /* in points with one seat, and in half points with two */
    size_t rank;    /* from 1, and shared by equal scores; 0 for an entry that has no result */
} HillRow;

/* A row for each entry, best first. Free it. NULL when memory runs out. */
HillRow *hill_rank(const Hill *hill);
/* Each of these adds one line, which starts with a space. */
void hill_add_columns(const Hill *hill, Buffer *out);
void hill_add_row(const Hill *hill, const HillRow *row, PlayerId viewer, Buffer *out);
/* Adds a line for each thing that the table alone would not tell, such as games still to play. */
void hill_add_notes(const Hill *hill, Buffer *out);
/* Adds all of those, under the map's title. */
void hill_add_table(const Hill *hill, PlayerId viewer, Buffer *out);
void hill_add_csv(const Hill *hill, Buffer *out);

/* Adds a line that says who can read an answer to this hill. */
void hill_add_privacy(const Hill *hill, Buffer *out);
/* Adds a section's name, or else its number. */
void hill_add_section_name(const Marks *marks, size_t index, Buffer *out);
/* Adds two lines on a claim that failed, each after `margin`. They may name the answer's modes. */
void hill_add_failure(const ClaimMark *claim, const char *margin, Buffer *out);

#endif
