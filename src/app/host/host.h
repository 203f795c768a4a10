/* A hosted data folder, as one connection sees it. Connections share nothing but its files, and
 * keep out of each other's way with locks, which the system drops however a process ends. */
#ifndef OWLBEAST_APP_HOST_HOST_H
#define OWLBEAST_APP_HOST_HOST_H

#include "app/host/host_caps.h"
#include "app/store/data_folder.h"
#include "app/store/player_id.h"

typedef struct {
    Path folder;
    Caps caps;
    int locks;
    bool is_seated;
} Host;

/* Call host_close whatever it returns. */
bool host_open(Host *host, const DataFolder *data, Report *report);
void host_close(Host *host);
/* A path in the folder. The folder's own path is short enough for any name that we make. */
Path host_path(const Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
/* Replaces a file in the folder whole. An error names `what` it is, and not where. */
bool host_store(const Path *path, Span text, const char *what, Report *report);

/* Waits for the lock that guards accounts and uploads. Hold it only for one short change. */
bool host_lock(const Host *host, Report *report);
void host_unlock(const Host *host);
/* Counts this connection against the cap on players, if it is not counted yet. */
bool host_take_seat(Host *host, Report *report);
/* Makes this the player's one playing connection, after any other has saved and gone. */
bool host_take_over(const Host *host, PlayerId id, Report *report);
/* Whether another process has done that. */
bool host_is_connected(const Host *host, PlayerId id);
/* Gives up the seat and the player, so that a slow goodbye holds up nobody. */
void host_release(const Host *host);

#endif
