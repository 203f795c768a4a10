/* Grades a chase or evade action by playing it, in the real game, against perfect play.
 *
 * Each game is a duel set up so that the game's rules are those of pursuit.h: the map's
 * terrain and moves, one actor a side, nothing that hurts, and the chaser's first strike as the
 * capture. The action is a monster's only rule; its opponent is the player, led by the table. */
#ifndef OWLBEAST_ANALYSIS_GRADE_H
#define OWLBEAST_ANALYSIS_GRADE_H

#include "grid/pursuit/pursuit.h"
#include "rules/action.h"

enum { GRADE_AMOUNT = 3 }; /* for an action that takes a number */

typedef struct {
    Pos chaser, evader;
    uint32_t rounds; /* under perfect play, with the chaser to move */
} DuelStart;

/* The starts that every action is graded on. In each, the chaser has a route to the evader, and
 * cannot capture it in the first round. */
typedef struct {
    const Scenario *map;
    const Pursuit *pursuit; /* for one chaser */
    DuelStart *starts;
    size_t count;
    uint32_t spare_turns; /* a duel lasts this much longer than perfect play needs */
} Exam;

typedef struct {
    uint64_t winnable, won; /* starts that perfect play wins from this side; those that it won */
    /* Of the starts where capture can be forced, those where it came; and the rounds that these
     * took in all, and would have under perfect play. */
    uint64_t captures, rounds, perfect_rounds;
    /* Duels that went better than perfect play allows. Any means that the game has a rule which the
     * table knows nothing of, and that the grade cannot be trusted. */
    uint64_t impossible;
} Grade;

/* Picks, by the map's seed, up to `most` starts where capture can be forced and as many where it
 * cannot. It borrows the map and the table. False when memory runs out. Free it either way. */
bool exam_set(Exam *exam, const Scenario *map, const Pursuit *pursuit, size_t most,
              uint32_t spare_turns);
void exam_free(Exam *exam);

bool grade_applies(const ActionSpec *action);
/* The action as it is written in the rule that is graded. */
void grade_add_rule(const ActionSpec *action, Buffer *out);
/* False after an error, or with none if the Work is stopped. */
bool grade_action(const Exam *exam, const ActionSpec *action, Work *work, Grade *grade,
                  Report *report);
/* The same for all the rule lines of one of the map's monsters, at the player's speed. */
bool grade_monster(const Exam *exam, KindId id, bool chases, Work *work, Grade *grade,
                   Report *report);

#endif
