/* The `watch` verb: spectating someone else's game. It polls their save, because all guests run as
 * one Unix user, who has only a few inotify instances. */
#include "app/guest/host_watch.h"

#include "app/account/live_games.h"
#include "app/host/daily_tries.h"
#include "app/session/game_frame.h"
#include "app/store/save_tail.h"
#include "descent/descent.h"
#include "ui/game/game_keys.h"
#include "ui/widgets/page.h"

#include <stdlib.h>

enum { PLAYING_INTERVAL = 50, WAITING_INTERVAL = 250 };

typedef struct {
    const Guest *guest;
    const Host *host;
    Account player; /* its id is NO_PLAYER until someone is found */
    bool present;
    bool is_counted;            /* in the player's audience */
    char refusal[MESSAGE_SIZE]; /* why the player's game is closed to this guest, or "" */
    SaveTail tail;
    Game game; /* its timeline is NULL until a game has been read */
} Spectator;

size_t host_watch_find_players(const Host *host, LivePlayer **players) {
    const Path folder = host_path(host, "live");
    Listing live = {0};
    size_t count = 0;
    files_list(&folder, BY_NAME, &live);
    *players = live.count > 0 ? calloc(live.count, sizeof **players) : NULL;
    for (size_t i = 0; *players && i < live.count; i++) {
        const PlayerId id = player_id_read(span_of(text_file_name(live.paths[i])));
        Path game;
        struct stat status;
        if (!guest_is_playing(host, id, &game) || stat(game.text, &status) != 0)
            continue;
        LivePlayer *player = &(*players)[count++];
        *player = (LivePlayer){.id = id, .last_moved = status.st_mtime};
        text_copy(player->save, sizeof player->save, span_of(text_file_name(game.text)));
    }
    listing_free(&live);
    return count;
}

void host_watch_list(const Host *host, Buffer *out) {
    LivePlayer *players;
    const size_t count = host_watch_find_players(host, &players);
    for (size_t i = 0; i < count; i++) {
        live_describe(host, players[i].id, players[i].save, out);
        buffer_add_char(out, '\n');
    }
    free(players);
}

/* Of the players whose games are open to this guest, the one whose id comes next after the one who
 * is being watched, wrapping round. If nobody is, the one who moved most recently. */
static PlayerId choose_player(const Spectator *spectator) {
    const PlayerId last = spectator->player.id;
    LivePlayer *players;
    const size_t count = host_watch_find_players(spectator->host, &players);
    PlayerId best = NO_PLAYER;
    uint64_t best_rank = 0;
    for (size_t i = 0; i < count; i++) {
        const LivePlayer *player = &players[i];
        const uint64_t rank = last == NO_PLAYER ? (uint64_t)player->last_moved : last - player->id;
        if ((best == NO_PLAYER || rank > best_rank) &&
            tries_allow_viewing(&spectator->guest->data, player->save, NULL)) {
            best = player->id;
            best_rank = rank;
        }
    }
    free(players);
    return best;
}

static void leave_audience(Spectator *spectator) {
    if (spectator->is_counted)
        live_leave_audience(spectator->guest->audience);
    spectator->is_counted = false;
}

static void turn_to(Spectator *spectator, PlayerId id) {
    if (id == NO_PLAYER || id == spectator->player.id)
        return;
    account_read(&spectator->player, spectator->host, id, &(Report){0});
    save_tail_end(&spectator->tail);
    leave_audience(spectator);
    spectator->present = true;
}

/* The player may go on to one of today's games at any moment, so this is asked at every poll, and
 * the file of a closed game is never opened. */
static void follow_save(Spectator *spectator, const Path *path) {
    const Guest *guest = spectator->guest;
    if (!tries_allow_viewing(&guest->data, text_file_name(path->text), spectator->refusal)) {
        leave_audience(spectator);
        return;
    }
    save_tail_open(&spectator->tail, path->text);
    if (!spectator->is_counted)
        spectator->is_counted = live_join_audience(guest->audience, spectator->player.id);
}

static bool shows_game(const Spectator *spectator) {
    return spectator->game.play.timeline && !spectator->refusal[0];
}

static void catch_up(Spectator *spectator) {
    Game *game = &spectator->game;
    const Account *player = &spectator->player;
    Path path;
    if (player->id == NO_PLAYER)
        turn_to(spectator, choose_player(spectator));
    const bool present = guest_is_playing(spectator->host, player->id, &path);
    spectator->refusal[0] = '\0';
    if (present)
        follow_save(spectator, &path);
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
    else if (present && timeline && descent_goes_on(timeline->world))
        game_say(game, STYLE_GOOD, "%s is at the stair, choosing an upgrade.", player->name);
    spectator->present = present;
}

static void show_waiting(const Spectator *spectator, Terminal *terminal) {
    Canvas *canvas = terminal_begin_frame(terminal);
    if (!canvas)
        return;
    Lines lines = page_start(canvas);
    char text[NOTICE_SIZE];
    if (spectator->refusal[0])
        text_copy(text, sizeof text, span_of(spectator->refusal));
    else if (spectator->player.id == NO_PLAYER)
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
    if (!shows_game(spectator))
        return page_key(&(int){0}, key);
    const Request request = game_key(game, key);
    if (request == REQUEST_NEXT_GAME) {
        const PlayerId next = choose_player(spectator);
        if (next == NO_PLAYER || next == spectator->player.id)
            game_say(game, STYLE_WARNING, "Nobody else is playing.");
        turn_to(spectator, next);
    }
    return request != REQUEST_QUIT;
}

void host_watch(const Guest *guest, Terminal *terminal, PlayerId player) {
    Spectator spectator = {
        .guest = guest, .host = &guest->host, .player.id = NO_PLAYER, .tail = save_tail_start()};
    game_init(&spectator.game, terminal_preferences(terminal), false);
    KeyJob job;
    key_job_init(&job, terminal);
    game_set_work(&spectator.game, &job.work);
    turn_to(&spectator, player);
    for (bool going = true; going;) {
        catch_up(&spectator);
        if (shows_game(&spectator))
            game_frame_show(&spectator.game, &job);
        else
            show_waiting(&spectator, terminal);
        const int interval = spectator.present ? PLAYING_INTERVAL : WAITING_INTERVAL;
        const Event event = key_job_wait(&job, terminal_now() + interval, NO_DESCRIPTOR);
        going =
            event.type == EVENT_KEY ? take_key(&spectator, event.key) : event.type != EVENT_QUIT;
    }
    leave_audience(&spectator);
    save_tail_end(&spectator.tail);
    game_free(&spectator.game);
    key_job_free(&job);
}
