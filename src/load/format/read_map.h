/* Reads a file in our own format into a ScenarioBuilder: one layer, over whatever is there. */
#ifndef OWLBEAST_LOAD_FORMAT_READ_MAP_H
#define OWLBEAST_LOAD_FORMAT_READ_MAP_H

#include "load/format/builder.h"
#include "load/text/source.h"

/* Only LAYER_MAP has a grid. */
typedef enum { LAYER_MAP, LAYER_RULES, LAYER_BUILT_IN } Layer;

/* Goes on after an error, so that one pass finds them all. */
void read_map(ScenarioBuilder *builder, const Source *source, Layer layer);
/* Reads the lines below the heading of a shipped_paragraph into a kind or an ability that has just
 * been defined. It may be called in the middle of a layer, and any layer can override them. */
void read_built_in(ScenarioBuilder *builder, ScriptId id, Source paragraph);
/* Reads one line as if it stood in the section of that kind, in the current layer. */
void read_section_line(ScenarioBuilder *builder, KindId id, bool is_first, Place at);
/* Reads `G = X,Y`. */
bool read_placement(ScenarioBuilder *builder, Place at);

#endif
