/* Looks up the maps that are compiled into the program. */
#include "load/shipped.h"

#include <string.h>

const Source *const SHIPPED_SHELVES[] = {SHIPPED_MAPS, SHIPPED_CAMPAIGN, SHIPPED_LESSONS, NULL};

size_t shipped_count(const Source *shelf) {
    size_t count = 0;
    while (shelf[count].name)
        count++;
    return count;
}

Span shipped_stem(const Source *map) {
    return (Span){map->name, strcspn(map->name, ".")};
}

const Source *shipped_find_on(const Source *shelf, const char *name) {
    for (const Source *map = shelf; map->name; map++)
        if (strcmp(name, map->name) == 0 || span_equals(shipped_stem(map), name))
            return map;
    return NULL;
}

const Source *shipped_find(const char *name) {
    const Source *map = NULL;
    for (const Source *const *shelf = SHIPPED_SHELVES; !map && *shelf; shelf++)
        map = shipped_find_on(*shelf, name);
    return map;
}
