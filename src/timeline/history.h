/* Everything that has happened in a game, as a list of entries, and the way back to any of them.
 * A moment is a count of entries: moment 0 is the start, and entry N leads to moment N + 1. */
#ifndef OWLBEAST_TIMELINE_HISTORY_H
#define OWLBEAST_TIMELINE_HISTORY_H

#include "base/work.h"
#include "turn/command.h"
#include "world/effect.h"

enum { HISTORY_MAX_RULE_CHANGES = 1000 };

typedef enum {
    ENTRY_TURN,
    ENTRY_EDIT,   /* a what-if on an actor */
    ENTRY_SET,    /* a what-if on a setting */
    ENTRY_RELOAD, /* new rules: the files were read again, or a monster's text was edited */
} EntryType;

/* What an entry is, apart from its Effects. */
typedef struct {
    EntryType type;
    Command command; /* ENTRY_TURN */
    /* For ENTRY_SET, what was set, in the form that --set takes. For ENTRY_RELOAD, the sections
     * that were edited in the game, as they were typed; or NULL if the files were read again. */
    const char *setting;
    const Rulebook *rules; /* these four are as the entry left them */
    uint32_t turn;
    Status status;
    uint64_t hash;
    uint64_t serial; /* never used twice in one History, so a replaced entry can be told */
} Entry;

typedef struct History History;

/* Takes ownership of the scenario, even when it gives NULL because memory ran out or the Work was
 * stopped. The Work, which may be NULL, counts the making of turn 0. */
History *history_new(Scenario *scenario, Work *work);
/* A History whose moment 0 is this World, to try things out on. It borrows the World's scenario and
 * rules. NULL when memory runs out. */
History *history_branch(const World *world);
void history_free(History *history);
const Scenario *history_scenario(const History *history);

uint64_t history_start_hash(const History *history);
size_t history_length(const History *history);
const Entry *history_entry(const History *history, size_t index);
/* For unpack_effect. Valid until the History changes. */
Span history_effects(const History *history, size_t index);
uint32_t history_turn_at(const History *history, size_t moment);
/* The serial of the entry that led to a moment; 0 for the start. */
uint64_t history_serial_at(const History *history, size_t moment);
/* The last moment of a turn, what-ifs included; the end, if the game is not that long. */
size_t history_moment_of_turn(const History *history, uint32_t turn);
bool history_can_change_rules(const History *history, size_t moment);

/* Adds an entry whose Effects have just made `after`. `entry` gives its type, command and setting.
 * For ENTRY_SET and ENTRY_RELOAD it takes ownership of `after->rules` if it succeeds. False, with
 * nothing changed, when memory runs out. */
bool history_append(History *history, Entry entry, const Effects *effects, const World *after);
/* The same, but the entry follows moment `from`, and replaces all that did. Worlds at later
 * moments must be sought afresh before any use. */
bool history_replace(History *history, size_t from, Entry entry, const Effects *effects,
                     const World *after);

/* Sets a World of this scenario to a moment, from the nearest keyframe. The cost is bounded by a
 * few snapshots' worth of Effects, however long the game. False when memory runs out. */
bool history_seek(const History *history, size_t moment, World *world);
/* Takes a World from moment `index` to the next. False when memory runs out. */
bool history_advance(const History *history, size_t index, World *world);

#endif
