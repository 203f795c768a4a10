/* Shows the live games as a list that keeps itself up to date. */
#include "app/guest/watch_list.h"

#include "app/account/live_games.h"
#include "app/guest/host_watch.h"
#include "app/host/daily_tries.h"
#include "app/session/picker_frame.h"

#include <inttypes.h>
#include <stdlib.h>

enum { REFRESH_INTERVAL = 1000 }; /* milliseconds */

typedef struct {
    const Guest *guest;
    LivePlayer *players;
    size_t *rows;
    Buffer text;
    Picker picker;
} WatchList;

static void add_row(WatchList *list, const LivePlayer *player) {
    const Guest *guest = list->guest;
    const uint32_t spectators = live_count_audience(guest->audience, player->id);
    buffer_add(&list->text, "  ");
    live_describe(&guest->host, player->id, player->save, &list->text);
    if (spectators > 0)
        buffer_printf(&list->text, ", with %" PRIu32 " watching", spectators);
    if (!tries_allow_viewing(&guest->data, player->save, NULL))
        buffer_add(&list->text, " (closed)");
    buffer_add_char(&list->text, '\n');
}

static void free_rows(WatchList *list) {
    free(list->players);
    free(list->rows);
    buffer_free(&list->text);
}

/* The pointer stays on the same player while others come and go. */
static void refresh(WatchList *list) {
    Picker *picker = &list->picker;
    const PlayerId chosen = picker->count > 0 ? list->players[picker->chosen].id : NO_PLAYER;
    free_rows(list);
    const size_t count = host_watch_find_players(&list->guest->host, &list->players);
    list->rows = count > 0 ? calloc(count, sizeof *list->rows) : NULL;
    picker->chosen = 0;
    for (size_t i = 0; list->rows && i < count; i++) {
        list->rows[i] = list->text.length;
        add_row(list, &list->players[i]);
        if (list->players[i].id == chosen)
            picker->chosen = i;
    }
    if (count == 0)
        buffer_add(&list->text, " Nobody is playing. Games will be listed as they start.\n");
    picker->count = list->rows && !list->text.failed ? count : 0;
    picker->rows = list->rows;
    picker->text = buffer_span(&list->text);
}

void watch_list_run(const Guest *guest, Terminal *terminal) {
    WatchList list = {.guest = guest, .picker.title = "Watch"};
    Picker *picker = &list.picker;
    int64_t refresh_at = 0;
    for (PickerChoice choice = PICKER_STAY; choice != PICKER_CLOSE;) {
        if (terminal_now() >= refresh_at) {
            refresh(&list);
            refresh_at = terminal_now() + REFRESH_INTERVAL;
        }
        choice = picker_frame_run(picker, terminal, refresh_at);
        if (choice == PICKER_OPEN &&
            tries_allow_viewing(&guest->data, list.players[picker->chosen].save, picker->notice))
            host_watch(guest, terminal, list.players[picker->chosen].id);
    }
    free_rows(&list);
}

void watch_list_run_if_needed(const Guest *guest, Terminal *terminal) {
    LivePlayer *players;
    const size_t count = host_watch_find_players(&guest->host, &players);
    const bool needs_list =
        count > 1 || (count == 1 && !tries_allow_viewing(&guest->data, players[0].save, NULL));
    free(players);
    if (needs_list)
        watch_list_run(guest, terminal);
    else
        host_watch(guest, terminal, NO_PLAYER);
}
