/* The xlogfile: one line of tab-separated key=value fields for each game that has ended. */
#include "app/host_scores.h"

#include "app/subcommand.h"
#include "base/array.h"
#include "base/hash.h"
#include "load/write_map.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SCORES_FILE "xlogfile"
enum { SCORES_VERSION = 1, SCORES_MODE = 0666, SHOWN_FOR_ONE = 20, SHOWN_FOR_EACH = 5 };

typedef struct {
    MapName map;
    uint64_t edition, turns, hp, seed, ended;
    PlayerId player;
    size_t order;  /* in the file */
    size_t newest; /* the order of the latest win on this edition */
} Win;

typedef struct {
    Win *items;
    size_t count, capacity;
} Wins;

/* Tells apart the maps that have been uploaded under one name. */
static bool find_edition(const Scenario *scenario, uint64_t *edition) {
    Buffer text = {0};
    write_map(scenario, scenario_kinds(scenario), false, &text);
    *edition = hash_text(buffer_span(&text)) >> 32;
    const bool ok = !text.failed;
    buffer_free(&text);
    return ok;
}

static void write_line(const Account *account, const Timeline *timeline, Buffer *out) {
    const World *world = timeline->world;
    const ActorId player = world_player(world);
    uint64_t edition;
    out->failed |= !find_edition(world->scenario, &edition);
    buffer_printf(out, "format=%d\tversion=%s\tname=%s\tplayer=%s\tmap=%s\tedition=%" PRIu64,
                  SCORES_VERSION, OWLBEAST_VERSION, account->name, player_id_text(account->id).text,
                  map_name_of(world->scenario).text, edition);
    buffer_printf(out,
                  "\tseed=%" PRIu64 "\tstatus=%s\tturns=%" PRIu32 "\thp=%" PRId32
                  "\twhatifs=%zu\tendtime=%jd\n",
                  world->scenario->seed, STATUS_NAMES[world->status], world->turn,
                  player == NO_ACTOR ? 0 : world->actors[player].hp, timeline->moment - world->turn,
                  (intmax_t)time(NULL));
}

/* Returns 0, EDQUOT past the cap, or another errno. */
static int append(const Host *host, Span line) {
    const int file = open(host_path(host, SCORES_FILE).text,
                          O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, SCORES_MODE);
    if (file < 0)
        return errno;
    const off_t size = lseek(file, 0, SEEK_END);
    int fault = 0;
    if ((uint64_t)size + line.length > (uint64_t)host->caps.of[CAP_SCORES_KIB] << 10) {
        fault = EDQUOT;
    } else if (!files_write_all(file, line)) {
        fault = errno;
        if (ftruncate(file, size) != 0)
            fault = errno;
    }
    close(file);
    return fault;
}

bool scores_add(const Host *host, const Account *account, const Timeline *timeline,
                Report *report) {
    Buffer line = {0};
    write_line(account, timeline, &line);
    host_lock(host);
    const int fault = line.failed ? ENOMEM : append(host, buffer_span(&line));
    host_unlock(host);
    buffer_free(&line);
    return fault == 0 ||
           report_error(report, place_of_file(NULL),
                        "the score is not listed, but the game is kept: %s",
                        fault == EDQUOT ? "the score file is at its cap" : strerror(fault));
}

static Span field_of(Span line, const char *key) {
    while (line.length > 0) {
        Span value = span_cut(&line, '\t');
        if (span_equals(span_cut(&value, '='), key))
            return value;
    }
    return span_of("");
}

static bool number_of(Span line, const char *key, uint64_t *number) {
    return span_to_number(field_of(line, key), UINT64_MAX, number);
}

/* False for any other line: a loss, a game with a what-if, or one that is not ours to read. */
static bool read_win(Span line, Win *win) {
    uint64_t format;
    text_copy(win->map.text, sizeof win->map.text, field_of(line, "map"));
    win->player = player_id_read(field_of(line, "player"));
    return number_of(line, "format", &format) && format <= SCORES_VERSION &&
           span_equals(field_of(line, "status"), STATUS_NAMES[STATUS_WON]) &&
           span_equals(field_of(line, "whatifs"), "0") && win->player != NO_PLAYER &&
           number_of(line, "edition", &win->edition) && number_of(line, "turns", &win->turns) &&
           number_of(line, "hp", &win->hp) && number_of(line, "seed", &win->seed) &&
           number_of(line, "endtime", &win->ended);
}

static bool read_wins(const Host *host, const MapName *map, Wins *wins, Report *report) {
    FILE *file = fopen(host_path(host, SCORES_FILE).text, "r");
    if (!file)
        return errno == ENOENT || report_error(report, place_of_file(NULL),
                                               "the scores cannot be read: %s", strerror(errno));
    char *line = NULL;
    size_t size = 0;
    bool ok = true;
    for (ssize_t length; ok && (length = getline(&line, &size, file)) > 0;) {
        Win win = {.order = wins->count};
        if (!read_win((Span){line, (size_t)length - 1}, &win) ||
            (map && strcmp(map->text, win.map.text) != 0))
            continue;
        Win *items = array_reserve(wins->items, &wins->capacity, wins->count + 1, sizeof win);
        ok = items || report_no_memory(report);
        if (items) {
            wins->items = items;
            items[wins->count++] = win;
        }
    }
    free(line);
    fclose(file);
    return ok;
}

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_tables(const Win *a, const Win *b) {
    const int by_map = strcmp(a->map.text, b->map.text);
    const int by_age = compare_numbers(b->newest, a->newest);
    return by_map ? by_map : by_age ? by_age : compare_numbers(a->edition, b->edition);
}

/* Within a table: fewest turns, then most HP, then whoever was first. */
static int compare_wins(const void *first, const void *second) {
    const Win *a = first;
    const Win *b = second;
    const int tests[] = {compare_tables(a, b), compare_numbers(a->turns, b->turns),
                         compare_numbers(b->hp, a->hp), compare_numbers(a->order, b->order)};
    size_t i = 0;
    while (i + 1 < COUNT_OF(tests) && tests[i] == 0)
        i++;
    return tests[i];
}

static size_t table_end(const Wins *wins, size_t first) {
    size_t end = first;
    while (end < wins->count && compare_tables(&wins->items[first], &wins->items[end]) == 0)
        end++;
    return end;
}

static void sort_into_tables(Wins *wins) {
    qsort(wins->items, wins->count, sizeof(Win), compare_wins);
    for (size_t first = 0, end; first < wins->count; first = end) {
        size_t newest = 0;
        end = table_end(wins, first);
        for (size_t i = first; i < end; i++)
            newest = wins->items[i].order > newest ? wins->items[i].order : newest;
        for (size_t i = first; i < end; i++)
            wins->items[i].newest = newest;
    }
    qsort(wins->items, wins->count, sizeof(Win), compare_wins);
}

static void add_table(const Host *host, const Win *win, const Win *end, size_t most, Buffer *out) {
    PlayerId shown[SHOWN_FOR_ONE];
    Report ignored = {0};
    buffer_add(out, "     turns     HP   seed  date        player\n");
    for (size_t count = 0; win < end && count < most; win++) {
        size_t before = 0;
        while (before < count && shown[before] != win->player)
            before++;
        if (before < count)
            continue;
        shown[count++] = win->player;
        Account account;
        struct tm day;
        char date[WORD_SIZE] = "?";
        account_read(&account, host, win->player, &ignored);
        if (gmtime_r(&(time_t){(time_t)win->ended}, &day))
            strftime(date, sizeof date, "%Y-%m-%d", &day);
        buffer_printf(out, "%3zu. %5" PRIu64 " %6" PRIu64 " %6" PRIu64 "  %s  %s\n", count,
                      win->turns, win->hp, win->seed, date, account.name);
    }
}

bool scores_describe(const Host *host, const MapName *map, Buffer *out, Report *report) {
    Wins wins = {0};
    const bool ok = read_wins(host, map, &wins, report);
    if (ok && wins.count == 0)
        buffer_printf(out, "Nobody has won %s yet.\n", map ? map->text : "a game");
    else if (ok)
        sort_into_tables(&wins);
    for (size_t first = 0, end; ok && first < wins.count; first = end) {
        const Win *win = &wins.items[first];
        const bool again = first > 0 && strcmp(win->map.text, win[-1].map.text) == 0;
        end = table_end(&wins, first);
        buffer_printf(out, "%s%s%s\n", first ? "\n" : "", win->map.text,
                      again ? " (another version)" : "");
        add_table(host, win, wins.items + end, map ? SHOWN_FOR_ONE : SHOWN_FOR_EACH, out);
    }
    free(wins.items);
    return ok;
}
