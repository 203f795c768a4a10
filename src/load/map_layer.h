/* The layer of a scenario that comes from the map's own file. */
#ifndef OWLBEAST_LOAD_MAP_LAYER_H
#define OWLBEAST_LOAD_MAP_LAYER_H

#include "load/format/builder.h"
#include "load/import/import_file.h"
#include "load/load.h"

/* `request` holds decoded text. A NULL dialect is our own format, which is read without any
 * --legend if `file` is NULL too. */
void map_layer_read(ScenarioBuilder *builder, ImportFile *file, const Dialect *dialect,
                    const LoadRequest *request);

#endif
