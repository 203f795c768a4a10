/* Compares two sets of rules. */
#include "play/insight/rule_changes.h"

#include "rules/text/rule_text.h"

static bool vars_differ(const Kind *a, const Kind *b) {
    Buffer first = {0};
    Buffer second = {0};
    for (int32_t i = 0; i < a->var_count; i++) {
        const int32_t other = kind_find_var(b, a->vars[i].name);
        if (other == NO_INDEX || b->vars[other].type != a->vars[i].type)
            continue; /* a var that is new is worked out at once */
        rule_write_declaration(a, "var", &a->vars[i], &first);
        rule_write_declaration(b, "var", &b->vars[other], &second);
    }
    const bool differ = !span_same(buffer_span(&first), buffer_span(&second));
    buffer_free(&first);
    buffer_free(&second);
    return differ;
}

bool play_starting_vars_differ(const Play *play, const Rulebook *rules) {
    const World *world = play->timeline->world;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (world->census.living[id] > 0 && rules->kinds[id] &&
            vars_differ(world->rules->kinds[id], rules->kinds[id]))
            return true;
    return false;
}

bool play_starting_hp_differs(const Play *play, const Rulebook *rules) {
    const World *world = play->timeline->world;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (world->census.living[id] > 0 && rules->kinds[id] &&
            rules->kinds[id]->hp != world->rules->kinds[id]->hp)
            return true;
    return false;
}
