/* Spots a monster that is trying to move but gets nowhere. */
#include "analysis/stuck.h"

#include "base/array.h"
#include "rules/condition.h"
#include "rules/function.h"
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
    const bool means_to_stay =
        decision->rule &&
        (decision->content || (decision->rule->may_stay && decision->chosen == DIR_STAY));
    return trying && !decision->commanded && !means_to_stay;
}

static bool rolls_dice(const Kind *kind, int32_t index) {
    if (index == NO_INDEX)
        return false;
    const Node *node = &kind->nodes[index];
    if ((node->function && (node->function->reads & READS_DICE)) ||
        (node->condition && node->condition->form == FORM_ODDS))
        return true;
    for (size_t i = 0; i < NODE_MAX_PARTS; i++)
        if (rolls_dice(kind, node->parts[i]))
            return true;
    return node->type == NODE_LET && rolls_dice(kind, kind->lets[node->index].node);
}

/* A cycle with even one step that the dice chose is only luck, and a patrol's is its job. */
static bool starts_count_again(const Decision *decision) {
    const Kind *kind = decision->self.kind;
    const bool is_scripted_step = decision->rule && decision->action->unit != COSTS_NOTHING;
    return (decision->action->repeats && decision->chosen != DIR_STAY) ||
           decision->tie_break == TIE_DICE || decision_victim(decision) || decision->used_ability ||
           (decision->trace.found_hp_low && decision_activity(decision) == ACTIVITY_FROZEN) ||
           (is_scripted_step && (kind->traits.reads & READS_DICE) &&
            rolls_dice(kind, decision->rule->arguments[0]));
}

static uint8_t find_cycle(const Track *track) {
    for (size_t cycle = 1; track->tries == STUCK_TRIES && cycle <= STUCK_LONGEST_CYCLE; cycle++)
        if (track->cells[0] == track->cells[cycle] &&
            !memcmp(track->cells, track->cells + cycle, (STUCK_TRIES - cycle) * sizeof(uint32_t)))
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
    const Intent *step = decision_intent(decision, INTENT_STEP);
    const uint32_t end = pos_pack(step ? step->point : decision->self.pos);
    /* It has jumped, or has been pushed, swapped or morphed, since its last move. */
    if (track->cell != pos_pack(decision->self.pos) || track->glyph != decision->self.kind->glyph)
        *track = (Track){.glyph = decision->self.kind->glyph};
    track->cell = end;
    if (gave_up || starts_count_again(decision)) {
        *track = (Track){0};
    } else if (trying) {
        uint32_t kept[STUCK_TRIES - 1]; /* two copies are inlined, where memmove would be called */
        memcpy(kept, track->cells, sizeof kept);
        memcpy(track->cells + 1, kept, sizeof kept);
        track->cells[0] = end;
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
