/* Watching someone else's game. It polls, since every guest shares one account's few inotify
 * instances. */
#include "app/host/host_watch.h"

#include "app/host/guest.h"
#include "app/store/save_tail.h"
#include "ui/game/game_keys.h"
#include "ui/game/view.h"
#include "ui/widgets/page.h"

#include <string.h>

enum { WATCH_INTERVAL = 50, WAITING_INTERVAL = 250 };

typedef struct {
    const Host *host;
    Account player; /* its id is NO_PLAYER until someone is found */
    bool present;
    SaveTail tail;
    Game game; /* its timeline is NULL until a game has been read */
} Watcher;

static Listing list_live(const Host *host) {
    const Path folder = host_path(host, "live");
    Listing live = {0};
    files_list(&folder, BY_NAME, &live);
    return live;
}

/* NO_PLAYER unless that entry of live/ is a game that is being played. */
static PlayerId player_of(const Host *host, const char *entry, Path *game) {
    const PlayerId id = player_id_read(span_of(text_file_name(entry)));
    return guest_is_playing(host, id, game) ? id : NO_PLAYER;
}

void host_watch_list(const Host *host, Buffer *out) {
    Listing live = list_live(host);
    Report ignored = {0};
    for (size_t i = 0; i < live.count; i++) {
        Path game;
        Account account;
        const PlayerId id = player_of(host, live.paths[i], &game);
        if (id == NO_PLAYER)
            continue;
        const char *name = text_file_name(game.text);
        account_read(&account, host, id, &ignored);
        buffer_printf(out, "%s is playing %.*s\n", account.name, (int)strcspn(name, "."), name);
    }
    listing_free(&live);
}

/* The next after `last` in order of id, going round; or, after nobody, whoever moved last. */
static PlayerId choose_player(const Host *host, PlayerId last) {
    Listing live = list_live(host);
    PlayerId best = NO_PLAYER;
    uint64_t best_rank = 0;
    for (size_t i = 0; i < live.count; i++) {
        Path game;
        struct stat status;
        const PlayerId id = player_of(host, live.paths[i], &game);
        if (id == NO_PLAYER || stat(game.text, &status) != 0)
            continue;
        const uint64_t rank = last == NO_PLAYER ? (uint64_t)status.st_mtime : last - id;
        if (best == NO_PLAYER || rank > best_rank) {
            best = id;
            best_rank = rank;
        }
    }
    listing_free(&live);
    return best;
}

static void turn_to(Watcher *watcher, PlayerId id) {
    if (id == NO_PLAYER || id == watcher->player.id)
        return;
    account_read(&watcher->player, watcher->host, id, &(Report){0});
    save_tail_end(&watcher->tail);
    watcher->present = true;
}

static void catch_up(Watcher *watcher) {
    Game *game = &watcher->game;
    const Account *player = &watcher->player;
    Path path;
    if (player->id == NO_PLAYER)
        turn_to(watcher, choose_player(watcher->host, NO_PLAYER));
    const bool present = guest_is_playing(watcher->host, player->id, &path);
    if (present)
        save_tail_open(&watcher->tail, path.text);
    const size_t moment = game->timeline ? game->timeline->moment : 0;
    Timeline *timeline = save_tail_poll(&watcher->tail, game->timeline);
    if (timeline && timeline != game->timeline)
        game_start(game, timeline);
    else if (game->timeline && (game->timeline->moment != moment))
        game_seek(game, game->timeline->moment);
    text_copy(game->spectating, sizeof game->spectating, span_of(player->name));
    if (present != watcher->present)
        game_say(game, STYLE_WARNING, present ? "%s is playing." : "%s has left the game.",
                 player->name);
    watcher->present = present;
}

static void draw_waiting(const Watcher *watcher, Canvas *canvas) {
    Lines lines = page_start(canvas);
    char text[NOTICE_SIZE];
    if (watcher->player.id == NO_PLAYER)
        text_format(text, sizeof text, "Nobody is playing. The next game to start will be shown.");
    else
        text_format(text, sizeof text, "Waiting for %s to start a game.", watcher->player.name);
    lines_add(&lines, NO_LEAD, STYLE_PLAIN, text);
    page_draw(canvas, "Watch", &lines, &(int){0});
}

/* False to stop watching. */
static bool take_key(Watcher *watcher, Key key) {
    Game *game = &watcher->game;
    if (!game->timeline)
        return page_key(&(int){0}, key);
    game->request = REQUEST_NONE;
    game_key(game, key);
    if (game->request == REQUEST_NEXT_GAME) {
        const PlayerId next = choose_player(watcher->host, watcher->player.id);
        if (next == NO_PLAYER || next == watcher->player.id)
            game_say(game, STYLE_WARNING, "Nobody else is playing.");
        turn_to(watcher, next);
    }
    return game->request != REQUEST_QUIT;
}

void host_watch(const Host *host, Terminal *terminal, PlayerId player) {
    Watcher watcher = {.host = host, .player.id = NO_PLAYER, .tail = save_tail_start()};
    turn_to(&watcher, player);
    for (bool going = true; going;) {
        catch_up(&watcher);
        Canvas *canvas = terminal_begin_frame(terminal);
        if (canvas && watcher.game.timeline)
            view_game(&watcher.game, canvas);
        else if (canvas)
            draw_waiting(&watcher, canvas);
        if (canvas)
            terminal_end_frame(terminal);
        const int interval = watcher.present ? WATCH_INTERVAL : WAITING_INTERVAL;
        const Event event = terminal_wait(terminal, terminal_now() + interval, NO_DESCRIPTOR);
        going = event.type == EVENT_KEY ? take_key(&watcher, event.key) : event.type != EVENT_QUIT;
    }
    save_tail_end(&watcher.tail);
    game_free(&watcher.game);
}
