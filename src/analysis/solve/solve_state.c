/* Packs a World into a short key that holds only what can change its future, and unpacks it. */
#include "analysis/solve/solve_state.h"

#include "base/int.h"
#include "rules/action.h"
#include "rules/condition.h"
#include "world/snapshot.h"

#include <assert.h>
#include <stdlib.h>

enum { DIGIT_BITS = 7, MORE = 1 << DIGIT_BITS, LONGEST_NUMBER = 5, BYTE_BITS = 8 };

/* The period of what never repeats. */
#define NEVER (UINT64_C(1) << 32)

/* How a kind depends on the time. */
typedef struct {
    uint64_t period;   /* of its dice, speed and regen, in turns */
    uint32_t mode_cap; /* to its rules, every mode-turns from this on is the same */
} Clock;

struct Packer {
    Clock clocks[KIND_COUNT];
    KindSet hp_readers;
    World *image;
    uint8_t *key;
};

static uint64_t common_period(uint64_t a, uint64_t b) {
    if (a >= NEVER || b >= NEVER)
        return NEVER;
    const uint64_t period = b == 1 ? a : a / int_common_divisor(a, b) * b;
    assert(period > 0);
    return period < NEVER ? period : NEVER;
}

static void study(Packer *packer, KindId id, const Kind *kind) {
    Clock *clock = &packer->clocks[id];
    clock->period = common_period((uint64_t)kind->speed.bottom, (uint64_t)kind->regen.bottom);
    if (id == KIND_PLAYER)
        return;
    for (int32_t i = 0; i < kind->rule_count; i++)
        if (kind->rules[i].action->tie_break == TIE_DICE)
            clock->period = NEVER;
    for (const Node *node = kind->nodes; node < kind->nodes + kind->node_count; node++) {
        if (node->type != NODE_TEST)
            continue;
        if (node->condition->form == FORM_ODDS)
            clock->period = NEVER;
        if (node->condition == &CONDITION_TARGET_HP)
            packer->hp_readers |= kind_bit(id);
        if (node->condition == &CONDITION_MODE_TURNS &&
            condition_threshold(kind, node) >= clock->mode_cap)
            clock->mode_cap = (uint32_t)condition_threshold(kind, node) + 1;
    }
}

Packer *packer_new(const World *root) {
    Packer *packer = calloc(1, sizeof *packer);
    if (!packer)
        return NULL;
    const size_t numbers = (size_t)root->actor_count * (MEMORY_COUNT + 4) + (size_t)MAX_MARKS * 4;
    packer->key = malloc((numbers + 2) * LONGEST_NUMBER + root->scenario->item_count);
    packer->image = world_new(root->scenario);
    if (!packer->key || !packer->image || !world_copy(packer->image, root)) {
        packer_free(packer);
        return NULL;
    }
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (root->rules->kinds[id])
            study(packer, id, root->rules->kinds[id]);
    return packer;
}

void packer_free(Packer *packer) {
    if (!packer)
        return;
    world_free(packer->image);
    free(packer->key);
    free(packer);
}

static void put(uint8_t **at, uint32_t number) {
    for (; number >= MORE; number >>= DIGIT_BITS)
        *(*at)++ = (uint8_t)(number | MORE);
    *(*at)++ = (uint8_t)number;
}

static uint32_t get(const uint8_t **at) {
    uint32_t number = 0;
    for (unsigned shift = 0;; shift += DIGIT_BITS) {
        const uint8_t digit = *(*at)++;
        number |= (uint32_t)(digit % MORE) << shift;
        if (digit < MORE)
            return number;
    }
}

static void put_cell(uint8_t **at, Pos cell) {
    put(at, (uint32_t)cell.x);
    put(at, (uint32_t)cell.y);
}

static Pos get_cell(const uint8_t **at) {
    const int32_t x = (int32_t)get(at);
    return (Pos){x, (int32_t)get(at)};
}

/* Of the player's memories, only the heading is read by anyone while commands are given. */
static uint32_t memory_that_matters(const Packer *packer, const World *world, const Actor *actor,
                                    Memory memory) {
    if (actor->kind == KIND_PLAYER && memory != MEMORY_HEADING)
        return 0;
    if (memory != MEMORY_MODE_SINCE)
        return actor->memory[memory];
    const uint32_t turns = world->turn - actor->memory[memory];
    const uint32_t cap = packer->clocks[actor->kind].mode_cap;
    return turns < cap ? turns : cap;
}

static void put_actor(const Packer *packer, const World *world, const Actor *actor, uint8_t **at) {
    put_cell(at, actor->pos);
    uint32_t values[MEMORY_COUNT];
    uint32_t held = 0;
    for (Memory memory = MEMORY_MODE; memory < MEMORY_COUNT; memory++) {
        values[memory] = memory_that_matters(packer, world, actor, memory);
        held |= (uint32_t)(values[memory] != 0) << memory;
    }
    put(at, held);
    for (Memory memory = MEMORY_MODE; memory < MEMORY_COUNT; memory++)
        if (values[memory])
            put(at, values[memory]);
}

static void put_scent(const World *world, uint8_t **at) {
    const uint32_t lasts = (uint32_t)world->rules->scent_turns;
    size_t fresh = 0;
    while ((world->rules->sniffers & world->census.living_kinds) && fresh < world->mark_count &&
           world->turn - world->marks[world->mark_count - 1 - fresh].turn < lasts)
        fresh++;
    put(at, (uint32_t)fresh);
    for (size_t i = world->mark_count - fresh; i < world->mark_count; i++) {
        put_cell(at, pos_unpack(world->marks[i].cell));
        put(at, world->turn - world->marks[i].turn);
        put(at, world->marks[i].kind);
    }
}

Span packer_pack(Packer *packer, const World *world) {
    uint8_t *at = packer->key;
    uint64_t period = world->rules->goal == GOAL_SURVIVE ? NEVER : 1;
    const bool hp_is_read = (packer->hp_readers & world->census.living_kinds) != 0;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        put(&at, actor->kind == KIND_PLAYER && !hp_is_read ? 1 : (uint32_t)actor->hp);
        if (actor->hp > 0) {
            put_actor(packer, world, actor, &at);
            period = common_period(period, packer->clocks[actor->kind].period);
        }
    }
    for (size_t i = 0; i < world->scenario->item_count; i++) {
        if (i % BYTE_BITS == 0)
            *at++ = 0;
        at[-1] |= (uint8_t)((unsigned)world->taken[i] << i % BYTE_BITS);
    }
    put_scent(world, &at);
    put(&at, (uint32_t)(world->turn % period));
    return (Span){(const char *)packer->key, (size_t)(at - packer->key)};
}

static void get_actor(World *image, Actor *actor, const uint8_t **at) {
    const bool was_alive = actor->hp > 0;
    actor->hp = (int32_t)get(at);
    Census *census = &image->census;
    census->living[actor->kind] += (uint32_t)((actor->hp > 0) - was_alive);
    census->living_kinds &= ~kind_bit(actor->kind);
    census->living_kinds |= census->living[actor->kind] ? kind_bit(actor->kind) : 0;
    if (actor->hp == 0)
        return;
    actor->pos = get_cell(at);
    const uint32_t held = get(at);
    for (Memory memory = MEMORY_MODE; memory < MEMORY_COUNT; memory++)
        actor->memory[memory] = held & 1U << memory ? get(at) : 0;
    actor->memory[MEMORY_MODE_SINCE] = image->turn - actor->memory[MEMORY_MODE_SINCE];
}

/* The image is written as a snapshot is: it is only ever copied from, so it needs no occupants. */
const World *packer_unpack(Packer *packer, Span key, uint32_t turn, int32_t player_hp) {
    World *image = packer->image;
    const uint8_t *at = (const uint8_t *)key.start;
    image->turn = turn;
    for (ActorId id = 0; id < image->actor_count; id++)
        get_actor(image, &image->actors[id], &at);
    image->actors[world_player(image)].hp = player_hp;
    image->gems_left = 0;
    for (size_t i = 0; i < image->scenario->item_count; i++) {
        at += i % BYTE_BITS == 0;
        image->taken[i] = (at[-1] & 1U << i % BYTE_BITS) != 0;
        image->gems_left += !image->taken[i] && image->scenario->items[i].glyph == GLYPH_GEM;
    }
    image->mark_count = get(&at);
    for (Mark *mark = image->marks; mark < image->marks + image->mark_count; mark++) {
        mark->cell = pos_pack(get_cell(&at));
        mark->turn = turn - get(&at);
        mark->kind = get(&at);
    }
    return image;
}
