/* Reads a map that is not in our format, in three steps: find the grid, cut it into cells, and give
 * each cell a meaning. choose.h decides the dialect to read it in. */
#ifndef OWLBEAST_LOAD_IMPORT_IMPORT_H
#define OWLBEAST_LOAD_IMPORT_IMPORT_H

#include "load/import/import_file.h"

/* What an import makes. Starts as {0}; the caller frees `glyphs` and both buffers, whatever the
 * result. */
typedef struct {
    GlyphGrid glyphs; /* in our glyphs, with one '@' at most */
    Buffer settings;  /* lines in our format, such as "moves = 4" */
    Buffer summary;   /* one line that says what was taken for what */
    Legend legend;
    uint32_t level_count;
    char title[MESSAGE_SIZE];
} Imported;

/* `is_named` is whether the user chose the dialect, and so need not hear of other readings. */
bool import_read(ImportFile *file, const Dialect *dialect, bool is_named, Imported *out,
                 Report *report);

#endif
