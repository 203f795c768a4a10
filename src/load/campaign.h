/* The order of the campaign's levels, and the chapters that they are grouped in. Progress, scores
 * and scripts know a level by its file's name alone, so levels can be moved and added freely. */
#ifndef OWLBEAST_LOAD_CAMPAIGN_H
#define OWLBEAST_LOAD_CAMPAIGN_H

#include "load/text/source.h"

enum { CHAPTER_MOST_LEVELS = 5 };

typedef struct {
    const char *title;
    const char *levels[CHAPTER_MOST_LEVELS]; /* names of files in maps/campaign, without ".map" */
} Chapter;

/* A level's place in the campaign. */
typedef struct {
    const Source *map; /* NULL if there is no such level */
    const Chapter *chapter;
    size_t number; /* within its chapter, from 1 */
} CampaignLevel;

/* The level at `index` in the order of play, counting from 0. */
CampaignLevel campaign_level(size_t index);
/* The level that follows a map of SHIPPED_CAMPAIGN. */
CampaignLevel campaign_after(const Source *map);

#endif
