/* The part of a scenario that may be swapped during a game: its settings and kinds of actor. */
#ifndef OWLBEAST_WORLD_RULEBOOK_H
#define OWLBEAST_WORLD_RULEBOOK_H

#include "grid/grid.h"
#include "world/kind.h"

/* A KindId, or else an ability's place in a Rulebook. */
typedef uint32_t ScriptId;
enum {
    RULEBOOK_MAX_ABILITIES = 32,
    FIRST_ABILITY = KIND_NONE + 1,
    SCRIPT_COUNT = FIRST_ABILITY + RULEBOOK_MAX_ABILITIES,
};

/* An index into GOALS (goal.h). Only those that other code refers to need a name here. */
typedef uint32_t Goal;
enum { GOAL_NONE, GOAL_EXIT, GOAL_GEMS, GOAL_SLAY, GOAL_SURVIVE, GOAL_ESCAPE, GOAL_WHEN };

enum { MOST_SEATS = 2 };

/* What makes a map a contest. A seat is a kind whose rule lines an answer supplies. */
typedef struct {
    KindId kinds[MOST_SEATS]; /* from the `entry` key */
    size_t count;
    char allowed[TITLE_SIZE]; /* the words of the `allow` key */
} Seats;

typedef struct {
    char title[TITLE_SIZE], brief[TITLE_SIZE];
    char suggestion[TITLE_SIZE]; /* a lesson's what-if */
    int32_t par;                 /* 0 for none */
    Moves moves;
    Goal goal;
    int32_t survive_turns;
    int32_t spike_damage, potion_heal, scent_turns;
    bool fog;
    bool nearest_move_first; /* `order = nearest` */
    Seats seats;
    Kind *kinds[SCRIPT_COUNT]; /* by KindId, and then the abilities; NULL where there is none */

    /* The rest is set by rulebook_settle. */
    int32_t slot_count; /* the most that any kind has */
    bool has_triggers;
    KindSet headings_kept; /* the kinds whose last step some expression may read */
    KindSet enemies[KIND_COUNT];
    KindSet trackers[KIND_COUNT]; /* its enemies, and those whose rule lines name it */
    KindSet sniffers, ambushers;  /* the kinds with NEEDS_SCENT, and NEEDS_HEADING */
} Rulebook;

/* These three give NULL when memory runs out. A new rulebook defines only the player. */
Rulebook *rulebook_new(void);
Rulebook *rulebook_copy(const Rulebook *rules);
/* Returns that kind, first making it with default values if it is new. */
Kind *rulebook_define(Rulebook *rules, ScriptId id);
void rulebook_free(Rulebook *rules);
/* Works out what follows from the kinds. Call it after the last change to them. */
void rulebook_settle(Rulebook *rules);
/* The ability of that name, or KIND_NONE. */
ScriptId rulebook_find_ability(const Rulebook *rules, const char *name);
/* The kinds that are on a team, whose name may be in any letter case. */
KindSet rulebook_team(const Rulebook *rules, const char *team);
/* The monster with that glyph or, in any letter case, that name. `copies` may have been given their
 * names by `like`, and come last. NULL after an error at `place`. */
const Kind *rulebook_find(const Rulebook *rules, const char *name, KindSet copies, Place place,
                          Report *report);
/* "c chaser, e evader, ...". */
void rulebook_list_monsters(const Rulebook *rules, Buffer *out);

static inline KindSet rulebook_seats(const Rulebook *rules) {
    KindSet kinds = 0;
    for (size_t i = 0; i < rules->seats.count; i++)
        kinds |= kind_bit(rules->seats.kinds[i]);
    return kinds;
}

static inline bool script_is_ability(ScriptId id) {
    return id >= FIRST_ABILITY;
}

/* One of a kind's abilities, by its place in that kind's list. */
static inline const Kind *rulebook_ability(const Rulebook *rules, const Kind *owner,
                                           int32_t index) {
    return rules->kinds[owner->abilities[index]];
}

#endif
