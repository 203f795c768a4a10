/* A queue breadth-first search and a binary-heap Dijkstra. */
#include "measure/textbook.h"

#include "measure/measure.h"

#include <stdlib.h>
#include <string.h>

enum { STRAIGHT_WAYS = 4, ALL_WAYS = 8, CELL_BITS = 32 };

static const Pos WAYS[ALL_WAYS] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                   {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

Textbook textbook_new(const Grid *grid) {
    const size_t size = grid_size(grid);
    return (Textbook){grid, allocate(size, sizeof(uint32_t)), allocate(size, sizeof(uint32_t)),
                      allocate(2 * size, sizeof(uint64_t))};
}

void textbook_free(Textbook *book) {
    free(book->costs);
    free(book->queue);
    free(book->heap);
}

__attribute__((always_inline)) static inline size_t flood(Textbook *book, int ways, bool cuts,
                                                          Pos target) {
    const uint8_t *cells = book->grid->cells;
    const int32_t stride = (int32_t)grid_stride(book->grid);
    uint32_t *costs = memset(book->costs, 0xFF, grid_size(book->grid) * sizeof *costs);
    uint32_t *queue = book->queue;
    size_t count = 1;
    queue[0] = (uint32_t)grid_index(book->grid, target);
    costs[queue[0]] = 0;
    for (size_t head = 0; head < count; head++) {
        const int32_t cell = (int32_t)queue[head];
        const uint32_t onward = costs[cell] + 1;
        for (int way = 0; way < ways; way++) {
            const int32_t next = cell + WAYS[way].y * stride + WAYS[way].x;
            if (costs[next] != TEXTBOOK_NONE || !cells[next] ||
                (way >= STRAIGHT_WAYS && !cuts &&
                 !(cells[cell + WAYS[way].x] && cells[next - WAYS[way].x])))
                continue;
            costs[next] = onward;
            queue[count++] = (uint32_t)next;
        }
    }
    return count;
}

size_t textbook_field(Textbook *book, Moves moves, Pos target) {
    if (moves.four_way)
        return flood(book, STRAIGHT_WAYS, false, target);
    return moves.cut_corners ? flood(book, ALL_WAYS, true, target)
                             : flood(book, ALL_WAYS, false, target);
}

static void push(uint64_t *heap, size_t *count, uint32_t cost, size_t cell) {
    const uint64_t added = (uint64_t)cost << CELL_BITS | cell;
    size_t at = (*count)++;
    for (; at > 0 && added < heap[(at - 1) / 2]; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static uint64_t pop(uint64_t *heap, size_t *count) {
    const uint64_t cheapest = heap[0];
    const uint64_t last = heap[--*count];
    size_t at = 0;
    for (size_t child = 1; child < *count; at = child, child = 2 * at + 1) {
        child += child + 1 < *count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return cheapest;
}

void textbook_relax(Textbook *book, const Haven *starts, size_t count, uint32_t step) {
    const int32_t stride = (int32_t)grid_stride(book->grid);
    uint32_t *costs = book->costs;
    size_t waiting = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t cell = grid_index(book->grid, starts[i].cell);
        costs[cell] = starts[i].cost;
        push(book->heap, &waiting, starts[i].cost, cell);
    }
    while (waiting > 0) {
        const uint64_t cheapest = pop(book->heap, &waiting);
        const int32_t cell = (int32_t)(uint32_t)cheapest;
        if (cheapest >> CELL_BITS != costs[cell])
            continue;
        const uint32_t onward = costs[cell] + step;
        for (int way = 0; way < ALL_WAYS; way++) {
            const int32_t next = cell + WAYS[way].y * stride + WAYS[way].x;
            if (onward < costs[next]) {
                costs[next] = onward;
                push(book->heap, &waiting, onward, (size_t)next);
            }
        }
    }
}
