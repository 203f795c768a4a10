/* The stair between two floors: the upgrades on offer there, and going down. */
#ifndef OWLBEAST_DESCENT_STAIR_H
#define OWLBEAST_DESCENT_STAIR_H

#include "descent/upgrade.h"
#include "timeline/timeline.h"

enum { STAIR_MAX_OFFERS = 3, STAIR_MAX_KINDS = 9, STAIR_NO_CHOICE = -1 };

typedef struct {
    Upgrade upgrade;
    /* If it edits a monster: how many of those start on the next floor, and on all the floors
     * below. The second is then never 0. */
    uint32_t on_next_floor, on_floors_below;
} StairOffer;

/* The monsters of one kind on a floor. */
typedef struct {
    char glyph;
    char name[WORD_SIZE];
    uint32_t count;
} KindCount;

typedef struct {
    uint32_t gems; /* in hand */
    StairOffer offers[STAIR_MAX_OFFERS];
    size_t offer_count;
    char next_title[TITLE_SIZE];
    KindCount next_kinds[STAIR_MAX_KINDS]; /* without the wraith, which every floor has */
    size_t next_kind_count;
} Stair;

/* Both of these need a floor of which descent_goes_on is true. */

/* The offers depend only on the seed, the depth, and the player's upgrades, gems and HP. */
void stair_describe(const World *world, Stair *stair);
/* Makes the next floor, having bought the offer with that index, or STAIR_NO_CHOICE. NULL, with an
 * error, if there is no such offer, it costs too much, or memory runs out. */
Scenario *stair_descend(const Timeline *timeline, int32_t choice, Report *report);

#endif
