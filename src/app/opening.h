/* A game that is ready to be shown: from a map, a seed or a file. */
#ifndef OWLBEAST_APP_OPENING_H
#define OWLBEAST_APP_OPENING_H

#include "app/map_file.h"
#include "ui/game.h"

typedef struct Steward Steward;

typedef struct {
    Timeline *timeline;
    const Steward *steward; /* or NULL */
    MapFile *map;           /* to reload and retry from, or NULL */
    const char *resume;     /* the save that it was read from, or NULL */
    bool stepping;
    bool watching;
    bool unsaved;             /* a trial run from the editor */
    char intro[NOTICE_SIZE];  /* for the start of the log */
    char notice[NOTICE_SIZE]; /* to be seen at once */
} Opening;

/* Loads a new game of an open map, with a seed picked for it unless one is stated. */
bool opening_of_map(Opening *opening, MapFile *map, Report *report);
/* Short enough to read out, and different each time. */
uint64_t opening_pick_seed(void);
/* A floor of a new descent, at full HP. */
bool opening_of_descent(Opening *opening, uint64_t seed, uint32_t depth, Report *report);
/* Reads a save or a replay. A warning about it becomes the notice. */
bool opening_of_file(Opening *opening, const char *path, Report *report);

#endif
