/* Works out the rows of each of the menu's lists. */
#include "app/menu/menu_items.h"

#include "app/store/saves.h"
#include "load/descent.h"
#include "load/format/shipped.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_FIXED_ROWS = 9, STAMP_LENGTH = 15 };

static const char FIRST_MAP[] = "classic.map";
static const char ABOUT_DESCENT[] =
    "Ten floors in the dark, each worse than the last. One life and no undo. Gems and kills score, "
    "and your HP goes down with you.";

static MenuItem *add(MenuItems *all, ItemType type, const char *label, const char *about) {
    MenuItem *item = &all->items[all->count++];
    *item = (MenuItem){.type = type};
    text_copy(item->label, sizeof item->label, span_of(label));
    text_copy(item->about, sizeof item->about, span_of(about));
    return item;
}

static MenuItem *add_file(MenuItems *all, ItemType type, const char *path) {
    MenuItem *item = add(all, type, text_file_name(path), "");
    Span rest = span_of(text_file_name(path));
    const Span stem = span_cut(&rest, '.');
    item->path = path;
    if (type == ITEM_SAVE || span_equals(rest, "map"))
        text_copy(item->label, sizeof item->label, stem);
    /* After the map's name, a save's file name has its date and time, as in 20260131-235959. */
    if (type == ITEM_SAVE && rest.length > STAMP_LENGTH)
        text_format(item->tag, sizeof item->tag, "%.2s-%.2s %.2s:%.2s", rest.start + 4,
                    rest.start + 6, rest.start + 9, rest.start + 11);
    return item;
}

static MenuItem *add_list(MenuItems *all, MenuList list, const char *label, const char *path,
                          const char *about) {
    MenuItem *item = add(all, ITEM_LIST, label, about);
    item->list = list;
    item->path = path;
    return item;
}

static size_t count_done(const MenuItems *all, const Source *series) {
    size_t done = 0;
    for (; series->name; series++)
        done += progress_find(&all->progress, shipped_stem(series)) != NULL;
    return done;
}

/* The first level or lesson that is not done yet, or the very first if all are done. */
static const Source *next_in(const MenuItems *all, const Source *series) {
    for (const Source *stage = series; stage->name; stage++)
        if (!progress_find(&all->progress, shipped_stem(stage)))
            return stage;
    return series;
}

static void add_series_list(MenuItems *all, MenuList list, const char *label, const Source *series,
                            const char *about) {
    MenuItem *item = add_list(all, list, label, next_in(all, series)->name, about);
    text_format(item->tag, sizeof item->tag, "%zu/%zu", count_done(all, series),
                shipped_count(series));
    item->is_done = count_done(all, series) == shipped_count(series);
}

static void add_front(MenuItems *all) {
    const bool is_new = all->saves.count == 0 && count_done(all, SHIPPED_CAMPAIGN) == 0;
    MenuItem *first =
        add(all, all->saves.count ? ITEM_SAVE : ITEM_SHIPPED, is_new ? "Start" : "Continue", "");
    first->path = all->saves.count ? all->saves.paths[0] : next_in(all, SHIPPED_CAMPAIGN)->name;
    add_series_list(all, LIST_CAMPAIGN, "Campaign", SHIPPED_CAMPAIGN,
                    "Small puzzles, each with one trick to find. Undo is free, ! gives a hint, and "
                    "par is the shortest win that there is.");
    add_list(all, LIST_DESCENT, "Descent", NULL, ABOUT_DESCENT);
    add_series_list(all, LIST_LESSONS, "Lessons", SHIPPED_LESSONS,
                    "How game monsters think, from a two-line chase to a hunting pack. Watch each "
                    "decide, then change its mind.");
    add_list(all, LIST_MAPS, "Maps", FIRST_MAP, "Ours and yours, to play or to step through.");
    if (all->saves.count > 0)
        text_format(add_list(all, LIST_SAVES, "Saved games", NULL,
                             "Every game is saved as you play. These are unfinished.")
                        ->tag,
                    WORD_SIZE, "%zu", all->saves.count);
    add_list(all, LIST_CLASSICS, "Classics", "four-ghosts.map",
             "Famous monsters from other games, each a page of rules to read and change.");
    add(all, ITEM_SCORES, "Scores",
        "The best descents, and the fastest wins on each map. Games with a rewind, a hint or a "
        "what-if are not listed.");
    add(all, ITEM_HELP, "Help", "The keys, and what is on the map. ? shows it in a game too.");
}

static void describe_result(const BestResult *result, uint32_t par, MenuItem *item) {
    const bool is_par = result->turns == par && !result->hinted;
    item->is_done = true;
    if (result->turns)
        text_format(item->about, sizeof item->about, "Your best is %" PRIu32 " turns%s.",
                    result->turns, result->hinted ? ", with hints" : "");
    text_format(item->tag, sizeof item->tag, "%s",
                !result->turns ? "seen"
                : is_par       ? "par"
                               : "won");
}

static void add_series(MenuItems *all, const Source *series) {
    all->suggested = (size_t)(next_in(all, series) - series);
    for (const Source *stage = series; stage->name; stage++) {
        MenuItem *item = add_file(all, ITEM_SHIPPED, stage->name);
        const BestResult *result = progress_find(&all->progress, shipped_stem(stage));
        Scenario *scenario = load_scenario(&(LoadRequest){.map = *stage}, &(Report){0});
        if (scenario)
            text_format(item->label, sizeof item->label, "%2zu %s", all->count,
                        scenario->rules->title);
        if (scenario && result)
            describe_result(result, (uint32_t)scenario->rules->par, item);
        scenario_free(scenario);
    }
}

/* The date in UTC, as 20260131, so that it is the same for everyone. */
static uint64_t seed_of_today(void) {
    struct tm day = {0};
    gmtime_r(&(time_t){time(NULL)}, &day);
    return (uint64_t)(day.tm_year + 1900) * 10000 + (uint64_t)(day.tm_mon + 1) * 100 +
           (uint64_t)day.tm_mday;
}

static void add_descents(MenuItems *all) {
    for (size_t i = 0; all->count == 0 && i < all->saves.count; i++)
        if (span_starts_with(span_of(text_file_name(all->saves.paths[i])), DESCENT_NAME "."))
            add(all, ITEM_SAVE, "Go on with your descent", "")->path = all->saves.paths[i];
    add(all, ITEM_DESCENT, "A new descent", ABOUT_DESCENT);
    add(all, ITEM_DESCENT, "Today's descent", "The same ten floors for everyone who plays today.")
        ->seed = seed_of_today();
    add(all, ITEM_DESCENT_BY_SEED, "A friend's seed",
        "The seed in the status line gives anyone the same ten floors.");
}

static void add_maps(MenuItems *all, bool is_hosted) {
    add_file(all, ITEM_SHIPPED, FIRST_MAP);
    for (const Source *map = SHIPPED_MAPS; map->name; map++)
        if (strcmp(map->name, FIRST_MAP) != 0)
            add_file(all, ITEM_SHIPPED, map->name);
    for (size_t i = 0; i < all->own_maps.count; i++)
        add_file(all, ITEM_OWN, all->own_maps.paths[i])->heading = i > 0       ? NULL
                                                                   : is_hosted ? "Players' maps"
                                                                               : "Your maps";
}

static void add_classics(MenuItems *all) {
    for (const Source *map = SHIPPED_CLASSICS; map->name; map++)
        add_file(all, ITEM_SHIPPED, map->name);
}

void menu_items_free(MenuItems *all) {
    listing_free(&all->saves);
    listing_free(&all->own_maps);
    progress_free(&all->progress);
    free(all->items);
    *all = (MenuItems){0};
}

bool menu_items_gather(MenuItems *all, MenuList list, const DataFolder *data, const Guest *guest,
                       Report *report) {
    menu_items_free(all);
    saves_list(data, &all->saves);
    progress_read(&all->progress, data, report);
    if (guest)
        host_maps_list(&guest->host, &all->own_maps);
    else if (data_folder_path(data, "maps", &all->own_folder))
        files_list(&all->own_folder, BY_NAME, &all->own_maps);
    size_t most = MOST_FIXED_ROWS + all->saves.count + all->own_maps.count;
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; *map_list; map_list++)
        most += shipped_count(*map_list);
    all->items = calloc(most, sizeof(MenuItem));
    if (!all->items)
        return false;
    if (list == LIST_FRONT)
        add_front(all);
    else if (list == LIST_CAMPAIGN || list == LIST_LESSONS)
        add_series(all, list == LIST_CAMPAIGN ? SHIPPED_CAMPAIGN : SHIPPED_LESSONS);
    else if (list == LIST_DESCENT)
        add_descents(all);
    else if (list == LIST_MAPS)
        add_maps(all, guest != NULL);
    else if (list == LIST_CLASSICS)
        add_classics(all);
    for (size_t i = 0; list == LIST_SAVES && i < all->saves.count; i++)
        add_file(all, ITEM_SAVE, all->saves.paths[i]);
    return true;
}
