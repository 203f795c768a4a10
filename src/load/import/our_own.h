/* Tells a map in our own format from a picture that happens to use some of the same characters. */
#ifndef OWLBEAST_LOAD_IMPORT_OUR_OWN_H
#define OWLBEAST_LOAD_IMPORT_OUR_OWN_H

#include "load/import/import_file.h"

/* Whether the text has a section heading or a setting, which no other format has. */
bool our_own_has_syntax(Source source);
/* Whether our own reader's errors are the better ones for a file in which no grid could be cut. */
bool our_own_if_unreadable(const ImportFile *file);

/* These two are for a file with none of our syntax, which has been cut as a picture. */

/* Whether a grid that has errors in our format is a map of ours all the same. */
bool our_own_with_a_mistake(const ImportFile *file);
/* Whether a grid that is valid in our format plainly means something else. It warns of a doubt. */
bool our_own_misreads(ImportFile *file, Report *report);

#endif
