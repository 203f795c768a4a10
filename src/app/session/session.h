/* A game on the terminal, from its first frame until the player quits. */
#ifndef OWLBEAST_APP_SESSION_SESSION_H
#define OWLBEAST_APP_SESSION_SESSION_H

#include "app/console/output.h"
#include "app/disk/listing.h"
#include "app/session/game_source.h"
#include "app/store/saver.h"
#include "app/store/scores.h"
#include "ui/term/terminal.h"

/* How a server applies its caps to a guest's games, and publishes them to spectators. */
struct HostHooks {
    void *context;
    /* When a game is started or resumed, but not for a descent's next floor. It may mark the game
     * as aided, and set the Saver's options. */
    void (*admit)(void *context, Timeline *timeline, Saver *saver);
    /* When a game starts, which includes a retry and each floor of a descent. */
    void (*begin)(void *context, PlayCaps *caps, const Saver *saver);
    /* Before and after the save that follows each event. */
    void (*review)(void *context, PlayCaps *caps, const Saver *saver);
    void (*saved)(void *context, const Timeline *timeline, const Saver *saver);
    uint32_t (*count_spectators)(void *context);
    /* Lists the maps that guests have uploaded. */
    void (*list_maps)(void *context, Listing *maps);
    /* NULL if the server keeps no drafts and no changed maps. A guest can then still edit a
     * monster's text and apply it, and the game's save keeps what was applied. */
    const WorkshopStore *workshop;
    uint64_t turn_cap; /* as in Work */
    ScoreBook book;
};

/* Takes ownership of the timeline. Leaves in `exit_message` where the game was kept, and in the
 * report any failure to keep it. */
void session_run(Terminal *terminal, const DataFolder *data, const GameSource *source,
                 Buffer *exit_message, Report *report);
/* The same, on a terminal that it opens and closes. `ascii` is as in Preferences. */
ExitStatus session_run_alone(const DataFolder *data, bool ascii, const GameSource *source,
                             Report *report);

#endif
