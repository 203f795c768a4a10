/* Sums up a monster's turn from its Effects, and puts that into words. */
#include "analysis/forecast/deed.h"

#include "base/int.h"

#include <inttypes.h>

enum {
    MOST_DENOMINATOR = 32,
    ODDS_TOLERANCE = 1 << 14, /* far more than rounding loses, and less than 1 in 100,000 */
    PERCENT = 100,
};

static Deed deed_of_effect(const World *world, ActorId mover, const Effect *effect) {
    const ActorId target = effect_hp_target(effect);
    const int32_t gain = effect->hp - effect->hp_before;
    const Pos here = world->actors[mover].pos;
    if (target == world_player(world) && gain < 0)
        return (Deed){DEED_HITS_PLAYER, .amount = -gain};
    if (effect->actor != mover)
        return (Deed){.type = DEED_NONE};
    if (target == mover && gain > 0 && effect->type != EFFECT_MORPH)
        return (Deed){DEED_HEALS, .amount = gain};
    switch (effect->type) {
    case EFFECT_HIT:
    case EFFECT_SHOT:
    case EFFECT_HARM:
        if (target == world_player(world))
            return (Deed){.type = DEED_HITS_PLAYER};
        return (Deed){target == mover ? DEED_NONE : DEED_HITS_OTHER, .kind = effect->victim_kind};
    case EFFECT_MOVE:
    case EFFECT_JUMP:
        return (Deed){DEED_MOVES, .offset = pos_gap(here, effect->pos)};
    case EFFECT_SWAP:
        return (Deed){DEED_MOVES, .offset = pos_gap(here, world->actors[effect->victim].pos)};
    case EFFECT_PUSH:
        return (Deed){DEED_PUSHES, .kind = effect->victim_kind};
    case EFFECT_SPAWN:
        return (Deed){DEED_SPAWNS, .kind = effect->kind};
    case EFFECT_MORPH:
        return (Deed){DEED_MORPHS, .kind = effect->kind};
    case EFFECT_VANISH:
        return (Deed){.type = DEED_VANISHES};
    default:
        return (Deed){.type = DEED_NONE};
    }
}

void deed_note(Deed *deed, const World *world, ActorId mover, const Effect *effect) {
    const Deed more = deed_of_effect(world, mover, effect);
    if (more.type > deed->type) {
        *deed = more;
    } else if (more.type == deed->type) {
        deed->amount = int_saturate((int64_t)deed->amount + more.amount);
        deed->offset = (Pos){deed->offset.x + more.offset.x, deed->offset.y + more.offset.y};
    }
}

bool deeds_add(Deeds *deeds, Deed deed) {
    for (Deed *same = deeds->items; same < deeds->items + deeds->count; same++) {
        if (same->type == deed.type && same->amount == deed.amount && same->kind == deed.kind &&
            pos_equals(same->offset, deed.offset)) {
            same->odds += deed.odds;
            return true;
        }
    }
    if (deeds->count == DEEDS_MOST)
        return false;
    deeds->items[deeds->count++] = deed;
    return true;
}

void odds_describe(Odds odds, Buffer *out) {
    for (uint64_t bottom = 2; bottom <= MOST_DENOMINATOR; bottom++) {
        const uint64_t top = (odds * bottom + ODDS_CERTAIN / 2) / ODDS_CERTAIN;
        const uint64_t exact = top * ODDS_CERTAIN / bottom;
        if (top > 0 && top < bottom &&
            (exact > odds ? exact - odds : odds - exact) < ODDS_TOLERANCE) {
            buffer_printf(out, "%" PRIu64 " in %" PRIu64, top, bottom);
            return;
        }
    }
    const int32_t percent = (int32_t)(((uint64_t)odds * PERCENT + ODDS_CERTAIN / 2) / ODDS_CERTAIN);
    buffer_printf(out, "%s%" PRId32 "%%",
                  percent == 0         ? "<"
                  : percent == PERCENT ? ">"
                                       : "",
                  int_clamp(percent, 1, PERCENT - 1));
}

static void describe_move(Pos offset, Buffer *out) {
    const int32_t across = int_abs(offset.x);
    const int32_t down = int_abs(offset.y);
    const char *way = direction_name(direction_of(int_sign(offset.x), int_sign(offset.y)));
    if (across == 0 && down == 0)
        buffer_add(out, "steps and returns");
    else if (int_max(across, down) == 1)
        buffer_printf(out, "steps %s", way);
    else if (across == 0 || down == 0 || across == down)
        buffer_printf(out, "goes %" PRId32 " %s", int_max(across, down), way);
    else
        buffer_printf(out, "goes %" PRId32 " %s, %" PRId32 " %s", across,
                      offset.x > 0 ? "east" : "west", down, offset.y > 0 ? "south" : "north");
}

static void describe_deed(Deed deed, const Rulebook *rules, Buffer *out) {
    static const char *const verbs[DEED_TYPE_COUNT] = {
        [DEED_SKIPS] = "skips this turn", [DEED_STAYS] = "stays put",
        [DEED_HEALS] = "heals",           [DEED_PUSHES] = "pushes",
        [DEED_SPAWNS] = "spawns",         [DEED_MORPHS] = "makes",
        [DEED_VANISHES] = "vanishes",     [DEED_HITS_OTHER] = "hits",
        [DEED_HITS_PLAYER] = "hits for",
    };
    switch (deed.type) {
    case DEED_MOVES:
        describe_move(deed.offset, out);
        break;
    case DEED_HEALS:
    case DEED_HITS_PLAYER:
        buffer_printf(out, "%s %" PRId32, verbs[deed.type], deed.amount);
        break;
    case DEED_PUSHES:
    case DEED_SPAWNS:
    case DEED_MORPHS:
    case DEED_HITS_OTHER:
        buffer_printf(out, "%s %s", verbs[deed.type],
                      deed.kind == KIND_PLAYER ? "you" : rules->kinds[deed.kind]->name);
        break;
    default:
        buffer_add(out, verbs[deed.type]);
        break;
    }
}

/* All the Deeds of one type. */
typedef struct {
    size_t count;
    Odds odds;
    Deed likeliest;
    int32_t least, most; /* of their amounts */
} DeedGroup;

static DeedGroup group_of(const Deeds *deeds, DeedType type) {
    DeedGroup group = {.least = INT32_MAX};
    for (const Deed *deed = deeds->items; deed < deeds->items + deeds->count; deed++) {
        if (deed->type != type)
            continue;
        if (group.count++ == 0 || deed->odds > group.likeliest.odds)
            group.likeliest = *deed;
        group.odds += deed->odds;
        group.least = int_min(group.least, deed->amount);
        group.most = int_max(group.most, deed->amount);
    }
    return group;
}

/* Among types that are as likely as each other, the later in the list matters more. */
static DeedGroup group_to_tell(const Deeds *deeds) {
    DeedGroup best = group_of(deeds, DEED_HITS_PLAYER);
    if (best.count > 0)
        return best;
    for (DeedType type = DEED_SKIPS; type < DEED_HITS_PLAYER; type++) {
        const DeedGroup group = group_of(deeds, type);
        if (group.count > 0 && (uint64_t)group.odds + ODDS_TOLERANCE >= best.odds)
            best = group;
    }
    return best;
}

DeedType deeds_describe(const Deeds *deeds, const Rulebook *rules, Buffer *out) {
    const DeedGroup group = group_to_tell(deeds);
    const Deed deed = group.likeliest;
    if (group.count == 0)
        return DEED_NONE;
    const bool is_range = group.least < group.most && deed.type == DEED_HITS_PLAYER;
    const bool is_random =
        deed.type == DEED_MOVES && group.count > 1 && deed.odds <= group.odds / 2 + ODDS_TOLERANCE;
    const bool tells_group = is_range || is_random;
    if ((tells_group ? group.count : 1) < deeds->count) {
        odds_describe(tells_group ? group.odds : deed.odds, out);
        buffer_add(out, ": ");
    }
    if (is_range)
        buffer_printf(out, "hits for %" PRId32 "-%" PRId32, group.least, group.most);
    else if (is_random)
        buffer_add(out, "steps at random");
    else
        describe_deed(deed, rules, out);
    return deed.type;
}
