/* Looks up the maps that are compiled into the program. */
#include "load/format/shipped.h"

#include <string.h>

const Source *const SHIPPED_MAP_LISTS[] = {SHIPPED_MAPS, SHIPPED_CAMPAIGN, SHIPPED_LESSONS, NULL};

size_t shipped_count(const Source *map_list) {
    size_t count = 0;
    while (map_list[count].name)
        count++;
    return count;
}

Span shipped_stem(const Source *map) {
    return (Span){map->name, strcspn(map->name, ".")};
}

const Source *shipped_find_on(const Source *map_list, const char *name) {
    for (const Source *map = map_list; map->name; map++)
        if (strcmp(name, map->name) == 0 || span_equals(shipped_stem(map), name))
            return map;
    return NULL;
}

const Source *shipped_find(const char *name) {
    const Source *map = NULL;
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; !map && *map_list; map_list++)
        map = shipped_find_on(*map_list, name);
    return map;
}
