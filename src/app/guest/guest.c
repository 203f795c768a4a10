/* One guest's connection to a host. */
#include "app/guest/guest.h"

#include "app/account/host_bans.h"
#include "app/account/host_login.h"
#include "app/account/host_settings.h"
#include "app/console/output.h"
#include "app/disk/disk.h"
#include "app/host/daily_games.h"
#include "app/host/host_cost.h"
#include "app/host/host_log.h"
#include "app/store/saves.h"
#include "ui/term/charset.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CPU_GRACE_SECONDS = 5 };

/* Handles SIGXCPU and SIGALRM while no terminal is open. Every write at such times is atomic, so
 * there is nothing to clean up. An open terminal has its own handlers, which end the game properly.
 */
static void exit_at_cap(int number) {
    static const char cpu[] = "owlbeast: this connection has reached the server's cap on CPU\n";
    static const char idle[] =
        "owlbeast: this connection has reached the server's cap on idle time\n";
    signal(SIGALRM, SIG_DFL); /* so that a write that blocks cannot keep us alive */
    alarm(1);
    const ssize_t written = number == SIGXCPU ? write(STDERR_FILENO, cpu, sizeof cpu - 1)
                                              : write(STDERR_FILENO, idle, sizeof idle - 1);
    (void)written; /* nothing could be done about it */
    _exit(EXIT_BAD_INPUT);
}

/* A limit that is already lower stays. */
static void lower_limit(int resource, rlim_t soft, rlim_t hard) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = soft < limit.rlim_cur ? soft : limit.rlim_cur;
    limit.rlim_max = hard < limit.rlim_max ? hard : limit.rlim_max;
    setrlimit(resource, &limit);
}

static void apply_caps(const Caps *caps) {
    const rlim_t cpu = caps->of[CAP_CPU_SECONDS];
    const rlim_t memory = (rlim_t)caps->of[CAP_MEMORY_MIB] << 20;
    struct sigaction action = {.sa_handler = exit_at_cap, .sa_flags = SA_NODEFER};
    sigemptyset(&action.sa_mask);
    sigaction(SIGXCPU, &action, NULL);
    sigaction(SIGALRM, &action, NULL);
    lower_limit(RLIMIT_CORE, 0, 0);
    lower_limit(RLIMIT_CPU, cpu, cpu + CPU_GRACE_SECONDS);
    lower_limit(RLIMIT_AS, memory, memory);
    alarm(caps->of[CAP_IDLE_SECONDS]);
}

bool guest_live_game(const Host *host, PlayerId id, Path *path) {
    char name[NAME_SIZE];
    files_read_line(live_path(host, id).text, name, sizeof name);
    return name[0] &&
           path_format(path, "%s/" SAVES_FOLDER "/%s", account_folder(host, id).text, name) &&
           files_exists(path->text);
}

uint64_t guest_list_games(const Guest *guest, Listing *listing) {
    Path replays;
    uint64_t bytes = 0;
    saves_list(&guest->data, listing);
    if (data_folder_path(&guest->data, REPLAYS_FOLDER, &replays))
        files_list(&replays, NEWEST_FIRST, listing);
    for (size_t i = 0; i < listing->count; i++)
        bytes += files_bytes_taken(listing->paths[i]);
    return bytes;
}

static void count_other_bytes(Guest *guest, const Saver *saver) {
    Listing games = {0};
    guest->other_bytes = guest_list_games(guest, &games) - files_bytes_taken(saver->path.text);
    listing_free(&games);
}

static void admit_game(void *context, Timeline *timeline, Saver *saver) {
    Guest *guest = context;
    guest->open_try = daily_admit(&guest->data, timeline, saver);
}

static void begin_game(void *context, PlayCaps *caps, const Saver *saver) {
    Guest *guest = context;
    guest->live_name[0] = '\0';
    guest->drafts.game_copy = (MapName){""};
    count_other_bytes(guest, saver);
    caps->entries = guest->host.caps.of[CAP_HISTORY];
    caps->monsters = guest->host.caps.of[CAP_MONSTERS];
}

static void review_game(void *context, PlayCaps *caps, const Saver *saver) {
    Guest *guest = context;
    const uint64_t most = (uint64_t)guest->host.caps.of[CAP_DISK_KIB] << 10;
    if (!account_exists(&guest->host, guest->account.id)) /* its folder was deleted by hand */
        raise(SIGTERM);
    if (caps->disk_is_full) /* another connection may have made room */
        count_other_bytes(guest, saver);
    caps->disk_is_full = guest->other_bytes + saver_size(saver) >= most;
}

/* Looking back through a game that has ended does not change how it stands. */
static void publish_game(void *context, const Timeline *timeline, const Saver *saver) {
    Guest *guest = context;
    const char *name = text_file_name(saver->path.text);
    const bool is_published = strcmp(name, guest->live_name) == 0;
    const bool looks_back = is_published && timeline_has_future(timeline);
    const LiveState state = looks_back ? guest->live_state : live_state_of(timeline);
    if (guest->open_try.day && state != LIVE_PLAYING && state != LIVE_AT_STAIR &&
        tries_set(&guest->data, guest->open_try, TRY_OVER, &(Report){0}))
        guest->open_try.day = 0;
    if (!name[0] || (is_published && state == guest->live_state) ||
        !live_publish(&guest->host, guest->account.id, name, state))
        return;
    text_copy(guest->live_name, sizeof guest->live_name, span_of(name));
    guest->live_state = state;
}

static uint32_t count_spectators(void *context) {
    const Guest *guest = context;
    return live_count_audience(guest->audience, guest->account.id);
}

static void name_player(const void *context, PlayerId id, char *name, size_t size) {
    Account account;
    account_read(&account, context, id, &(Report){0});
    text_copy(name, size, span_of(account.name));
}

static void list_uploads(void *context, Listing *maps) {
    const Guest *guest = context;
    host_maps_list(&guest->host, maps);
}

static HostHooks hooks_for(Guest *guest) {
    return (HostHooks){
        .context = guest,
        .admit = admit_game,
        .begin = begin_game,
        .review = review_game,
        .saved = publish_game,
        .count_spectators = count_spectators,
        .list_maps = list_uploads,
        .workshop = guest->host.caps.of[CAP_DRAFTS] > 0 ? &guest->drafts.store : NULL,
        .turn_cap = host_cost_work(&guest->host).turn_cap,
        .book = {.data = guest->login.host_data,
                 .player = guest->account.id,
                 .player_name = guest->account.name,
                 .most_bytes = (uint64_t)guest->host.caps.of[CAP_SCORES_KIB] << 10,
                 .most_replay_bytes = (uint64_t)guest->host.caps.of[CAP_REPLAYS_KIB] << 10,
                 .name_player = name_player,
                 .context = &guest->host},
    };
}

bool guest_arrive(Guest *guest, const Login *login, Report *report) {
    *guest = (Guest){.login = *login, .audience = -1};
    Host *host = &guest->host;
    if (!host_open(host, login->host_data, report))
        return false;
    apply_caps(&host->caps);
    if (host->caps_mistake[0])
        host_log(host, "mistake", "%s", host->caps_mistake);
    if (!host_log_in(host, login->player,
                     login->may_be_stranger ? STRANGER_STAYS_UNKNOWN : STRANGER_GETS_ACCOUNT,
                     &guest->account, report))
        return false;
    guest->data = data_folder_at(account_folder(host, guest->account.id).text);
    host_drafts_init(&guest->drafts, host, guest->account.id);
    guest->hooks = hooks_for(guest);
    /* Someone who was cut off can get back into a full server, by taking over their own seat. */
    return (login->plays && host_is_connected(host, guest->account.id)) ||
           host_take_seat(host, report);
}

void guest_leave(Guest *guest) {
    if (guest->audience >= 0)
        disk_close(guest->audience);
    host_close(&guest->host);
}

/* Ask before the terminal is opened, since that switches the locale to UTF-8. */
static bool wants_unicode(const Guest *guest) {
    if (guest->account.unicode != UNICODE_UNCHOSEN)
        return guest->account.unicode == UNICODE_YES;
    return charset_is_utf8() || charset_tty_is_utf8();
}

Terminal *guest_open_terminal(Guest *guest, Report *report) {
    const bool unicode = wants_unicode(guest);
    Preferences preferences = host_settings_preferences(&guest->host, &guest->account);
    preferences.ascii = guest->login.ascii;
    alarm(0);
    Terminal *terminal = terminal_open(&preferences, report);
    if (!terminal && report_lacks_memory(report))
        return NULL;
    if (!terminal) {
        report_clear(report);
        report_error(report, place_of_file(NULL),
                     "this needs a terminal that can move its cursor; 'help' lists what does not");
        return NULL;
    }
    /* This waits until the terminal is open, so that a connection that fails does not end another.
     */
    if (guest->login.plays && !(host_take_over(&guest->host, guest->account.id, report) &&
                                host_take_seat(&guest->host, report))) {
        terminal_close(terminal);
        return NULL;
    }
    terminal_restrict(terminal, guest->host.caps.of[CAP_IDLE_SECONDS]);
    terminal_set_unicode(terminal, unicode && !preferences.ascii);
    guest->audience = live_open_audience(&guest->host);
    return terminal;
}

/* Whether the operator has banned or removed the guest. If so, this adds what to tell them. */
static bool was_sent_away(const Guest *guest, Buffer *exit_message) {
    const Host *host = &guest->host;
    Bans bans;
    host_bans_read(host, &bans, &(Report){0});
    const bool is_banned = bans_include(&bans, guest->account.id, &host->key);
    free(bans.items);
    if (!is_banned && account_exists(host, guest->account.id))
        return false;
    buffer_printf(exit_message, "The operator has %s you from this server.",
                  is_banned ? "banned" : "removed");
    return true;
}

static void log_leaving(const Host *host, Ending ending) {
    static const char *const reasons[] = {[ENDING_NONE] = "quit",
                                          [ENDING_KEY] = "quit",
                                          [ENDING_HANGUP] = "cut off",
                                          [ENDING_REPLACED] = "connected again",
                                          [ENDING_OUT_OF_CPU] = "at the cap on CPU",
                                          [ENDING_IDLE] = "at the cap on idle time"};
    host_log(host, "leave", "%s", reasons[ending]);
}

bool guest_close_terminal(Guest *guest, Terminal *terminal, const Report *report) {
    const uint32_t *caps = guest->host.caps.of;
    const Ending ending = terminal_ending(terminal);
    Buffer exit_message = {0};
    host_release(&guest->host);
    terminal_close(terminal);
    alarm(caps[CAP_IDLE_SECONDS]);
    log_leaving(&guest->host, ending);
    if (was_sent_away(guest, &exit_message)) {
        output_exit_message(&exit_message, report);
        return false;
    }
    if (ending == ENDING_REPLACED)
        buffer_add(&exit_message,
                   "You have connected again from elsewhere, and play goes on there.");
    else if (ending == ENDING_IDLE)
        buffer_printf(&exit_message,
                      "No key came for %" PRIu32 " s, this server's cap on idle time. ",
                      caps[CAP_IDLE_SECONDS]);
    else if (ending == ENDING_OUT_OF_CPU)
        buffer_printf(&exit_message, "This took %" PRIu32 " s of CPU, the cap for one connection. ",
                      caps[CAP_CPU_SECONDS]);
    if (ending != ENDING_REPLACED && report->errors == 0)
        buffer_add(&exit_message, "Your games are saved.");
    return output_exit_message(&exit_message, report) == EXIT_DONE;
}

bool guest_open_map(Guest *guest, const char *name, uint32_t level, MapFile *map,
                    GameSource *source, Report *report) {
    MapName checked;
    *map = (MapFile){0};
    if (!map_name_read(&checked, name, report) ||
        !host_maps_open(&guest->host, &checked, map, report))
        return false;
    map->is_scored = true;
    map->options.import.level = level;
    if (!game_source_of_map(source, map, report))
        return false;
    /* An upload has only its first level checked. */
    if (level <= 1 || host_maps_fits_caps(&guest->host, source->timeline->world->scenario, report))
        return true;
    timeline_free(source->timeline);
    source->timeline = NULL;
    return false;
}

void guest_play(Guest *guest, Terminal *terminal, GameSource *source, Report *report) {
    Buffer exit_message = {0}; /* it may name a path, which is not for guests */
    source->hooks = &guest->hooks;
    session_run(terminal, &guest->data, source, &exit_message, report);
    buffer_free(&exit_message);
    if (terminal_ending(terminal) == ENDING_NONE)
        disk_remove(live_path(&guest->host, guest->account.id).text);
}

bool guest_is_playing(const Host *host, PlayerId id, Path *path) {
    return id != NO_PLAYER && host_is_connected(host, id) && guest_live_game(host, id, path);
}
