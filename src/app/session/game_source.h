/* A game that is ready to be shown: from a map, a seed or a file. */
#ifndef OWLBEAST_APP_SESSION_GAME_SOURCE_H
#define OWLBEAST_APP_SESSION_GAME_SOURCE_H

#include "analysis/puzzle/puzzle_id.h"
#include "app/store/map_file.h"
#include "app/store/rule_drafts.h"
#include "ui/game/game.h"

typedef struct HostHooks HostHooks;

typedef struct {
    Timeline *timeline;
    const HostHooks *hooks; /* or NULL */
    MapFile *map;           /* to reload and retry from, or NULL */
    RuleDrafts *drafts; /* the map editor's, in test play; or NULL for the session to find them */
    const char *resume; /* the save that it was read from, or NULL */
    PlayMode mode;      /* normal, replay or test; the session itself recognises a descent */
    bool stepping;      /* start in step mode */
    bool is_doubtful;   /* reading the map gave a warning */
    char intro[NOTICE_SIZE];  /* for the start of the log */
    char notice[NOTICE_SIZE]; /* to be seen at once */
    /* With no timeline, the session resumes or makes this puzzle, so that it can show that it is
     * working. The difficulty is 0 for any other game. */
    PuzzleId puzzle;
} GameSource;

/* Loads a new game of an open map, with a seed picked for it unless one is stated. */
bool game_source_of_map(GameSource *source, MapFile *map, Report *report);
/* A seed from the clock, short enough to read out to a friend. */
uint64_t game_source_pick_seed(void);
/* A floor of a new descent, at full HP. */
bool game_source_of_descent(GameSource *source, uint64_t seed, uint32_t depth, Report *report);
/* Reads a save or a replay. A warning about it becomes the notice. */
bool game_source_of_file(GameSource *source, const char *path, Report *report);

#endif
