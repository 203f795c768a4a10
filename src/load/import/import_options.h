/* What the user can say about how a map is to be read. */
#ifndef OWLBEAST_LOAD_IMPORT_IMPORT_OPTIONS_H
#define OWLBEAST_LOAD_IMPORT_IMPORT_OPTIONS_H

#include "load/format/legend.h"

#define OWN_FORMAT "owlbeast"

typedef struct {
    const char *const *items;
    size_t count;
} Strings;

typedef struct {
    uint32_t level;        /* from 1; 0 if none was asked for */
    const char *walls;     /* the text of --walls, or NULL */
    Strings legends;       /* the text of each --legend */
    const Legend *changes; /* applied after those; may be NULL */
    bool ignores_name;     /* the file has been renamed, so its extension says nothing */
} ImportOptions;

#endif
