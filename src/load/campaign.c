/* The table of chapters. */
#include "load/campaign.h"

#include "base/array.h"
#include "load/format/shipped.h"

static const Chapter CHAPTERS[] = {
    {"Three rules", {"01-first-steps", "02-cornered", "03-safe-square", "04-spikes", "05-plug"}},
    {"Senses", {"06-troll", "07-cold-trail", "08-night-watch", "09-herding", "10-leash"}},
    {"Hunters", {"11-ambush", "12-feint", "13-bishop", "14-pack", "15-stampede"}},
};

CampaignLevel campaign_level(size_t index) {
    size_t passed = 0;
    for (size_t i = 0; i < COUNT_OF(CHAPTERS); i++) {
        const Chapter *chapter = &CHAPTERS[i];
        for (size_t j = 0; j < CHAPTER_MOST_LEVELS && chapter->levels[j]; j++)
            if (passed++ == index)
                return (CampaignLevel){.map = shipped_find_on(SHIPPED_CAMPAIGN, chapter->levels[j]),
                                       .chapter = chapter,
                                       .chapter_number = i + 1,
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
