/* Everything a game starts from. */
#include "world/scenario.h"

#include <stdlib.h>
#include <string.h>

static void *duplicate(const void *bytes, size_t size) {
    void *copy = malloc(size + 1);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

Scenario *scenario_copy(const Scenario *scenario) {
    Scenario *copy = duplicate(scenario, sizeof *scenario);
    if (!copy)
        return NULL;
    copy->grid.cells = duplicate(scenario->grid.cells, grid_size(&scenario->grid));
    copy->starts = duplicate(scenario->starts, scenario->start_count * sizeof(Start));
    copy->items = duplicate(scenario->items, scenario->item_count * sizeof(Item));
    copy->rules = rulebook_copy(scenario->rules);
    copy->expectations = (Buffer){0};
    buffer_add_span(&copy->expectations, buffer_span(&scenario->expectations));
    if (copy->grid.cells && copy->starts && copy->items && copy->rules &&
        !copy->expectations.failed)
        return copy;
    scenario_free(copy);
    return NULL;
}

void scenario_free(Scenario *scenario) {
    if (!scenario)
        return;
    grid_free(&scenario->grid);
    free(scenario->starts);
    free(scenario->items);
    buffer_free(&scenario->expectations);
    rulebook_free(scenario->rules);
    free(scenario);
}

bool scenario_has_player(const Scenario *scenario) {
    return scenario->start_count > 0 && scenario->starts[0].kind == KIND_PLAYER;
}

static int compare_item(const void *key, const void *item) {
    return int_compare(*(const uint32_t *)key, ((const Item *)item)->cell);
}

const Item *scenario_item_at(const Scenario *scenario, Pos pos) {
    const uint32_t cell = pos_pack(pos);
    if (scenario->item_count == 0)
        return NULL;
    return bsearch(&cell, scenario->items, scenario->item_count, sizeof(Item), compare_item);
}

size_t scenario_count_gems(const Scenario *scenario) {
    size_t count = 0;
    for (size_t i = 0; i < scenario->item_count; i++)
        count += scenario->items[i].glyph == GLYPH_GEM;
    return count;
}

KindSet scenario_kinds(const Scenario *scenario) {
    KindSet kinds = 0;
    for (size_t i = 0; i < scenario->start_count; i++)
        kinds |= kind_bit(scenario->starts[i].kind);
    return kinds;
}

bool scenario_same_start(const Scenario *a, const Scenario *b) {
    if (a->seed != b->seed || a->start_count != b->start_count || a->item_count != b->item_count)
        return false;
    for (size_t i = 0; i < a->start_count; i++)
        if (a->starts[i].kind != b->starts[i].kind ||
            !pos_equals(a->starts[i].pos, b->starts[i].pos))
            return false;
    for (size_t i = 0; i < a->item_count; i++)
        if (a->items[i].cell != b->items[i].cell || a->items[i].glyph != b->items[i].glyph)
            return false;
    return grid_equals(&a->grid, &b->grid);
}

Place scenario_place_of(const Scenario *scenario, Pos pos) {
    const Origin *origin = &scenario->origin;
    if (origin->grid_line == 0)
        return place_of_file(origin->file);
    return place_of_line(origin->file, origin->grid_line + (uint32_t)pos.y,
                         origin->grid_column + (uint32_t)pos.x);
}

const char *scenario_title(const Scenario *scenario, const Rulebook *rules) {
    return rules->title[0] ? rules->title : text_file_name(scenario->origin.file);
}
