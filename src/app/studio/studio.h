/* The map editor, for a guest: what it opens on, and the host's side of it. */
#ifndef OWLBEAST_APP_STUDIO_STUDIO_H
#define OWLBEAST_APP_STUDIO_STUDIO_H

#include "app/guest/guest.h"

/* A draft that is about to be edited. One that is new is stored at its first change. Starts as {0},
 * and the caller frees its text whatever happens. */
typedef struct {
    MapName name;
    Buffer text;
    char greeting[MESSAGE_SIZE];
} Draft;

/* The draft of that name. */
bool studio_open_draft(const Guest *guest, const MapName *name, Draft *draft, Report *report);
/* An empty room. The name must be one that the guest has no draft of, and could publish. */
bool studio_new_draft(const Guest *guest, const MapName *name, Draft *draft, Report *report);
/* A copy of a map that the guest may play. For one that they have published, it is the draft of
 * the same name, which is made if need be. `level` is as in ImportOptions. */
bool studio_copy_map(const Guest *guest, const MapName *name, uint32_t level, Draft *draft,
                     Report *report);

/* Runs the editor until the guest leaves it. False if it could not start, or if the last changes
 * could not be stored. */
bool studio_edit(Guest *guest, Terminal *terminal, const Draft *draft, Report *report);
/* Loads a draft's first turn, to be looked at. Close the map whatever this returns. */
bool studio_preview(Guest *guest, const MapName *name, MapFile *map, GameSource *source,
                    Report *report);

#endif
