/* The list that the menu opens on, which leads to all the others. */
#include "app/menu/menu_lists.h"
#include "base/array.h"

/* New rows go in the middle, so that the keys which players have learned, counting from the top or
 * from the bottom, lead where they did. */
static const MenuList *const LISTS[] = {
    &LIST_CAMPAIGN, &LIST_DESCENT,  &LIST_LESSONS, &LIST_MAPS,     &LIST_SAVES,
    &LIST_TODAY,    &LIST_WORKSHOP, &LIST_PUZZLES, &LIST_CONTESTS, &LIST_CLASSICS,
};

static void add_continue(MenuItems *all) {
    if (all->saves.count > 0) {
        menu_items_add(all, ITEM_SAVE, "Continue", "")->path = all->saves.paths[0];
        return;
    }
    const char *label = list_campaign_wins(&all->progress) == 0 ? "Start" : "Continue";
    menu_items_add(all, ITEM_SHIPPED, label, "")->path = list_campaign_next(&all->progress)->name;
}

static void add_front(MenuItems *all) {
    add_continue(all);
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        const MenuList *list = LISTS[i];
        if (list->is_offered && !list->is_offered(all))
            continue;
        MenuItem *row = menu_items_add(all, ITEM_LIST, list->title, list->about);
        row->list = list;
        if (list->describe)
            list->describe(all, row);
    }
    menu_items_add(all, ITEM_SCORES, "Scores",
                   "The best descents, and the fastest wins on each map. Games with a rewind, a "
                   "hint or a what-if are not listed.");
    menu_items_add(all, ITEM_HELP, "Help",
                   "The keys, and what is on the map. ? shows it in a game too.");
}

const MenuList LIST_FRONT = {.add_rows = add_front};
