/* The scent that actors have left. */
#include "world/scent.h"

#include "world/state.h"

#include <string.h>

void scent_leave(World *world, ActorId id) {
    const Actor *actor = &world->actors[id];
    const Mark mark = {pos_pack(actor->pos), world->turn, actor->kind};
    Mark *marks = world->marks;
    size_t old = 0;
    while (old < world->mark_count && marks[old].cell != mark.cell)
        old++;
    if (old == MAX_MARKS)
        old = 0;
    if (old < world->mark_count) {
        world->hash ^= state_hash_of_mark(marks[old]);
        memmove(marks + old, marks + old + 1, (--world->mark_count - old) * sizeof *marks);
    }
    marks[world->mark_count++] = mark;
    world->hash ^= state_hash_of_mark(mark);
}

uint64_t scent_at(const World *world, Pos cell, KindSet kinds) {
    for (size_t newer = 0; newer < world->mark_count; newer++) {
        const Mark *mark = &world->marks[world->mark_count - 1 - newer];
        const uint64_t age = (uint64_t)world->turn - mark->turn + 1;
        if (age > (uint64_t)world->rules->scent_turns)
            break;
        if (mark->cell == pos_pack(cell))
            return kinds & kind_bit(mark->kind) ? age << 32 | newer : SCENT_NONE;
    }
    return SCENT_NONE;
}
