/* What must hold on any map. A plain model of the laws is run beside the engine. */
#include "explain/explain.h"
#include "support/sim.h"
#include "timeline/redecide.h"

#include <stdlib.h>

enum { MAPS = 200, TURNS = 40, MOST_ACTORS = 128, MOST_SIDE = 12 };

typedef struct {
    const World *world;
    Actor actors[MOST_ACTORS];
    char items[MOST_SIDE][MOST_SIDE];
    ActorId next;
    Command command;
    size_t moves, hits, classics;
} Model;

static char ground(const Model *model, int32_t x, int32_t y) {
    const Grid *grid = &model->world->scenario->grid;
    if (!grid_contains(grid, (Pos){x, y}))
        return '#';
    return TERRAINS[grid_at(grid, (Pos){x, y})].glyph;
}

static bool walkable(const Model *model, int32_t x, int32_t y) {
    return !strchr("#~", ground(model, x, y));
}

static ActorId holder(const Model *model, Pos cell) {
    for (ActorId id = 0; id < model->world->actor_count; id++)
        if (model->actors[id].hp > 0 && pos_equals(model->actors[id].pos, cell))
            return id;
    return NO_ACTOR;
}

static bool legal(const Model *model, ActorId id, int32_t dx, int32_t dy) {
    const Moves moves = model->world->rules->moves;
    const Pos at = model->actors[id].pos;
    const ActorId other = holder(model, (Pos){at.x + dx, at.y + dy});
    const bool sides = walkable(model, at.x + dx, at.y) && walkable(model, at.x, at.y + dy);
    if (dx && dy && (moves.four_way || !(sides || moves.cut_corners)))
        return false;
    return walkable(model, at.x + dx, at.y + dy) &&
           (other == NO_ACTOR || strcmp(world_kind_of(model->world, id)->team,
                                        world_kind_of(model->world, other)->team) != 0);
}

static Direction classic_step(const Model *model, const Decision *decision, int32_t way) {
    const ActorId id = decision->self.id;
    const Pos monster = model->actors[id].pos;
    const Pos target = model->actors[decision->target.id].pos;
    const int32_t dx = way * (monster.x > target.x ? -1 : 1);
    const int32_t dy = way * (monster.y < target.y ? 1 : -1);
    const bool x_first = abs(monster.x - target.x) >= abs(monster.y - target.y);
    if (legal(model, id, dx, dy))
        return direction_of(dx, dy);
    if (legal(model, id, dx, 0) && (x_first || !legal(model, id, 0, dy)))
        return direction_of(dx, 0);
    return legal(model, id, 0, dy) ? direction_of(0, dy) : DIR_STAY;
}

static void compare(const Model *model) {
    for (ActorId id = 0; id < model->world->actor_count; id++) {
        const Actor *actor = &model->world->actors[id];
        assert_quietly(actor->hp == model->actors[id].hp);
        assert_quietly(pos_equals(actor->pos, model->actors[id].pos));
        if (actor->hp == 0)
            continue;
        assert_quietly(actor->hp <= world_kind_of(model->world, id)->max_hp);
        assert_quietly(walkable(model, actor->pos.x, actor->pos.y));
        assert_quietly(holder(model, actor->pos) == id);
        assert_quietly(world_item_at(model->world, actor->pos) ==
                       model->items[actor->pos.y][actor->pos.x]);
    }
}

static void check_choice(Model *model, const Decision *decision) {
    const ActorId id = decision->self.id;
    const Pos step = direction_offset(decision->chosen);
    assert_quietly(id >= model->next && model->actors[id].hp > 0);
    for (; model->next < id; model->next++)
        assert_quietly(model->actors[model->next].hp == 0);
    model->next++;
    assert_quietly(decision->chosen == DIR_STAY || legal(model, id, step.x, step.y));
    if (decision->self.kind->glyph == '@' && model->command != COMMAND_AUTO) {
        const Pos told = direction_offset((Direction)model->command);
        assert_quietly(decision->chosen ==
                       (legal(model, id, told.x, told.y) ? (Direction)model->command : DIR_STAY));
    }
    if (strstr(decision->action->name, "literal")) {
        const int32_t way = decision->action == &ACTION_CHASE_LITERAL ? 1 : -1;
        assert_quietly(decision->chosen == classic_step(model, decision, way));
        model->classics++;
    }
}

static void follow(void *context, const Decision *decision) {
    Model *model = context;
    compare(model);
    check_choice(model, decision);
    Actor *self = &model->actors[decision->self.id];
    const Kind *kind = decision->self.kind;
    const Pos to = pos_step(self->pos, decision->chosen);
    const ActorId other = holder(model, to);
    if (decision->action == &ACTION_REST) {
        self->hp = int_min(
            self->hp + kind_value(kind, kind->nodes[decision->rule->arguments[0]].operand).top,
            kind->max_hp);
    } else if (other == NO_ACTOR) {
        model->moves++;
        self->pos = to;
        if (ground(model, to.x, to.y) == '^')
            self->hp = int_max(self->hp - 20, 0);
        if (kind->glyph == '@' && model->items[to.y][to.x] == '!')
            self->hp = int_min(self->hp + 50, kind->max_hp);
        if (kind->glyph == '@')
            model->items[to.y][to.x] = '\0';
    } else if (other != decision->self.id) {
        model->hits++;
        model->actors[other].hp = int_max(model->actors[other].hp - kind->damage, 0);
    }
}

TEST(every_actor_acts_in_order_legally_and_as_its_decision_says) {
    Model model = {0};
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        Timeline *sim = sim_new(sim_random_map(seed));
        const World *world = model.world = sim->world;
        memcpy(model.actors, world->actors, world->actor_count * sizeof(Actor));
        for (int32_t cell = 0; cell < MOST_SIDE * MOST_SIDE; cell++)
            model.items[cell / MOST_SIDE][cell % MOST_SIDE] =
                world_item_at(world, (Pos){cell % MOST_SIDE, cell / MOST_SIDE});
        for (uint64_t state = seed; world->turn < TURNS && world->status == STATUS_RUNNING;) {
            model.next = 0;
            model.command = (Command)test_random(&state, COMMAND_COUNT);
            assert_quietly(
                timeline_play(sim, model.command, (Observer){follow, &model, .explains = true}));
            compare(&model);
            for (; world->status == STATUS_RUNNING && model.next < world->actor_count; model.next++)
                assert_quietly(model.actors[model.next].hp == 0);
        }
    }
    ck_assert(model.moves > 5000 && model.hits > 5000 && model.classics > 5000);
}

TEST(the_same_seed_gives_the_same_hashes_and_another_seed_another_game) {
    int diverged = 0;
    for (uint64_t seed = 1; seed <= MAPS / 2; seed++) {
        LoadRequest other = sim_request("test.map", sim_random_map(seed));
        other.seed = seed + 1;
        other.seed_is_given = true;
        Timeline *first = sim_new(sim_random_map(seed));
        Timeline *second = sim_new(sim_random_map(seed));
        for (int turn = 0; turn < TURNS; turn++)
            assert_quietly(sim_run(first, 1)->world->hash == sim_run(second, 1)->world->hash);
        diverged += sim_run(sim_load(other), TURNS)->world->hash != first->world->hash;
    }
    ck_assert_int_gt(diverged, MAPS / 2 * 3 / 4);
}

/* All that a curious user can do: ask each actor why, go back, retell, and return. */
static void inspect(Timeline *sim, Buffer *words) {
    const size_t moment = sim->moment;
    for (ActorId id = 0; id < sim->world->actor_count; id++) {
        if (!world_is_alive(sim->world, id))
            continue;
        Decision decision;
        decide(sim->world, sim->fields, id, COMMAND_AUTO, &decision);
        buffer_clear(words);
        explain_briefly(&decision, words);
    }
    Redecision told;
    assert_quietly(history_seek(sim->history, moment - 1, sim->world));
    assert_quietly(
        redecide_entry(sim->history, moment - 1, sim->world, sim->fields, (Observer){0}, &told));
    assert_quietly(!told.differs);
}

TEST(inspecting_changes_no_hash) {
    Buffer *words = test_buffer();
    for (uint64_t seed = 1; seed <= MAPS / 4; seed++) {
        Timeline *alone = sim_new(sim_random_map(seed));
        Timeline *watched = sim_new(sim_random_map(seed));
        uint64_t states[2] = {seed, seed};
        for (int i = 0; i < TURNS; i++) {
            sim_random_entry(alone, &states[0]);
            sim_random_entry(watched, &states[1]);
            inspect(watched, words);
            assert_quietly(watched->world->hash == alone->world->hash);
        }
        ck_assert(strcmp(sim_save(watched), sim_save(alone)) == 0);
    }
}

TEST(a_cold_cache_gives_the_same_game_as_a_warm_one) {
    for (uint64_t seed = 1; seed <= MAPS / 2; seed++) {
        Timeline *warm = sim_new(sim_random_map(seed));
        Timeline *cold = sim_new(sim_random_map(seed));
        for (int turn = 0; turn < TURNS; turn++) {
            fields_free(cold->fields);
            cold->fields = fields_new(&cold->world->scenario->grid);
            assert_quietly(sim_run(warm, 1)->world->hash == sim_run(cold, 1)->world->hash);
        }
    }
}
