/* A scenario being read. */
#include "load/format/builder.h"

#include "base/array.h"
#include "load/format/grid_errors.h"
#include "world/goal.h"

#include <stdlib.h>
#include <string.h>

ScenarioBuilder *builder_new(Rulebook *rules, Report *report) {
    ScenarioBuilder *builder = rules ? calloc(1, sizeof *builder) : NULL;
    if (!builder) {
        rulebook_free(rules);
        report_no_memory(report);
        return NULL;
    }
    builder->report = report;
    builder->rules = rules;
    return builder;
}

void builder_free(ScenarioBuilder *builder) {
    if (!builder)
        return;
    rulebook_free(builder->rules);
    glyph_grid_free(&builder->glyphs);
    free(builder->placements);
    buffer_free(&builder->expectations);
    free(builder);
}

int32_t builder_param(ScenarioBuilder *builder, ScriptId id, const char *name, Place place) {
    Kind *kind = builder->rules->kinds[id];
    int32_t index = kind_find_param(kind, name);
    if (index != NO_INDEX)
        return index;
    /* When there is no room, a name that was only guessed to be a param gives way. */
    index = kind->param_count < KIND_MAX_PARAMS ? kind->param_count++ : NO_INDEX;
    for (int32_t i = 0; index == NO_INDEX && i < kind->param_count; i++)
        index = param_has_value(&kind->params[i]) ? NO_INDEX : i;
    if (index == NO_INDEX)
        report_error(builder->report, place, "too many params; the limit is %d for each monster",
                     KIND_MAX_PARAMS);
    else
        text_copy(kind->params[index].name, WORD_SIZE, span_of(name));
    return index;
}

ScriptId builder_add_ability(ScenarioBuilder *builder, const char *name, Place place) {
    ScriptId id = FIRST_ABILITY;
    while (id < SCRIPT_COUNT && builder->rules->kinds[id])
        id++;
    if (id == SCRIPT_COUNT) {
        report_error(builder->report, place, "too many abilities; the limit is %d",
                     RULEBOOK_MAX_ABILITIES);
        return KIND_NONE;
    }
    Kind *ability = rulebook_define(builder->rules, id);
    if (!ability) {
        report_no_memory(builder->report);
        return KIND_NONE;
    }
    text_copy(ability->name, sizeof ability->name, span_of(name));
    return id;
}

void builder_copy_kind(ScenarioBuilder *builder, KindId to, KindId from) {
    Kind *kind = builder->rules->kinds[to];
    ScriptText *text = &builder->scripts[to];
    const bool had_rules = text->rule_count > 0;
    Kind copy = *builder->rules->kinds[from];
    copy.glyph = kind->glyph;
    if (to == KIND_PLAYER) {
        memcpy(copy.name, kind->name, sizeof copy.name);
        memcpy(copy.team, kind->team, sizeof copy.team);
        memcpy(copy.about, kind->about, sizeof copy.about);
        copy.speed = kind->speed;
    }
    *kind = copy;
    builder->origin.models |= kind_bit(from);
    memmove(text, &builder->scripts[from], sizeof *text);
    /* Copied lines belong to no layer, so the section's own lines replace them. */
    text->rules_layer = text->about_layer = 0;
    for (int32_t i = 0; i < text->trigger_count; i++)
        text->triggers[i].layer = 0;
    /* If it were written out with no lines, it would be read back with a built-in monster's. */
    if (text->rule_count == 0 && had_rules)
        text->rules[text->rule_count++] = (Place){.text = span_of("otherwise: wait")};
}

bool builder_add_placement(ScenarioBuilder *builder, Placement placement) {
    if (builder->placement_count == MAX_ACTORS)
        return grid_error_too_many_actors(placement.place, builder->report);
    Placement *placements = array_reserve(builder->placements, &builder->placement_capacity,
                                          builder->placement_count + 1, sizeof *placements);
    if (!placements)
        return report_no_memory(builder->report);
    builder->placements = placements;
    placements[builder->placement_count++] = placement;
    return true;
}

bool builder_check_goal(ScenarioBuilder *builder, const Grid *grid) {
    const Goal goal = builder->rules->goal;
    if (!builder->goal_is_stated || !goal_asks(builder->rules, ASKS_EXIT) ||
        grid_count(grid, TERRAIN_EXIT) > 0)
        return true;
    report_error(builder->report, builder->goal_place, "the goal is '%s', but the map has no exit",
                 GOALS[goal].name);
    return report_fix(builder->report, "put a '>' in the grid, or choose another goal");
}
