/* The states that one search has met: which are new, how each was reached, and which is next. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_SOLVE_FRONTIER_H
#define OWLBEAST_ANALYSIS_SOLVE_SOLVE_FRONTIER_H

#include "base/text.h"

#define NO_VISIT UINT32_MAX

/* One way of reaching a key. */
typedef struct {
    uint32_t parent; /* NO_VISIT for the first */
    uint32_t turns;
    int32_t hp;
    uint8_t command;
    /* The frontier's own. */
    bool is_beaten;
    uint32_t rival; /* an earlier visit to the same key */
    uint32_t key_length;
    size_t key_start;
} Visit;

typedef struct {
    uint64_t rank;
    uint32_t visit;
} Waiting;

/* Starts as {0}, but for `minds_turns`. */
typedef struct {
    bool minds_turns; /* a visit in fewer turns is worth keeping, and not only one with more HP */
    Visit *visits;
    char *keys;
    Waiting *heap;
    uint32_t *slots; /* the latest visit to each key, plus 1 */
    size_t visit_count, key_bytes, heap_count;
    size_t visit_capacity, key_capacity, heap_capacity, slot_count;
} Frontier;

void frontier_free(Frontier *frontier);
size_t frontier_bytes(const Frontier *frontier);
/* False if some earlier visit to the key was at least as good. */
bool frontier_wants(const Frontier *frontier, Span key, const Visit *visit);
/* Adds a visit that it wants. False if that would take more than `spare` further bytes, or memory
 * runs out. */
bool frontier_add(Frontier *frontier, Span key, Visit visit, uint64_t rank, size_t spare);
/* Takes the waiting visit of lowest rank, the earliest on a tie. False if there is none. */
bool frontier_take(Frontier *frontier, Waiting *next);
/* It lasts until the next frontier_add. */
Span frontier_key(const Frontier *frontier, uint32_t visit);

#endif
