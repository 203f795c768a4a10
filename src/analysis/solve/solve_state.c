/* Packs a World into a short key that holds only what can change its future, and unpacks it.
 *
 * A key holds each actor's fields (world/state.h) where they differ from the root World's, then the
 * items, the scent and the phase of the clock. What it may leave out follows from what the rules
 * declare that they read. */
#include "analysis/solve/solve_state.h"

#include "base/int.h"
#include "base/varint.h"
#include "rules/condition.h"
#include "rules/traits.h"
#include "world/goal.h"
#include "world/snapshot.h"
#include "world/state.h"

#include <assert.h>
#include <stdlib.h>

enum { BYTE_BITS = 8, NUMBERS_IN_A_MARK = 3, OTHER_NUMBERS = 3 };

/* The period of what never repeats. */
#define NEVER (UINT64_C(1) << 32)

/* What can matter while certain kinds are alive. */
typedef struct {
    KindSet living;
    KindSet possible; /* those, and all that they can bring into the game */
    unsigned reads;   /* by any rule that runs while the player is given commands */
    uint64_t period;  /* of their dice, speeds and regeneration, in turns */
} Relevance;

struct Packer {
    const World *root;
    uint32_t
        mode_caps[KIND_COUNT]; /* to a kind's rules, every mode-turns from this on is the same */
    /* What a key takes each field to be unless it says otherwise: a row for each of the root's
     * actors, and then one of zeros for all who are born later. */
    uint32_t *usual;
    Relevance latest;
    World *image;
    uint8_t *key;
    size_t key_capacity;
};

static uint64_t common_period(uint64_t a, uint64_t b) {
    if (a >= NEVER || b >= NEVER)
        return NEVER;
    const uint64_t period = b == 1 ? a : a / int_common_divisor(a, b) * b;
    assert(period > 0);
    return period < NEVER ? period : NEVER;
}

static uint32_t mode_cap_of(const Kind *kind) {
    int64_t cap = 0;
    for (const Node *node = kind->nodes; node < kind->nodes + kind->node_count; node++)
        if (node->type == NODE_TEST && (node->condition->reads & READS_MODE_AGE) &&
            condition_threshold(kind, node) >= cap)
            cap = condition_threshold(kind, node) + 1;
    return (uint32_t)cap;
}

static unsigned reads_of_goal(const Rulebook *rules) {
    if (rules->goal == GOAL_WHEN)
        return READS_BOARD; /* its condition is among the player's traits */
    if (!goal_of(rules)->asks)
        return READS_ANYTHING;
    return goal_asks(rules, ASKS_TURNS) ? READS_TURN : READS_BOARD;
}

static Relevance relevance_of(const Rulebook *rules, KindSet living) {
    const Traits traits = traits_of_kinds(rules, living, true);
    Relevance relevance = {living, traits.makes, traits.reads | reads_of_goal(rules), 1};
    /* If rules of the player's own run, they may read any of its state. And whether `set hp`
     * changes anything depends on the HP that it finds. */
    if (rules->kinds[KIND_PLAYER]->commanded_traits.reads || (traits.does & DOES_ALTER))
        relevance.reads |= READS_OTHERS;
    for (KindSet rest = traits.makes; rest; rest &= rest - 1) {
        const Kind *kind = rules->kinds[kind_first(rest)];
        relevance.period =
            common_period(relevance.period, common_period((uint64_t)kind->speed.bottom,
                                                          (uint64_t)kind->regen.bottom));
    }
    relevance.period = relevance.reads & (READS_DICE | READS_TURN) ? NEVER : relevance.period;
    return relevance;
}

static bool list_usual_values(Packer *packer) {
    const World *root = packer->root;
    const StateField count = state_field_count(packer->image);
    uint32_t *value = packer->usual =
        calloc((root->actor_count + 1) * (size_t)count, sizeof *value);
    for (ActorId id = 0; value && id < root->actor_count; id++)
        for (StateField field = STATE_HP; field < count; field++)
            *value++ = field == state_memory(MEMORY_MODE_SINCE) ? 0 : state_get(root, id, field);
    return value != NULL;
}

Packer *packer_new(const World *root) {
    Packer *packer = calloc(1, sizeof *packer);
    if (!packer)
        return NULL;
    packer->root = root;
    packer->image = world_new(root->scenario);
    if (!packer->image || !world_copy(packer->image, root) ||
        !world_reserve_slots(packer->image, root->rules->slot_count) ||
        !list_usual_values(packer)) {
        packer_free(packer);
        return NULL;
    }
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = root->rules->kinds[id];
        if (kind && (id != KIND_PLAYER || (kind->commanded_traits.reads & READS_MODE_AGE)))
            packer->mode_caps[id] = mode_cap_of(kind);
    }
    return packer;
}

void packer_free(Packer *packer) {
    if (!packer)
        return;
    world_free(packer->image);
    free(packer->usual);
    free(packer->key);
    free(packer);
}

static const uint32_t *usual_values(const Packer *packer, ActorId id) {
    return packer->usual +
           int_least(id, packer->root->actor_count) * state_field_count(packer->image);
}

/* A field as a key holds it. `reads` is all that anything in this World reads. */
static uint32_t value_in_key(const Packer *packer, const World *world, unsigned reads, ActorId id,
                             StateField field) {
    const KindId kind = world->actors[id].kind;
    const uint32_t value = state_get(world, id, field);
    if (field == state_memory(MEMORY_MODE_SINCE)) {
        const uint32_t cap = reads & READS_THE_REST ? UINT32_MAX : packer->mode_caps[kind];
        return (uint32_t)int_least(world->turn - value, cap);
    }
    const bool is_on_board = field == STATE_CELL || field == state_memory(MEMORY_HEADING);
    if (kind == KIND_PLAYER && !is_on_board && !(reads & READS_OTHERS))
        return usual_values(packer, id)[field];
    return value;
}

/* A set of the fields that are not as usual, and then their values. Of the dead, only that they are
 * dead. */
static void put_actor(const Packer *packer, const World *world, unsigned reads, ActorId id,
                      uint8_t **at) {
    const StateField count =
        world_is_alive(world, id) ? state_field_count(packer->image) : STATE_HP + 1;
    const uint32_t *usual = usual_values(packer, id);
    uint32_t changes[STATE_FIELD_MAX];
    uint64_t changed = 0;
    for (StateField field = STATE_HP; field < count; field++) {
        changes[field] = value_in_key(packer, world, reads, id, field) ^ usual[field];
        changed |= (uint64_t)(changes[field] != 0) << field;
    }
    varint_put(at, changed);
    for (StateField field = STATE_HP; field < count; field++)
        if (changes[field])
            varint_put(at, changes[field]);
}

static void put_scent(const World *world, const Relevance *relevance, uint8_t **at) {
    const uint32_t lasts = (uint32_t)world->rules->scent_turns;
    const bool is_smelt = (world->rules->sniffers & relevance->possible) != 0;
    size_t kept = relevance->reads & READS_THE_REST ? world->mark_count : 0;
    while (is_smelt && kept < world->mark_count &&
           world->turn - world->marks[world->mark_count - 1 - kept].turn < lasts)
        kept++;
    varint_put(at, kept);
    for (size_t i = world->mark_count - kept; i < world->mark_count; i++) {
        varint_put(at, world->marks[i].cell);
        varint_put(at, world->turn - world->marks[i].turn);
        varint_put(at, world->marks[i].kind);
    }
}

Span packer_pack(Packer *packer, const World *world) {
    const size_t numbers = (size_t)world->actor_count * (state_field_count(packer->image) + 1) +
                           world->mark_count * NUMBERS_IN_A_MARK + OTHER_NUMBERS;
    uint8_t *at = array_reserve(packer->key, &packer->key_capacity,
                                numbers * VARINT_MAX_BYTES + world->scenario->item_count, 1);
    if (!at)
        return span_of("");
    packer->key = at;
    if (packer->latest.living != world->census.living_kinds)
        packer->latest = relevance_of(world->rules, world->census.living_kinds);
    varint_put(&at, world->actor_count);
    for (ActorId id = 0; id < world->actor_count; id++)
        put_actor(packer, world, packer->latest.reads, id, &at);
    for (size_t i = 0; i < world->scenario->item_count; i++) {
        if (i % BYTE_BITS == 0)
            *at++ = 0;
        at[-1] |= (uint8_t)((unsigned)world->taken[i] << i % BYTE_BITS);
    }
    put_scent(world, &packer->latest, &at);
    varint_put(&at, world->turn % packer->latest.period);
    return (Span){(const char *)packer->key, (size_t)(at - packer->key)};
}

static void get_actor(Packer *packer, ActorId id, const uint8_t **at) {
    World *image = packer->image;
    const uint32_t *usual = usual_values(packer, id);
    const uint64_t changed = varint_get(at);
    for (StateField field = STATE_HP; field < state_field_count(image); field++) {
        const uint32_t change = changed >> field & 1 ? (uint32_t)varint_get(at) : 0;
        const uint32_t value = usual[field] ^ change;
        state_set(image, id, field,
                  field == state_memory(MEMORY_MODE_SINCE) ? image->turn - value : value);
    }
    image->actors[id].has_vanished = false; /* the dead of earlier turns are never read */
    if (world_is_alive(image, id))
        world_set_down(image, id);
}

const World *packer_unpack(Packer *packer, Span key, uint32_t turn, int32_t player_hp) {
    World *image = packer->image;
    const uint8_t *at = (const uint8_t *)key.start;
    FOR_EACH_LIVING (image, id)
        world_lift(image, id);
    const size_t actor_count = (size_t)varint_get(&at);
    if (!world_reserve(image, actor_count))
        return NULL;
    image->actor_count = (uint32_t)actor_count;
    image->turn = turn;
    for (ActorId id = 0; id < image->actor_count; id++)
        get_actor(packer, id, &at);
    image->actors[world_player(image)].hp = player_hp;
    image->gems_left = 0;
    for (size_t i = 0; i < image->scenario->item_count; i++) {
        at += i % BYTE_BITS == 0;
        image->taken[i] = (at[-1] & 1U << i % BYTE_BITS) != 0;
        image->gems_left += !image->taken[i] && image->scenario->items[i].glyph == GLYPH_GEM;
    }
    image->mark_count = (size_t)varint_get(&at);
    for (Mark *mark = image->marks; mark < image->marks + image->mark_count; mark++) {
        mark->cell = (uint32_t)varint_get(&at);
        mark->turn = turn - (uint32_t)varint_get(&at);
        mark->kind = (KindId)varint_get(&at);
    }
    return image;
}
