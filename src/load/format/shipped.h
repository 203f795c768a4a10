/* The files compiled into the program. The build generates the arrays. */
#ifndef OWLBEAST_LOAD_FORMAT_SHIPPED_H
#define OWLBEAST_LOAD_FORMAT_SHIPPED_H

#include "load/format/source.h"

/* What is in maps/, maps/campaign/ and maps/lessons/, named as "classic.map", in order of name.
 * Each ends with a NULL name. */
extern const Source SHIPPED_MAPS[], SHIPPED_CAMPAIGN[], SHIPPED_LESSONS[];
/* Those three, and NULL. */
extern const Source *const SHIPPED_SHELVES[];
/* One file each, from this folder: monsters.rules and descent.rules. */
extern const Source SHIPPED_MONSTERS[], SHIPPED_DESCENT[];

size_t shipped_count(const Source *map_list);
/* "classic", for "classic.map". */
Span shipped_stem(const Source *map);
/* A map answers to "classic" and "classic.map". NULL if there is none. */
const Source *shipped_find_on(const Source *map_list, const char *name);
const Source *shipped_find(const char *name);

#endif
