/* Plays a puzzle by looking one turn ahead. */
#include "analysis/puzzle/novice.h"

#include "analysis/solve/solve_prune.h"
#include "turn/turn.h"
#include "world/snapshot.h"

/* What the novice dislikes about the World after a move. It takes the move of least cost. */
enum {
    COST_OF_A_STEP = 2, /* that is still to be walked */
    COST_OF_A_USE = 5,
    COST_OF_A_MONSTER_HP = 1,
    COST_OF_A_GEM = 1000, /* that is still to be taken */
    COST_OF_A_WHIM = 4,   /* at most, by the dice */
};

#define COST_OF_A_WIN INT64_MIN
#define COST_OF_A_LOSS INT64_MAX

typedef struct {
    World *now, *next;
    Fields *fields;
    Effects record;
    Command commands[COMMAND_MOST_CHOICES];
    size_t command_count;
    bool has_failed;
} Novice;

/* The gem if it is still there, or else the exit. With neither, it is the player's own cell. */
static Pos destination(const World *world) {
    const Scenario *scenario = world->scenario;
    if (world->gems_left > 0)
        return pos_unpack(scenario->items[0].cell);
    for (Pos cell = {0, 0}; cell.y < scenario->grid.height; cell.y++)
        for (cell.x = 0; cell.x < scenario->grid.width; cell.x++)
            if (grid_at(&scenario->grid, cell) == TERRAIN_EXIT)
                return cell;
    return world->actors[world_player(world)].pos;
}

static int64_t cost_of(const World *world, Fields *fields) {
    const ActorId player = world_player(world);
    const RouteCost walk =
        fields_cost(fields, world->rules->moves, destination(world), world->actors[player].pos);
    int64_t cost =
        COST_OF_A_STEP * (int64_t)route_steps(walk) + COST_OF_A_GEM * (int64_t)world->gems_left;
    FOR_EACH_LIVING (world, id)
        if (world_are_enemies(world, player, id))
            cost += COST_OF_A_MONSTER_HP * (int64_t)world->actors[id].hp;
    return cost;
}

static bool play(Novice *novice, World *world, Command command) {
    novice->has_failed |=
        !turn_play(world, novice->fields, command, &novice->record, (Observer){0});
    return !novice->has_failed;
}

static int64_t weigh(Novice *novice, Command command, uint64_t game) {
    World *next = novice->next;
    if (prune_is_plainly_a_wait(novice->now, command) ||
        prune_is_futile_use(novice->now, novice->fields, command))
        return COST_OF_A_LOSS;
    novice->has_failed |= !world_copy(next, novice->now);
    if (novice->has_failed || !play(novice, next, command) || next->status == STATUS_LOST)
        return COST_OF_A_LOSS;
    if (next->status == STATUS_WON)
        return COST_OF_A_WIN;
    const Dice dice = {.seed = game, .turn = next->turn};
    return cost_of(next, novice->fields) +
           (command_ability(command) == NO_INDEX ? 0 : COST_OF_A_USE) +
           dice_below(dice, ROLL_GENERATE, command, COST_OF_A_WHIM + 1);
}

static Command choose(Novice *novice, uint64_t game) {
    Command best = COMMAND_WAIT;
    int64_t least = COST_OF_A_LOSS;
    for (size_t i = 0; i < novice->command_count; i++) {
        const int64_t cost = weigh(novice, novice->commands[i], game);
        if (cost < least) {
            least = cost;
            best = novice->commands[i];
        }
    }
    return best;
}

NoviceRecord novice_play(const World *root, uint32_t most_turns, Work *work) {
    Novice novice = {.now = world_new(root->scenario),
                     .next = world_new(root->scenario),
                     .fields = fields_new(&root->scenario->grid)};
    NoviceRecord record = {0};
    novice.command_count = command_list(root->rules, novice.commands);
    novice.has_failed = !novice.now || !novice.next || !novice.fields;
    if (novice.fields)
        fields_set_work(novice.fields, work);
    for (uint64_t game = 0; game < NOVICE_GAMES && !novice.has_failed; game++) {
        World *now = novice.now;
        novice.has_failed = !world_copy(now, root);
        while (!novice.has_failed && now->status == STATUS_RUNNING && now->turn < most_turns)
            play(&novice, now, choose(&novice, game));
        record.wins += now->status == STATUS_WON;
        record.turns += now->turn;
    }
    record.has_failed = novice.has_failed;
    effects_free(&novice.record);
    fields_free(novice.fields);
    world_free(novice.next);
    world_free(novice.now);
    return record;
}
