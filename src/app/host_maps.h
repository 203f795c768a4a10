/* The maps that guests can name: uploads, in maps/ with their owners in owners/, and shipped ones.
 */
#ifndef OWLBEAST_APP_HOST_MAPS_H
#define OWLBEAST_APP_HOST_MAPS_H

#include "app/host.h"
#include "app/map_file.h"

enum { MAP_NAME_LENGTH = 24 };

/* Lower-case ASCII letters, digits, - and _, so it is safe in a path and on any screen. */
typedef struct {
    char text[MAP_NAME_LENGTH + 1];
} MapName;

/* Folds letter case, and drops any ".map". */
bool map_name_read(MapName *name, const char *text, Report *report);
/* The name that a game's map had. */
MapName map_name_of(const Scenario *scenario);

/* The paths of the uploads, in order of name. */
void host_maps_list(const Host *host, Listing *listing);
/* NO_PLAYER for one that the host put there. */
PlayerId host_maps_owner(const Host *host, const MapName *name);
/* Reads a map once, so that the MapFile holds no path. Close it whatever this returns. */
bool host_maps_open(const Host *host, const MapName *name, const Options *options, MapFile *file,
                    Report *report);
/* Whether this player could store a map by that name now. */
bool host_maps_may_store(const Host *host, PlayerId id, const MapName *name, Report *report);
/* Loads and lints the text, and holds it to the caps. NULL after an error. */
Scenario *host_maps_check(const Host *host, const MapName *name, Span text, Report *report);
bool host_maps_store(const Host *host, PlayerId id, const MapName *name, Span text, Report *report);
bool host_maps_remove(const Host *host, PlayerId id, const MapName *name, Report *report);

#endif
