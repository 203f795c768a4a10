/* The two lists that show the player's progress: the campaign and the lessons. */
#include "app/menu/menu_lists.h"
#include "load/campaign.h"
#include "load/format/shipped.h"

#include <inttypes.h>

static const BestResult *result_of(const Progress *progress, const Source *map) {
    return progress_find(progress, shipped_stem(map));
}

static size_t count_done(const Progress *progress, const Source *map_list) {
    size_t done = 0;
    for (const Source *map = map_list; map->name; map++)
        done += result_of(progress, map) != NULL;
    return done;
}

static void tag_with_progress(const Progress *progress, const Source *map_list, MenuItem *row) {
    const size_t done = count_done(progress, map_list);
    text_format(row->tag, sizeof row->tag, "%zu/%zu", done, shipped_count(map_list));
    row->is_done = done == shipped_count(map_list);
}

static void describe_result(const BestResult *result, uint32_t par, MenuItem *item) {
    const bool is_par = result->turns == par && !result->hinted;
    item->is_done = true;
    if (result->turns)
        text_format(item->about, sizeof item->about, "Your best is %" PRIu32 " turn%s%s.",
                    result->turns, text_plural(result->turns),
                    result->hinted ? ", with hints" : "");
    text_format(item->tag, sizeof item->tag, "%s",
                !result->turns ? "seen"
                : is_par       ? "par"
                               : "won");
}

/* Adds the row of a level or a lesson, labelled with `prefix` and its title. */
static MenuItem *add_stage(MenuItems *all, const Source *map, const char *prefix) {
    MenuItem *item = menu_items_add_file(all, ITEM_SHIPPED, map->name);
    const BestResult *result = result_of(&all->progress, map);
    Scenario *scenario = load_scenario(&(LoadRequest){.map = *map}, &(Report){0});
    if (scenario)
        text_format(item->label, sizeof item->label, "%s%s", prefix, scenario->rules->title);
    if (scenario && result)
        describe_result(result, (uint32_t)scenario->rules->par, item);
    scenario_free(scenario);
    return item;
}

/* The index of the first level from `start` on that has not been won, or `start` if all have. */
static size_t next_level(const Progress *progress, size_t start) {
    for (size_t i = start; campaign_level(i).map; i++)
        if (!result_of(progress, campaign_level(i).map))
            return i;
    return start;
}

const Source *list_campaign_next(const Progress *progress) {
    return campaign_level(next_level(progress, 0)).map;
}

size_t list_campaign_wins(const Progress *progress) {
    return count_done(progress, SHIPPED_CAMPAIGN);
}

static void add_levels(MenuItems *all) {
    all->suggested = next_level(&all->progress, all->played_row);
    for (size_t i = 0; campaign_level(i).map; i++) {
        const CampaignLevel level = campaign_level(i);
        MenuItem *item = add_stage(all, level.map, "");
        if (level.number == 1)
            item->heading = level.chapter->title;
    }
}

static void describe_campaign(const MenuItems *all, MenuItem *row) {
    row->path = list_campaign_next(&all->progress)->name;
    tag_with_progress(&all->progress, SHIPPED_CAMPAIGN, row);
}

const MenuList LIST_CAMPAIGN = {
    .title = "Campaign",
    .about = "Small puzzles, each with one trick to find. Undo is free, ! gives a hint, and par is "
             "the shortest win that there is.",
    .add_rows = add_levels,
    .describe = describe_campaign,
    .has_chapters = true,
};

/* The index of the first lesson that has not been opened, or 0 if all have. */
static size_t next_lesson(const Progress *progress) {
    for (size_t i = 0; SHIPPED_LESSONS[i].name; i++)
        if (!result_of(progress, &SHIPPED_LESSONS[i]))
            return i;
    return 0;
}

static void add_lessons(MenuItems *all) {
    all->suggested = next_lesson(&all->progress);
    for (size_t i = 0; SHIPPED_LESSONS[i].name; i++) {
        char number[WORD_SIZE];
        text_format(number, sizeof number, "%2zu ", i + 1);
        add_stage(all, &SHIPPED_LESSONS[i], number);
    }
}

static void describe_lessons(const MenuItems *all, MenuItem *row) {
    row->path = SHIPPED_LESSONS[next_lesson(&all->progress)].name;
    tag_with_progress(&all->progress, SHIPPED_LESSONS, row);
}

const MenuList LIST_LESSONS = {
    .title = "Lessons",
    .about = "How game monsters think, from a two-line chase to a hunting pack. Watch each decide, "
             "then change its mind.",
    .add_rows = add_lessons,
    .describe = describe_lessons,
};
