/* Chooses the upgrades to offer on a stair, and carries a run down it. */
#include "descent/stair.h"

#include "base/hash.h"
#include "descent/descent.h"
#include "descent/floor_map.h"
#include "descent/paragraph.h"
#include "descent/tally.h"
#include "load/format/shipped.h"

#include <inttypes.h>

/* Each stair has one offer of each sort, so that there is always a real choice to make. */
typedef enum { FOR_NEXT_FLOOR, FOR_ANY_MONSTER, FOR_PLAYER } OfferSort;

static bool is_of_sort(const StairOffer *offer, OfferSort sort) {
    switch (sort) {
    case FOR_NEXT_FLOOR:
        return offer->on_next_floor > 0 && offer->upgrade.glyph != GLYPH_WRAITH;
    case FOR_ANY_MONSTER:
        return offer->on_floors_below > 0;
    default:
        return offer->upgrade.glyph == 0;
    }
}

/* The upgrades that could still be of use to a run. Returns how many. */
static size_t list_candidates(const Scenario *scenario, StairOffer candidates[UPGRADE_MAX_COUNT]) {
    const Floor *floor = &scenario->floor;
    FloorMap maps[DESCENT_FLOORS + 1];
    for (uint32_t depth = floor->depth + 1; depth <= DESCENT_FLOORS; depth++)
        floor_map_make(scenario->seed, depth, &maps[depth]);
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    const size_t upgrade_count = upgrade_list(upgrades);
    size_t count = 0;
    for (const Upgrade *upgrade = upgrades; upgrade < upgrades + upgrade_count; upgrade++) {
        if (upgrade->change_count > 0 && upgrade_is_held(&floor->run, upgrade->id))
            continue;
        StairOffer offer = {*upgrade, floor_map_count(&maps[floor->depth + 1], upgrade->glyph), 0};
        for (uint32_t depth = floor->depth + 1; depth <= DESCENT_FLOORS; depth++)
            offer.on_floors_below += floor_map_count(&maps[depth], upgrade->glyph);
        if (upgrade->glyph == 0 || offer.on_floors_below > 0)
            candidates[count++] = offer;
    }
    return count;
}

/* Each upgrade draws a ticket on each stair, and the lowest ticket wins. So friends who share a
 * seed see the same offers, but for those that one of them has already bought. */
static uint64_t ticket(const Scenario *scenario, const StairOffer *offer) {
    return hash_mix(hash_mix(scenario->seed, scenario->floor.depth),
                    hash_text(span_of(offer->upgrade.id)));
}

/* Prefers one of that sort, and otherwise takes any. */
static size_t draw_offer(const Scenario *scenario, const StairOffer *candidates, size_t count,
                         OfferSort sort) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        const bool fits = is_of_sort(&candidates[i], sort);
        const bool best_fits = is_of_sort(&candidates[best], sort);
        const bool is_lower =
            ticket(scenario, &candidates[i]) < ticket(scenario, &candidates[best]);
        if (fits == best_fits ? is_lower : fits)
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
    StairOffer candidates[UPGRADE_MAX_COUNT];
    size_t count = list_candidates(scenario, candidates);
    for (OfferSort sort = FOR_NEXT_FLOOR; sort <= FOR_PLAYER && count > 0; sort++) {
        const size_t drawn = draw_offer(scenario, candidates, count, sort);
        stair->offers[stair->offer_count++] = candidates[drawn];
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
    return descent_floor(world->scenario->seed, below, hp, report);
}
