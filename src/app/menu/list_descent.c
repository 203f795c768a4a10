/* The menu's list of descents. */
#include "app/menu/menu_lists.h"
#include "descent/descent.h"

/* The floor that the preview shows for any descent. */
enum { SHOWPIECE_SEED = 3, SHOWPIECE_DEPTH = 6 };

static const char ABOUT_DESCENT[] =
    "Ten floors in the dark, each worse than the last. One life and no undo. Gems and kills score, "
    "and your HP goes down with you.";

static void add_descents(MenuItems *all) {
    for (size_t i = 0; all->count == 0 && i < all->saves.count; i++)
        if (span_starts_with(span_of(text_file_name(all->saves.paths[i])), DESCENT_NAME "."))
            menu_items_add(all, ITEM_SAVE, "Go on with your descent", "")->path =
                all->saves.paths[i];
    menu_items_add(all, ITEM_SEEDED, "A new descent", ABOUT_DESCENT);
    menu_items_add(all, ITEM_SEEDED, "Today's descent",
                   "The same ten floors for everyone who plays today.")
        ->seed = menu_seed_of_today();
    menu_items_add(all, ITEM_ASKS_SEED, "A friend's seed",
                   "The seed in the status line gives anyone the same ten floors.");
}

static bool preview_descent(const MenuItem *row, GameSource *source, Report *report) {
    (void)row;
    return game_source_of_descent(source, SHOWPIECE_SEED, SHOWPIECE_DEPTH, report);
}

static bool start_descent(const MenuItem *row, uint64_t seed, GameSource *source, Report *report) {
    (void)row;
    return game_source_of_descent(source, seed, 1, report);
}

const MenuList LIST_DESCENT = {
    .title = "Descent",
    .about = ABOUT_DESCENT,
    .add_rows = add_descents,
    .preview = preview_descent,
    .start = start_descent,
    .hides_step_mode = true,
};
