/* The menu's lists of maps, classics and saved games. */
#include "app/menu/menu_lists.h"
#include "app/store/saves.h"
#include "descent/descent.h"
#include "load/format/shipped.h"

#include <string.h>

static const char FIRST_MAP[] = "classic.map";

static void add_maps(MenuItems *all) {
    menu_items_add_file(all, ITEM_SHIPPED, FIRST_MAP);
    for (const Source *map = SHIPPED_MAPS; map->name; map++)
        if (strcmp(map->name, FIRST_MAP) != 0)
            menu_items_add_file(all, ITEM_SHIPPED, map->name);
    for (size_t i = 0; i < all->own_maps.count; i++) {
        MenuItem *item = menu_items_add_file(all, ITEM_OWN, all->own_maps.paths[i]);
        if (i == 0)
            item->heading = all->guest ? "Players' maps" : "Your maps";
    }
    if (all->own_maps.count == 0) {
        all->footnote[0] = all->guest ? "To add yours:" : "Put your own maps in";
        all->footnote[1] = all->guest ? "ssh HOST upload NAME < my.map" : all->own_folder.text;
    }
}

static void describe_maps(const MenuItems *all, MenuItem *row) {
    (void)all;
    row->path = FIRST_MAP;
}

const MenuList LIST_MAPS = {
    .title = "Maps",
    .about = "Ours and yours, to play or to step through.",
    .add_rows = add_maps,
    .describe = describe_maps,
    .keeps_row = true,
};

static void add_classics(MenuItems *all) {
    for (const Source *map = SHIPPED_CLASSICS; map->name; map++)
        menu_items_add_file(all, ITEM_SHIPPED, map->name);
}

static void describe_classics(const MenuItems *all, MenuItem *row) {
    (void)all;
    row->path = "four-ghosts.map";
}

const MenuList LIST_CLASSICS = {
    .title = "Classics",
    .about = "Famous monsters from other games, each a page of rules to read and change.",
    .add_rows = add_classics,
    .describe = describe_classics,
    .keeps_row = true,
};

static void add_saves(MenuItems *all) {
    for (size_t i = 0; i < all->saves.count; i++) {
        MenuItem *row = menu_items_add_file(all, ITEM_SAVE, all->saves.paths[i]);
        if (span_equals(span_of(row->label), DESCENT_NAME) && saves_began_in_release_1(row->path))
            text_copy(row->label, sizeof row->label, span_of("old " DESCENT_NAME));
    }
}

static bool has_saves(const MenuItems *all) {
    return all->saves.count > 0;
}

static void describe_saves(const MenuItems *all, MenuItem *row) {
    text_format(row->tag, sizeof row->tag, "%zu", all->saves.count);
}

const MenuList LIST_SAVES = {
    .title = "Saved games",
    .about = "Every game is saved as you play. These are unfinished.",
    .add_rows = add_saves,
    .is_offered = has_saves,
    .describe = describe_saves,
};
