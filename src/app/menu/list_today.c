/* The list of a host's games of the day, which only guests have. */
#include "app/host/daily_tries.h"
#include "app/menu/menu_lists.h"
#include "app/menu/score_page.h"
#include "app/store/score_tables.h"

static const char *const LABELS[DAILY_KIND_COUNT] = {
    [DAILY_PUZZLE] = "Today's puzzle", [DAILY_DESCENT] = "Today's descent"};

static const char *about_try(DailyKind kind, TryState state) {
    if (state == TRY_BEGUN)
        return "Your try has begun, and this goes on with it. It must end by midnight UTC.";
    if (state != TRY_OVER)
        return "The same for everyone here. Only your first try counts, and it begins when you "
               "open the game.";
    return kind == DAILY_PUZZLE ? "You have had your try. This opens it again, for practice."
                                : "You have had your try. A new one comes at midnight UTC.";
}

MenuItem *list_today_add_row(MenuItems *all, DailyKind kind) {
    const TryState state = tries_state(all->data, (Daily){kind, daily_today()});
    MenuItem *row = menu_items_add(all, ITEM_DAILY, LABELS[kind], about_try(kind, state));
    row->variant = (int32_t)kind;
    row->is_done = state == TRY_OVER;
    text_copy(row->tag, sizeof row->tag,
              span_of(row->is_done         ? "done"
                      : state == TRY_BEGUN ? "begun"
                                           : ""));
    return row;
}

static void add_today(MenuItems *all) {
    for (DailyKind kind = DAILY_PUZZLE; kind < DAILY_KIND_COUNT; kind++) {
        MenuItem *row = list_today_add_row(all, kind);
        Buffer about = {0};
        buffer_add(&about, row->about);
        score_tables_write_yesterday(&all->guest->hooks.book, kind, &about, NULL, &(Report){0});
        Span text = buffer_span(&about);
        text_copy(row->about, sizeof row->about, span_cut(&text, '\n'));
        buffer_free(&about);
    }
    menu_items_add(all, ITEM_SCORES, "Today's tables",
                   "Everyone's first tries, and yesterday's winners. Enter on a row shows that "
                   "game, once you have finished your own try.")
        ->variant = SCORE_PAGE_TODAY;
}

static bool is_for_guests(const MenuItems *all) {
    return all->guest != NULL;
}

static void describe_today(const MenuItems *all, MenuItem *row) {
    int unused = 0;
    for (DailyKind kind = DAILY_PUZZLE; kind < DAILY_KIND_COUNT; kind++)
        unused += tries_state(all->data, (Daily){kind, daily_today()}) == TRY_UNUSED;
    if (unused > 0)
        text_format(row->tag, sizeof row->tag, "%d new", unused);
}

const MenuList LIST_TODAY = {
    .title = "Today",
    .about = "A new puzzle and a new descent each day, with one try at each and a table for each.",
    .add_rows = add_today,
    .is_offered = is_for_guests,
    .describe = describe_today,
    .hides_step_mode = true,
    .keeps_row = true,
};
