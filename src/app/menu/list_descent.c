/* The menu's list of descents. */
#include "app/menu/menu_lists.h"
#include "app/store/saves.h"
#include "descent/descent.h"

/* The floor that the preview shows for any descent. */
enum { SHOWPIECE_SEED = 3, SHOWPIECE_DEPTH = 6 };

static const char ABOUT_DESCENT[] =
    "Ten floors and one life, with no undo. On each stair, your gems buy a change to the monsters' "
    "own rules.";

/* Offers the newest descent that began in release 1, or the newest that did not. */
static void add_saved(MenuItems *all, bool is_old, const char *label, const char *about) {
    for (size_t i = 0; i < all->saves.count; i++) {
        const char *path = all->saves.paths[i];
        if (span_starts_with(span_of(text_file_name(path)), DESCENT_NAME ".") &&
            saves_began_in_release_1(path) == is_old) {
            menu_items_add(all, ITEM_SAVE, label, about)->path = path;
            return;
        }
    }
}

static void add_descents(MenuItems *all) {
    add_saved(all, false, "Go on with your descent", "");
    add_saved(all, true, "Your release 1 descent",
              "It goes on into the new floors, and is ranked with the other old runs.");
    menu_items_add(all, ITEM_SEEDED, "A new descent", ABOUT_DESCENT);
    if (all->guest)
        list_today_add_row(all, DAILY_DESCENT);
    else
        menu_items_add(all, ITEM_SEEDED, "Today's descent",
                       "The same ten floors for everyone who plays today.")
            ->seed = daily_today();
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
