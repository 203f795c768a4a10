/* Spots a monster that is trying to move but gets nowhere. */
#include "analysis/stuck.h"

#include "base/array.h"
#include "turn/decide.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void stuck_free(Stuck *stuck) {
    free(stuck->tracks);
    *stuck = (Stuck){0};
}

void stuck_forget(Stuck *stuck) {
    stuck->count = 0;
}

/* A hunter with no route counts: it would move if it could. */
static bool is_trying(const Decision *decision) {
    const bool trying =
        decision->action->unit != COSTS_NOTHING || (!decision->rule && decision->found_no_path);
    return trying && !decision->commanded && !(decision->rule && decision->content);
}

static uint8_t find_cycle(const Track *track) {
    for (size_t cycle = 1; track->tries == STUCK_TRIES && cycle <= STUCK_LONGEST_CYCLE; cycle++)
        if (!memcmp(track->cells, track->cells + cycle, (STUCK_TRIES - cycle) * sizeof(uint32_t)))
            return (uint8_t)cycle;
    return 0;
}

bool stuck_see(Stuck *stuck, const Decision *decision) {
    const size_t needed = (size_t)decision->self.id + 1;
    if (needed > stuck->count) {
        Track *tracks =
            array_extend(stuck->tracks, &stuck->count, &stuck->capacity, needed, sizeof *tracks);
        if (!tracks)
            return false;
        stuck->tracks = tracks;
    }
    Track *track = &stuck->tracks[decision->self.id];
    const bool trying = is_trying(decision);
    const bool gave_up = !trying && decision->turn - track->last_turn >= STUCK_PATIENCE;
    /* A cycle with even one step that the dice chose is only luck, and a patrol's is its job. */
    const bool on_its_round = decision->action->repeats && decision->chosen != DIR_STAY;
    if (gave_up || on_its_round || decision->tie_break == TIE_DICE || decision_victim(decision) ||
        decision_activity(decision) == ACTIVITY_FROZEN) {
        *track = (Track){0};
    } else if (trying) {
        memmove(track->cells + 1, track->cells, (STUCK_TRIES - 1) * sizeof(uint32_t));
        track->cells[0] = pos_pack(pos_step(decision->self.pos, decision->chosen));
        track->last_turn = decision->turn;
        if (track->tries < STUCK_TRIES)
            track->tries++;
        track->cycle = find_cycle(track);
    }
    return true;
}

uint32_t stuck_cycle(const Stuck *stuck, ActorId id) {
    return id < stuck->count ? stuck->tracks[id].cycle : 0;
}

void stuck_describe(uint32_t cycle, Buffer *out) {
    if (cycle == 1)
        buffer_add(out, "standing still");
    else
        buffer_printf(out, "circling every %" PRIu32 " moves", cycle);
}
