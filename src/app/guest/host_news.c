/* Gathers the news for a guest's menu. It is read again every few seconds, so it reads little. */
#include "app/guest/host_news.h"

#include "app/store/wall_clock.h"

#include <inttypes.h>

#define MESSAGE_FILE "motd"
enum { MOST_NAMES = 6, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static void read_message(const Host *host, News *news) {
    Buffer text = {0};
    files_read(host_path(host, MESSAGE_FILE).text, 1, &text, &(Report){0});
    Span rest = utf8_skip_mark(buffer_span(&text));
    for (size_t count = 0; count < NEWS_MESSAGE_LINES && rest.length > 0;) {
        Span line = span_cut(&rest, '\n');
        line = span_cut(&line, '\r');
        if (line.length > 0)
            text_copy(news->message[count++], sizeof news->message[0], line);
    }
    buffer_free(&text);
}

static void read_players(const Guest *guest, News *news) {
    const Host *host = &guest->host;
    const Path players = host_path(host, "players");
    Listing folders = {0};
    Buffer names = {0};
    size_t count = 0;
    files_list_folders(&players, &folders);
    for (size_t i = 0; i < folders.count; i++) {
        const PlayerId id = player_id_read(span_of(text_file_name(folders.paths[i])));
        Account account;
        if (id == NO_PLAYER || id == guest->account.id || !host_is_connected(host, id) ||
            ++count > MOST_NAMES)
            continue;
        account_read(&account, host, id, &(Report){0});
        buffer_printf(&names, "%s%s", count > 1 ? ", " : "", account.name);
    }
    if (count > MOST_NAMES)
        buffer_printf(&names, " and %zu more", count - MOST_NAMES);
    text_format(news->players, sizeof news->players, "On now: %s.",
                count > 0 ? buffer_text(&names) : "only you");
    buffer_free(&names);
    listing_free(&folders);
}

static void write_age(uint64_t ended, NewsEvent *event) {
    const uint64_t now = (uint64_t)wall_clock_now();
    const uint64_t age = now > ended ? now - ended : 0;
    const uint64_t unit = age >= DAY ? DAY : age >= HOUR ? HOUR : MINUTE;
    if (age < MINUTE)
        text_copy(event->age, sizeof event->age, span_of("now"));
    else
        text_format(event->age, sizeof event->age, "%" PRIu64 "%s", age / unit,
                    unit == DAY    ? "d"
                    : unit == HOUR ? "h"
                                   : "m");
}

static void describe(const Host *host, const Score *score, NewsEvent *event) {
    Account account;
    account_read(&account, host, score->player, &(Report){0});
    event->is_win = score->won;
    write_age(score->ended, event);
    if (score->won && score->depth)
        text_format(event->text, sizeof event->text, "%s won %s with %" PRIu64 " points",
                    account.name, score->map.text, score->points);
    else if (score->won)
        text_format(event->text, sizeof event->text, "%s won %s in %" PRIu64 " turn%s",
                    account.name, score->map.text, score->turns, text_plural(score->turns));
    else if (score->depth)
        text_format(event->text, sizeof event->text, "%s died on floor %" PRIu64 " of %s",
                    account.name, score->depth, score->map.text);
    else
        text_format(event->text, sizeof event->text, "%s died in %s", account.name,
                    score->map.text);
}

void host_news_read(const Guest *guest, News *news) {
    Score latest[NEWS_EVENTS];
    *news = (News){.event_count = scores_read_latest(&guest->hooks.book, latest, NEWS_EVENTS)};
    read_message(&guest->host, news);
    read_players(guest, news);
    for (size_t i = 0; i < news->event_count; i++)
        describe(&guest->host, &latest[i], &news->events[i]);
}
