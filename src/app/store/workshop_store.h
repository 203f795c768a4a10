/* Where a server keeps what a guest makes in the rule editor. Maps are named, as MapName does it,
 * and no path goes in or comes out. Each function reports why it fails, in words for the guest. */
#ifndef OWLBEAST_APP_STORE_WORKSHOP_STORE_H
#define OWLBEAST_APP_STORE_WORKSHOP_STORE_H

#include "app/store/map_name.h"

typedef struct {
    void *context;
    /* Adds the draft that was last written for a map, or nothing if there is none. */
    bool (*read_draft)(void *context, const MapName *map, Buffer *draft, Report *report);
    /* An empty draft is to be removed. This is called after nearly every key. */
    bool (*write_draft)(void *context, const MapName *map, Span draft, Report *report);
    /* Keeps a changed map, which is known to load. It changes `map` if it uses another name. */
    bool (*save_map)(void *context, MapName *map, Span text, Report *report);
    const char *advice; /* or NULL: follows the news of such a save, to say where the map is */
} WorkshopStore;

#endif
