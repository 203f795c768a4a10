/* The maps that guests can name: uploads, in maps/ with their owners in owners/, and shipped ones.
 */
#ifndef OWLBEAST_APP_HOST_HOST_MAPS_H
#define OWLBEAST_APP_HOST_HOST_MAPS_H

#include "app/host/host.h"
#include "app/host/map_words.h"
#include "app/store/map_file.h"
#include "app/store/map_name.h"

/* The answers to a contest are in a folder MAP.OWNER in this one, which goes when its map does. */
#define HILLS_FOLDER "hills"

/* The paths of the uploads, in order of name. */
void host_maps_list(const Host *host, Listing *listing);
/* Whether an upload or a shipped map has that name. */
bool host_maps_exists(const Host *host, const MapName *name);
/* NO_PLAYER for a map that the host put there by hand. */
PlayerId host_maps_owner(const Host *host, const MapName *name);
/* The folder for the answers to an uploaded map. It is named for the map's owner too. Otherwise
 * whoever next took a removed map's name could read the answers meant for its first owner. */
Path host_maps_hill_folder(const Host *host, const MapName *name, PlayerId owner);
/* Reads the map into memory, so that the MapFile holds no path for a guest to see. Close it
 * whatever this returns. */
bool host_maps_open(const Host *host, const MapName *name, MapFile *file, Report *report);
/* Whether this player could store a map by that name now. */
bool host_maps_may_store(const Host *host, PlayerId id, const MapName *name, Report *report);
bool host_maps_fits_caps(const Host *host, const Scenario *scenario, Report *report);
/* Loads and lints the text, and checks it against the caps. If `words` say how to read it, the text
 * is replaced by the map in our format, so that everyone gets that reading. NULL after an error. */
Scenario *host_maps_check(const Host *host, const MapName *name, const MapWords *words,
                          Buffer *text, Report *report);
bool host_maps_store(const Host *host, PlayerId id, const MapName *name, Span text, Report *report);
/* Everyone's scores on the map go with it. */
bool host_maps_remove(const Host *host, PlayerId id, const MapName *name, Report *report);
/* The same for each of a player's maps. The caller holds the host's lock. */
bool host_maps_remove_all(const Host *host, PlayerId id, Report *report);
size_t host_maps_count_owned(const Host *host, PlayerId id);

#endif
