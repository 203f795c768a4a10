/* The members of a turn's JSON object that describe the game's state. */
#include "app/headless/world_json.h"

#include "rules/action.h"
#include "rules/condition.h"
#include "rules/function.h"

static bool lines_read_home(const Kind *script) {
    for (const Node *node = script->nodes; node < script->nodes + script->node_count; node++)
        if (node->condition == &CONDITION_HOME_DISTANCE ||
            (node->function && strcmp(node->function->name, "home") == 0))
            return true;
    for (const Rule *rule = script->rules; rule < script->rules + script->rule_count; rule++)
        if (rule->action == &ACTION_GUARD && rule->point_count == 0)
            return true;
    return false;
}

static bool reads_home(const Rulebook *rules, const Kind *kind) {
    for (int32_t i = 0; i < kind->ability_count; i++)
        if (lines_read_home(rulebook_ability(rules, kind, i)))
            return true;
    return lines_read_home(kind);
}

static bool heading_is_read(const World *world, KindId kind) {
    const Rulebook *rules = world->rules;
    return (rules->headings_kept & kind_bit(kind)) ||
           (rules->trackers[kind] & rules->ambushers & world->census.living_kinds);
}

static void add_point(Json *json, const char *name, Pos point) {
    json_open_array(json, name);
    json_int(json, NULL, point.x);
    json_int(json, NULL, point.y);
    json_close_array(json);
}

static void add_vars(const World *world, ActorId id, Json *json) {
    const Kind *kind = world_kind_of(world, id);
    json_open_object(json, "vars");
    for (int32_t slot = 0; slot < kind->var_count; slot++) {
        const Pos value = world_slot(world, id, slot);
        if (kind->vars[slot].type == TYPE_POINT)
            add_point(json, kind->vars[slot].name, value);
        else
            json_int(json, kind->vars[slot].name, value.x);
    }
    json_close_object(json);
}

static void add_abilities(const World *world, ActorId id, Json *json) {
    const Kind *kind = world_kind_of(world, id);
    json_open_object(json, "abilities");
    for (int32_t i = 0; i < kind->ability_count; i++) {
        const Kind *ability = rulebook_ability(world->rules, kind, i);
        const Pos state = world_slot(world, id, kind_ability_slot(kind, i));
        const int32_t charges_left = int_max(ability->charges - state.y, 0);
        json_open_object(json, ability->name);
        json_bool(json, "ready", state.x <= 0 && (ability->charges == 0 || charges_left > 0));
        json_int(json, "cooldown", state.x);
        if (ability->charges > 0)
            json_int(json, "charges", charges_left);
        json_close_object(json);
    }
    json_close_object(json);
}

static void add_actor(const World *world, ActorId id, KindSet home_readers, Json *json) {
    const Actor *actor = &world->actors[id];
    const Kind *kind = world_kind_of(world, id);
    const uint32_t heading = actor->memory[MEMORY_HEADING];
    json_open_object(json, NULL);
    json_uint(json, "id", id);
    json_string(json, "glyph", (char[]){kind_glyph(actor->kind), '\0'});
    json_int(json, "x", actor->pos.x);
    json_int(json, "y", actor->pos.y);
    json_int(json, "hp", actor->hp);
    if (kind_has_modes(kind))
        json_string(json, "mode", kind_mode_name(kind, actor->memory[MEMORY_MODE]));
    if (heading_is_read(world, actor->kind))
        add_point(json, "heading",
                  direction_offset(heading ? (Direction)((heading - 1) % DIR_COUNT) : DIR_STAY));
    if (home_readers & kind_bit(actor->kind))
        add_point(json, "home", pos_unpack(actor->home));
    if (kind->var_count > 0)
        add_vars(world, id, json);
    if (kind->ability_count > 0)
        add_abilities(world, id, json);
    json_close_object(json);
}

void world_json_add_actors(const World *world, Json *json) {
    KindSet home_readers = 0;
    for (KindSet rest = world->census.living_kinds; rest; rest &= rest - 1)
        if (reads_home(world->rules, world->rules->kinds[kind_first(rest)]))
            home_readers |= kind_bit(kind_first(rest));
    json_open_array(json, "actors");
    FOR_EACH_LIVING (world, id)
        add_actor(world, id, home_readers, json);
    json_close_array(json);
}

/* Actors are left out, because one would hide what it stands on. */
void world_json_add_grid(const World *world, Json *json) {
    Buffer row = {0};
    const Grid *grid = &world->scenario->grid;
    json_open_array(json, "grid");
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            const char item = world_item_at(world, pos);
            buffer_add_char(&row, (char)(item ? item : TERRAINS[grid_at(grid, pos)].glyph));
        }
        json_take_string(json, NULL, &row);
    }
    json_close_array(json);
    buffer_free(&row);
}

void world_json_add_start(const World *world, Json *json) {
    const Rulebook *rules = world->rules;
    json_seed(json, world->scenario->seed);
    json_int(json, "moves", rules->moves.four_way ? 4 : 8);
    json_string(json, "corners", rules->moves.cut_corners ? "cut" : "block");
    json_string(json, "order", rules->nearest_move_first ? "nearest" : "id");
    world_json_add_grid(world, json);
}
