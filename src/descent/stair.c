/* Chooses the upgrades to offer on a stair, and carries a run down it. */
#include "descent/stair.h"

#include "base/hash.h"
#include "descent/descent.h"
#include "descent/floor_map.h"
#include "descent/paragraph.h"
#include "descent/tally.h"
#include "load/format/shipped.h"

#include <inttypes.h>

/* Each stair has one offer of each sort if it can, so that there is a real choice to make. */
typedef enum { FOR_NEXT_FLOOR, FOR_KNOWN_MONSTER, FOR_PLAYER } OfferSort;

typedef struct {
    StairOffer offer;
    bool is_known; /* its monster has been met, or is on the next floor */
    uint64_t ticket;
} Candidate;

static bool is_of_sort(const Candidate *candidate, OfferSort sort) {
    const StairOffer *offer = &candidate->offer;
    switch (sort) {
    case FOR_NEXT_FLOOR:
        return offer->on_next_floor > 0 && offer->upgrade.glyph != GLYPH_WRAITH;
    case FOR_KNOWN_MONSTER:
        return candidate->is_known;
    default:
        return offer->upgrade.glyph == 0;
    }
}

static Candidate make_candidate(const Scenario *scenario, const FloorMap *maps,
                                const Upgrade *upgrade) {
    const uint32_t next = scenario->floor.depth + 1;
    Candidate candidate = {
        .offer = {*upgrade, floor_map_count(&maps[next], upgrade->glyph), 0},
        .ticket = hash_mix(hash_mix(scenario->seed, next), hash_text(span_of(upgrade->id)))};
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++) {
        const uint32_t count = floor_map_count(&maps[depth], upgrade->glyph);
        candidate.offer.on_floors_below += depth >= next ? count : 0;
        candidate.is_known |= depth <= next && count > 0;
    }
    return candidate;
}

/* One that only heals can be bought again, but is not offered when most of it would be wasted. */
static bool is_of_use(const World *world, const StairOffer *offer) {
    const Upgrade *upgrade = &offer->upgrade;
    const ActorId player = world_player(world);
    if (upgrade->change_count == 0)
        return world->actors[player].hp + upgrade->heal / 2 <= world_kind_of(world, player)->max_hp;
    return !upgrade_is_held(&world->scenario->floor.run, upgrade->id) &&
           (upgrade->glyph == 0 || offer->on_floors_below > 0);
}

/* Returns how many there are. */
static size_t list_candidates(const World *world, Candidate candidates[UPGRADE_MAX_COUNT]) {
    FloorMap maps[DESCENT_FLOORS + 1];
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++)
        floor_map_make(world->scenario->seed, depth, &maps[depth]);
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    size_t count = 0;
    for (size_t i = 0, listed = upgrade_list(upgrades); i < listed; i++) {
        candidates[count] = make_candidate(world->scenario, maps, &upgrades[i]);
        count += is_of_use(world, &candidates[count].offer);
    }
    return count;
}

/* It matters most that a candidate is of the sort, and next that the player can pay for it. */
static int suitability(const Candidate *candidate, OfferSort sort, uint32_t gems) {
    return 2 * is_of_sort(candidate, sort) + (candidate->offer.upgrade.price <= gems);
}

/* Among the most suitable, the lowest ticket wins. Tickets depend only on the seed and the depth,
 * so friends who share a seed see much the same offers. */
static size_t draw(const Candidate *candidates, size_t count, OfferSort sort, uint32_t gems) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        const int lead =
            suitability(&candidates[i], sort, gems) - suitability(&candidates[best], sort, gems);
        if (lead > 0 || (lead == 0 && candidates[i].ticket < candidates[best].ticket))
            best = i;
    }
    return best;
}

static void describe_next_floor(const Scenario *scenario, Stair *stair) {
    FloorMap map;
    floor_map_make(scenario->seed, scenario->floor.depth + 1, &map);
    text_copy(stair->next_title, sizeof stair->next_title, map.title);
    Span rest = SHIPPED_DESCENT[0].text;
    for (Paragraph section; paragraph_next(&rest, &section);) {
        if (!span_equals(span_cut(&section.heading, ' '), "monster"))
            continue;
        KindCount kind = {.glyph = section.heading.start[0]};
        kind.count = floor_map_count(&map, kind.glyph);
        text_copy(kind.name, sizeof kind.name, paragraph_value(section.body, "name"));
        if (kind.count > 0 && kind.glyph != GLYPH_WRAITH)
            stair->next_kinds[stair->next_kind_count++] = kind;
    }
}

void stair_describe(const World *world, Stair *stair) {
    const Scenario *scenario = world->scenario;
    *stair = (Stair){.gems = descent_gems(world)};
    Candidate candidates[UPGRADE_MAX_COUNT];
    size_t count = list_candidates(world, candidates);
    for (OfferSort sort = FOR_NEXT_FLOOR; sort <= FOR_PLAYER && count > 0; sort++) {
        const size_t drawn = draw(candidates, count, sort, stair->gems);
        stair->offers[stair->offer_count++] = candidates[drawn].offer;
        candidates[drawn] = candidates[--count];
    }
    describe_next_floor(scenario, stair);
}

static bool buy(const World *world, int32_t choice, DescentRun *run, int32_t *hp, Report *report) {
    Stair stair;
    stair_describe(world, &stair);
    const Place place = place_of_file(DESCENT_NAME);
    if (choice < 0 || (size_t)choice >= stair.offer_count || run->upgrade_count == RUN_MAX_UPGRADES)
        return report_error(report, place, "there is no such upgrade on this stair");
    const Upgrade *upgrade = &stair.offers[choice].upgrade;
    if (upgrade->price > run->gems)
        return report_error(report, place, "%s costs %" PRIu32 " gems, and you have %" PRIu32,
                            upgrade->name, upgrade->price, run->gems);
    run->gems -= upgrade->price;
    *hp += upgrade->heal;
    return text_copy(run->upgrades[run->upgrade_count++], WORD_SIZE, span_of(upgrade->id));
}

Scenario *stair_descend(const Timeline *timeline, int32_t choice, Report *report) {
    const World *world = timeline->world;
    Floor below = {world->scenario->floor.depth + 1, descent_score(world), descent_tally(timeline)};
    int32_t hp = world->actors[world_player(world)].hp;
    if (choice != STAIR_NO_CHOICE && !buy(world, choice, &below.run, &hp, report))
        return NULL;
    Scenario *scenario = descent_floor(world->scenario->seed, below, hp, report);
    if (scenario)
        descent_set_day(scenario, descent_day(world->scenario));
    return scenario;
}
