/* Puts one value of the rule language into words. */
#include "explain/explain.h"

#include <inttypes.h>

static const char *name_of_mode(const Rulebook *rules, uint32_t code) {
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (rules->kinds[id] && kind_mode_code(kind_mode_name(rules->kinds[id], code)) == code)
            return kind_mode_name(rules->kinds[id], code);
    return "?";
}

void explain_value(const Rulebook *rules, ValueType type, Value value, Buffer *out) {
    if (value.absence)
        buffer_add(out, "none");
    else if (type == TYPE_POINT || type == TYPE_ACTOR)
        buffer_printf(out, "(%" PRId32 ", %" PRId32 ")", value.x, value.y);
    else if (type == TYPE_CONDITION)
        buffer_add(out, value.x ? "yes" : "no");
    else if (type == TYPE_TERRAIN)
        buffer_add(out, TERRAINS[value.x].name);
    else if (type == TYPE_MODE)
        buffer_add(out, name_of_mode(rules, (uint32_t)value.x));
    else if (type == TYPE_RATIO)
        buffer_printf(out, "%" PRId32 "/%" PRId32, value.x, value.y);
    else
        buffer_printf(out, "%" PRId32, value.x);
}
