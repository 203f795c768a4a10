/* An autopilot that walks and hits, and one that looks ahead by a beam search. */
#include "measure/pilot.h"

#include "base/hash.h"
#include "base/int.h"
#include "descent/descent.h"
#include "measure/measure.h"
#include "measure/tour.h"
#include "rules/text/rule_text.h"
#include "world/snapshot.h"

#include <stdlib.h>

enum { BEAM_WIDTH = 5, MOST_TURNS = 150 };

/* What things are worth to the search, in tenths of an HP. */
enum {
    WORTH_OF_HP = 10,
    WORTH_OF_GEM = 120,
    WORTH_OF_STEP = 15,
    WORTH_OF_CHARGE = 40,
    WORTH_OF_ELDERS_HP = 6,
    WORTH_OF_WINNING = 300,
    WORTH_OF_LIVING = 100000,
};
enum { MOST_BLOWS_WORTH_STRIKING = 4, MOST_HURRY = 8, HURRY_WITHOUT_ABILITIES = 24, NEAR = 3 };
enum { DANGER_OF_BURROW = 40, DANGER_OF_DOZER = 80 }; /* as if they bit for this much */

typedef struct {
    World *world;
    Command first; /* of the commands that led here */
    int32_t worth; /* of that World, and in part of those before it, so that sooner is better */
} Line;

typedef struct {
    Command items[COMMAND_MOST_CHOICES];
    size_t count;
} Commands;

typedef struct {
    Pilot pilot;
    Scenario guess; /* the floor, with dice other than the real ones */
    Fields *fields;
    Walks walks;
    Tour tour;
    int32_t worth_of_step; /* it rises as time runs out */
    int32_t gates[KIND_COUNT];
    Effects effects;
    Line beams[2][BEAM_WIDTH + 1]; /* the best first; the last is for trying a command */
    Commands decoys, others;
} Planner;

/* The HP at which a monster stops for good, if its first line is `when hp <= N: wait`; or 0. */
static int32_t read_gate(const Kind *kind) {
    Buffer line = {0};
    if (kind && kind->rule_count > 0)
        rule_write(kind, &kind->rules[0], &line);
    Span rest = span_skip(buffer_span(&line), strlen("when hp <= "));
    uint64_t gate;
    const bool has_gate = span_starts_with(buffer_span(&line), "when hp <= ") &&
                          span_to_number(span_cut(&rest, ':'), INT32_MAX, &gate) &&
                          span_equals(rest, " wait");
    buffer_free(&line);
    return has_gate ? (int32_t)gate : 0;
}

/* A burrow and a dozing owlbeast are dangerous for what they let out. */
static int32_t danger_of(const Kind *kind) {
    switch (kind->glyph) {
    case GLYPH_BURROW:
        return DANGER_OF_BURROW;
    case GLYPH_DOZER:
        return DANGER_OF_DOZER;
    default:
        return kind->damage;
    }
}

/* A guess at what a monster will yet cost: half a bite, and as much again for each blow that it
 * takes to stop it. */
static int32_t menace(const Planner *planner, const World *world, ActorId id) {
    const Kind *kind = world_kind_of(world, id);
    const Actor *actor = &world->actors[id];
    if (kind->glyph == GLYPH_ELDER)
        return WORTH_OF_ELDERS_HP * actor->hp;
    const int32_t blow = world_kind_of(world, 0)->damage;
    const int32_t left =
        int_min(actor->hp - planner->gates[actor->kind], MOST_BLOWS_WORTH_STRIKING * blow);
    return left <= 0 ? 0 : WORTH_OF_HP * danger_of(kind) * (blow + left) / (2 * blow);
}

static int32_t worth_of(const Planner *planner, const World *world) {
    if (world->status == STATUS_LOST)
        return -WORTH_OF_LIVING;
    const Kind *player = world_kind_of(world, 0);
    int32_t worth = WORTH_OF_HP * world->actors[0].hp +
                    WORTH_OF_GEM * (int32_t)descent_gems(world) -
                    planner->worth_of_step * tour_length(&planner->tour, world);
    /* Leaving early forgoes the prizes, so the monsters that it escapes must not count for it. */
    const bool is_done = world->status == STATUS_WON && planner->tour.count == 1;
    if (is_done)
        return worth + WORTH_OF_WINNING;
    for (int32_t i = 0; i < player->ability_count; i++)
        worth -= WORTH_OF_CHARGE * world_slot(world, 0, kind_ability_slot(player, i)).y;
    for (ActorId id = 1; id < world->actor_count; id++)
        if (world_is_alive(world, id) && world_are_enemies(world, 0, id))
            worth -= menace(planner, world, id);
    return world->status == STATUS_WON ? worth - WORTH_OF_GEM : worth;
}

/* Leaves out the commands that would only wait. */
static bool is_worth_trying(const World *world, Command command) {
    const Kind *player = world_kind_of(world, 0);
    const Pos here = world->actors[0].pos;
    const int32_t index = command_ability(command);
    const Direction aim = command_aim(command);
    const Grid *grid = &world->scenario->grid;
    if (index == NO_INDEX)
        return command == COMMAND_WAIT || grid_can_step(grid, world->rules->moves, here, aim);
    const Kind *ability = rulebook_ability(world->rules, player, index);
    const Pos state = world_slot(world, 0, kind_ability_slot(player, index));
    if (state.x > 0 || (ability->charges > 0 && state.y >= ability->charges))
        return false;
    const bool is_shove = strcmp(ability->name, "shove") == 0;
    if (!is_shove && strcmp(ability->name, "throw") != 0)
        return grid_at(grid, pos_step(here, aim)) != TERRAIN_WALL;
    for (Pos cell = pos_step(here, aim);
         grid_contains(grid, cell) && grid_at(grid, cell) != TERRAIN_WALL;
         cell = pos_step(cell, aim))
        if (world_actor_at(world, cell) != NO_ACTOR || is_shove)
            return world_actor_at(world, cell) != NO_ACTOR;
    return false;
}

/* Puts the line that has just been tried in its place among the best. Returns the new count. */
static size_t keep_if_good(Line beam[BEAM_WIDTH + 1], size_t count) {
    const Line tried = beam[BEAM_WIDTH];
    size_t at = 0;
    for (; at < count && beam[at].worth >= tried.worth; at++)
        if (beam[at].world->hash == tried.world->hash)
            return count;
    memmove(&beam[at + 1], &beam[at], (BEAM_WIDTH - at) * sizeof *beam);
    beam[at] = tried;
    return count < BEAM_WIDTH ? count + 1 : count;
}

/* Adds to `next` what could follow a line. A game that has ended is carried on as it is. */
static size_t extend(Planner *planner, const Line *line, const Commands *commands, Line *next,
                     size_t count) {
    const bool has_ended = line->world->status != STATUS_RUNNING;
    for (size_t i = 0; i < (has_ended ? 1 : commands->count); i++) {
        const Command command = commands->items[i];
        if (!has_ended && !is_worth_trying(line->world, command))
            continue;
        Line *tried = &next[BEAM_WIDTH];
        require(world_copy(tried->world, line->world) &&
                    (has_ended || turn_play(tried->world, planner->fields, command,
                                            &planner->effects, (Observer){0})),
                "looking ahead");
        tried->first = line->first == COMMAND_NONE ? command : line->first;
        tried->worth = line->worth / 2 + worth_of(planner, tried->world);
        count = keep_if_good(next, count);
    }
    return count;
}

/* The best line that begins with one of `openings`. Its `first` is COMMAND_NONE if there is none.
 */
static Line search(Planner *planner, const World *world, const Commands *openings) {
    /* The dice that it imagines owe nothing to the real seed. */
    World imagined = *world;
    planner->guess.seed = hash_mix(0, world->turn);
    imagined.scenario = &planner->guess;
    Line *beam = planner->beams[0];
    require(world_copy(beam->world, &imagined), "copying a floor");
    *beam = (Line){beam->world, COMMAND_NONE, 0};
    size_t count = 1;
    for (int32_t depth = 1; depth <= planner->pilot.depth; depth++) {
        Line *next = planner->beams[depth % 2];
        size_t next_count = 0;
        for (size_t i = 0; i < count; i++)
            next_count = extend(planner, &beam[i], depth == 1 ? openings : &planner->others, next,
                                next_count);
        beam = next;
        count = next_count;
    }
    return count > 0 ? *beam : (Line){.first = COMMAND_NONE};
}

/* A decoy gains nothing on the turn that it is set down, so the beam would always drop it. It gets
 * a search of its own whenever a monster is near. */
static Command look_ahead(Planner *planner, const World *world) {
    const Line plain = search(planner, world, &planner->others);
    const ActorId enemy = world_nearest_enemy(world, 0);
    if (enemy == NO_ACTOR ||
        moves_distance(world->rules->moves, world->actors[enemy].pos, world->actors[0].pos) > NEAR)
        return plain.first;
    const Line ruse = search(planner, world, &planner->decoys);
    return ruse.first != COMMAND_NONE && ruse.worth > plain.worth ? ruse.first : plain.first;
}

/* It hits the weakest monster beside it, and otherwise takes the next step of its tour. */
static Command walk_and_hit(const Planner *planner, const World *world) {
    const Pos here = world->actors[0].pos;
    World *trial = planner->beams[0][0].world;
    World imagined = *world;
    imagined.scenario = &planner->guess;
    require(world_copy(trial, &imagined), "copying a floor");
    Command best = COMMAND_WAIT;
    int32_t least = INT32_MAX;
    for (Direction step = DIR_NW; step < DIR_COUNT; step++) {
        if (step == DIR_STAY || !is_worth_trying(world, step))
            continue;
        const Pos cell = pos_step(here, step);
        const ActorId id = world_actor_at(world, cell);
        const bool is_prey = id != NO_ACTOR && menace(planner, world, id) > 0 &&
                             world_kind_of(world, id)->glyph != GLYPH_WRAITH;
        trial->actors[0].pos = cell;
        const bool hurts = grid_at(&world->scenario->grid, cell) == TERRAIN_SPIKES;
        const int32_t cost = is_prey
                                 ? world->actors[id].hp - NUMBER_MAX
                                 : tour_length(&planner->tour, trial) + (hurts ? MOST_TURNS : 0);
        best = cost < least ? step : best;
        least = int_min(cost, least);
    }
    trial->actors[0].pos = here;
    return best;
}

bool pilot_may_use(Pilot pilot, const char *ability) {
    return !pilot.forgoes ||
           (strcmp(pilot.forgoes, EVERY_ABILITY) != 0 && strcmp(pilot.forgoes, ability) != 0);
}

static void list_commands(Planner *planner, const Rulebook *rules) {
    Command all[COMMAND_MOST_CHOICES];
    const size_t count = command_list(rules, all);
    for (size_t i = 0; i < count; i++) {
        const int32_t index = command_ability(all[i]);
        const char *ability = index == NO_INDEX
                                  ? NULL
                                  : rulebook_ability(rules, rules->kinds[KIND_PLAYER], index)->name;
        Commands *list =
            ability && strcmp(ability, "decoy") == 0 ? &planner->decoys : &planner->others;
        if (!ability || pilot_may_use(planner->pilot, ability))
            list->items[list->count++] = all[i];
    }
}

/* How many times its usual worth a step has. With no abilities there is often no way past a guard
 * but to be hit, so such a pilot must come to prefer that to waiting for the wraith. */
static int32_t hurry(const Planner *planner, const World *world) {
    if (planner->tour.count > 1)
        return 1;
    const int32_t spare = descent_turns_left(world) - tour_length(&planner->tour, world);
    const bool has_only_steps = planner->others.count == DIR_COUNT;
    if (spare < 0 && has_only_steps && planner->tour.stops[0].monster == NO_ACTOR)
        return HURRY_WITHOUT_ABILITIES;
    return int_clamp(MOST_HURRY - spare, 1, MOST_HURRY);
}

void pilot_play(Pilot pilot, Timeline *timeline) {
    const World *world = timeline->world;
    Planner *planner = allocate(1, sizeof *planner);
    planner->pilot = pilot;
    planner->guess = *world->scenario;
    planner->fields = timeline->fields;
    for (KindId id = 0; id < KIND_COUNT; id++)
        planner->gates[id] = read_gate(world->rules->kinds[id]);
    list_commands(planner, world->rules);
    walks_measure(&planner->walks, &world->scenario->grid, pilot_may_use(pilot, "leap"));
    for (size_t side = 0; side < 2; side++)
        for (Line *line = planner->beams[side]; line <= planner->beams[side] + BEAM_WIDTH; line++)
            require((line->world = world_new(&planner->guess)) != NULL, "making a world");
    while (world->status == STATUS_RUNNING && world->turn < MOST_TURNS) {
        planner->tour = tour_plan(&planner->walks, world);
        planner->worth_of_step = WORTH_OF_STEP * hurry(planner, world);
        const Command command =
            pilot.depth > 0 ? look_ahead(planner, world) : walk_and_hit(planner, world);
        require(timeline_play(timeline, command, (Observer){0}), "playing a turn");
    }
    for (size_t side = 0; side < 2; side++)
        for (size_t i = 0; i <= BEAM_WIDTH; i++)
            world_free(planner->beams[side][i].world);
    effects_free(&planner->effects);
    free(planner);
}
