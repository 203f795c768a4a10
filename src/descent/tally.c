/* Adds up a run, from a floor's History. */
#include "descent/tally.h"

#include "descent/descent.h"
#include "timeline/pack.h"

#include <string.h>

/* Keeps the list in order. When it is full, a new cause goes uncounted. */
static void add_loss(DescentRun *run, const char *cause, uint32_t hp) {
    Loss loss = {.hp = hp};
    text_copy(loss.cause, sizeof loss.cause, span_of(cause));
    uint32_t at = 0;
    while (at < run->loss_count && strcmp(run->losses[at].cause, loss.cause) != 0)
        at++;
    if (at == RUN_MAX_LOSSES)
        return;
    if (at == run->loss_count)
        run->loss_count++;
    else
        loss.hp += run->losses[at].hp;
    for (; at > 0 && run->losses[at - 1].hp < loss.hp; at--)
        run->losses[at] = run->losses[at - 1];
    run->losses[at] = loss;
}

static void add_losses_of_turn(DescentRun *run, const Timeline *timeline, size_t index) {
    const Rulebook *rules = history_entry(timeline->history, index)->rules;
    Span rest = history_effects(timeline->history, index);
    for (Effect effect; unpack_effect(&rest, &effect);) {
        if (effect_hp_target(&effect) != world_player(timeline->world) ||
            effect.hp >= effect.hp_before)
            continue;
        const Kind *attacker = rules->kinds[effect.actor_kind];
        add_loss(run, effect.type == EFFECT_SPIKES ? "spikes" : attacker->name,
                 (uint32_t)(effect.hp_before - effect.hp));
    }
}

DescentRun descent_tally(const Timeline *timeline) {
    const World *world = timeline->world;
    DescentRun run = world->scenario->floor.run;
    run.began_in_release_1 = descent_began_in_release_1(world->scenario);
    run.gems = descent_gems(world);
    run.kills = descent_kills(world);
    run.turns += world->turn;
    for (size_t i = 0; i < timeline->moment; i++)
        if (history_entry(timeline->history, i)->type == ENTRY_TURN)
            add_losses_of_turn(&run, timeline, i);
    return run;
}
