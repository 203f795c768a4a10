/* Writes a Scenario in our own format. */
#include "load/write/write_map.h"

#include "load/format/setting.h"
#include "load/write/write_settings.h"
#include "rules/text/rule_text.h"

#include <inttypes.h>

/* Adds the kinds that a script's lines name, wherever none that will do is there already. */
static KindSet add_named(const Kind *script, KindSet kinds) {
    for (int32_t i = 0; i < script->label_count; i++)
        if (!(script->labels[i].kinds & kinds))
            kinds |= script->labels[i].kinds;
    return kinds;
}

/* With all those that must exist for their lines and their abilities to load. */
static KindSet with_targets(const Rulebook *rules, KindSet kinds) {
    KindSet more = kinds | (rules->goal == GOAL_WHEN ? kind_bit(KIND_PLAYER) : 0);
    for (ScriptId id = FIRST_ABILITY; (kinds & ALL_ABILITIES) && id < SCRIPT_COUNT; id++)
        more = rules->kinds[id] ? add_named(rules->kinds[id], more) : more;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = kinds & kind_bit(id) ? rules->kinds[id] : NULL;
        more = kind ? add_named(kind, more) : more;
        for (int32_t i = 0; kind && i < kind->ability_count; i++)
            more = add_named(rulebook_ability(rules, kind, i), more);
    }
    return more == kinds ? kinds : with_targets(rules, more);
}

static bool is_wanted(const Rulebook *rules, KindSet kinds, ScriptId id) {
    if (!script_is_ability(id))
        return (kinds & kind_bit(id)) != 0;
    for (KindId owner = 0; owner < KIND_COUNT; owner++)
        for (int32_t i = 0; rules->kinds[owner] && i < rules->kinds[owner]->ability_count; i++)
            if ((kinds & kind_bit(owner)) && rules->kinds[owner]->abilities[i] == id)
                return true;
    return (kinds & ALL_ABILITIES) != 0;
}

static void write_script(const Rulebook *rules, ScriptId id, Buffer *out) {
    const Kind *script = rules->kinds[id];
    if (id == KIND_PLAYER)
        buffer_add(out, "\n[player]\n");
    else if (script_is_ability(id))
        buffer_printf(out, "\n[ability %s]\n", script->name);
    else
        buffer_printf(out, "\n[monster %c]\n", script->glyph);
    write_settings(rules, id, out);
    for (int32_t i = 0; i < script->param_count; i++) {
        if (!param_has_value(&script->params[i]))
            continue;
        buffer_printf(out, "param %s = ", script->params[i].name);
        number_write(script->params[i].value, out);
        buffer_add_char(out, '\n');
    }
    rule_write_all(script, out);
}

static void write_kinds(const Rulebook *rules, KindSet kinds, Buffer *out) {
    kinds = with_targets(rules, kinds);
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++)
        if (rules->kinds[id] && is_wanted(rules, kinds, id))
            write_script(rules, id, out);
}

void write_rules(const Rulebook *rules, KindSet kinds, Buffer *out) {
    write_settings(rules, KIND_NONE, out);
    write_kinds(rules, kinds, out);
}

/* An actor can be drawn in the grid if that hides nothing, and leaves no row looking like prose. */
static bool can_draw(const Scenario *scenario, Start start) {
    const Pos pos = start.pos;
    const bool outer_row = pos.y == 0 || pos.y == scenario->grid.height - 1;
    const bool swims = scenario->rules->kinds[start.kind]->travel == TRAVEL_SWIM;
    return !swims && grid_at(&scenario->grid, pos) == TERRAIN_FLOOR &&
           !scenario_item_at(scenario, pos) &&
           (start.kind == KIND_PLAYER || !(outer_row || pos.x == 0));
}

/* Ids follow reading order and then [place], so only a run of monsters in that order is drawn. */
static size_t count_drawn(const Scenario *scenario, size_t first) {
    size_t end = first;
    while (end < scenario->start_count && can_draw(scenario, scenario->starts[end]) &&
           (end == first ||
            pos_pack(scenario->starts[end - 1].pos) < pos_pack(scenario->starts[end].pos)))
        end++;
    return end - first;
}

void write_terrain(const Grid *grid, Buffer *out) {
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        char row[GRID_MAX_SIDE + 1];
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            row[pos.x] = TERRAINS[grid_at(grid, pos)].glyph;
        row[grid->width] = '\n';
        buffer_add_span(out, (Span){row, (size_t)grid->width + 1});
    }
}

static void write_grid(const Scenario *scenario, Buffer *out) {
    const Grid *grid = &scenario->grid;
    buffer_add(out, "\n[map]\n");
    const size_t top = out->length;
    write_terrain(grid, out);
    if (out->failed)
        return;
    /* The rows just written, newlines and all, as a sketch to draw on. */
    const GlyphGrid rows = {grid->width + 1, grid->height, out->bytes + top};
    for (size_t i = 0; i < scenario->item_count; i++)
        *glyph_grid_at(&rows, pos_unpack(scenario->items[i].cell)) = scenario->items[i].glyph;

    const size_t monsters = scenario_has_player(scenario) ? 1 : 0;
    const size_t drawn_end = monsters + count_drawn(scenario, monsters);
    Buffer placed = {0};
    for (size_t i = 0; i < scenario->start_count; i++) {
        const Start start = scenario->starts[i];
        if (i < drawn_end && can_draw(scenario, start))
            *glyph_grid_at(&rows, start.pos) = kind_glyph(start.kind);
        else
            buffer_printf(&placed, "%c = %" PRId32 ",%" PRId32 "\n", kind_glyph(start.kind),
                          start.pos.x, start.pos.y);
    }
    if (placed.length > 0)
        buffer_printf(out, "\n[place]\n%s", buffer_text(&placed));
    out->failed |= placed.failed;
    buffer_free(&placed);
}

void write_map(const Scenario *scenario, KindSet kinds, bool with_seed, Buffer *out) {
    write_settings(scenario->rules, KIND_NONE, out);
    if (with_seed)
        buffer_printf(out, "seed = %" PRIu64 "\n", scenario->seed);
    write_kinds(scenario->rules, kinds, out);
    write_grid(scenario, out);
}
