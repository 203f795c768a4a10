/* The monsters that the panel lists, with identical ones grouped into one row. */
#ifndef OWLBEAST_UI_VIEW_ROSTER_H
#define OWLBEAST_UI_VIEW_ROSTER_H

#include "ui/game/game.h"

enum { ROSTER_MOST = 64 };

/* What a monster is about to do, in a few words. */
typedef struct {
    char text[WORD_SIZE];
    Style style;
    DeedText deed; /* what it will do if the player waits, while forecasts are shown */
} Doing;

/* Monsters of one kind that have the same HP and are doing the same. */
typedef struct {
    ActorId nearest, lowest_id;
    int count;
    bool has_selected;
    Doing doing;
    int tag; /* from 1 if its kind has several rows, and then shown on the map too; otherwise 0 */
} RosterRow;

typedef struct {
    RosterRow rows[ROSTER_MOST];
    int row_count;
    struct {
        ActorId id;
        int row;
    } members[ROSTER_MOST];
    int member_count;
    int unlisted; /* monsters in sight for which there was no room */
} Roster;

/* Lists the monsters in sight that are nearest to `centre`, in no more than `most_rows` rows. */
void roster_make(Roster *roster, const Game *game, Pos centre, int most_rows);

#endif
