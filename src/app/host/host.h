/* A hosted data folder, as one connection sees it. Connections share nothing but its files, and
 * keep out of each other's way with locks, which the system drops however a process ends. */
#ifndef OWLBEAST_APP_HOST_HOST_H
#define OWLBEAST_APP_HOST_HOST_H

#include "app/common/files.h"
#include "app/host/host_caps.h"

/* Names a player's folder and lock. It is never shown as a name. */
typedef uint64_t PlayerId;
#define NO_PLAYER UINT64_MAX
enum { PLAYER_ID_BITS = 48, PLAYER_ID_DIGITS = PLAYER_ID_BITS / 4 };

typedef struct {
    char text[PLAYER_ID_DIGITS + 1];
} PlayerIdText;

typedef struct {
    Path folder;
    Caps caps;
    int locks;
    bool is_seated;
} Host;

/* Call host_close whatever it returns. */
bool host_open(Host *host, const Options *options, Report *report);
void host_close(Host *host);
/* A path in the folder. The folder's own path is short enough for any name that we make. */
Path host_path(const Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
/* Replaces a file in the folder whole. An error names `what` it is, and not where. */
bool host_store(const Path *path, Span text, const char *what, Report *report);

PlayerIdText player_id_text(PlayerId id);
/* NO_PLAYER if that is not what the text holds. */
PlayerId player_id_read(Span text);

/* For a short change to what players share. */
void host_lock(const Host *host);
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
