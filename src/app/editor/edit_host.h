/* What a server does for the map editor of a guest. The editor then touches no file itself: its map
 * is a private draft, which is stored after every change. */
#ifndef OWLBEAST_APP_EDITOR_EDIT_HOST_H
#define OWLBEAST_APP_EDITOR_EDIT_HOST_H

#include "analysis/solve/solve.h"
#include "app/session/session.h"

/* A draft that has been checked, and is ready to be published. Starts as {0}. */
typedef struct {
    Buffer text;               /* the draft, with the par that was found or with none */
    char verdict[NOTICE_SIZE]; /* what the search for its par came to, in sentences */
    bool has_par;
} Publication;

/* Each function reports why it fails, in words for the guest. */
typedef struct {
    void *context;
    const HostHooks *hooks; /* for test play, and for the rule editor's drafts */
    Work caps;              /* a Work that has only the server's caps set */
    size_t solver_bytes;
    int32_t most_side;
    bool (*store)(void *context, const MapName *draft, Span text, Report *report);
    /* Whether the map is small enough to be played or searched here. */
    bool (*fits_caps)(void *context, const Scenario *scenario, Report *report);
    /* Checks the publication's text, and searches for its par within the budget. */
    bool (*prepare)(void *context, const MapName *draft, SolveBudget budget,
                    Publication *publication, Report *report);
    bool (*publish)(void *context, const MapName *name, const Publication *publication,
                    Report *report);
} EditHost;

/* As game_source_of_map, but a map that is past the host's caps is refused. `host` may be NULL. */
bool edit_host_start_game(const EditHost *host, MapFile *map, GameSource *source, Report *report);

#endif
