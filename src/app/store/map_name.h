/* What a map is called on a server, and in the score file. */
#ifndef OWLBEAST_APP_STORE_MAP_NAME_H
#define OWLBEAST_APP_STORE_MAP_NAME_H

#include "app/disk/listing.h"
#include "base/report.h"
#include "load/text/source.h"
#include "world/scenario.h"

enum { MAP_NAME_LENGTH = 24, MAP_LABEL_SIZE = 64 };

/* Lower-case ASCII letters, digits, - and _, so it is safe in a path and on any screen. */
typedef struct {
    char text[MAP_NAME_LENGTH + 1];
} MapName;

/* Makes a valid name from any file's name: in lower case, without ".map", and with _ for each
 * character that is not allowed. */
MapName map_name_of_file(const char *path);
/* The same, but false if more than the case or the ".map" would have to change. */
bool map_name_parse(MapName *name, const char *text);
/* A file's own name without ".map", for showing to people. It is "" if its MapName says as much. */
void map_name_label(const char *path, char label[MAP_LABEL_SIZE]);
/* As map_name_parse, and reports a bad name. */
bool map_name_read(MapName *name, const char *text, Report *report);
/* The name that opens a shipped map, given the paths of the user's maps or a host's uploads. It has
 * SHIPPED_PREFIX if one of those has taken the plain name. */
MapName map_name_of_shipped(const Source *map, const Listing *own_maps);
/* The name of a game's map. Only a real descent gets DESCENT_NAME, and not a map so named. */
MapName map_name_of(const Scenario *scenario);

#endif
