/* An Effect as a replay file writes it, such as "hit 0 2 60". */
#ifndef OWLBEAST_TIMELINE_EFFECT_TEXT_H
#define OWLBEAST_TIMELINE_EFFECT_TEXT_H

#include "base/buffer.h"
#include "world/effect.h"

void effect_text_write(const Effect *effect, Buffer *out);
/* False unless the whole text is one Effect. It may still be one that the World cannot take. */
bool effect_text_read(Span text, Effect *effect);

#endif
