/* A session's state, and the ways in which its game is replaced. For session.c. */
#ifndef OWLBEAST_APP_SESSION_SESSION_GAMES_H
#define OWLBEAST_APP_SESSION_SESSION_GAMES_H

#include "app/disk/file_watch.h"
#include "app/session/results.h"
#include "app/session/session.h"

/* What a session keeps for the rule editor. */
typedef struct {
    RuleDrafts drafts;
    Path drafts_map; /* the map that those are for; empty until they are first needed */
    Buffer base;     /* the scripts in the map's files, as the user last had them to edit */
    bool has_base, has_typed, saves_after_placing;
} SessionWorkshop;

typedef struct {
    const DataFolder *data;
    const GameSource *source;
    MapFile *map; /* the source's, or `next_map` after going on to another level; or NULL */
    MapFile next_map;
    Game game;
    PlayCaps caps;       /* as the host's hooks last set them */
    uint32_t spectators; /* on a host, as they were last counted */
    int64_t next_count;  /* when to count them again, by terminal_now */
    Saver saver;
    Results results;
    FileWatch files;     /* the map and the rules file, to reload them when they change */
    Scenario *last_good; /* the map as it last loaded, if it has been read again */
    Path previous_save;  /* the save of the game before this one */
    SessionWorkshop workshop;
} Session;

/* Takes ownership of the timeline. `resume` is the save that it was read from, or NULL. */
void session_begin_game(Session *session, Timeline *timeline, const char *resume);
/* Begins a puzzle, or goes on with its save, in place of any game before. False after an error, or
 * with no error if the game's Work was stopped. */
bool session_begin_puzzle(Session *session, PuzzleId id, Report *report);
/* Whether its games leave saves, scores and progress behind. */
bool session_saves(const Session *session);
/* Serves a request for another game: a retry, a save, the next level or the next floor. */
void session_serve(Session *session, Request request);
/* Loads the map as it now stands on disk, with this game's seed unless it states its own. */
Scenario *session_load_again(Session *session, Report *report);
/* Replaces the game with a new one, and takes ownership of the scenario. If that is NULL or memory
 * runs out, it tells the player and returns false. */
bool session_restart(Session *session, Scenario *scenario);
/* After each event: enters any ending, applies the host's caps, and brings the save up to date. */
void session_save(Session *session);
/* The save that `c` would continue. False if there is none. */
bool session_find_save(const Session *session, Path *path);
/* As saver_finish. False too for a game that is not to be saved. */
bool session_finish_file(Session *session, Report *report);
/* Closes the save of a game that is being replaced, and remembers it for `c`. A failure is ignored,
 * because the last autosave will have told the player of it. */
void session_leave_file(Session *session);

#endif
