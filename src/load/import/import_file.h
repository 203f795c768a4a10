/* A file that is being imported, and as much of its grid as has been found and cut so far. Choosing
 * a dialect and reading in it share this, so that a large grid is cut only once. */
#ifndef OWLBEAST_LOAD_IMPORT_IMPORT_FILE_H
#define OWLBEAST_LOAD_IMPORT_IMPORT_FILE_H

#include "load/cut/cell_layout.h"
#include "load/cut/matrix.h"
#include "load/import/dialect.h"
#include "load/import/import_options.h"

typedef struct {
    Source source; /* decoded */
    ImportOptions options;
    Ranges walls;
    Legend given; /* by --legend */

    bool is_cut;
    Reader reader; /* the one that made `cut` */
    CutGrid cut;
    GridLines lines; /* these two are set when it was cut as a picture */
    CellLayout layout;
} ImportFile;

/* Returns NULL after an error. It borrows the text of the source. */
ImportFile *import_file_new(const Source *source, ImportOptions options, Report *report);
void import_file_free(ImportFile *file);
/* Finds the grid and cuts it into cells, unless this reader has done so already. */
bool import_file_cut(ImportFile *file, Reader reader, Report *report);

#endif
