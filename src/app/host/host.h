/* A hosted data folder, as one connection sees it. Connections share nothing but its files, and
 * keep out of each other's way with locks, which the system drops however a process ends. */
#ifndef OWLBEAST_APP_HOST_HOST_H
#define OWLBEAST_APP_HOST_HOST_H

#include "app/host/host_caps.h"
#include "app/host/ssh_key.h"
#include "app/store/data_folder.h"
#include "app/store/player_id.h"

typedef struct {
    Path folder;
    Caps caps;
    char caps_mistake[HEADLINE_SIZE]; /* the first one in host.conf, or "" */
    int locks;
    bool is_seated;
    KeyPrint key;               /* the one that sshd let this connection in with */
    char visitor[MESSAGE_SIZE]; /* who this connection is, as the log names them; "" until known */
} Host;

/* Opens the lock file and reads the caps. Call host_close whatever this returns. */
bool host_open(Host *host, const DataFolder *data, Report *report);
void host_close(Host *host);
/* A path in the folder. The folder's own path is short enough for any name that we make. */
Path host_path(const Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
/* Replaces a file in the folder whole. An error says `what` the file is, since guests must not see
 * its path. */
bool host_store(const Path *path, Span text, const char *what, Report *report);

/* Waits for the lock that guards accounts and uploads. Hold it only for one short change. */
bool host_lock(const Host *host, Report *report);
void host_unlock(const Host *host);
/* The same for the log. No other lock may be waited for while this one is held. */
bool host_lock_log(const Host *host);
void host_unlock_log(const Host *host);
/* Takes a seat, which is one of the `players` locks that cap the number of connections. It does
 * nothing if this connection has one already. */
bool host_take_seat(Host *host, Report *report);
/* Makes this the player's only playing connection. Any other is told to save and leave. */
bool host_take_over(const Host *host, PlayerId id, Report *report);
/* Whether another process is the playing connection of this player. */
bool host_is_connected(const Host *host, PlayerId id);
/* Marks this process as one of the player's connections, whatever it is for, until it ends. */
bool host_mark_present(const Host *host, PlayerId id, Report *report);
/* Whether another process is marked so. */
bool host_is_present(const Host *host, PlayerId id);
/* Ends every other process that is one of the player's connections, and waits until they have
 * gone. Each is found by the lock that it holds, so a pid that has been reused is never signalled.
 */
bool host_disconnect(const Host *host, PlayerId id, Report *report);
/* How many seats other processes hold. */
uint32_t host_count_seated(const Host *host);
/* Gives up the seat and the player's lock early, so that a slow link does not hold them while the
 * last output drains. */
void host_release(const Host *host);

#endif
