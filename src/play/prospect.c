/* Decides a monster's next move in advance, to say what it is about to do. */
#include "play/prospect.h"

#include "turn/decide.h"

/* One that keeps its distance holds its ground only if it takes no step. */
static const char *words_for_keeping(const Decision *decision) {
    const Moves moves = decision->rules->moves;
    const Pos from = decision->self.pos;
    const int32_t before = moves_distance(moves, from, decision->target.pos);
    const int32_t after =
        moves_distance(moves, pos_step(from, decision->chosen), decision->target.pos);
    if (decision->chosen == DIR_STAY)
        return ACTIVITY_NAMES[ACTIVITY_HOLDING];
    return after < before ? "closing in" : after > before ? "backing off" : "sidestepping";
}

static const char *words_for(const Decision *decision, Activity activity) {
    if (activity == ACTIVITY_SLOW)
        return "skips this turn";
    return activity == ACTIVITY_HOLDING ? words_for_keeping(decision) : ACTIVITY_NAMES[activity];
}

Prospect prospect_of(const Play *play, ActorId id) {
    Decision decision;
    decide(play_world(play), play->timeline->fields, id, COMMAND_WAIT, &decision);
    const Activity activity = decision_activity(&decision);
    return (Prospect){activity, words_for(&decision, activity), false};
}
