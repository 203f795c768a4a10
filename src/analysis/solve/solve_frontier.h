/* The states that one search has met: which are new, how each was reached, and which is next. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_SOLVE_FRONTIER_H
#define OWLBEAST_ANALYSIS_SOLVE_SOLVE_FRONTIER_H

#include "base/text.h"

#define NO_VISIT UINT32_MAX

/* One way of reaching a state. A state's key is its packed form, from solve_state.h. */
typedef struct {
    uint32_t parent; /* NO_VISIT for the first */
    uint32_t turns;
    int32_t hp;
    uint8_t command;
    /* The frontier sets the fields below. */
    bool is_dominated; /* a later visit to the same key is at least as good */
    uint32_t same_key; /* an earlier visit to the same key */
    uint32_t key_length;
    size_t key_start;
} Visit;

typedef struct {
    uint64_t rank;
    uint32_t visit;
} QueuedVisit;

/* Set `is_exact`, and leave the rest 0. */
typedef struct {
    bool is_exact; /* keep a visit that takes fewer turns, as well as one with more HP */
    Visit *visits;
    char *keys;
    QueuedVisit *heap;
    uint32_t *slots; /* a hash table: the latest visit to each key, plus 1 */
    size_t visit_count, key_bytes, heap_count;
    size_t visit_capacity, key_capacity, heap_capacity, slot_count;
} Frontier;

void frontier_free(Frontier *frontier);
size_t frontier_bytes(const Frontier *frontier);
/* False if some earlier visit to the key was at least as good. */
bool frontier_wants(const Frontier *frontier, Span key, const Visit *visit);
/* Adds a visit that frontier_wants. False if that would take more than `spare` further bytes, or
 * memory runs out. */
bool frontier_add(Frontier *frontier, Span key, Visit visit, uint64_t rank, size_t spare);
/* Takes the waiting visit of lowest rank, the earliest on a tie. False if there is none. */
bool frontier_take(Frontier *frontier, QueuedVisit *next);
/* The result is valid until the next frontier_add. */
Span frontier_key(const Frontier *frontier, uint32_t visit);

#endif
