/* The menu's list of exercises and arenas. */
#include "app/menu/menu_lists.h"
#include "load/format/shipped.h"

static void add_contests(MenuItems *all) {
    for (const Source *map = SHIPPED_CONTESTS; map->name; map++)
        menu_items_add_file(all, ITEM_SHIPPED, map->name);
    if (!all->guest) {
        all->footnote[0] = "To mark an answer:";
        all->footnote[1] = "owlbeast contest MAP FILE";
    }
}

static void describe_contests(const MenuItems *all, MenuItem *row) {
    (void)all;
    row->path = "lab-3-guard.map";
}

const MenuList LIST_CONTESTS = {
    .title = "Contests",
    .about = "Exercises and arenas, each with a seat for a monster whose rules you write.",
    .add_rows = add_contests,
    .describe = describe_contests,
    .keeps_row = true,
};
