/* Lists the numbers about one actor that a what-if can change, and changes them. */
#include "play/what_if_field.h"

#include "load/format/builder.h"
#include "load/text/scan.h"

/* A walk through the fields, which keeps the one that is wanted. */
typedef struct {
    int32_t wanted, count;
    WhatIfField field;
} Walk;

/* The field's name is `name`, after `owner` and a dot if there is an owner. */
static void offer(Walk *walk, const char *owner, const char *name, WhatIfField field) {
    if (walk->count++ != walk->wanted)
        return;
    walk->field = field;
    text_format(walk->field.name, sizeof field.name, "%s%s%s", owner ? owner : "", owner ? "." : "",
                name);
}

static void offer_var(Walk *walk, const Declaration *var, int32_t slot, Pos value) {
    WhatIfField field = {WHAT_IF_VAR, "", number_whole(value.x), INT32_MIN, INT32_MAX, slot};
    if (var->type != TYPE_POINT) {
        offer(walk, NULL, var->name, field);
        return;
    }
    field.type = WHAT_IF_VAR_X;
    offer(walk, var->name, "x", field);
    field.type = WHAT_IF_VAR_Y;
    field.value = number_whole(value.y);
    offer(walk, var->name, "y", field);
}

/* `ability` is its name, or NULL for a setting of the kind. */
static void offer_setting(Walk *walk, const char *ability, const char *name, Number value) {
    const bool is_share = value.form != NUMBER_WHOLE && value.top <= value.bottom;
    offer(walk, ability, name,
          (WhatIfField){ability ? WHAT_IF_ABILITY : WHAT_IF_KIND, .value = value,
                        .most = is_share ? value.bottom : NUMBER_MAX});
}

static void offer_params(Walk *walk, const char *ability, const Kind *script) {
    for (const Param *param = script->params; param < script->params + script->param_count; param++)
        if (param_has_value(param))
            offer_setting(walk, ability, param->name, param->value);
}

static Walk walk_fields(const Play *play, int32_t wanted) {
    const World *world = play->timeline->world;
    const ActorId id = play->selected;
    Walk walk = {.wanted = wanted};
    if (!world_is_alive(world, id))
        return walk;
    const Kind *kind = world_kind_of(world, id);
    offer(&walk, NULL, "HP",
          (WhatIfField){WHAT_IF_HP, .value = number_whole(world->actors[id].hp), .least = 1,
                        .most = kind->max_hp});
    for (int32_t slot = 0; slot < kind->var_count; slot++)
        offer_var(&walk, &kind->vars[slot], slot, world_slot(world, id, slot));
    offer_params(&walk, NULL, kind);
    offer_setting(&walk, NULL, "damage", number_whole(kind->damage));
    for (int32_t i = 0; i < kind->ability_count; i++) {
        const Kind *ability = rulebook_ability(world->rules, kind, i);
        offer_params(&walk, ability->name, ability);
        offer_setting(&walk, ability->name, "cooldown", number_whole(ability->cooldown));
        offer_setting(&walk, ability->name, "charges", number_whole(ability->charges));
    }
    return walk;
}

int32_t what_if_count_fields(const Play *play) {
    return walk_fields(play, NO_INDEX).count;
}

bool what_if_find_field(const Play *play, int32_t index, WhatIfField *field) {
    const Walk walk = walk_fields(play, index);
    *field = walk.field;
    return index >= 0 && index < walk.count;
}

static PlayResult set_hp(Play *play, const WhatIfField *field, Place at, Report *report) {
    uint64_t hp;
    if (!scan_whole(&at, 1, (uint64_t)field->most, &hp, report) || !scan_end(&at, report))
        return PLAY_INVALID;
    return play_edit(play, (Effect){EFFECT_HP, play->selected, .hp = (int32_t)hp}, report);
}

static bool scan_signed(Place *at, int32_t *value, Report *report) {
    const bool is_negative = scan_sign(at, "-");
    uint64_t size;
    if (!scan_whole(at, 0, (uint64_t)INT32_MAX + is_negative, &size, report))
        return false;
    *value = (int32_t)(is_negative ? -(int64_t)size : (int64_t)size);
    return true;
}

static PlayResult set_var(Play *play, const WhatIfField *field, Place at, Report *report) {
    Pos value = world_slot(play->timeline->world, play->selected, field->slot);
    const bool has_bracket = scan_sign(&at, "(");
    int32_t first;
    if (!scan_signed(&at, &first, report))
        return PLAY_INVALID;
    const bool is_point = field->type != WHAT_IF_VAR && scan_sign(&at, ",");
    *(field->type == WHAT_IF_VAR_Y && !is_point ? &value.y : &value.x) = first;
    if ((is_point && !scan_signed(&at, &value.y, report)) ||
        (has_bracket && !scan_sign(&at, ")") && !scan_expected(&at, "')'", report)) ||
        !scan_end(&at, report))
        return PLAY_INVALID;
    return play_edit(
        play, (Effect){EFFECT_SLOT, play->selected, .value = (uint32_t)field->slot, .point = value},
        report);
}

static PlayResult set_setting(Play *play, const WhatIfField *field, const char *text,
                              Report *report) {
    Buffer setting = {0};
    if (field->type == WHAT_IF_KIND)
        buffer_printf(&setting, "%c.", world_kind_of(play->timeline->world, play->selected)->glyph);
    buffer_printf(&setting, "%s=%s", field->name, text);
    const PlayResult result =
        setting.failed ? PLAY_NO_MEMORY : play_set(play, buffer_text(&setting), report);
    buffer_free(&setting);
    return result;
}

PlayResult what_if_set_field(Play *play, const WhatIfField *field, const char *text,
                             Report *report) {
    const Place at = place_of_option("what-if", text);
    if (field->type == WHAT_IF_HP)
        return set_hp(play, field, at, report);
    return field->type >= WHAT_IF_KIND ? set_setting(play, field, text, report)
                                       : set_var(play, field, at, report);
}
