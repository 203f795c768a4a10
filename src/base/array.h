/* Counting and growing arrays. */
#ifndef OWLBEAST_BASE_ARRAY_H
#define OWLBEAST_BASE_ARRAY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `items`, perhaps moved, with room for `needed`; or NULL, leaving `items` as it was. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
/* As array_reserve, and also appends zeroed items until `count` is `needed`, which is larger. */
void *array_extend(void *items, size_t *count, size_t *capacity, size_t needed, size_t item_size);

#endif
