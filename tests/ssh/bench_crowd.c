/* A hundred players at once over loopback SSH, while a hill of 30 entries is being played: how soon
 * each key is answered, how much memory each game takes, and whether every save and score is there
 * afterwards. BENCH_PLAYERS in the environment asks for fewer players. */
#include "contest/contest.h"
#include "ssh/server.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    MOST_PLAYERS = 100,
    ENTRIES = 30,
    KEYS_A_SECOND = 5,
    SECONDS = 30,
    KEYS = KEYS_A_SECOND * SECONDS,
    KEY_GAP = 1000000 / KEYS_A_SECOND, /* microseconds, as are all times here */
    TARGET = 50000,
    GIVE_UP = 5000000,
    MOST_RESIDENT_KIB = 5 * 1024,
};

typedef struct {
    Screen *screen;
    int64_t first_key; /* the rest follow at even gaps, however late the answers are */
    int sent, answered;
} Player;

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static int64_t key_time(const Player *player, int key) {
    return player->first_key + (int64_t)key * KEY_GAP;
}

static int compare_times(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* A key is answered when the status line shows its turn. */
static size_t take_answers(Player *player, int64_t *delays) {
    size_t count = 0;
    screen_receive(player->screen, SIZE_MAX, 0);
    const char *status = strstr(screen_text(player->screen), "\n Turn ");
    const long turn = status ? strtol(status + strlen("\n Turn "), NULL, 10) : 0;
    while (player->answered < turn && player->answered < player->sent)
        delays[count++] = now() - key_time(player, player->answered++);
    return count;
}

static void play(Player *players, int count, int64_t *delays) {
    const size_t frames = (size_t)count * KEYS;
    struct pollfd screens[MOST_PLAYERS];
    const int64_t start = now();
    for (int i = 0; i < count; i++) {
        players[i].first_key = start + (int64_t)i * KEY_GAP / count;
        screens[i] = (struct pollfd){.fd = players[i].screen->master, .events = POLLIN};
    }
    for (size_t answered = 0; answered < frames;) {
        if (now() > start + (int64_t)KEYS * KEY_GAP + GIVE_UP)
            ck_abort_msg("only %zu of %zu keys were answered", answered, frames);
        poll(screens, (nfds_t)count, 1);
        for (int i = 0; i < count; i++) {
            Player *player = &players[i];
            if (screens[i].revents)
                answered += take_answers(player, delays + answered);
            if (player->sent < KEYS && now() >= key_time(player, player->sent)) {
                screen_type(player->screen, " ");
                player->sent++;
            }
        }
    }
}

static long number_from(const char *output) {
    return strtol(output, NULL, 10);
}

static int count_players(void) {
    const char *asked = getenv("BENCH_PLAYERS");
    const long count = asked ? number_from(asked) : MOST_PLAYERS;
    ck_assert_msg(count >= 1 && count <= MOST_PLAYERS, "BENCH_PLAYERS is from 1 to %d",
                  MOST_PLAYERS);
    return (int)count;
}

/* Every entry rolls the dice, so that no seed's game can stand for the others. */
static void fill_hill(const Server *server) {
    static const char *const models[] = {"rusher", "slinger", "medic"};
    for (int i = 0; i < ENTRIES; i++) {
        const char *ssh = server_ssh(server, test_format("entrant%d", i), "");
        shell_ok("{ echo 'when chance %d%%: wander'; owlbeast show duel-%s; } >%d.rules && "
                 "echo \"%s submit duel <%d.rules >/dev/null && echo >>submitted\" >%d.sh && "
                 "sh %d.sh",
                 10 + i, models[i % 3], i, ssh, i, i, i);
    }
}

/* Two entrants at a time submit again and again, so one is always playing the other 29. */
static Screen *keep_hill_busy(void) {
    return screen_open("rm submitted; for first in 0 1; do (while [ ! -e stop ]; do "
                       "for i in $(seq $first 2 %d); do [ -e stop ] || sh $i.sh; done; done) & "
                       "done; wait",
                       ENTRIES - 1);
}

TEST(a_hundred_players) {
    const int count = count_players();
    const size_t frames = (size_t)count * KEYS;
    const Server server = server_start("--any-key", "");
    /* Classic with ten monsters, made to last exactly as long as the keys do. What it expects of
     * the real game is cut out. */
    test_write("roam.rules", "[player]\nhp = 100000\ndamage = 0\notherwise: wander\n");
    shell_ok("owlbeast convert classic --rules roam.rules --set 'goal=survive %d' --spawn h=7 | "
             "sed '/^\\[expect]/,$d' | %s upload long",
             KEYS, server_ssh(&server, "maker", ""));
    fill_hill(&server);
    Player *players = test_alloc((size_t)count * sizeof *players);
    int64_t *delays = test_alloc(frames * sizeof *delays);
    for (int i = 0; i < count; i++) {
        players[i].screen =
            screen_open("exec %s play long", server_ssh(&server, test_format("key%d", i), "-t"));
        assert_shows(players[i].screen, "q quit");
    }
    Screen *entrants = keep_hill_busy();
    play(players, count, delays);
    const size_t submits = test_count(test_read("submitted"), "\n");
    test_write("stop", "");
    ck_assert_int_eq(screen_wait(entrants), 0);
    const char *standings = shell_ok("%s standings duel csv", server_ssh(&server, "maker", ""));
    qsort(delays, frames, sizeof *delays, compare_times);

    const char *peaks = shell_ok("for p in /proc/[0-9]*; do [ \"$(readlink $p/exe)\" != '%s' ] || "
                                 "awk '/^VmHWM/ { print $2 }' $p/status; done | sort -rn",
                                 test_program());
    ck_assert_uint_eq(test_count(peaks, "\n"), (size_t)count);
    for (int i = 0; i < count; i++)
        screen_quit(players[i].screen, "q");
    const long saves = number_from(
        shell_ok("for f in '%s'/players/*/replays/*; do owlbeast replay --verify \"$f\"; done | "
                 "grep -c '^ok: %d turns'",
                 server.data, KEYS));
    const long scores = number_from(
        shell_ok("grep status=won '%s/xlogfile' | cut -f 4 | sort -u | wc -l", server.data));
    const int64_t median = delays[frames / 2];
    const int64_t slow = delays[frames * 99 / 100];
    printf("%d players, %zu keys: key to frame %.1f ms median, %.1f ms at 99%%, %.1f ms at worst\n"
           "largest game %ld KiB resident; %ld whole saves and %ld scores\n"
           "meanwhile %zu submits to a hill of %d, of %d games each\n",
           count, frames, (double)median / 1000, (double)slow / 1000,
           (double)delays[frames - 1] / 1000, number_from(peaks), saves, scores, submits, ENTRIES,
           (ENTRIES - 1) * 2 * CONTEST_USUAL_RUNS);
    fflush(stdout);
    ck_assert_uint_eq(test_count(standings, ",ok\n"), ENTRIES);
    ck_assert_uint_gt(submits, 0);
    ck_assert_int_le(slow, TARGET);
    ck_assert_int_lt(number_from(peaks), MOST_RESIDENT_KIB);
    ck_assert_int_eq(saves, count);
    ck_assert_int_eq(scores, count);
}
