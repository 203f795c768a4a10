/* The xlogfile: one line of tab-separated key=value fields for each game that has ended. */
#include "app/scores.h"

#include "app/subcommand.h"
#include "base/array.h"
#include "load/descent.h"
#include "load/edition.h"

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
    uint64_t depth, points; /* of a descent, which is listed whether it was won or not */
    bool won;
    PlayerId player;
    size_t order;  /* in the file */
    size_t newest; /* the order of the latest win on this edition */
} Win;

typedef struct {
    Win *items;
    size_t count, capacity;
} Wins;

static bool find_file(const ScoreBook *book, Path *path) {
    if (book->host)
        *path = host_path(book->host, SCORES_FILE);
    return book->host || files_data_folder(book->options, SCORES_FILE, path);
}

static void write_aids(AidSet aids, Buffer *out) {
    const char *before = "\taids=";
    for (Aid aid = AID_REWIND; aid < AID_COUNT; aid++) {
        if (aids & AID_BIT(aid)) {
            buffer_printf(out, "%s%s", before, AID_NAMES[aid]);
            before = ",";
        }
    }
}

static void write_line(const Account *account, const Timeline *timeline, Buffer *out) {
    const World *world = timeline->world;
    const ActorId player = world_player(world);
    const uint32_t depth = world->scenario->floor.depth;
    uint64_t edition = 0;
    out->failed |= !depth && !edition_of(world->scenario, &edition);
    buffer_printf(out, "format=%d\tversion=%s\tname=%s\tplayer=%s\tmap=%s\tedition=%" PRIu64,
                  SCORES_VERSION, OWLBEAST_VERSION, account->name, player_id_text(account->id).text,
                  map_name_of(world->scenario).text, edition);
    buffer_printf(out,
                  "\tseed=%" PRIu64 "\tstatus=%s\tturns=%" PRIu32 "\thp=%" PRId32
                  "\twhatifs=%zu\tendtime=%jd",
                  world->scenario->seed, STATUS_NAMES[world->status], world->turn,
                  player == NO_ACTOR ? 0 : world->actors[player].hp, timeline->moment - world->turn,
                  (intmax_t)time(NULL));
    if (depth)
        buffer_printf(out, "\tdepth=%" PRIu32 "\tpoints=%" PRIu32, depth, descent_score(world));
    write_aids(timeline->aids, out);
    buffer_add_char(out, '\n');
}

/* Returns 0, EDQUOT past the cap, or another errno. */
static int append(const ScoreBook *book, Span line) {
    const Host *host = book->host;
    Path path;
    if (!find_file(book, &path) || !files_make_folder_for(path.text))
        return errno;
    const int file = open(path.text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, SCORES_MODE);
    if (file < 0)
        return errno;
    const off_t size = lseek(file, 0, SEEK_END);
    int fault = 0;
    if (host && (uint64_t)size + line.length > (uint64_t)host->caps.of[CAP_SCORES_KIB] << 10) {
        fault = EDQUOT;
    } else if (!files_write_all(file, line)) {
        fault = errno;
        if (ftruncate(file, size) != 0)
            fault = errno;
    }
    close(file);
    return fault;
}

bool scores_add(const ScoreBook *book, const Timeline *timeline, Report *report) {
    static const Account owner = {.name = "you"};
    Buffer line = {0};
    write_line(book->account ? book->account : &owner, timeline, &line);
    if (book->host)
        host_lock(book->host);
    const int fault = line.failed ? ENOMEM : append(book, buffer_span(&line));
    if (book->host)
        host_unlock(book->host);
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

/* False for any other line: a lost map, a game that had aid, or one that is not ours to read. */
static bool read_win(Span line, Win *win) {
    uint64_t format;
    text_copy(win->map.text, sizeof win->map.text, field_of(line, "map"));
    win->player = player_id_read(field_of(line, "player"));
    win->won = span_equals(field_of(line, "status"), STATUS_NAMES[STATUS_WON]);
    const bool is_descent =
        number_of(line, "depth", &win->depth) && number_of(line, "points", &win->points);
    return number_of(line, "format", &format) && format <= SCORES_VERSION &&
           (win->won || is_descent) && field_of(line, "aids").length == 0 &&
           span_equals(field_of(line, "whatifs"), "0") && win->player != NO_PLAYER &&
           number_of(line, "edition", &win->edition) && number_of(line, "turns", &win->turns) &&
           number_of(line, "hp", &win->hp) && number_of(line, "seed", &win->seed) &&
           number_of(line, "endtime", &win->ended);
}

static bool read_wins(const ScoreBook *book, const MapName *map, Wins *wins, Report *report) {
    Path path;
    if (!find_file(book, &path))
        return true;
    FILE *file = fopen(path.text, "r");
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

/* Descents come first. */
static int compare_tables(const Win *a, const Win *b) {
    if (a->depth || b->depth)
        return (b->depth > 0) - (a->depth > 0);
    const int by_map = strcmp(a->map.text, b->map.text);
    const int by_age = compare_numbers(b->newest, a->newest);
    return by_map ? by_map : by_age ? by_age : compare_numbers(a->edition, b->edition);
}

/* Within a table: most points, then fewest turns, then most HP, then whoever was first. */
static int compare_wins(const void *first, const void *second) {
    const Win *a = first;
    const Win *b = second;
    const int tests[] = {compare_tables(a, b), compare_numbers(b->points, a->points),
                         compare_numbers(a->turns, b->turns), compare_numbers(b->hp, a->hp),
                         compare_numbers(a->order, b->order)};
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

static void add_row(const Host *host, const Win *win, size_t place, Buffer *out) {
    Account account = {.name = ""};
    struct tm day;
    char date[WORD_SIZE] = "?";
    char floor[WORD_SIZE] = "out";
    if (host)
        account_read(&account, host, win->player, &(Report){0});
    if (gmtime_r(&(time_t){(time_t)win->ended}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    if (!win->won || !win->depth)
        text_format(floor, sizeof floor, "%" PRIu64, win->depth ? win->depth : win->hp);
    buffer_printf(out, "%3zu. %5" PRIu64 " %6s %6" PRIu64 "  %s%s%s\n", place,
                  win->depth ? win->points : win->turns, floor, win->seed, date, host ? "  " : "",
                  account.name);
}

/* On a host, each player has one row. */
static void add_table(const Host *host, const Win *win, const Win *end, size_t most, Buffer *out) {
    PlayerId shown[SHOWN_FOR_ONE];
    buffer_printf(out, "     %s   seed  date%s\n", win->depth ? "score  floor" : "turns     HP",
                  host ? "        player" : "");
    for (size_t count = 0; win < end && count < most; win++) {
        size_t before = 0;
        while (before < count && shown[before] != win->player)
            before++;
        if (host && before < count)
            continue;
        shown[count++] = win->player;
        add_row(host, win, count, out);
    }
}

size_t scores_place(const ScoreBook *book, uint32_t points) {
    Wins wins = {0};
    size_t place = 1;
    read_wins(book, &(MapName){DESCENT_NAME}, &wins, &(Report){0});
    for (size_t i = 0; i < wins.count; i++)
        place += wins.items[i].points > points;
    free(wins.items);
    return place;
}

bool scores_describe(const ScoreBook *book, const MapName *map, Buffer *out, Report *report) {
    Wins wins = {0};
    const bool ok = read_wins(book, map, &wins, report);
    if (ok && wins.count == 0)
        buffer_printf(
            out,
            "Nobody has won %s yet.\nGames with a rewind, a hint or a what-if are not listed.\n",
            map ? map->text : "a game");
    else if (ok)
        sort_into_tables(&wins);
    for (size_t first = 0, end; ok && first < wins.count; first = end) {
        const Win *win = &wins.items[first];
        const bool again = first > 0 && strcmp(win->map.text, win[-1].map.text) == 0;
        end = table_end(&wins, first);
        buffer_printf(out, "%s%s%s\n", first ? "\n" : "", win->map.text,
                      again ? " (another version)" : "");
        add_table(book->host, win, wins.items + end, map ? SHOWN_FOR_ONE : SHOWN_FOR_EACH, out);
    }
    free(wins.items);
    return ok;
}
