/* The menu's list of puzzles: today's, and a fresh one at each difficulty. */
#include "analysis/puzzle/puzzle.h"
#include "app/menu/menu_lists.h"
#include "app/session/puzzle_source.h"

/* The row for today's puzzle has this as its variant. Each other row has its difficulty. */
enum { TODAY = 0 };

/* The preview shows a puzzle that is made at once, so that the menu never waits for one. */
static const PuzzleId SHOWPIECE = {.seed = 6, .difficulty = 3};

static const struct {
    const char *label, *about;
} DIFFICULTIES[PUZZLE_MOST_DIFFICULTY] = {
    {"1 Gentle", "A fresh puzzle: two monsters, one ability, and a win in about five turns."},
    {"2 Easy", "A fresh puzzle: one ability, which must wait for its moment."},
    {"3 Tricky", "A fresh puzzle: three monsters, and two abilities that work together."},
    {"4 Hard", "A fresh puzzle: two abilities, twelve turns or more, and many false starts."},
    {"5 Fiendish",
     "A fresh puzzle: par takes three uses of abilities, and fourteen turns or more."},
};

static const char *find_todays_save(const MenuItems *all) {
    return puzzle_source_find_save(puzzle_id_of_day(daily_today()), &all->saves);
}

static void add_today(MenuItems *all) {
    const char *save = find_todays_save(all);
    MenuItem *row =
        menu_items_add(all, save ? ITEM_SAVE : ITEM_SEEDED, "Today's puzzle",
                       save ? "" : "The same for everyone who plays today, at difficulty 3.");
    row->path = save;
    row->seed = daily_today();
    row->variant = TODAY;
}

/* The newest unfinished puzzle, other than today's. */
static void add_unfinished(MenuItems *all) {
    const char *todays = find_todays_save(all);
    for (size_t i = 0; i < all->saves.count; i++) {
        const char *path = all->saves.paths[i];
        if (path != todays && puzzle_id_is_stem(text_file_name(path))) {
            menu_items_add(all, ITEM_SAVE, "Go on with your puzzle", "")->path = path;
            return;
        }
    }
}

static void add_puzzles(MenuItems *all) {
    if (all->guest)
        list_today_add_row(all, DAILY_PUZZLE);
    else
        add_today(all);
    for (int32_t i = 0; i < PUZZLE_MOST_DIFFICULTY; i++)
        menu_items_add(all, ITEM_SEEDED, DIFFICULTIES[i].label, DIFFICULTIES[i].about)->variant =
            i + 1;
    add_unfinished(all);
    all->footnote[0] = "A puzzle is made when you open it. Until then, the picture is a sample.";
}

static bool preview_puzzle(const MenuItem *row, GameSource *source, Report *report) {
    (void)row;
    Scenario *scenario = puzzle_load(SHOWPIECE, NULL, report);
    *source = (GameSource){.timeline = scenario ? timeline_new(scenario) : NULL};
    return source->timeline || (scenario && report_no_memory(report));
}

static bool start_puzzle(const MenuItem *row, uint64_t seed, GameSource *source, Report *report) {
    (void)report;
    const PuzzleId fresh = {.seed = seed, .difficulty = (uint32_t)row->variant};
    *source =
        (GameSource){.puzzle = row->variant == TODAY ? puzzle_id_of_day((uint32_t)seed) : fresh};
    return true;
}

const MenuList LIST_PUZZLES = {
    .title = "Puzzles",
    .about = "One for each day, and as many more as you like. No dice, and no way to win but by "
             "knowing the monsters.",
    .add_rows = add_puzzles,
    .preview = preview_puzzle,
    .start = start_puzzle,
    .hides_step_mode = true,
    .keeps_row = true,
};
