/* Everything a game starts from. It does not change once loaded. */
#ifndef OWLBEAST_WORLD_SCENARIO_H
#define OWLBEAST_WORLD_SCENARIO_H

#include "world/rulebook.h"

enum { MAX_ACTORS = 1 << 20, GLYPH_GEM = '$', GLYPH_POTION = '!' };

typedef struct {
    Pos pos;
    KindId kind;
} Start;

typedef struct {
    uint32_t cell; /* pos_pack */
    char glyph;    /* GLYPH_GEM or GLYPH_POTION */
} Item;

/* Where things were written, for messages. A line of 0 means that it is not known. */
typedef struct {
    char file[FILE_NAME_SIZE];
    const char *format;
    char reading[MESSAGE_SIZE]; /* what was taken for what, in one line; empty for our own glyphs */
    uint32_t level_count;       /* in an imported file; otherwise 0 */
    uint32_t grid_line, grid_column;
    uint32_t kind_lines[KIND_COUNT]; /* of the sections in the map's own file */
    KindSet models;                  /* those that others are `like` */
} Origin;

enum { DESCENT_FLOORS = 10, RUN_VERSION = 1, RUN_MAX_UPGRADES = 24, RUN_MAX_LOSSES = 32 };

/* All the HP that the player has lost to one cause: a monster's name, or "spikes". */
typedef struct {
    char cause[WORD_SIZE];
    uint32_t hp;
} Loss;

/* What a descent has gathered. HP is not here, because it is the player's own `hp` key. */
typedef struct {
    uint32_t version; /* RUN_VERSION; 0 on a floor made by release 1, which stored none of this */
    bool began_in_release_1; /* a floor above was such a one */
    uint32_t gems;           /* in hand */
    uint32_t kills, turns;
    char upgrades[RUN_MAX_UPGRADES][WORD_SIZE]; /* their ids, in the order of buying */
    Loss losses[RUN_MAX_LOSSES];
    uint32_t upgrade_count, loss_count;
} DescentRun;

/* A place in a descent. */
typedef struct {
    uint32_t depth;  /* from 1; 0 for a game that is no part of one */
    uint32_t banked; /* the score from the floors above */
    DescentRun run;  /* as it stood on coming down to this floor */
} Floor;

typedef struct {
    Grid grid;
    Start *starts; /* in id order; the player, if any, is first */
    Item *items;   /* in reading order */
    size_t start_count, item_count;
    uint64_t seed;
    bool seed_is_stated; /* by the map or an option, and not picked for it */
    Rulebook *rules;
    Origin origin;
    Floor floor;
    Buffer expectations; /* the map's [expect] sections, as expect_lines.h stores them */
} Scenario;

/* NULL when memory runs out. */
Scenario *scenario_copy(const Scenario *scenario);
void scenario_free(Scenario *scenario);
bool scenario_has_player(const Scenario *scenario);
/* The item that starts on a cell, or NULL. Logarithmic in the number of items. */
const Item *scenario_item_at(const Scenario *scenario, Pos pos);
size_t scenario_count_gems(const Scenario *scenario);
KindSet scenario_kinds(const Scenario *scenario);
/* True if terrain, items, starts and seed agree, so that only the rulebooks can differ. */
bool scenario_same_start(const Scenario *a, const Scenario *b);
Place scenario_place_of(const Scenario *scenario, Pos pos);
/* The title in these rules, or else the file's name. */
const char *scenario_title(const Scenario *scenario, const Rulebook *rules);

#endif
