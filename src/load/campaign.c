/* The table of chapters. */
#include "load/campaign.h"

#include "base/array.h"
#include "load/format/shipped.h"

/* A chapter shows one idea, twists it, and then combines it with an earlier one. */
static const Chapter CHAPTERS[] = {
    {"The three rules", {"01-first-steps", "02-cornered", "sleeping-beast"}},
    {"Diagonals", {"03-safe-square", "04-spikes", "snagged", "13-bishop"}},
    {"The gate", {"05-plug", "bring-a-plug", "clockwork", "get-well-soon"}},
    {"Herding", {"mirror-image", "09-herding", "unwilling-hero"}},
    {"Shove", {"doorstop", "a-helping-hand", "knocking-heads", "two-birds"}},
    {"Duels", {"06-troll", "11-ambush", "second-wind"}},
    {"Throw", {"a-stones-throw", "bats-in-a-row", "faint-heart", "after-you"}},
    {"Senses", {"07-cold-trail", "08-night-watch", "last-seen", "10-leash"}},
    {"Decoy", {"scapegoat", "look-over-there", "heading-off", "off-the-bank"}},
    {"Hunters", {"12-feint", "14-pack", "15-stampede"}},
    {"Leap", {"short-cut", "leapfrog", "changing-places", "broken-trail", "castling"}},
    {"Every trick", {"sitting-ducks", "blind-side", "wolf-pit", "the-owlbeast"}},
};

CampaignLevel campaign_level(size_t index) {
    size_t passed = 0;
    for (size_t i = 0; i < COUNT_OF(CHAPTERS); i++) {
        const Chapter *chapter = &CHAPTERS[i];
        for (size_t j = 0; j < CHAPTER_MOST_LEVELS && chapter->levels[j]; j++)
            if (passed++ == index)
                return (CampaignLevel){.map = shipped_find_on(SHIPPED_CAMPAIGN, chapter->levels[j]),
                                       .chapter = chapter,
                                       .number = j + 1};
    }
    return (CampaignLevel){0};
}

CampaignLevel campaign_after(const Source *map) {
    size_t index = 0;
    while (campaign_level(index).map && campaign_level(index).map != map)
        index++;
    return campaign_level(index + 1);
}
