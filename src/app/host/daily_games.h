/* A guest's games of the day. The first one that they open is their try. Every other game by that
 * name is marked as aided, which keeps it off the day's table. */
#ifndef OWLBEAST_APP_HOST_DAILY_GAMES_H
#define OWLBEAST_APP_HOST_DAILY_GAMES_H

#include "app/host/daily_tries.h"
#include "app/host/host.h"
#include "app/session/game_source.h"
#include "app/store/saver.h"

/* Begins the guest's try at today's game, or resumes it. After the try, a puzzle opens for practice
 * and a descent is refused. Call it only from the guest's playing connection. The source borrows
 * `save`. */
bool daily_open(const Host *host, const DataFolder *data, DailyKind kind, Path *save,
                GameSource *source, Report *report);
/* For each game that a guest starts or resumes, however they came to it. Returns which day's game
 * it is if it is their try, and otherwise a Daily whose day is 0. */
Daily daily_admit(const DataFolder *data, Timeline *timeline, Saver *saver);

#endif
