/* Gathers what the menu lists, and opens what is chosen. */
#include "app/lobby.h"

#include "app/edit_session.h"
#include "app/host_scores.h"
#include "app/host_watch.h"
#include "load/shipped.h"
#include "ui/menu.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SAVES = 5, STAMP_LENGTH = 15 };

static const char FIRST_MAP[] = "classic.map";

typedef struct {
    const Options *options;
    Guest *guest;
    Buffer scores;
    Listing saves, own_maps;
    Path own_folder;
    MenuItem *items;
    Menu menu;
    /* The chosen item, loaded both to preview and to play. */
    size_t loaded;
    MapFile map;
    Opening opening;
    char note[NOTICE_SIZE];
} Lobby;

static void add_item(Lobby *lobby, MenuGroup group, const char *path) {
    MenuItem *item = &lobby->items[lobby->menu.count++];
    Span rest = span_of(text_file_name(path));
    const Span stem = span_cut(&rest, '.');
    *item = (MenuItem){.group = group, .path = path};
    /* A save's name goes on with its date, as 20260131-235959. */
    if (group == MENU_SAVE && rest.length > STAMP_LENGTH)
        text_format(item->label, sizeof item->label, "%-10.*s %.2s-%.2s %.2s:%.2s",
                    (int)stem.length, stem.start, rest.start + 4, rest.start + 6, rest.start + 9,
                    rest.start + 11);
    else
        text_copy(item->label, sizeof item->label,
                  span_equals(rest, "map") ? stem : span_of(text_file_name(path)));
}

static void unload(Lobby *lobby) {
    timeline_free(lobby->opening.timeline);
    map_file_close(&lobby->map);
    lobby->opening.timeline = NULL;
    lobby->menu.preview = NULL;
    lobby->loaded = SIZE_MAX;
}

static void forget_items(Lobby *lobby) {
    unload(lobby);
    listing_free(&lobby->saves);
    listing_free(&lobby->own_maps);
    free(lobby->items);
    lobby->items = NULL;
}

static bool gather_items(Lobby *lobby) {
    size_t shipped = 0;
    while (SHIPPED_MAPS[shipped].name)
        shipped++;
    forget_items(lobby);
    saves_list(lobby->options, &lobby->saves);
    if (lobby->guest)
        host_maps_list(&lobby->guest->host, &lobby->own_maps);
    else if (files_data_folder(lobby->options, "maps", &lobby->own_folder))
        files_list(&lobby->own_folder, BY_NAME, &lobby->own_maps);
    lobby->items = calloc(MOST_SAVES + shipped + lobby->own_maps.count, sizeof(MenuItem));
    if (!lobby->items)
        return false;
    lobby->menu = (Menu){.items = lobby->items,
                         .own_folder = lobby->own_folder.text,
                         .note = lobby->note,
                         .guest = lobby->guest ? lobby->guest->account.name : NULL};
    for (size_t i = 0; i < lobby->saves.count && i < MOST_SAVES; i++)
        add_item(lobby, MENU_SAVE, lobby->saves.paths[i]);
    add_item(lobby, MENU_SHIPPED, FIRST_MAP);
    for (size_t i = 0; i < shipped; i++)
        if (strcmp(SHIPPED_MAPS[i].name, FIRST_MAP) != 0)
            add_item(lobby, MENU_SHIPPED, SHIPPED_MAPS[i].name);
    for (size_t i = 0; i < lobby->own_maps.count; i++)
        add_item(lobby, MENU_OWN, lobby->own_maps.paths[i]);
    return true;
}

static void note_error(Lobby *lobby, Report *report) {
    if (report->errors)
        problem_brief(report_first_error(report), lobby->note, sizeof lobby->note);
    report_clear(report);
}

static bool open_item(Lobby *lobby, const MenuItem *item, Report *report) {
    MapFile *map = &lobby->map;
    if (item->group == MENU_SAVE)
        return opening_of_file(&lobby->opening, item->path, report);
    if (lobby->guest)
        return guest_open_map(lobby->guest, text_file_name(item->path), map, &lobby->opening,
                              report);
    return (item->group == MENU_SHIPPED
                ? map_file_open_shipped(map, item->path, lobby->options, report)
                : map_file_open(map, item->path, lobby->options, report)) &&
           opening_of_map(&lobby->opening, map, report);
}

static void load_chosen(Lobby *lobby, Report *report) {
    const MenuItem *item = &lobby->items[lobby->menu.chosen];
    Opening *opening = &lobby->opening;
    if (lobby->loaded == lobby->menu.chosen)
        return;
    unload(lobby);
    lobby->loaded = lobby->menu.chosen;
    if (open_item(lobby, item, report)) {
        opening->resume = item->group == MENU_SAVE ? item->path : NULL;
        lobby->menu.preview = opening->timeline->world;
        text_format(lobby->note, sizeof lobby->note, "%s%s", opening->intro, opening->notice);
    }
    note_error(lobby, report);
}

/* True if the screen was left for a game or the editor, after which the lists may be stale. */
static bool open_chosen(Lobby *lobby, Terminal *terminal, MenuChoice choice, Buffer *farewell,
                        Report *report) {
    const MenuItem *item = &lobby->items[lobby->menu.chosen];
    unload(lobby); /* the file may have changed since it was previewed */
    load_chosen(lobby, report);
    if (choice != MENU_EDIT && lobby->opening.timeline) {
        lobby->opening.stepping = choice == MENU_STEP;
        if (lobby->guest)
            guest_play(lobby->guest, terminal, &lobby->opening, report);
        else
            session_run(terminal, lobby->options, &lobby->opening, farewell, report);
        lobby->opening.timeline = NULL;
        return true;
    }
    if (choice != MENU_EDIT || item->group == MENU_SAVE)
        return false;
    EditSession *editing = edit_session_open(&lobby->map, report);
    if (editing)
        edit_session_run(editing, terminal, farewell, report);
    else
        note_error(lobby, report);
    edit_session_free(editing);
    return editing != NULL;
}

static void serve_guest(Lobby *lobby, Terminal *terminal, MenuChoice choice, Report *report) {
    Guest *guest = lobby->guest;
    Menu *menu = &lobby->menu;
    if (choice == MENU_WATCH) {
        host_watch(&guest->host, terminal, NO_PLAYER);
    } else if (choice == MENU_RENAME) {
        menu->naming = !account_rename(&guest->account, &guest->host, menu->prompt.text, report);
    } else if (choice == MENU_UNICODE) {
        terminal_set_unicode(terminal, !terminal_is_unicode(terminal));
        account_set_unicode(&guest->account, &guest->host, terminal_is_unicode(terminal), report);
    } else {
        buffer_clear(&lobby->scores);
        if (scores_describe(&guest->host, NULL, &lobby->scores, report))
            menu->scores = buffer_text(&lobby->scores);
    }
    if (report->errors)
        problem_brief(report_first_error(report), menu->notice, sizeof menu->notice);
    report_clear(report);
}

static void browse(Lobby *lobby, Terminal *terminal, Buffer *farewell, Report *report) {
    Report passing = {0}; /* for what is shown on screen and is then done with */
    bool going = gather_items(lobby) || report_no_memory(report);
    while (going) {
        Canvas *canvas = terminal_begin_frame(terminal);
        if (canvas) {
            load_chosen(lobby, &passing);
            menu_draw(&lobby->menu, canvas);
            terminal_end_frame(terminal);
        }
        const Event event = terminal_wait(terminal, NO_DEADLINE, NO_DESCRIPTOR);
        const MenuChoice choice = event.type == EVENT_QUIT  ? MENU_QUIT
                                  : event.type == EVENT_KEY ? menu_key(&lobby->menu, event.key)
                                                            : MENU_STAY;
        going = choice != MENU_QUIT;
        if (lobby->guest && choice > MENU_QUIT) {
            serve_guest(lobby, terminal, choice, &passing);
        } else if (going && choice != MENU_STAY &&
                   open_chosen(lobby, terminal, choice, farewell, &passing)) {
            *report = passing; /* a failure to save is still worth a word on the way out */
            report_clear(&passing);
            going = gather_items(lobby) || report_no_memory(report);
        }
    }
    forget_items(lobby);
}

void lobby_run(Terminal *terminal, const Options *options, Guest *guest, Buffer *farewell,
               Report *report) {
    Lobby lobby = {.options = options, .guest = guest};
    browse(&lobby, terminal, farewell, report);
    buffer_free(&lobby.scores);
}
