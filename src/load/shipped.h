/* The files compiled into the program. The build generates their definitions. */
#ifndef OWLBEAST_LOAD_SHIPPED_H
#define OWLBEAST_LOAD_SHIPPED_H

#include "load/source.h"

/* Everything in maps/, named as "classic.map", in order of name. Ends with a NULL name. */
extern const Source SHIPPED_MAPS[];
/* One file: monsters.rules in this folder. */
extern const Source SHIPPED_MONSTERS[];

#endif
