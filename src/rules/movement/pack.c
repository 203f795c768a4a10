/* Keeps a pack's TollField in step with the World, and reads a hunter's costs from it. */
#include "rules/movement/pack.h"

#include "grid/path/toll_field.h"
#include "rules/movement/route.h"
#include "world/crowd.h"

#include <stdlib.h>

enum {
    WORK_TO_BUILD = 2,     /* for each cell of the map */
    MOST_BUILDS_SAVED = 8, /* the most credit that a Pack can have */
    MOST_IDS_PER_ALLY =
        8, /* with more others and dead than this, looking at every id is too slow */
};

/* What the tolls and the claims depend on, for one actor: 0 unless it is a living ally, and then
 * its pos_pack, shifted past these flags. */
typedef uint32_t Post;
enum { POST_ALLY = 1, POST_HUNTER = 2, POST_FLAG_BITS = 2 };

typedef struct {
    Post *items; /* by id */
    size_t count, capacity;
} Posts;

struct Pack {
    /* The work that the hunters of one target have spent on their own searches, or have been saved.
     * Each build of the field is paid for from it, so sharing never costs much more than it saves.
     */
    ActorId quarry;
    uint64_t credit;

    Moves moves;
    Pos target;
    Posts posts; /* as they were when a hunter last joined */
    ClaimedCells claims, new_claims;
    bool claims_hold;
    /* Unless it is stale, it has a toll for each of the posts and each of the claims. */
    TollField *field;
};

static void release_pack(void *stash) {
    Pack *pack = stash;
    free(pack->posts.items);
    free(pack->claims.cells);
    free(pack->new_claims.cells);
    toll_field_free(pack->field);
}

static const StashType PACK_STASH = {sizeof(Pack), release_pack};

static Pos post_cell(Post post) {
    return pos_unpack(post >> POST_FLAG_BITS);
}

static KindSet allies_of(const Situation *situation) {
    return ~world_enemies_of(situation->world, situation->self.id);
}

static uint64_t work_to_build(const Situation *situation) {
    return WORK_TO_BUILD * (uint64_t)grid_size(situation_ground(situation));
}

static Pack *find_pack(const Situation *situation) {
    const World *world = situation->world;
    const uint32_t allies = world_count(world, allies_of(situation));
    if (allies < CROWD_SIZE || world->actor_count / MOST_IDS_PER_ALLY > allies ||
        !situation_may_share(situation))
        return NULL;
    Pack *pack = fields_stash(situation->fields, &PACK_STASH);
    if (pack && pack->quarry != situation->target.id) {
        pack->quarry = situation->target.id;
        pack->credit = 0;
    }
    return pack;
}

static void add_credit(Pack *pack, const Situation *situation, uint64_t effort) {
    pack->credit = int_least(pack->credit + effort, MOST_BUILDS_SAVED * work_to_build(situation));
}

void pack_note_search(const Situation *situation, uint64_t effort) {
    Pack *pack = find_pack(situation);
    if (pack)
        add_credit(pack, situation, effort);
}

static bool is_within_reach(const Pack *pack, Pos cell) {
    return moves_distance(pack->moves, pack->target, cell) <= pack->claims.reach;
}

static bool holds_an_ally(const Situation *situation, Pos cell) {
    const ActorId there = world_actor_at(situation->world, cell);
    return there != NO_ACTOR && !world_are_enemies(situation->world, situation->self.id, there);
}

/* An ally has come to a post or left it. */
static void note_change(Pack *pack, const Situation *situation, Post post) {
    if (!post)
        return;
    const Pos cell = post_cell(post);
    const bool is_near = is_within_reach(pack, cell);
    pack->claims_hold &= !is_near;
    if (toll_field_is_stale(pack->field))
        return;
    const uint16_t claimed = is_near && claimed_cells_have(&pack->claims, cell) ? CLAIMED_TOLL : 0;
    toll_field_set(pack->field, cell, holds_an_ally(situation, cell) ? ALLY_TOLL : claimed);
}

/* The Fields may have served another World since the last hunter, so nothing is taken on trust:
 * each actor is compared with its post. False when memory runs out. */
static bool note_changes(Pack *pack, const Situation *situation) {
    const World *world = situation->world;
    Posts *posts = &pack->posts;
    if (posts->count < world->actor_count) {
        Post *items = array_extend(posts->items, &posts->count, &posts->capacity,
                                   world->actor_count, sizeof *items);
        if (!items)
            return false;
        posts->items = items;
    }
    Post flags[KIND_COUNT] = {0};
    for (KindSet rest = allies_of(situation) & world->census.living_kinds; rest; rest &= rest - 1) {
        const KindId kind = kind_first(rest);
        flags[kind] = POST_ALLY | (world->rules->kinds[kind]->needs & NEEDS_PACK ? POST_HUNTER : 0);
    }
    for (ActorId id = 0; id < posts->count; id++) {
        Post post = 0;
        if (world_is_alive(world, id) && flags[world->actors[id].kind] &&
            id != situation->target.id)
            post =
                pos_pack(world->actors[id].pos) << POST_FLAG_BITS | flags[world->actors[id].kind];
        if (post != posts->items[id]) {
            note_change(pack, situation, posts->items[id]);
            note_change(pack, situation, post);
            posts->items[id] = post;
        }
    }
    posts->count = world->actor_count;
    return work_add(fields_work(situation->fields), posts->count);
}

Pack *pack_join(const Situation *situation) {
    const Moves moves = situation->world->rules->moves;
    const Pos target = situation->target.pos;
    Pack *pack = find_pack(situation);
    if (!pack || !situation_can_stand(situation, target))
        return NULL;
    const bool is_aimed = pos_equals(pack->target, target) && moves_equal(pack->moves, moves);
    const bool is_built = pack->field && is_aimed && !toll_field_is_stale(pack->field);
    if (!is_built && pack->credit < work_to_build(situation))
        return NULL;
    if (!pack->field)
        pack->field = toll_field_new(situation->fields);
    if (!pack->field)
        return NULL;
    if (!is_aimed) {
        pack->moves = moves;
        pack->target = target;
        pack->claims_hold = false;
        toll_field_spoil(pack->field);
    }
    return note_changes(pack, situation) ? pack : NULL;
}

ClaimedCells *pack_wanted_claims(Pack *pack) {
    return pack->claims_hold ? NULL : &pack->new_claims;
}

bool pack_adopt_claims(Pack *pack, const Situation *situation) {
    const ClaimedCells adopted = pack->new_claims;
    if (moves_distance(pack->moves, pack->target, situation->self.pos) <= adopted.reach ||
        fields_have_failed(situation->fields))
        return false;
    /* Nearly every route ends among the claims, so a change there is not worth repairing. */
    if (!claimed_cells_are_same(&adopted, &pack->claims))
        toll_field_spoil(pack->field);
    pack->new_claims = pack->claims;
    pack->claims = adopted;
    pack->claims_hold = true;
    return true;
}

static void build_field(Pack *pack) {
    toll_field_aim(pack->field, pack->moves, pack->target);
    for (size_t i = 0; i < pack->claims.count; i++)
        toll_field_set(pack->field, pos_unpack(pack->claims.cells[i]), CLAIMED_TOLL);
    for (size_t id = 0; id < pack->posts.count; id++)
        if (pack->posts.items[id])
            toll_field_set(pack->field, post_cell(pack->posts.items[id]), ALLY_TOLL);
    toll_field_build(pack->field);
}

/* The field has a toll on every ally, but a hunter's own search has none on those beyond `radius`
 * from the target. That makes no difference unless a route through one of them, without its toll,
 * could come to a cell beside the hunter for as little as a step from the hunter's own cell does.
 */
static bool might_pass_far_ally(const Pack *pack, Pos here, RouteCost cost, int32_t radius) {
    /* Such a route goes out beyond the radius, and then at least DETOUR back. */
    if (cost < (RouteCost)radius + DETOUR)
        return false;
    for (size_t id = 0; id < pack->posts.count; id++) {
        const Pos cell = post_cell(pack->posts.items[id]);
        if (!pack->posts.items[id] || moves_distance(pack->moves, pack->target, cell) <= radius)
            continue;
        const RouteCost there = toll_field_cost(pack->field, cell);
        const RouteCost onward = (RouteCost)moves_distance(pack->moves, cell, here) - 1;
        if (there != ROUTE_NONE && there - ALLY_TOLL + onward <= cost)
            return true;
    }
    return false;
}

bool pack_weigh(Pack *pack, const Situation *situation, Decision *decision, RouteCost own_cost) {
    const Grid *grid = situation_ground(situation);
    const Pos here = situation->self.pos;
    if (!pack->claims_hold || is_within_reach(pack, here) || !holds_an_ally(situation, here))
        return false;
    toll_field_repair(pack->field);
    if (toll_field_is_stale(pack->field) && pack->credit >= work_to_build(situation)) {
        pack->credit -= work_to_build(situation);
        build_field(pack);
    }
    if (toll_field_is_stale(pack->field))
        return false;

    /* The hunter pays no toll on its own cell, so a neighbour's best route may be through that. */
    const uint32_t steps = route_steps(own_cost);
    RouteCost costs[DIR_COUNT] = {[DIR_STAY] = toll_field_cost(pack->field, here) - ALLY_TOLL};
    if (might_pass_far_ally(pack, here, costs[DIR_STAY], (int32_t)steps + DETOUR))
        return false;
    for (unsigned rest = route_steps_open(decision); rest; rest &= rest - 1) {
        const Pos next = pos_step(here, directions_first(rest));
        const RouteCost price =
            1 + toll_field_toll(pack->field, next) + route_spike_cost(grid, grid_index(grid, next));
        costs[directions_first(rest)] =
            int_least(toll_field_cost(pack->field, next), costs[DIR_STAY] + price);
    }
    add_credit(pack, situation, (uint64_t)steps * steps);
    return route_by_costs(FIELD_SEARCH, costs, decision, pack->target) == OUTCOME_FIRED;
}
