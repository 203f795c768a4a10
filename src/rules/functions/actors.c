/* The functions that find an actor, or read something of one. */
#include "rules/function.h"
#include "rules/senses.h"

/* The actor that a function is about: its argument, or with none, the one who is deciding. */
static ActorId subject(const Call *call) {
    return call->node->function->argument_count ? call->a.actor : call->situation->self.id;
}

static const Actor *subject_state(const Call *call) {
    return &call->situation->world->actors[subject(call)];
}

static const Kind *subject_kind(const Call *call) {
    return world_kind_of(call->situation->world, subject(call));
}

static Value here(const Call *call) {
    return value_cell(call->situation->self.pos);
}

static Value home(const Call *call) {
    return value_cell(pos_unpack(subject_state(call)->home));
}

static Value heading(const Call *call) {
    const uint32_t memory = situation_memory(call->situation, subject(call), MEMORY_HEADING);
    return value_cell(direction_offset(heading_of_memory(memory)));
}

static Value hp(const Call *call) {
    return value_point(subject_state(call)->hp, subject_kind(call)->max_hp);
}

static Value max_hp(const Call *call) {
    return value_number(subject_kind(call)->max_hp);
}

static Value damage(const Call *call) {
    return value_number(subject_kind(call)->damage);
}

static Value id(const Call *call) {
    return value_number(subject(call));
}

static Value mode(const Call *call) {
    const uint32_t code = situation_memory(call->situation, subject(call), MEMORY_MODE);
    return value_number(kind_mode_code(kind_mode_name(subject_kind(call), code)));
}

static Value target(const Call *call) {
    return value_actor(call->situation->world, call->situation->target.id,
                       OUTCOME_NO_TARGET_TO_READ);
}

static Value player(const Call *call) {
    const World *world = call->situation->world;
    return value_actor(world, world_player(world), OUTCOME_NO_PLAYER);
}

static Value other(const Call *call) {
    return value_actor(call->situation->world, call->situation->other, OUTCOME_NO_OTHER);
}

static Value nearest(const Call *call) {
    const Situation *situation = call->situation;
    const KindSet kinds = situation_group(situation, call->node->label);
    return value_actor(situation->world, senses_nearest(situation, senses_known(situation), kinds),
                       OUTCOME_NO_NEAREST);
}

static Value actor_at(const Call *call) {
    const World *world = call->situation->world;
    const Pos cell = value_pos(call->a);
    const bool is_on_map = grid_contains(&world->scenario->grid, cell);
    return value_actor(world, is_on_map ? world_actor_at(world, cell) : NO_ACTOR,
                       OUTCOME_NOBODY_THERE);
}

/* The border of wall round the grid ends any walk. */
static Value first(const Call *call) {
    const World *world = call->situation->world;
    const Direction way = direction_of(int_sign(call->a.x), int_sign(call->a.y));
    Pos cell = pos_step(call->situation->self.pos, way);
    for (int32_t left = way == DIR_STAY ? 0 : call->b.x;
         left > 0 && grid_at(&world->scenario->grid, cell) != TERRAIN_WALL; left--) {
        work_add(fields_work(call->situation->fields), 1);
        if (world_actor_at(world, cell) != NO_ACTOR)
            return value_actor(world, world_actor_at(world, cell), OUTCOME_NOBODY_THERE);
        cell = pos_step(cell, way);
    }
    return value_absent(OUTCOME_NOBODY_THERE);
}

static Value exists(const Call *call) {
    return value_number(!call->a.absence);
}

static Value is_of(const Call *call) {
    const KindSet kinds = situation_group(call->situation, call->node->label);
    return value_number(!call->a.absence && (kinds & kind_bit(subject_state(call)->kind)));
}

const FunctionSpec ACTOR_FUNCTIONS[] = {
    {"here", SYNTAX_WORD, TYPE_POINT, .apply = here, .reads = READS_BOARD, .usage = "here",
     .help = "its own cell"},
    {"home", SYNTAX_WORD, TYPE_POINT, .apply = home, .reads = READS_BOARD, .usage = "home",
     .help = "the cell where it started"},
    {"heading", SYNTAX_WORD, TYPE_POINT, .apply = heading, .reads = READS_BOARD,
     .needs = NEEDS_OWN_HEADING, .usage = "heading",
     .help = "the last step that it took, or (0, 0)"},
    {"max-hp", SYNTAX_WORD, TYPE_NUMBER, .apply = max_hp, .reads = READS_BOARD, .usage = "max-hp",
     .help = "its own greatest HP"},
    {"damage", SYNTAX_WORD, TYPE_NUMBER, .apply = damage, .reads = READS_BOARD, .usage = "damage",
     .help = "what its own blow takes"},
    {"id", SYNTAX_WORD, TYPE_NUMBER, .apply = id, .reads = READS_BOARD, .usage = "id",
     .help = "its own id"},
    {"target", SYNTAX_WORD, TYPE_ACTOR, .apply = target, .reads = READS_BOARD, .usage = "target",
     .help = "the nearest enemy that it knows of"},
    {"player", SYNTAX_WORD, TYPE_ACTOR, .apply = player, .is_common = true, .reads = READS_BOARD,
     .usage = "player", .help = "the player, wherever that is"},
    {"other", SYNTAX_WORD, TYPE_ACTOR, .apply = other, .reads = READS_BOARD, .scope = SCOPE_OTHER,
     .usage = "other", .help = "who set off a trigger; in a count or a sum, each in turn"},
    {"nearest", SYNTAX_GROUP, TYPE_ACTOR, .apply = nearest, .reads = READS_BOARD,
     .looks_anywhere = true, .usage = "nearest(G)",
     .help = "the nearest other of a glyph or a team"},
    {"actor", SYNTAX_CALL, TYPE_ACTOR, TAKES(TYPE_POINT), .apply = actor_at, .reads = READS_BOARD,
     .looks_anywhere = true, .usage = "actor(P)", .help = "who is on a cell"},
    {"first", SYNTAX_CALL, TYPE_ACTOR, TAKES(TYPE_POINT, TYPE_NUMBER), .apply = first,
     .reads = READS_BOARD, .looks_anywhere = true, .usage = "first(P, N)",
     .help = "the first actor within N cells in a direction, short of any wall"},
    {"exists", SYNTAX_CALL, TYPE_CONDITION, TAKES(TYPE_ACTOR), .apply = exists,
     .reads = READS_BOARD, .takes_nobody = true, .usage = "exists(WHO)",
     .help = "whether there is such an actor"},
    {"is", SYNTAX_IS, TYPE_CONDITION, TAKES(TYPE_ACTOR), .apply = is_of, .reads = READS_BOARD,
     .takes_nobody = true, .usage = "WHO is G", .help = "whether an actor is of a glyph or a team"},
    {"hp", SYNTAX_FIELD, TYPE_NUMBER, TAKES(TYPE_ACTOR), .apply = hp, .reads = READS_OTHERS,
     .is_hp = true, .usage = "WHO.hp",
     .help = "also .max-hp .damage .id .home .heading .mode, and any var"},
    {"max-hp", SYNTAX_FIELD, TYPE_NUMBER, TAKES(TYPE_ACTOR), .apply = max_hp, .reads = READS_BOARD},
    {"damage", SYNTAX_FIELD, TYPE_NUMBER, TAKES(TYPE_ACTOR), .apply = damage, .reads = READS_BOARD},
    {"id", SYNTAX_FIELD, TYPE_NUMBER, TAKES(TYPE_ACTOR), .apply = id, .reads = READS_BOARD},
    {"home", SYNTAX_FIELD, TYPE_POINT, TAKES(TYPE_ACTOR), .apply = home, .reads = READS_OTHERS},
    {"heading", SYNTAX_FIELD, TYPE_POINT, TAKES(TYPE_ACTOR), .apply = heading, .reads = READS_BOARD,
     .needs = NEEDS_EVERY_HEADING, .is_common = true},
    {"mode", SYNTAX_FIELD, TYPE_MODE, TAKES(TYPE_ACTOR), .apply = mode, .reads = READS_OTHERS},
    {.name = NULL},
};
