/* A contest on a host: its map, the answers that guests have entered, and how those have fared. A
 * class's exercise is called a hill here too, though its answers never meet.
 *
 * Each answer is a file of its own. The results are in one more file, which is only a cache: a
 * result counts only while the map and the answers are those that it was played with. So whatever
 * happens between two writes, the worst is that some games have to be played again. */
#ifndef OWLBEAST_APP_HILL_HILL_H
#define OWLBEAST_APP_HILL_HILL_H

#include "app/account/host_account.h"
#include "app/host/host_maps.h"
#include "contest/pairing.h"

#define ANSWER_SUFFIX ".rules"
enum { HILL_TURNS = 1000 }; /* a game between two seats that lasts this long is a draw */

typedef enum {
    HILL_WAITING, /* not yet judged or played on the map as it now is */
    HILL_JUDGED,
    HILL_REFUSED, /* of a match: the two answers clash, or their games cost too much */
    HILL_STATE_COUNT,
} HillState;

typedef struct {
    Account player;
    Buffer text;
    HillState state;
    uint64_t met, points; /* with one seat */
} HillEntry;

/* One seating of two entries. */
typedef struct {
    HillState state;
    uint32_t counts[GAME_RESULT_COUNT];
} HillMatch;

/* It points into itself, so it must not move. */
typedef struct {
    const Host *host;
    MapName name;
    PlayerId owner; /* NO_PLAYER for a shipped map, or one that the host put there */
    Path folder;
    MapFile map;
    Contest contest;
    uint64_t edition;    /* a hash of all that a result depends on, apart from the answers */
    bool map_is_changed; /* the stored results were for another edition */
    HillEntry *entries;  /* there is room for one more */
    size_t count, room;
    HillMatch *matches; /* see hill_match */
    int lock;           /* a descriptor while the hill is locked, or else -1 */
} Hill;

/* Finds the map and its hill's folder. Call hill_close whatever this or the next returns. */
bool hill_find(Hill *hill, const Host *host, const char *name, Report *report);
/* The same, and it opens the map as a contest. Neither reads the entries: see hill_file.h. */
bool hill_open(Hill *hill, const Host *host, const char *name, Report *report);
void hill_close(Hill *hill);
/* Drops the entries, and makes room for that many and one more. False when memory runs out. */
bool hill_reset(Hill *hill, size_t count);

/* The place of a player's entry, or `count` if they have none. */
size_t hill_find_entry(const Hill *hill, PlayerId player);
/* Whether that player may read an entry's text and its errors. */
bool hill_shows_text(const Hill *hill, const HillEntry *entry, PlayerId viewer);
/* Whether two different entries are both fit to play. */
bool hill_can_meet(const Hill *hill, size_t first, size_t second);
/* How many entries are still to be judged, and matches still to be played. */
size_t hill_count_waiting(const Hill *hill);
Standing hill_standing(const Hill *hill, size_t entry);

static inline bool hill_is_arena(const Hill *hill) {
    return hill->contest.seat_count == MOST_SEATS;
}

/* The match with `first` in the first seat. */
static inline HillMatch *hill_match(const Hill *hill, size_t first, size_t second) {
    return &hill->matches[first * hill->room + second];
}

/* Errors and the why panel call an answer by its author's name. */
static inline Source hill_answer(const HillEntry *entry) {
    return (Source){.name = entry->player.name, .text = buffer_span(&entry->text)};
}

#endif
