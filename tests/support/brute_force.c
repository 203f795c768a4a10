/* The slow and obvious solver that the real one is tested against. */
#include "support/brute_force.h"

#include "analysis/solve/solve_state.h"
#include "base/hash.h"
#include "world/snapshot.h"

#include <stdlib.h>

enum { DEPTH = 9, SLOTS = 1 << 15, RANDOM_GAMES = 12, RANDOM_TURNS = 25 };

/* The slot that holds a hash, or the empty one where it belongs. */
static size_t slot_of(const uint64_t *hashes, uint64_t hash) {
    size_t at = (size_t)(hash % SLOTS);
    while (hashes[at] && hashes[at] != hash)
        at = (at + 1) % SLOTS;
    return at;
}

static bool is_new(uint64_t *seen, uint64_t hash) {
    const size_t at = slot_of(seen, hash);
    const bool was_empty = !seen[at];
    seen[at] = hash;
    return was_empty;
}

Truth brute_force(const Timeline *sim, size_t most_worlds) {
    Snapshot **queue = calloc(most_worlds, sizeof(Snapshot *));
    uint64_t *seen = calloc(SLOTS, sizeof *seen);
    World *world = world_new(sim->world->scenario);
    assert_quietly(queue && seen && world);
    Effects record = {0};
    Truth truth = {0};
    Command commands[COMMAND_MOST_CHOICES];
    const size_t choices = command_list(sim->world->rules, commands);
    size_t count = 0;
    size_t next = 0;
    queue[count++] = snapshot_new(sim->world);
    while (truth.depth < DEPTH && !truth.turns && next < count &&
           count + (count - next) * choices <= most_worlds) {
        truth.depth++;
        for (const size_t end = count; next < end; next++) {
            for (size_t i = 0; i < choices; i++) {
                assert_quietly(snapshot_restore(queue[next], world) &&
                               turn_play(world, sim->fields, commands[i], &record, (Observer){0}));
                if (world->status == STATUS_WON)
                    truth.turns = truth.depth;
                if (world->status == STATUS_RUNNING && is_new(seen, world->hash))
                    queue[count++] = snapshot_new(world);
            }
        }
    }
    truth.all_lose = !truth.turns && next == count;
    while (count > 0)
        snapshot_free(queue[--count]);
    effects_free(&record);
    world_free(world);
    free(seen);
    free(queue);
    return truth;
}

bool brute_force_agrees(const Solution *solution, Truth truth) {
    if (truth.turns)
        return solution->is_shortest && solution->turns == truth.turns;
    if (truth.all_lose)
        return solution->result == SOLVE_UNWINNABLE;
    return solution->result != SOLVE_WINNABLE || solution->turns > truth.depth;
}

bool brute_force_trusts_keys(const Timeline *sim) {
    uint64_t *questions = test_alloc(SLOTS * sizeof *questions);
    uint64_t *answers = test_alloc(SLOTS * sizeof *answers);
    Packer *packer = packer_new(sim->world);
    World *world = world_new(sim->world->scenario);
    Effects record = {0};
    uint64_t state = 1;
    bool agree = true;
    Command commands[COMMAND_MOST_CHOICES];
    const int32_t choices = (int32_t)command_list(sim->world->rules, commands);
    for (int game = 0; game < RANDOM_GAMES; game++) {
        assert_quietly(packer && world && world_copy(world, sim->world));
        for (int turn = 0; turn < RANDOM_TURNS && world->status == STATUS_RUNNING; turn++) {
            const Command command = commands[test_random(&state, choices)];
            const uint64_t question = hash_mix(hash_text(packer_pack(packer, world)), command);
            assert_quietly(turn_play(world, sim->fields, command, &record, (Observer){0}));
            if (world->status != STATUS_RUNNING)
                break;
            const uint64_t answer = hash_text(packer_pack(packer, world));
            const size_t at = slot_of(questions, question);
            agree = agree && (!questions[at] || answers[at] == answer);
            questions[at] = question;
            answers[at] = answer;
        }
    }
    effects_free(&record);
    world_free(world);
    packer_free(packer);
    return agree;
}
