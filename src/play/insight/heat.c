/* Works out the figures of the heat overlay. */
#include "play/insight/heat.h"

#include "play/preview.h"
#include "rules/movement/route.h"
#include "rules/movement/score.h"
#include "turn/mind.h"

#include <inttypes.h>

enum { LONGEST_REST = 100 };

bool heat_begin(Heat *heat, const Play *play) {
    const World *world = play_world(play);
    const ActorId id = play->selected;
    Decision *decision = &heat->decision;
    if (!world_is_alive(world, id))
        return false;
    heat->fields = play->timeline->fields;
    heat->scratch = NULL;
    heat->later = *world; /* a slow monster may sit the next turn out */
    while (mind_moves(&heat->later, id) == 0 && heat->later.turn < world->turn + LONGEST_REST)
        heat->later.turn++;
    const bool were_plain = fields_set_plain(heat->fields, true);
    heat->world = preview_move(&heat->later, heat->fields, (Mover){id, .command = COMMAND_WAIT},
                               &heat->scratch, decision);
    fields_set_plain(heat->fields, were_plain);
    if (!heat->world) {
        heat_end(heat);
        return false;
    }
    if (decision->field == FIELD_NONE && (decision->self.kind->needs & NEEDS_SCENT)) {
        decision->field = FIELD_SCENT;
        decision->action = &ACTION_CHASE_SCENT;
    } else if (decision->field == FIELD_NONE) {
        const bool has_target = decision->target.kind && id != world_player(world);
        decision->field = FIELD_ROUTE;
        decision->goal = has_target ? decision->target.pos : decision->self.pos;
        decision->action = &ACTION_CHASE_PATH;
    }
    return true;
}

void heat_end(Heat *heat) {
    world_free(heat->scratch);
}

bool heat_at(const Heat *heat, Pos cell, int32_t *figure) {
    const Decision *decision = &heat->decision;
    if (decision->field == FIELD_SCORE) {
        if (!terrain_admits(grid_at(&heat->world->scenario->grid, cell),
                            decision->self.kind->travel))
            return false;
        const Value score = score_for_decision(heat->world, heat->fields, decision, cell);
        *figure = score.x;
        return !score.absence;
    }
    const CostUnit unit = decision->action->unit;
    const RouteCost cost = route_cost_at(heat->world, heat->fields, decision, cell);
    *figure = (int32_t)(unit == COSTS_AGE
                            ? cost >> 32
                            : route_steps(cost) / (unit == COSTS_RISK ? RISK_OF_A_STEP : 1));
    return cost != ROUTE_NONE;
}

HeatRange heat_range(const Heat *heat, Pos first, Pos last) {
    const Grid *grid = &heat->world->scenario->grid;
    HeatRange range = {INT32_MAX, INT32_MIN};
    for (int32_t y = int_max(first.y, 0); y <= int_min(last.y, grid->height - 1); y++) {
        for (int32_t x = int_max(first.x, 0); x <= int_min(last.x, grid->width - 1); x++) {
            /* A cell that someone stands on may carry a toll that would flatten all the rest. */
            const bool has_toll = heat->decision.field != FIELD_SCORE &&
                                  world_actor_at(heat->world, (Pos){x, y}) != NO_ACTOR;
            int32_t figure;
            if (!has_toll && heat_at(heat, (Pos){x, y}, &figure))
                range = (HeatRange){int_min(range.least, figure), int_max(range.most, figure)};
        }
    }
    return range;
}

int32_t heat_band(HeatRange range, int32_t figure, int32_t count) {
    if (range.least >= range.most)
        return 0;
    const int64_t above = (int64_t)int_clamp(figure, range.least, range.most) - range.least;
    return (int32_t)(above * count / ((int64_t)range.most - range.least + 1));
}

bool heat_write_figure(int32_t figure, size_t room, char out[WORD_SIZE]) {
    const char *sign = figure < 0 ? "-" : "";
    const int64_t size = figure < 0 ? -(int64_t)figure : figure;
    text_format(out, WORD_SIZE, "%" PRId32, figure);
    int64_t unit = 1000;
    for (const char *letter = "kMG"; *letter && strlen(out) > room; letter++, unit *= 1000) {
        if (size >= unit)
            text_format(out, WORD_SIZE, "%s%" PRId64 "%c", sign, size / unit, *letter);
        else if (size >= unit / 10)
            text_format(out, WORD_SIZE, "%s.%" PRId64 "%c", sign, size / (unit / 10), *letter);
    }
    return strlen(out) <= room;
}
