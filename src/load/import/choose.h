/* Decides which dialect a file is in. Each function returns NULL for our own format. */
#ifndef OWLBEAST_LOAD_IMPORT_CHOOSE_H
#define OWLBEAST_LOAD_IMPORT_CHOOSE_H

#include "load/import/import_file.h"

/* Of the variants that share a name given by --from, the one that suits the file best. */
const Dialect *choose_variant(ImportFile *file, const Dialect *first);
/* The dialect of the file's extension, unless the content is plainly in another. */
const Dialect *choose_by_extension(ImportFile *file);
/* For a file that has errors in our format. A map of ours with a mistake in it is left to us. */
const Dialect *choose_by_content(ImportFile *file);
/* For a file that is valid in our format, but may plainly mean something else, such as walls of
 * `W`. If it is ours but could be read another way, this adds a warning. */
const Dialect *choose_despite_validity(ImportFile *file, Report *report);
/* Reports an error and returns true if this is a map that Tiled saved in its own formats. */
bool choose_refuses_tiled_map(const Source *source, Report *report);

#endif
