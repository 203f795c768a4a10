/* The states that one search has met: a hash table of whole keys, and a heap. */
#include "analysis/solve/solve_frontier.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

void frontier_free(Frontier *frontier) {
    free(frontier->visits);
    free(frontier->keys);
    free(frontier->heap);
    free(frontier->slots);
    *frontier = (Frontier){0};
}

size_t frontier_bytes(const Frontier *frontier) {
    return frontier->visit_capacity * sizeof(Visit) + frontier->key_capacity +
           frontier->heap_capacity * sizeof(QueuedVisit) + frontier->slot_count * sizeof(uint32_t);
}

Span frontier_key(const Frontier *frontier, uint32_t visit) {
    const Visit *found = &frontier->visits[visit];
    return (Span){frontier->keys + found->key_start, found->key_length};
}

static uint64_t hash_key(Span key) {
    uint64_t hash = 0;
    for (size_t at = 0; at < key.length; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, key.start + at,
               key.length - at < sizeof word ? key.length - at : sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash;
}

/* The key's own slot, or the empty one where it belongs. */
static uint32_t *find_slot(const Frontier *frontier, Span key) {
    for (uint64_t at = hash_key(key);; at++) {
        uint32_t *slot = &frontier->slots[at & (frontier->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const Span held = frontier_key(frontier, *slot - 1);
        if (held.length == key.length && memcmp(held.start, key.start, key.length) == 0)
            return slot;
    }
}

static bool beats(const Frontier *frontier, const Visit *a, const Visit *b) {
    return a->hp >= b->hp && (!frontier->is_exact || a->turns <= b->turns);
}

bool frontier_wants(const Frontier *frontier, Span key, const Visit *visit) {
    uint32_t same_key = frontier->slots ? *find_slot(frontier, key) - 1 : NO_VISIT;
    while (same_key != NO_VISIT && !beats(frontier, &frontier->visits[same_key], visit))
        same_key = frontier->visits[same_key].same_key;
    return same_key == NO_VISIT;
}

/* Like array_reserve, but in small steps, so that little of a budget goes unused. */
static void *grow(void *items, size_t *capacity, size_t needed, size_t size, size_t *spare) {
    if (needed <= *capacity)
        return items;
    const size_t larger = needed + needed / 4 + FIRST_CAPACITY;
    void *moved = larger - *capacity <= *spare / size ? realloc(items, larger * size) : NULL;
    if (moved) {
        *spare -= (larger - *capacity) * size;
        *capacity = larger;
    }
    return moved;
}

static bool grow_slots(Frontier *frontier, size_t spare) {
    if (frontier->visit_count < frontier->slot_count / 2)
        return true;
    const size_t count = frontier->slot_count ? 2 * frontier->slot_count : FIRST_CAPACITY;
    uint32_t *slots = count <= spare / sizeof *slots ? calloc(count, sizeof *slots) : NULL;
    if (!slots)
        return false;
    free(frontier->slots);
    frontier->slots = slots;
    frontier->slot_count = count;
    for (uint32_t visit = 0; visit < frontier->visit_count; visit++)
        *find_slot(frontier, frontier_key(frontier, visit)) = visit + 1;
    return true;
}

static bool make_room(Frontier *frontier, size_t key_length, size_t spare) {
    Visit *visits = grow(frontier->visits, &frontier->visit_capacity, frontier->visit_count + 1,
                         sizeof *visits, &spare);
    frontier->visits = visits ? visits : frontier->visits;
    char *keys =
        grow(frontier->keys, &frontier->key_capacity, frontier->key_bytes + key_length, 1, &spare);
    frontier->keys = keys ? keys : frontier->keys;
    QueuedVisit *heap = grow(frontier->heap, &frontier->heap_capacity, frontier->heap_count + 1,
                             sizeof *heap, &spare);
    frontier->heap = heap ? heap : frontier->heap;
    return visits && keys && heap && frontier->visit_count < NO_VISIT - 1 &&
           grow_slots(frontier, spare);
}

static bool is_before(QueuedVisit a, QueuedVisit b) {
    return a.rank != b.rank ? a.rank < b.rank : a.visit < b.visit;
}

bool frontier_add(Frontier *frontier, Span key, Visit visit, uint64_t rank, size_t spare) {
    if (!make_room(frontier, key.length, spare))
        return false;
    uint32_t *slot = find_slot(frontier, key);
    visit.is_dominated = false;
    visit.same_key = *slot - 1;
    visit.key_length = (uint32_t)key.length;
    visit.key_start = *slot ? frontier->visits[visit.same_key].key_start : frontier->key_bytes;
    if (*slot == 0) {
        memcpy(frontier->keys + frontier->key_bytes, key.start, key.length);
        frontier->key_bytes += key.length;
    }
    /* Unlink the visits that this one dominates, to keep the list for its key short. */
    for (uint32_t *link = &visit.same_key; *link != NO_VISIT;) {
        Visit *same_key = &frontier->visits[*link];
        same_key->is_dominated = beats(frontier, &visit, same_key);
        if (same_key->is_dominated)
            *link = same_key->same_key;
        else
            link = &same_key->same_key;
    }
    const QueuedVisit waiting = {rank, (uint32_t)frontier->visit_count++};
    frontier->visits[waiting.visit] = visit;
    *slot = waiting.visit + 1;
    size_t at = frontier->heap_count++;
    for (; at > 0 && is_before(waiting, frontier->heap[(at - 1) / 2]); at = (at - 1) / 2)
        frontier->heap[at] = frontier->heap[(at - 1) / 2];
    frontier->heap[at] = waiting;
    return true;
}

static QueuedVisit pop(Frontier *frontier) {
    QueuedVisit *heap = frontier->heap;
    const QueuedVisit first = heap[0];
    const QueuedVisit last = heap[--frontier->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < frontier->heap_count; child = 2 * at + 1) {
        child += child + 1 < frontier->heap_count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], last))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return first;
}

bool frontier_take(Frontier *frontier, QueuedVisit *next) {
    while (frontier->heap_count > 0) {
        *next = pop(frontier);
        if (!frontier->visits[next->visit].is_dominated)
            return true;
    }
    return false;
}
