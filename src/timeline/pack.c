/* Packs an Effect as its type and then each field that the type uses, as varints. The
 * type is doubled, and is odd if `during` follows it. */
#include "timeline/pack.h"

#include "base/varint.h"

void pack_effect(const Effect *effect, Buffer *out) {
    uint8_t bytes[(2 + EFFECT_FIELD_COUNT) * VARINT_MAX_BYTES];
    uint8_t *at = bytes;
    varint_put(&at, 2 * effect->type + (effect->during != 0));
    if (effect->during)
        varint_put(&at, effect->during);
    for (unsigned rest = EFFECTS[effect->type].fields; rest; rest &= rest - 1)
        varint_put(&at, effect_get(effect, effect_first_field(rest)));
    buffer_add_span(out, span_between((const char *)bytes, (const char *)at));
}

bool unpack_effect(Span *rest, Effect *effect) {
    if (rest->length == 0)
        return false;
    const uint8_t *at = (const uint8_t *)rest->start;
    const uint64_t head = varint_get(&at);
    *effect = (Effect){.type = (EffectType)(head / 2)};
    if (head % 2)
        effect->during = (uint32_t)varint_get(&at);
    for (unsigned fields = EFFECTS[effect->type].fields; fields; fields &= fields - 1)
        effect_set(effect, effect_first_field(fields), (uint32_t)varint_get(&at));
    rest->length -= (size_t)((const char *)at - rest->start);
    rest->start = (const char *)at;
    return true;
}
