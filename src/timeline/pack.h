/* Effects as a few bytes each, for keeping a long history in memory. Never stored on disk. */
#ifndef OWLBEAST_TIMELINE_PACK_H
#define OWLBEAST_TIMELINE_PACK_H

#include "base/buffer.h"
#include "world/effect.h"

void pack_effect(const Effect *effect, Buffer *out);
/* Takes the next Effect from bytes that pack_effect made. False at their end. */
bool unpack_effect(Span *rest, Effect *effect);

#endif
