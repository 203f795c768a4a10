/* Reads what the menu's lists are made from, and collects their rows. */
#include "app/menu/menu_items.h"

#include "app/store/saves.h"
#include "base/array.h"

#include <stdlib.h>

enum { STAMP_LENGTH = sizeof "20260131-235959" - 1 };

void menu_items_free(MenuItems *all) {
    listing_free(&all->saves);
    listing_free(&all->own_maps);
    progress_free(&all->progress);
    free(all->items);
    *all = (MenuItems){0};
}

void menu_items_begin(MenuItems *all, const DataFolder *data, const Guest *guest, Report *report) {
    menu_items_free(all);
    all->data = data;
    all->guest = guest;
    saves_list(data, &all->saves);
    progress_read(&all->progress, data, report);
    if (guest)
        host_maps_list(&guest->host, &all->own_maps);
    else if (data_folder_path(data, "maps", &all->own_folder))
        files_list(&all->own_folder, BY_NAME, &all->own_maps);
}

MenuItem *menu_items_add(MenuItems *all, ItemType type, const char *label, const char *about) {
    MenuItem *items = array_reserve(all->items, &all->capacity, all->count + 1, sizeof *items);
    if (items)
        all->items = items;
    else
        all->failed = true;
    MenuItem *item = items ? &items[all->count++] : &all->spare;
    *item = (MenuItem){.type = type};
    text_copy(item->label, sizeof item->label, span_of(label));
    text_copy(item->about, sizeof item->about, span_of(about));
    return item;
}

MenuItem *menu_items_add_file(MenuItems *all, ItemType type, const char *path) {
    MenuItem *item = menu_items_add(all, type, text_file_name(path), "");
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
