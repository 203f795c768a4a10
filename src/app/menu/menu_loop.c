/* The menu's event loop: previews the chosen row, and opens it. */
#include "app/menu/menu_loop.h"

#include "app/editor/edit_session.h"
#include "app/guest/host_news.h"
#include "app/guest/watch_list.h"
#include "app/host/daily_games.h"
#include "app/menu/menu_lists.h"
#include "app/menu/score_page.h"
#include "app/session/key_job.h"
#include "load/format/shipped.h"
#include "load/text/scan.h"

#include <inttypes.h>

enum { NEWS_INTERVAL = 5000 }; /* milliseconds */

typedef struct {
    const DataFolder *data;
    Guest *guest;
    Terminal *terminal;
    KeyJob job; /* for a map that is slow to load */
    Buffer *exit_message;
    News news;
    int64_t news_due; /* when to read it again, by terminal_now */
    const MenuList *list;
    MenuItems all;
    Menu menu;
    /* The chosen item, loaded both to preview and to play. */
    size_t loaded;
    uint32_t loaded_level;
    MapFile map;
    GameSource source;
    Path daily_save; /* the source borrows it */
    char note[NOTICE_SIZE];
} MenuLoop;

static void unload(MenuLoop *loop) {
    timeline_free(loop->source.timeline);
    map_file_close(&loop->map);
    loop->source = (GameSource){0};
    loop->menu.preview = NULL;
    loop->note[0] = '\0';
    loop->loaded = SIZE_MAX;
}

/* Puts the first error, if there is one, into `out`, and empties the report. */
static void tell_error(Report *report, char *out, size_t size) {
    if (report->errors)
        problem_brief(report_first_error(report), out, size);
    report_clear(report);
}

/* False when memory runs out. A list that has become empty gives way to the front one. */
static bool show_list(MenuLoop *loop, const MenuList *list) {
    const MenuList *from = loop->list;
    const size_t chosen = loop->menu.chosen;
    const uint32_t level = loop->menu.level;
    const int scroll = loop->menu.scroll;
    const bool keeps_row = list == from && list->keeps_row;
    MenuItems *all = &loop->all;
    Report report = {0};
    unload(loop);
    menu_items_begin(all, loop->data, loop->guest, &report);
    all->played_row = list == from ? chosen : 0;
    list->add_rows(all);
    if (all->failed)
        return false;
    if (all->count == 0)
        return show_list(loop, &LIST_FRONT);
    loop->list = list;
    loop->menu =
        (Menu){.title = list->title,
               .items = all->items,
               .count = all->count,
               .chosen = keeps_row && chosen < all->count ? chosen : all->suggested,
               .footnote = {all->footnote[0], all->footnote[1]},
               .has_chapters = list->has_chapters,
               .hides_step_mode = list->hides_step_mode,
               .may_copy = loop->guest && loop->guest->hooks.workshop && list != &LIST_FRONT,
               .scroll = keeps_row ? scroll : 0,
               .keymap = &terminal_preferences(loop->terminal)->keymap,
               .camera = camera_start(terminal_preferences(loop->terminal)->cells),
               .note = loop->note,
               .guest = loop->guest ? loop->guest->account.name : NULL};
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].type == ITEM_LIST && all->items[i].list == from)
            loop->menu.chosen = i;
    if (list == from && loop->menu.chosen == chosen)
        loop->menu.level = level;
    if (loop->guest && list == &LIST_FRONT) {
        loop->news_due = 0;
        loop->menu.news = &loop->news;
    }
    tell_error(&report, loop->menu.notice, sizeof loop->menu.notice);
    return true;
}

static MapName name_of_map(const MenuLoop *loop, const MenuItem *item) {
    return item->type == ITEM_OWN
               ? map_name_of_file(item->path)
               : map_name_of_shipped(shipped_find(item->path), &loop->all.own_maps);
}

static bool open_item(MenuLoop *loop, const MenuItem *item, Report *report) {
    MapFile *map = &loop->map;
    if (item->type == ITEM_SAVE)
        return game_source_of_file(&loop->source, item->path, report);
    if (item->type == ITEM_DRAFT)
        return list_workshop_preview(loop->guest, item, map, &loop->source, report);
    if (!item->path) {
        const MenuList *list = item->type == ITEM_LIST ? item->list : loop->list;
        return list->preview && list->preview(item, &loop->source, report);
    }
    const bool is_own = item->type == ITEM_OWN;
    const MapName name = name_of_map(loop, item);
    if (loop->guest)
        return guest_open_map(loop->guest, name.text, loop->menu.level, map, &loop->source, report);
    const bool is_open = is_own ? map_file_open(map, item->path, loop->data, report)
                                : map_file_open_shipped(map, name.text, report);
    map->options.import.level = loop->menu.level;
    map->work = &loop->job.work;
    const bool is_loaded = is_open && game_source_of_map(&loop->source, map, report);
    map->work = NULL;
    return is_loaded;
}

static void load_chosen(MenuLoop *loop) {
    const MenuItem *item = &loop->menu.items[loop->menu.chosen];
    GameSource *source = &loop->source;
    Report report = {0};
    if (loop->loaded == loop->menu.chosen && loop->loaded_level == loop->menu.level)
        return;
    unload(loop);
    loop->loaded = loop->menu.chosen;
    loop->loaded_level = loop->menu.level;
    if (open_item(loop, item, &report)) {
        source->resume = item->type == ITEM_SAVE ? item->path : NULL;
        loop->menu.preview = source->timeline->world;
        text_format(loop->note, sizeof loop->note, "%s%s", source->intro, source->notice);
        loop->menu.level_count = loop->menu.preview->scenario->origin.level_count;
    }
    if (loop->menu.level_count > 1)
        text_format(loop->all.items[loop->menu.chosen].tag, WORD_SIZE, "%" PRIu32 "/%" PRIu32,
                    loop->menu.level ? loop->menu.level : 1, loop->menu.level_count);
    tell_error(&report, loop->note, sizeof loop->note);
}

static void load_seeded(MenuLoop *loop, const MenuItem *item) {
    Menu *menu = &loop->menu;
    Report report = {0};
    Place typed = place_of_option("seed", menu->prompt.text);
    uint64_t seed = item->seed ? item->seed : game_source_pick_seed();
    if (item->type == ITEM_DAILY)
        daily_open(&loop->guest->host, loop->data, (DailyKind)item->variant, &loop->daily_save,
                   &loop->source, &report);
    else if (item->type == ITEM_SEEDED ||
             (scan_whole(&typed, 0, UINT64_MAX, &seed, &report) && scan_end(&typed, &report)))
        loop->list->start(item, seed, &loop->source, &report);
    tell_error(&report, menu->notice, sizeof menu->notice);
}

static bool edit_chosen(MenuLoop *loop, Report *report) {
    EditSession *editing = edit_session_open(&loop->map, loop->data, report);
    if (editing)
        edit_session_run(editing, loop->terminal, loop->exit_message, report);
    else
        tell_error(report, loop->note, sizeof loop->note);
    edit_session_free(editing);
    return editing != NULL;
}

/* True if the screen was left for a game or the editor, after which the lists may be stale. */
static bool open_chosen(MenuLoop *loop, MenuChoice choice, Report *report) {
    const MenuItem *item = &loop->menu.items[loop->menu.chosen];
    unload(loop); /* the file may have changed since it was previewed */
    if (item->path)
        load_chosen(loop);
    else
        load_seeded(loop, item);
    if (choice == MENU_EDIT)
        return edit_chosen(loop, report);
    if (!loop->source.timeline && !loop->source.puzzle.difficulty)
        return false;
    if (choice == MENU_OPEN && loop->guest && loop->list->open_for_guest && loop->source.timeline) {
        const MapName name = map_name_of(loop->source.timeline->world->scenario);
        const bool ok = loop->list->open_for_guest(loop->guest, loop->terminal, name.text, report);
        tell_error(report, loop->menu.notice, sizeof loop->menu.notice);
        return ok;
    }
    loop->source.stepping = choice == MENU_STEP;
    if (loop->guest)
        guest_play(loop->guest, loop->terminal, &loop->source, report);
    else
        session_run(loop->terminal, loop->data, &loop->source, loop->exit_message, report);
    loop->source.timeline = NULL;
    return true;
}

/* Carries out a choice that leaves the list as it is. */
static void serve(MenuLoop *loop, MenuChoice choice) {
    Guest *guest = loop->guest;
    Menu *menu = &loop->menu;
    Terminal *terminal = loop->terminal;
    Report report = {0};
    if (choice == MENU_SCORES) {
        const MenuItem *item = &menu->items[menu->chosen];
        score_page_run(terminal, loop->data, guest,
                       item->type == ITEM_SCORES ? (ScorePage)item->variant : SCORE_PAGE_ALL,
                       &report);
    } else if (guest && choice == MENU_SPECTATE) {
        watch_list_run(guest, terminal);
    } else if (guest && choice == MENU_RENAME) {
        if (account_rename(&guest->account, &guest->host, menu->prompt.text, &report))
            menu->asking = MENU_STAY;
    } else if (guest && choice == MENU_UNICODE) {
        terminal_set_unicode(terminal, !terminal_is_unicode(terminal));
        account_set_unicode(&guest->account, &guest->host, terminal_is_unicode(terminal), &report);
    }
    tell_error(&report, menu->notice, sizeof menu->notice);
}

/* Serves a row that its list acts on, or a guest's wish to copy a map. False when memory runs out.
 */
static bool act_for_guest(MenuLoop *loop, MenuChoice choice, Report *report) {
    Menu *menu = &loop->menu;
    const MenuItem *item = &menu->items[menu->chosen];
    Report outcome = {0};
    bool ok;
    if (menu_item_is_game(item)) {
        const MapName name = name_of_map(loop, item);
        ok = list_workshop_copy(loop->guest, loop->terminal, &name, menu->level, &outcome);
    } else {
        ok = loop->list->act(
            &(MenuAction){loop->guest, loop->terminal, item, choice, menu->prompt.text}, &outcome);
    }
    if (terminal_ending(loop->terminal) != ENDING_NONE)
        *report = outcome; /* keep any failure to save, to be printed at exit */
    tell_error(&outcome, menu->notice, sizeof menu->notice);
    return !ok || show_list(loop, loop->list);
}

/* False when memory runs out. */
static bool act(MenuLoop *loop, MenuChoice choice, Report *report) {
    const MenuItem *item = &loop->menu.items[loop->menu.chosen];
    Report outcome = {0};
    if (choice == MENU_BACK)
        return loop->list == &LIST_FRONT || show_list(loop, &LIST_FRONT);
    if (choice == MENU_OPEN && item->type == ITEM_LIST)
        return show_list(loop, item->list);
    if (choice == MENU_SETTINGS)
        return show_list(loop, &LIST_SETTINGS);
    if (choice == MENU_DELETE || (choice == MENU_EDIT && loop->guest) ||
        (choice == MENU_OPEN && (item->type == ITEM_ACTION || item->type == ITEM_DRAFT)))
        return act_for_guest(loop, choice, report);
    if (choice != MENU_OPEN && choice != MENU_STEP && choice != MENU_EDIT) {
        serve(loop, choice);
        return true;
    }
    if (!open_chosen(loop, choice, &outcome))
        return true;
    key_job_free(&loop->job); /* keys that were typed while it loaded were not meant for the menu */
    key_job_init(&loop->job, loop->terminal);
    *report = outcome; /* keep any failure to save, to be printed at exit */
    return show_list(loop, loop->list);
}

void menu_loop_run(Terminal *terminal, const DataFolder *data, Guest *guest, Buffer *exit_message,
                   Report *report) {
    MenuLoop loop = {
        .data = data, .guest = guest, .terminal = terminal, .exit_message = exit_message};
    key_job_init(&loop.job, terminal);
    bool going = show_list(&loop, &LIST_FRONT) || report_no_memory(report);
    if (!loop.menu.notice[0])
        text_copy(loop.menu.notice, sizeof loop.menu.notice,
                  span_of(terminal_preferences(terminal)->warning));
    while (going) {
        if (loop.menu.news && terminal_now() >= loop.news_due) {
            host_news_read(guest, &loop.news);
            loop.news_due = terminal_now() + NEWS_INTERVAL;
        }
        Canvas *canvas = terminal_begin_frame(terminal);
        if (canvas) {
            load_chosen(&loop);
            menu_draw(&loop.menu, canvas);
            terminal_end_frame(terminal);
        }
        const int64_t deadline = loop.menu.news ? loop.news_due : NO_DEADLINE;
        const Event event = key_job_wait(&loop.job, deadline, NO_DESCRIPTOR);
        /* The keys that choose a level need its file, even if typing ahead skipped the frame. */
        if (event.type == EVENT_KEY && menu_key_is_for_levels(event.key))
            load_chosen(&loop);
        const MenuChoice choice = event.type == EVENT_QUIT  ? MENU_QUIT
                                  : event.type == EVENT_KEY ? menu_key(&loop.menu, event.key)
                                                            : MENU_STAY;
        going = choice != MENU_QUIT && (act(&loop, choice, report) || report_no_memory(report));
    }
    unload(&loop);
    menu_items_free(&loop.all);
    key_job_free(&loop.job);
}
