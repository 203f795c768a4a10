/* What a puzzle is about, and how much each difficulty asks of it. Any change to these tables
 * changes which puzzle a seed gives. */
#ifndef OWLBEAST_ANALYSIS_PUZZLE_THEME_H
#define OWLBEAST_ANALYSIS_PUZZLE_THEME_H

#include "analysis/puzzle/puzzle_id.h"

enum { THEME_MOST_CHARGES = 3 };

typedef enum {
    QUEST_SLAY_UNARMED,
    QUEST_SLAY,
    QUEST_GEM_AND_EXIT, /* unarmed too */
} Quest;

/* One idea for a puzzle. Its monsters are those of load/puzzle.rules. */
typedef struct {
    Quest quest;
    uint32_t hardest; /* the greatest difficulty that it can reach in good time */
    const char *rule; /* that the idea turns on, in a sentence that ends the brief */
    /* The ability for each of the player's charges. Easier puzzles have only the first few. */
    const char *charges[THEME_MOST_CHARGES];
    const char *stars;   /* the glyphs that the rule speaks of: one of each is always there */
    const char *extras;  /* the glyphs from which further monsters are drawn */
    const char *terrain; /* likewise for obstacles */
} Theme;

extern const Theme THEMES[];
extern const size_t THEME_COUNT;

typedef struct {
    int32_t least, most;
} Band;

typedef struct {
    Pos size;        /* inside the wall */
    int32_t charges; /* the shortest win uses them all */
    Band monsters, par;
    Band states;         /* that a breadth-first search meets before it wins */
    int32_t novice_wins; /* the most games that the player of novice.h may win */
} Difficulty;

/* `number` is from 1 to PUZZLE_MOST_DIFFICULTY. */
Difficulty theme_difficulty(const Theme *theme, uint32_t number);

/* A Scenario that has the rules of such a puzzle, and a grid that means nothing. NULL after an
 * error. */
Scenario *theme_load_rules(const Theme *theme, const Difficulty *difficulty, Report *report);

#endif
