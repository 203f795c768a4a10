/* The part of a scenario that may be swapped during a game: its settings and kinds of actor. */
#ifndef OWLBEAST_WORLD_RULEBOOK_H
#define OWLBEAST_WORLD_RULEBOOK_H

#include "grid/grid.h"
#include "world/kind.h"

enum { TITLE_SIZE = 256 };

/* An index into GOALS (goal.h). Only those that other code refers to need a name here. */
typedef uint32_t Goal;
enum { GOAL_NONE, GOAL_EXIT, GOAL_GEMS, GOAL_SLAY, GOAL_SURVIVE, GOAL_ESCAPE };

typedef struct {
    char title[TITLE_SIZE], brief[TITLE_SIZE];
    char suggestion[TITLE_SIZE]; /* a lesson's what-if */
    int32_t par;                 /* 0 for none */
    Moves moves;
    Goal goal;
    int32_t survive_turns;
    int32_t spike_damage, potion_heal, scent_turns;
    bool fog;
    Kind *kinds[KIND_COUNT]; /* NULL where a glyph is not defined */
                             /* Set by rulebook_settle. */
    KindSet enemies[KIND_COUNT];
    KindSet trackers[KIND_COUNT]; /* its enemies, and those whose rule lines name it */
    KindSet sniffers, ambushers;  /* the kinds with NEEDS_SCENT, and NEEDS_HEADING */
} Rulebook;

/* These three give NULL when memory runs out. A new rulebook defines only the player. */
Rulebook *rulebook_new(void);
Rulebook *rulebook_copy(const Rulebook *rules);
/* Returns that kind, first making it with default values if it is new. */
Kind *rulebook_define(Rulebook *rules, KindId id);
void rulebook_free(Rulebook *rules);
/* Works out what follows from the kinds. Call it after the last change to them. */
void rulebook_settle(Rulebook *rules);
/* The monster with that glyph or, in any letter case, that name. `copies` may have been given their
 * names by `like`, and come last. NULL after an error at `place`. */
const Kind *rulebook_find(const Rulebook *rules, const char *name, KindSet copies, Place place,
                          Report *report);
/* "c chaser, e evader, ...". */
void rulebook_list_monsters(const Rulebook *rules, Buffer *out);

#endif
