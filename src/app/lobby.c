/* The menu's event loop: previews the chosen row, and opens it. */
#include "app/lobby.h"

#include "app/edit_session.h"
#include "app/host_watch.h"
#include "app/lobby_items.h"
#include "app/score_tables.h"
#include "load/descent.h"
#include "load/scan.h"

/* A floor to stand for them all in the preview. */
enum { SHOWPIECE_SEED = 3, SHOWPIECE_DEPTH = 6 };

typedef struct {
    const Options *options;
    Guest *guest;
    Terminal *terminal;
    Buffer *farewell;
    Buffer scores;
    LobbyItems all;
    Menu menu;
    /* The chosen item, loaded both to preview and to play. */
    size_t loaded;
    MapFile map;
    Opening opening;
    char note[NOTICE_SIZE];
} Lobby;

static void unload(Lobby *lobby) {
    timeline_free(lobby->opening.timeline);
    map_file_close(&lobby->map);
    lobby->opening.timeline = NULL;
    lobby->menu.preview = NULL;
    lobby->note[0] = '\0';
    lobby->loaded = SIZE_MAX;
}

static void tell_error(Report *report, char *out, size_t size) {
    if (report->errors)
        problem_brief(report_first_error(report), out, size);
    report_clear(report);
}

/* False when memory runs out. A list that has become empty gives way to the front one. */
static bool show_list(Lobby *lobby, MenuList list) {
    const MenuList from = lobby->menu.list;
    const size_t chosen = lobby->menu.chosen;
    LobbyItems *all = &lobby->all;
    Report report = {0};
    unload(lobby);
    if (!lobby_items_gather(all, list, lobby->options, lobby->guest, &report))
        return false;
    if (all->count == 0)
        return show_list(lobby, LIST_FRONT);
    lobby->menu =
        (Menu){.list = list,
               .items = all->items,
               .count = all->count,
               .chosen = list == from && list == LIST_MAPS && chosen < all->count ? chosen
                                                                                  : all->suggested,
               .own_folder = all->own_folder.text,
               .keymap = &terminal_preferences(lobby->terminal)->keymap,
               .note = lobby->note,
               .guest = lobby->guest ? lobby->guest->account.name : NULL};
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].type == ITEM_LIST && all->items[i].list == from)
            lobby->menu.chosen = i;
    tell_error(&report, lobby->menu.notice, sizeof lobby->menu.notice);
    return true;
}

static bool open_item(Lobby *lobby, const MenuItem *item, Report *report) {
    MapFile *map = &lobby->map;
    if (item->type == ITEM_SAVE)
        return opening_of_file(&lobby->opening, item->path, report);
    if (!item->path)
        return (lobby->menu.list == LIST_DESCENT || item->list == LIST_DESCENT) &&
               opening_of_descent(&lobby->opening, SHOWPIECE_SEED, SHOWPIECE_DEPTH, report);
    if (lobby->guest)
        return guest_open_map(lobby->guest, text_file_name(item->path), map, &lobby->opening,
                              report);
    return (item->type == ITEM_OWN
                ? map_file_open(map, item->path, lobby->options, report)
                : map_file_open_shipped(map, item->path, lobby->options, report)) &&
           opening_of_map(&lobby->opening, map, report);
}

static void load_chosen(Lobby *lobby) {
    const MenuItem *item = &lobby->menu.items[lobby->menu.chosen];
    Opening *opening = &lobby->opening;
    Report report = {0};
    if (lobby->loaded == lobby->menu.chosen)
        return;
    unload(lobby);
    lobby->loaded = lobby->menu.chosen;
    if (open_item(lobby, item, &report)) {
        opening->resume = item->type == ITEM_SAVE ? item->path : NULL;
        lobby->menu.preview = opening->timeline->world;
        text_format(lobby->note, sizeof lobby->note, "%s%s", opening->intro, opening->notice);
    }
    tell_error(&report, lobby->note, sizeof lobby->note);
}

static void load_descent(Lobby *lobby, const MenuItem *item) {
    Menu *menu = &lobby->menu;
    Report report = {0};
    Place typed = place_of_option("seed", menu->prompt.text);
    uint64_t seed = item->seed ? item->seed : opening_pick_seed();
    if (item->type == ITEM_DESCENT ||
        (scan_whole(&typed, 0, UINT64_MAX, &seed, &report) && scan_end(&typed, &report)))
        opening_of_descent(&lobby->opening, seed, 1, &report);
    tell_error(&report, menu->notice, sizeof menu->notice);
}

static bool edit_chosen(Lobby *lobby, Report *report) {
    EditSession *editing = edit_session_open(&lobby->map, report);
    if (editing)
        edit_session_run(editing, lobby->terminal, lobby->farewell, report);
    else
        tell_error(report, lobby->note, sizeof lobby->note);
    edit_session_free(editing);
    return editing != NULL;
}

/* True if the screen was left for a game or the editor, after which the lists may be stale. */
static bool open_chosen(Lobby *lobby, MenuChoice choice, Report *report) {
    const MenuItem *item = &lobby->menu.items[lobby->menu.chosen];
    unload(lobby); /* the file may have changed since it was previewed */
    if (item->path)
        load_chosen(lobby);
    else
        load_descent(lobby, item);
    if (choice == MENU_EDIT)
        return edit_chosen(lobby, report);
    if (!lobby->opening.timeline)
        return false;
    lobby->opening.stepping = choice == MENU_STEP;
    if (lobby->guest)
        guest_play(lobby->guest, lobby->terminal, &lobby->opening, report);
    else
        session_run(lobby->terminal, lobby->options, &lobby->opening, lobby->farewell, report);
    lobby->opening.timeline = NULL;
    return true;
}

static void serve(Lobby *lobby, MenuChoice choice) {
    Guest *guest = lobby->guest;
    Menu *menu = &lobby->menu;
    Terminal *terminal = lobby->terminal;
    Report report = {0};
    if (choice == MENU_SCORES) {
        buffer_clear(&lobby->scores);
        if (score_tables_write(guest ? &guest->steward.book
                                     : &(ScoreBook){.options = lobby->options},
                               NULL, &lobby->scores, &report))
            menu->scores = buffer_text(&lobby->scores);
    } else if (guest && choice == MENU_WATCH) {
        host_watch(&guest->host, terminal, NO_PLAYER);
    } else if (guest && choice == MENU_RENAME) {
        if (account_rename(&guest->account, &guest->host, menu->prompt.text, &report))
            menu->asking = MENU_STAY;
    } else if (guest && choice == MENU_UNICODE) {
        terminal_set_unicode(terminal, !terminal_is_unicode(terminal));
        account_set_unicode(&guest->account, &guest->host, terminal_is_unicode(terminal), &report);
    }
    tell_error(&report, menu->notice, sizeof menu->notice);
}

/* False when memory runs out. */
static bool act(Lobby *lobby, MenuChoice choice, Report *report) {
    const MenuItem *item = &lobby->menu.items[lobby->menu.chosen];
    Report outcome = {0};
    if (choice == MENU_BACK)
        return lobby->menu.list == LIST_FRONT || show_list(lobby, LIST_FRONT);
    if (choice == MENU_OPEN && item->type == ITEM_LIST)
        return show_list(lobby, item->list);
    if (choice > MENU_BACK)
        serve(lobby, choice);
    if (choice == MENU_STAY || choice > MENU_BACK || !open_chosen(lobby, choice, &outcome))
        return true;
    *report = outcome; /* a failure to save is still worth a word on the way out */
    return show_list(lobby, lobby->menu.list);
}

void lobby_run(Terminal *terminal, const Options *options, Guest *guest, Buffer *farewell,
               Report *report) {
    Lobby lobby = {.options = options, .guest = guest, .terminal = terminal, .farewell = farewell};
    bool going = show_list(&lobby, LIST_FRONT) || report_no_memory(report);
    if (!lobby.menu.notice[0])
        text_copy(lobby.menu.notice, sizeof lobby.menu.notice,
                  span_of(terminal_preferences(terminal)->complaint));
    while (going) {
        Canvas *canvas = terminal_begin_frame(terminal);
        if (canvas) {
            load_chosen(&lobby);
            menu_draw(&lobby.menu, canvas);
            terminal_end_frame(terminal);
        }
        const Event event = terminal_wait(terminal, NO_DEADLINE, NO_DESCRIPTOR);
        const MenuChoice choice = event.type == EVENT_QUIT  ? MENU_QUIT
                                  : event.type == EVENT_KEY ? menu_key(&lobby.menu, event.key)
                                                            : MENU_STAY;
        going = choice != MENU_QUIT && (act(&lobby, choice, report) || report_no_memory(report));
    }
    unload(&lobby);
    lobby_items_free(&lobby.all);
    buffer_free(&lobby.scores);
}
