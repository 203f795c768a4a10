/* The verbs with which a guest starts, resumes or watches a game. */
#include "app/guest/play_verbs.h"

#include "app/guest/host_watch.h"
#include "app/guest/watch_list.h"
#include "app/host/daily_games.h"
#include "load/write/fingerprint.h"

#include <string.h>

/* What a guest has asked to play. */
typedef struct {
    const Scenario *scenario;
    bool seed_matters;
} WantedGame;

static bool is_wanted(const Scenario *dropped, const WantedGame *wanted_game) {
    const Scenario *wanted = wanted_game->scenario;
    uint64_t fingerprints[2];
    if (strcmp(map_name_of(dropped).text, map_name_of(wanted).text) != 0 ||
        (wanted_game->seed_matters && dropped->seed != wanted->seed))
        return false;
    return wanted->floor.depth > 0 ||
           (fingerprint_of(dropped, &fingerprints[0]) && fingerprint_of(wanted, &fingerprints[1]) &&
            fingerprints[0] == fingerprints[1]);
}

/* Opens the game that the guest was cut off in, if it is the one that they want. With NULL for
 * `wanted_game`, any game will do. */
static bool open_dropped(Guest *guest, const WantedGame *wanted_game, Path *path,
                         GameSource *source) {
    if (!guest_live_game(&guest->host, guest->account.id, path) ||
        !game_source_of_file(source, path->text, &(Report){0}))
        return false;
    if (wanted_game && !is_wanted(source->timeline->world->scenario, wanted_game)) {
        timeline_free(source->timeline);
        return false;
    }
    source->resume = path->text;
    if (!source->notice[0])
        text_format(source->notice, NOTICE_SIZE, "Welcome back. This is where you left off.");
    return true;
}

void play_verbs_resume(Guest *guest, Terminal *terminal, Report *report) {
    GameSource source;
    Path path;
    if (open_dropped(guest, NULL, &path, &source))
        guest_play(guest, terminal, &source, report);
}

/* Plays a new game, unless the guest was cut off in one of the same map. Takes its timeline. */
static bool play_or_resume(Guest *guest, GameSource *fresh, bool seed_matters, Report *report) {
    const WantedGame wanted_game = {fresh->timeline->world->scenario, seed_matters};
    Terminal *terminal = guest_open_terminal(guest, report);
    GameSource dropped;
    Path path;
    const bool resumes = terminal && open_dropped(guest, &wanted_game, &path, &dropped);
    dropped.stepping = fresh->stepping;
    if (resumes || !terminal)
        timeline_free(fresh->timeline);
    if (terminal)
        guest_play(guest, terminal, resumes ? &dropped : fresh, report);
    return terminal && guest_close_terminal(guest, terminal, report);
}

static bool play_named(Guest *guest, const char *word, bool stepping, Report *report) {
    MapFile map;
    GameSource source;
    const bool opened =
        guest_open_map(guest, word, guest->login.map_words->import.level, &map, &source, report);
    source.stepping = stepping;
    const bool ok = opened && play_or_resume(guest, &source, false, report);
    map_file_close(&map);
    return ok;
}

bool verb_play(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)out;
    return play_named(guest, word, false, report);
}

bool verb_step(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)out;
    return play_named(guest, word, true, report);
}

bool verb_descent(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)out;
    uint64_t seed = game_source_pick_seed();
    GameSource source;
    if (word && !span_to_number(span_of(word), UINT64_MAX, &seed))
        return report_error(report, place_of_file(NULL),
                            "a seed is a whole number, as in 'descent 1234'");
    return game_source_of_descent(&source, seed, 1, report) &&
           play_or_resume(guest, &source, word != NULL, report);
}

/* The terminal is opened first, because that makes this the guest's only playing connection. */
bool verb_daily(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)out;
    DailyKind kind = DAILY_PUZZLE;
    while (kind < DAILY_KIND_COUNT && strcmp(word, DAILY_KIND_NAMES[kind]) != 0)
        kind++;
    if (kind == DAILY_KIND_COUNT)
        return report_error(report, place_of_file(NULL), "say 'daily puzzle' or 'daily descent'");
    Terminal *terminal = guest_open_terminal(guest, report);
    GameSource source;
    Path save;
    if (terminal && daily_open(&guest->host, &guest->data, kind, &save, &source, report))
        guest_play(guest, terminal, &source, report);
    return terminal && guest_close_terminal(guest, terminal, report);
}

bool verb_watch(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)out;
    const PlayerId player = word ? account_find(&guest->host, word) : NO_PLAYER;
    if (word && player == NO_PLAYER)
        return report_error(report, place_of_file(NULL),
                            "nobody is called %.40s; 'who' lists those playing", word);
    Terminal *terminal = guest_open_terminal(guest, report);
    if (terminal && word)
        host_watch(guest, terminal, player);
    else if (terminal)
        watch_list_run_if_needed(guest, terminal);
    return terminal && guest_close_terminal(guest, terminal, report);
}
