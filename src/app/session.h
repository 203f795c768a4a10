/* A game on the terminal, from its opening to `q`: the event loop, saving and reloading. */
#ifndef OWLBEAST_APP_SESSION_H
#define OWLBEAST_APP_SESSION_H

#include "app/map_file.h"
#include "app/saver.h"
#include "app/scores.h"
#include "ui/game.h"
#include "ui/terminal.h"

/* Looks after games on a host's behalf. */
typedef struct {
    void *context;
    void (*begin)(void *context, Game *game, const Saver *saver); /* also after a retry */
    /* Before and after the save that follows each event. */
    void (*review)(void *context, Game *game, const Saver *saver);
    void (*saved)(void *context, const Saver *saver);
    ScoreBook book;
} Steward;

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
/* The first floor of a new descent. */
bool opening_of_descent(Opening *opening, uint64_t seed, Report *report);
/* Reads a save or a replay. A warning about it becomes the notice. */
bool opening_of_file(Opening *opening, const char *path, Report *report);

/* Takes ownership of the timeline. Leaves in `farewell` where the game was kept, and in the report
 * any failure to keep it. */
void session_run(Terminal *terminal, const Options *options, const Opening *opening,
                 Buffer *farewell, Report *report);
/* The same, on a terminal that it opens and closes. */
ExitStatus session_run_alone(const Options *options, const Opening *opening, Report *report);

#endif
