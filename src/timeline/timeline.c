/* A History with a cursor in it, and the World at that cursor. */
#include "timeline/timeline.h"

#include "load/load.h"
#include "timeline/pack.h"
#include "turn/birth.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *const AID_NAMES[AID_COUNT] = {"rewind", "hint", "what-if"};

/* Takes ownership of the history, which may be NULL. */
static Timeline *start_on(History *history) {
    Timeline *timeline = history ? calloc(1, sizeof *timeline) : NULL;
    if (!timeline) {
        history_free(history);
        return NULL;
    }
    timeline->history = history;
    timeline->world = world_new(history_scenario(history));
    timeline->fields = fields_new(&history_scenario(history)->grid);
    if (timeline->world && timeline->fields && history_seek(history, 0, timeline->world))
        return timeline;
    timeline_free(timeline);
    return NULL;
}

Timeline *timeline_new(Scenario *scenario) {
    return timeline_new_with_work(scenario, NULL);
}

Timeline *timeline_new_with_work(Scenario *scenario, Work *work) {
    return start_on(history_new(scenario, work));
}

Timeline *timeline_branch(const Timeline *trunk) {
    return start_on(history_branch(trunk->world));
}

void timeline_free(Timeline *timeline) {
    if (!timeline)
        return;
    effects_free(&timeline->effects);
    fields_free(timeline->fields);
    world_free(timeline->world);
    history_free(timeline->history);
    free(timeline);
}

bool timeline_has_future(const Timeline *timeline) {
    return timeline->moment < history_length(timeline->history);
}

bool timeline_has_ended(const Timeline *timeline) {
    if (!timeline_has_future(timeline))
        return timeline->world->status != STATUS_RUNNING;
    const History *history = timeline->history;
    return history_entry(history, history_length(history) - 1)->status != STATUS_RUNNING;
}

bool timeline_seek(Timeline *timeline, size_t moment) {
    const size_t from = timeline->moment;
    timeline->moment = moment;
    if (moment == from + 1)
        return history_advance(timeline->history, from, timeline->world);
    return history_seek(timeline->history, moment, timeline->world);
}

/* Makes the scratch Effects, which the World has had already, the entry after moment `from`. On
 * failure the World goes back to the cursor. */
static bool record(Timeline *timeline, size_t from, Entry entry, bool applied) {
    const AidSet aids = (timeline_has_future(timeline) ? AID_BIT(AID_REWIND) : 0) |
                        (entry.type != ENTRY_TURN ? AID_BIT(AID_WHAT_IF) : 0);
    if (applied &&
        history_replace(timeline->history, from, entry, &timeline->effects, timeline->world)) {
        timeline->aids |= aids;
        timeline->moment = from + 1;
        return true;
    }
    history_seek(timeline->history, timeline->moment, timeline->world);
    return false;
}

bool timeline_play(Timeline *timeline, Command command, Observer observer) {
    const bool played =
        turn_play(timeline->world, timeline->fields, command, &timeline->effects, observer);
    if (played && timeline_has_future(timeline)) {
        const Entry *next = history_entry(timeline->history, timeline->moment);
        if (next->type == ENTRY_TURN && next->command == command &&
            next->hash == timeline->world->hash) {
            timeline->moment++;
            return true;
        }
    }
    return record(timeline, timeline->moment, (Entry){.type = ENTRY_TURN, .command = command},
                  played);
}

/* The entry just behind the cursor, if it is of this type. */
static const Entry *entry_behind(const Timeline *timeline, EntryType type) {
    if (timeline->moment == 0)
        return NULL;
    const Entry *entry = history_entry(timeline->history, timeline->moment - 1);
    return entry->type == type ? entry : NULL;
}

/* Setting the same HP or the same var again at once replaces the last what-if. */
static bool amends_edit(const Timeline *timeline, const Effect *effect) {
    const bool is_setting =
        effect->type == EFFECT_SLOT || (effect->type == EFFECT_HP && effect->hp > 0);
    if (!is_setting || !entry_behind(timeline, ENTRY_EDIT))
        return false;
    Span rest = history_effects(timeline->history, timeline->moment - 1);
    Effect last;
    return unpack_effect(&rest, &last) && last.type == effect->type &&
           last.actor == effect->actor && last.value == effect->value;
}

static Stage stage_of(Timeline *timeline) {
    return (Stage){timeline->world, timeline->fields, .sink = commit_to_record,
                   .sink_context = &timeline->effects};
}

bool timeline_edit(Timeline *timeline, Effect effect, Report *report) {
    assert(EFFECTS[effect.type].occurs & OCCURS_IN_EDIT);
    const char *fault = effect_fault(timeline->world, &effect);
    if (fault)
        return report_error(report, place_of_file(NULL), "%s", fault);
    const size_t from = timeline->moment - (amends_edit(timeline, &effect) ? 1 : 0);
    timeline->effects.count = 0;
    const Stage stage = stage_of(timeline);
    const bool applied =
        (from == timeline->moment || history_seek(timeline->history, from, timeline->world)) &&
        effects_commit(&timeline->effects, timeline->world, effect) &&
        (effect.type != EFFECT_ADD || birth_give_vars(&stage, effect.actor)) &&
        judge_settle(timeline->world, timeline->fields, &timeline->effects);
    return record(timeline, from, (Entry){.type = ENTRY_EDIT}, applied) || report_no_memory(report);
}

bool timeline_rules_fit(const World *world, const Rulebook *rules, Place place, Report *report) {
    for (KindId id = 0; id < KIND_COUNT; id++)
        if ((world->census.ever_kinds & kind_bit(id)) && !rules->kinds[id])
            return report_error(report, place,
                                "this game has had a monster '%c', which the new rules lack",
                                kind_glyph(id));
    return true;
}

/* The World is at moment `from`. Takes ownership of the rules. */
static bool swap_rules(Timeline *timeline, size_t from, Entry entry, Rulebook *rules,
                       Report *report) {
    bool ok = rules && timeline_rules_fit(timeline->world, rules, place_of_file(NULL), report);
    if (ok && !history_can_change_rules(timeline->history, from))
        ok = report_error(report, place_of_file(NULL), "a game can change its rules %d times",
                          HISTORY_MAX_RULE_CHANGES);
    const Rulebook *old_rules = timeline->world->rules;
    const Stage stage = stage_of(timeline);
    if (ok) {
        timeline->world->rules = rules;
        timeline->effects.count = 0;
    }
    const bool applied = ok && birth_refit_slots(&stage, old_rules) &&
                         judge_settle(timeline->world, timeline->fields, &timeline->effects);
    if (record(timeline, from, entry, applied))
        return true;
    rulebook_free(rules);
    return ok && report_no_memory(report);
}

bool timeline_set(Timeline *timeline, const char *setting, Report *report) {
    /* A replay keeps the setting as it was typed, on one line. */
    if (strpbrk(setting, "\r\n"))
        return report_error(report, place_of_file(NULL), "a setting cannot hold a line break");
    const Entry *last = entry_behind(timeline, ENTRY_SET);
    const size_t key_length = strcspn(setting, "=") + 1;
    const bool amends = last && strncmp(last->setting, setting, key_length) == 0;
    const size_t from = timeline->moment - (amends ? 1 : 0);
    World *world = timeline->world;
    if (amends && !history_seek(timeline->history, from, world))
        return report_no_memory(report);
    Rulebook *rules =
        load_setting(world->scenario, world->rules, place_of_option("what-if", setting), report);
    return swap_rules(timeline, from, (Entry){.type = ENTRY_SET, .setting = setting}, rules,
                      report);
}

bool timeline_reload(Timeline *timeline, Rulebook *rules, Report *report) {
    return timeline_rewrite(timeline, rules, NULL, report);
}

bool timeline_rewrite(Timeline *timeline, Rulebook *rules, const char *text, Report *report) {
    return swap_rules(timeline, timeline->moment, (Entry){.type = ENTRY_RELOAD, .setting = text},
                      rules, report);
}
