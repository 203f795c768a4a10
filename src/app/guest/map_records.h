/* How often each published map has been played, and who holds its record. Both come from the score
 * file, so nothing more is stored. */
#ifndef OWLBEAST_APP_GUEST_MAP_RECORDS_H
#define OWLBEAST_APP_GUEST_MAP_RECORDS_H

#include "app/host/host_maps.h"
#include "app/store/scores.h"

typedef struct {
    MapName map;
    uint64_t plays;   /* the games that have ended, on any edition of the map */
    uint64_t edition; /* of the map as it is now, once `has_edition` is set */
    bool has_edition, has_record;
    Score record; /* the fastest win without aid on that edition */
} MapRecord;

/* One for each path of the Listing that it was read for, in the same order. */
typedef struct {
    const Host *host;
    MapRecord *items;
    MapRecord **by_name;
    size_t count;
} MapRecords;

/* Reads the score file once, and loads only the maps that have been won. `maps` is from
 * host_maps_list. With no `book`, no map has any plays. If memory runs out, `count` is 0. */
MapRecords map_records_read(const Host *host, const ScoreBook *book, const Listing *maps);
void map_records_free(MapRecords *records);
/* Adds "by ann", with " (you)" if that is the `reader`. For a map that has been played it goes on
 * with "3 plays" and any "record 5 turns by bob", and puts `separator` before each. */
void map_records_describe(const MapRecords *records, size_t index, PlayerId reader,
                          const char *separator, Buffer *out);

#endif
