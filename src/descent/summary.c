/* Puts a descent's tally into words. */
#include "descent/summary.h"

#include "base/date.h"
#include "descent/descent.h"
#include "descent/tally.h"
#include "descent/upgrade.h"
#include "timeline/pack.h"

#include <inttypes.h>

bool descent_is_over(const World *world) {
    return world->scenario->floor.depth > 0 && world->status != STATUS_RUNNING &&
           !descent_goes_on(world);
}

const char *summary_killer(const Timeline *timeline) {
    const World *world = timeline->world;
    const char *killer = NULL;
    if (world->status != STATUS_LOST || timeline->moment == 0)
        return NULL;
    Span rest = history_effects(timeline->history, timeline->moment - 1);
    for (Effect effect; unpack_effect(&rest, &effect);)
        if (effect_hp_target(&effect) == world_player(world) && effect.hp == 0)
            killer = effect.type == EFFECT_SPIKES ? "spikes"
                                                  : world->rules->kinds[effect.actor_kind]->name;
    return killer;
}

void summary_write_outcome(const Timeline *timeline, Buffer *out) {
    const World *world = timeline->world;
    const char *killer = summary_killer(timeline);
    if (world->status == STATUS_WON && descent_is_over(world)) {
        buffer_printf(out, "You won the descent, with %" PRId32 " HP left.",
                      world->actors[world_player(world)].hp);
        return;
    }
    if (killer)
        buffer_printf(out, "The %s killed you", killer);
    else
        buffer_add(out, descent_is_over(world) ? "You died" : "You are");
    buffer_printf(out, " on floor %" PRIu32 " of %d.", world->scenario->floor.depth,
                  DESCENT_FLOORS);
}

static void add_count(uint32_t count, const char *noun, const char *after, Buffer *out) {
    buffer_printf(out, "%" PRIu32 " %s%s%s", count, noun, text_plural(count), after);
}

void summary_write_counts(const Timeline *timeline, Buffer *out) {
    const World *world = timeline->world;
    const DescentRun run = descent_tally(timeline);
    add_count(world->scenario->floor.depth - (world->status != STATUS_WON), "floor", " cleared, ",
              out);
    add_count(run.kills, "kill", ", ", out);
    add_count(run.turns, "turn", ", ", out);
    add_count(run.gems, "gem", " left.", out);
}

void summary_write_upgrades(const DescentRun *run, Buffer *out) {
    for (uint32_t i = 0; i < run->upgrade_count; i++) {
        Upgrade upgrade;
        const bool is_known = upgrade_find(run->upgrades[i], &upgrade);
        buffer_printf(out, "%s%s", i ? ", " : "", is_known ? upgrade.name : run->upgrades[i]);
    }
    if (run->upgrade_count == 0)
        buffer_add(out, "none");
}

void summary_write(const Timeline *timeline, Buffer *out) {
    const Scenario *scenario = timeline->world->scenario;
    const DescentRun run = descent_tally(timeline);
    summary_write_outcome(timeline, out);
    buffer_printf(out, " Score: %" PRIu32 ". ", descent_score(timeline->world));
    if (descent_day(scenario))
        buffer_printf(out, "Day: %s.\n", date_text(descent_day(scenario)).text);
    else
        buffer_printf(out, "Seed: %" PRIu64 ".\n", scenario->seed);
    summary_write_counts(timeline, out);
    buffer_add(out, "\nUpgrades: ");
    summary_write_upgrades(&run, out);
    buffer_add(out, ".\nHP lost: ");
    for (uint32_t i = 0; i < run.loss_count; i++)
        buffer_printf(out, "%s%s %" PRIu32, i ? ", " : "", run.losses[i].cause, run.losses[i].hp);
    buffer_add(out, run.loss_count ? "." : "none.");
}
