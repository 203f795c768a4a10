/* The menu's list of exercises and arenas. */
#include "app/hill/hill_screen.h"
#include "app/menu/menu_lists.h"
#include "load/format/shipped.h"
#include "load/text/scan.h"

/* Looks only at the keys above the first heading, since loading every upload would be slow. */
static bool names_a_seat(const char *path) {
    Buffer bytes = {0};
    Buffer storage = {0};
    Source rest;
    bool has_entry = false;
    if (files_read(path, SOURCE_MAX_MIB, &bytes, &(Report){0}) &&
        source_decode(&(Source){.name = "", .text = buffer_span(&bytes)}, &storage, &rest,
                      &(Report){0}))
        for (Place line; !has_entry && source_next_line(&rest, &line) && scan_peek(&line) != '[';)
            has_entry = scan_key(&line, "entry");
    buffer_free(&bytes);
    buffer_free(&storage);
    return has_entry;
}

static void add_uploaded_contests(MenuItems *all) {
    const char *heading = "Players' contests";
    for (size_t i = 0; i < all->own_maps.count; i++) {
        if (!names_a_seat(all->own_maps.paths[i]))
            continue;
        menu_items_add_file(all, ITEM_OWN, all->own_maps.paths[i])->heading = heading;
        heading = NULL;
    }
}

static void add_contests(MenuItems *all) {
    for (const Source *map = SHIPPED_CONTESTS; map->name; map++)
        menu_items_add_file(all, ITEM_SHIPPED, map->name);
    if (all->guest) {
        add_uploaded_contests(all);
        all->footnote[0] = "Enter shows the standings, and lets you write an answer.";
    } else {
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
    .open_for_guest = hill_screen_run,
    .keeps_row = true,
};
