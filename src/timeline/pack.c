/* Effects as a type byte and then each field in use, seven bits to the byte. */
#include "timeline/pack.h"

enum { MORE = 0x80, LOW_BITS = 0x7F, LONGEST_EFFECT = 48 };

static char *put(char *at, uint32_t value) {
    for (; value >= MORE; value >>= 7)
        *at++ = (char)((value & LOW_BITS) | MORE);
    *at++ = (char)value;
    return at;
}

static uint32_t get(Span *rest) {
    uint32_t value = 0;
    for (unsigned shift = 0, byte = MORE; byte & MORE; shift += 7) {
        byte = (unsigned char)*rest->start++;
        rest->length--;
        value |= (byte & LOW_BITS) << shift;
    }
    return value;
}

void pack_effect(const Effect *effect, Buffer *out) {
    const unsigned fields = EFFECTS[effect->type].fields;
    char bytes[LONGEST_EFFECT];
    char *at = put(bytes, effect->type);
    if (fields & USES_ACTOR)
        at = put(at, effect->actor);
    if (fields & USES_VICTIM)
        at = put(at, effect->victim);
    if (fields & USES_KIND)
        at = put(at, effect->kind);
    if (fields & USES_POS)
        at = put(put(at, (uint32_t)effect->pos.x), (uint32_t)effect->pos.y);
    if (fields & USES_HP)
        at = put(put(at, (uint32_t)effect->hp), (uint32_t)effect->hp_before);
    if (fields & USES_STATUS)
        at = put(at, effect->status);
    if (fields & USES_MEMORY)
        at = put(put(at, effect->memory), effect->value);
    buffer_add_span(out, span_between(bytes, at));
}

bool unpack_effect(Span *rest, Effect *effect) {
    if (rest->length == 0)
        return false;
    *effect = (Effect){.type = (EffectType)get(rest)};
    const unsigned fields = EFFECTS[effect->type].fields;
    if (fields & USES_ACTOR)
        effect->actor = get(rest);
    if (fields & USES_VICTIM)
        effect->victim = get(rest);
    if (fields & USES_KIND)
        effect->kind = (KindId)get(rest);
    if (fields & USES_POS) {
        effect->pos.x = (int32_t)get(rest);
        effect->pos.y = (int32_t)get(rest);
    }
    if (fields & USES_HP) {
        effect->hp = (int32_t)get(rest);
        effect->hp_before = (int32_t)get(rest);
    }
    if (fields & USES_STATUS)
        effect->status = (Status)get(rest);
    if (fields & USES_MEMORY) {
        effect->memory = (Memory)get(rest);
        effect->value = get(rest);
    }
    return true;
}
