/* The menu's lists of maps, classics and saved games. */
#include "app/guest/map_records.h"
#include "app/menu/menu_lists.h"
#include "app/store/saves.h"
#include "descent/descent.h"
#include "load/format/shipped.h"

#include <string.h>

static const char FIRST_MAP[] = "classic.map";

void list_maps_add_published(MenuItems *all, const char *heading, bool only_the_guests) {
    const Guest *guest = all->guest;
    const PlayerId id = guest->account.id;
    MapRecords records = map_records_read(&guest->host, &guest->hooks.book, &all->own_maps);
    all->failed |= records.count < all->own_maps.count;
    for (size_t i = 0; i < records.count; i++) {
        const MapRecord *record = &records.items[i];
        if (only_the_guests && host_maps_owner(&guest->host, &record->map) != id)
            continue;
        MenuItem *row = menu_items_add_file(all, ITEM_OWN, all->own_maps.paths[i]);
        Buffer credits = {0};
        map_records_describe(&records, i, id, ", ", &credits);
        text_format(row->about, sizeof row->about, "Made %s%s.", buffer_text(&credits),
                    record->plays ? "" : ", no plays yet");
        buffer_free(&credits);
        row->heading = heading;
        heading = NULL;
    }
    map_records_free(&records);
}

static void add_maps(MenuItems *all) {
    menu_items_add_file(all, ITEM_SHIPPED, FIRST_MAP);
    for (const Source *map = SHIPPED_MAPS; map->name; map++)
        if (strcmp(map->name, FIRST_MAP) != 0)
            menu_items_add_file(all, ITEM_SHIPPED, map->name);
    if (all->guest)
        list_maps_add_published(all, "Players' maps", false);
    for (size_t i = 0; !all->guest && i < all->own_maps.count; i++) {
        MenuItem *item = menu_items_add_file(all, ITEM_OWN, all->own_maps.paths[i]);
        item->heading = i == 0 ? "Your maps" : NULL;
    }
    if (all->own_maps.count == 0) {
        all->footnote[0] =
            all->guest ? "To add yours, use the Workshop, or:" : "Put your own maps in";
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
