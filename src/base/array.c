/* Growing arrays. */
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / item_size)
        return NULL;
    size_t larger = *capacity + *capacity / 2 + FIRST_CAPACITY;
    if (larger < needed)
        larger = needed;
    void *moved = realloc(items, larger * item_size);
    if (moved)
        *capacity = larger;
    return moved;
}

void *array_extend(void *items, size_t *count, size_t *capacity, size_t needed, size_t item_size) {
    char *bytes = array_reserve(items, capacity, needed, item_size);
    if (bytes) {
        memset(bytes + *count * item_size, 0, (needed - *count) * item_size);
        *count = needed;
    }
    return bytes;
}
