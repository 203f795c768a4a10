/* Who is playing what, and who is watching them. A player's file in live/ has two lines: the name
 * of their save, and how that game stands. */
#ifndef OWLBEAST_APP_ACCOUNT_LIVE_GAMES_H
#define OWLBEAST_APP_ACCOUNT_LIVE_GAMES_H

#include "app/account/host_account.h"
#include "timeline/timeline.h"

typedef enum { LIVE_PLAYING, LIVE_AT_STAIR, LIVE_WON, LIVE_LOST, LIVE_OVER, LIVE_COUNT } LiveState;

Path live_path(const Host *host, PlayerId id);
/* How a game stands at the timeline's cursor. */
LiveState live_state_of(const Timeline *timeline);
bool live_publish(const Host *host, PlayerId id, const char *save_name, LiveState state);
/* Adds a sentence such as "ann has lost descent", with no newline. `save` is the game's path. */
void live_describe(const Host *host, PlayerId id, const char *save, Buffer *out);

/* Spectators are counted by locks on one file, so one that is killed stops counting at once. */
enum { MOST_COUNTED_SPECTATORS = 9 };

/* A process needs only one of these, and must have only one open. -1 after a failure, for which the
 * functions below do nothing. Closing it with disk_close ends any watching. */
int live_open_audience(const Host *host);
/* Counts this process among the player's spectators. False if the most are counted already. */
bool live_join_audience(int audience, PlayerId player);
void live_leave_audience(int audience);
uint32_t live_count_audience(int audience, PlayerId player);

#endif
