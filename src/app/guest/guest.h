/* One guest's connection to a host: who they are, their games, and the caps on those. */
#ifndef OWLBEAST_APP_GUEST_GUEST_H
#define OWLBEAST_APP_GUEST_GUEST_H

#include "app/account/host_account.h"
#include "app/account/host_drafts.h"
#include "app/account/live_games.h"
#include "app/host/host_maps.h"
#include "app/session/session.h"
#include "app/store/daily_name.h"

/* What the host's command line says about a connection. */
typedef struct {
    const DataFolder *host_data;
    const char *player;        /* who this is, or NULL to go by their SSH key */
    bool ascii;                /* draw with ASCII alone */
    bool plays;                /* the guest has come to play, and not only to look or to upload */
    bool may_be_stranger;      /* the verb needs no account, so none is made for a new key */
    const MapWords *map_words; /* what followed a map's name in the guest's command */
} Login;

typedef struct {
    Login login;
    Host host;
    Account account;
    DataFolder data; /* the account's folder, for the guest's own games and progress */
    GuestDrafts drafts;
    HostHooks hooks;
    int audience; /* from live_open_audience, once a terminal is open; or -1 */

    /* About the game that is being played. */
    uint64_t other_bytes;      /* of the guest's other games */
    char live_name[NAME_SIZE]; /* the name of its file, once live/ gives that to spectators */
    LiveState live_state;
    Daily open_try; /* its day is 0 unless the game is a first try that has not ended */
} Guest;

/* Logs in and applies the caps on CPU and memory. The Guest must not move. Call guest_leave
 * whatever this returns. */
bool guest_arrive(Guest *guest, const Login *login, Report *report);
void guest_leave(Guest *guest);

/* If the guest has come to play, this also takes over from their other playing connection. NULL
 * after an error. */
Terminal *guest_open_terminal(Guest *guest, Report *report);
/* Closes the terminal, and says why if the guest did not quit. False if the report holds an error.
 */
bool guest_close_terminal(Guest *guest, Terminal *terminal, const Report *report);

/* Starts a new game of an uploaded or shipped map. `level` is as in ImportOptions. Close the map
 * whatever this returns. */
bool guest_open_map(Guest *guest, const char *name, uint32_t level, MapFile *map,
                    GameSource *source, Report *report);
/* As session_run, under the caps. It is scored, can be watched, and is resumed after a drop. */
void guest_play(Guest *guest, Terminal *terminal, GameSource *source, Report *report);
/* The file of the game that a player is in, or was in when cut off. False if there is none. */
bool guest_live_game(const Host *host, PlayerId id, Path *path);
/* The same, if the player is also connected. */
bool guest_is_playing(const Host *host, PlayerId id, Path *path);
/* Lists the guest's saves and then their replays, each newest first. Returns the bytes that they
 * take. */
uint64_t guest_list_games(const Guest *guest, Listing *listing);

#endif
