/* A History with a cursor in it, and the World at that cursor. Undo is moving the cursor. */
#ifndef OWLBEAST_TIMELINE_TIMELINE_H
#define OWLBEAST_TIMELINE_TIMELINE_H

#include "timeline/history.h"
#include "turn/turn.h"

/* Help that a player has had. Once had it stays on record, whatever is taken back. */
typedef enum { AID_REWIND, AID_HINT, AID_WHAT_IF, AID_COUNT } Aid;
typedef unsigned AidSet;
#define AID_BIT(aid) ((AidSet)1 << (aid))

extern const char *const AID_NAMES[AID_COUNT];

/* Only the functions here change these, but anyone may add to `aids`. */
typedef struct {
    History *history;
    size_t moment;
    World *world;
    Fields *fields;
    Effects effects; /* scratch */
    AidSet aids;
} Timeline;

/* Takes ownership of the scenario, even when it gives NULL for want of memory. */
Timeline *timeline_new(Scenario *scenario);
/* The same, but it counts the making of turn 0 in a Work, and gives NULL if that is stopped. */
Timeline *timeline_new_with_work(Scenario *scenario, Work *work);
/* A Timeline that starts at another's cursor, to try things out on. It borrows that one's scenario
 * and rules, so free it before the other changes. NULL when memory runs out. */
Timeline *timeline_branch(const Timeline *trunk);
void timeline_free(Timeline *timeline);
bool timeline_has_future(const Timeline *timeline);

/* Whether the game has an end, wherever the cursor is. */
bool timeline_has_ended(const Timeline *timeline);

/* These two are false when memory runs out. */
bool timeline_seek(Timeline *timeline, size_t moment);
/* Plays a turn of a running game. It replaces any future, unless it is that future's first turn. */
bool timeline_play(Timeline *timeline, Command command, Observer observer);

/* What-ifs and reloads. Each replaces any future, or reports an error and changes nothing.
 * Changing the same thing again at once amends the entry, so that a drag is one step to undo. */
bool timeline_edit(Timeline *timeline, Effect effect, Report *report);
bool timeline_set(Timeline *timeline, const char *setting, Report *report);
/* Takes ownership of the rules either way. */
bool timeline_reload(Timeline *timeline, Rulebook *rules, Report *report);
/* The same, for rules that were made by editing `text` in the game. The entry keeps that text. */
bool timeline_rewrite(Timeline *timeline, Rulebook *rules, const char *text, Report *report);

/* Whether the rules define every kind that the World has held. Reports it at `place` if not. */
bool timeline_rules_fit(const World *world, const Rulebook *rules, Place place, Report *report);

#endif
