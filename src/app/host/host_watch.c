/* The `watch` verb: spectating someone else's game. It polls their save, because all guests run as
 * one Unix user, who has only a few inotify instances. */
#include "app/host/host_watch.h"

#include "app/host/guest.h"
#include "app/session/game_frame.h"
#include "app/store/save_tail.h"
#include "ui/game/game_keys.h"
#include "ui/widgets/page.h"

#include <string.h>

enum { PLAYING_INTERVAL = 50, WAITING_INTERVAL = 250 };

typedef struct {
    const Host *host;
    Account player; /* its id is NO_PLAYER until someone is found */
    bool present;
    SaveTail tail;
    Game game; /* its timeline is NULL until a game has been read */
} Spectator;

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

/* The live player whose id comes next after `last`, wrapping round. If `last` is NO_PLAYER, the one
 * who moved most recently. */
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

static void turn_to(Spectator *spectator, PlayerId id) {
    if (id == NO_PLAYER || id == spectator->player.id)
        return;
    account_read(&spectator->player, spectator->host, id, &(Report){0});
    save_tail_end(&spectator->tail);
    spectator->present = true;
}

static void catch_up(Spectator *spectator) {
    Game *game = &spectator->game;
    const Account *player = &spectator->player;
    Path path;
    if (player->id == NO_PLAYER)
        turn_to(spectator, choose_player(spectator->host, NO_PLAYER));
    const bool present = guest_is_playing(spectator->host, player->id, &path);
    if (present)
        save_tail_open(&spectator->tail, path.text);
    const size_t moment = game->play.timeline ? game->play.timeline->moment : 0;
    Timeline *timeline = save_tail_poll(&spectator->tail, game->play.timeline);
    if (timeline && timeline != game->play.timeline)
        game_start(game, timeline, PLAY_MODE_SPECTATE);
    else if (game->play.timeline && (game->play.timeline->moment != moment))
        game_seek(game, game->play.timeline->moment);
    game_set_player_name(game, player->name);
    if (present != spectator->present)
        game_say(game, STYLE_WARNING, present ? "%s is playing." : "%s has left the game.",
                 player->name);
    spectator->present = present;
}

static void show_waiting(const Spectator *spectator, Terminal *terminal) {
    Canvas *canvas = terminal_begin_frame(terminal);
    if (!canvas)
        return;
    Lines lines = page_start(canvas);
    char text[NOTICE_SIZE];
    if (spectator->player.id == NO_PLAYER)
        text_format(text, sizeof text, "Nobody is playing. The next game to start will be shown.");
    else
        text_format(text, sizeof text, "Waiting for %s to start a game.", spectator->player.name);
    lines_add(&lines, NO_LEAD, STYLE_PLAIN, text);
    page_draw(canvas, "Watch", &lines, &(int){0});
    terminal_end_frame(terminal);
}

/* False to stop spectating. */
static bool take_key(Spectator *spectator, Key key) {
    Game *game = &spectator->game;
    if (!game->play.timeline)
        return page_key(&(int){0}, key);
    const Request request = game_key(game, key);
    if (request == REQUEST_NEXT_GAME) {
        const PlayerId next = choose_player(spectator->host, spectator->player.id);
        if (next == NO_PLAYER || next == spectator->player.id)
            game_say(game, STYLE_WARNING, "Nobody else is playing.");
        turn_to(spectator, next);
    }
    return request != REQUEST_QUIT;
}

void host_watch(const Host *host, Terminal *terminal, PlayerId player) {
    Spectator spectator = {.host = host, .player.id = NO_PLAYER, .tail = save_tail_start()};
    game_init(&spectator.game, terminal_preferences(terminal), false);
    KeyJob job;
    key_job_init(&job, terminal);
    game_set_work(&spectator.game, &job.work);
    turn_to(&spectator, player);
    for (bool going = true; going;) {
        catch_up(&spectator);
        if (spectator.game.play.timeline)
            game_frame_show(&spectator.game, &job);
        else
            show_waiting(&spectator, terminal);
        const int interval = spectator.present ? PLAYING_INTERVAL : WAITING_INTERVAL;
        const Event event = key_job_wait(&job, terminal_now() + interval, NO_DESCRIPTOR);
        going =
            event.type == EVENT_KEY ? take_key(&spectator, event.key) : event.type != EVENT_QUIT;
    }
    save_tail_end(&spectator.tail);
    game_free(&spectator.game);
    key_job_free(&job);
}
