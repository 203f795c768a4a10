/* Puts values of the rule language into words, and the vars and abilities that an actor holds. */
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
        buffer_add(out, type == TYPE_ACTOR ? "nobody" : "none");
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

void explain_vars(const World *world, ActorId id, Buffer *out) {
    const Kind *kind = world_kind_of(world, id);
    for (int32_t slot = 0; slot < kind->var_count; slot++) {
        buffer_printf(out, "%s%s = ", slot > 0 ? ", " : "", kind->vars[slot].name);
        explain_value(world->rules, kind->vars[slot].type, value_cell(world_slot(world, id, slot)),
                      out);
    }
}

void explain_ability_state(const World *world, ActorId id, int32_t index, Buffer *out) {
    const Kind *kind = world_kind_of(world, id);
    const Kind *ability = rulebook_ability(world->rules, kind, index);
    const Pos state = world_slot(world, id, kind_ability_slot(kind, index));
    const int32_t charges_left = ability->charges - state.y;
    if (ability->charges > 0 && charges_left <= 0) {
        buffer_printf(out, "%s has no charges left", ability->name);
        return;
    }
    buffer_printf(out, "%s is ready", ability->name);
    if (state.x > 0)
        buffer_printf(out, " in %" PRId32 " turn%s", state.x, text_plural((uint64_t)state.x));
    if (ability->charges > 0)
        buffer_printf(out, ", %" PRId32 " of %" PRId32 " left", charges_left, ability->charges);
}
