/* Ranks the games in the score file, and lays them out as tables. */
#include "app/store/score_tables.h"

#include "base/array.h"
#include "base/int.h"
#include "load/descent.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SHOWN_FOR_ONE = 20, SHOWN_FOR_EACH = 5 };

/* Descents come first. */
static int compare_tables(const Win *a, const Win *b) {
    if (a->depth || b->depth)
        return (b->depth > 0) - (a->depth > 0);
    const int by_map = strcmp(a->map.text, b->map.text);
    const int by_age = int_compare(b->newest, a->newest);
    return by_map ? by_map : by_age ? by_age : int_compare(a->edition, b->edition);
}

/* Within a table: most points, then fewest turns, then most HP, then whoever was first. */
static int compare_wins(const void *first, const void *second) {
    const Win *a = first;
    const Win *b = second;
    const int tests[] = {compare_tables(a, b), int_compare(b->points, a->points),
                         int_compare(a->turns, b->turns), int_compare(b->hp, a->hp),
                         int_compare(a->order, b->order)};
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

static void add_row(const ScoreBook *book, const Win *win, size_t place, Buffer *out) {
    char name[NAME_SIZE] = "";
    struct tm day;
    char date[WORD_SIZE] = "?";
    char floor[WORD_SIZE] = "out";
    if (score_book_is_shared(book))
        book->name_player(book->context, win->player, name, sizeof name);
    if (gmtime_r(&(time_t){(time_t)win->ended}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    if (!win->won || !win->depth)
        text_format(floor, sizeof floor, "%" PRIu64, win->depth ? win->depth : win->hp);
    buffer_printf(out, "%3zu. %5" PRIu64 " %6s %6" PRIu64 "  %s%s%s\n", place,
                  win->depth ? win->points : win->turns, floor, win->seed, date,
                  score_book_is_shared(book) ? "  " : "", name);
}

/* On a host, each player has one row. */
static void add_table(const ScoreBook *book, const Win *win, const Win *end, size_t most,
                      Buffer *out) {
    PlayerId shown[SHOWN_FOR_ONE];
    buffer_printf(out, "     %s   seed  date%s\n", win->depth ? "score  floor" : "turns     HP",
                  score_book_is_shared(book) ? "        player" : "");
    for (size_t count = 0; win < end && count < most; win++) {
        size_t before = 0;
        while (before < count && shown[before] != win->player)
            before++;
        if (score_book_is_shared(book) && before < count)
            continue;
        shown[count++] = win->player;
        add_row(book, win, count, out);
    }
}

static int compare_players(const void *a, const void *b) {
    return int_compare(((const Win *)a)->player, ((const Win *)b)->player);
}

/* How many players but `self` these wins belong to. Reorders them. */
static size_t count_rivals(Win *wins, size_t count, PlayerId self) {
    size_t rivals = 0;
    qsort(wins, count, sizeof *wins, compare_players);
    for (size_t i = 0; i < count; i++)
        rivals += wins[i].player != self && (i == 0 || wins[i].player != wins[i - 1].player);
    return rivals;
}

size_t score_tables_place(const ScoreBook *book) {
    Wins wins = {0};
    const Win *latest = NULL;
    if (scores_read(book, &(MapName){DESCENT_NAME}, &wins, &(Report){0}) && wins.count > 0)
        sort_into_tables(&wins);
    for (size_t i = 0; i < wins.count; i++) {
        const Win *win = &wins.items[i];
        if ((!score_book_is_shared(book) || win->player == book->player) &&
            (!latest || win->order > latest->order))
            latest = win;
    }
    size_t above = latest ? (size_t)(latest - wins.items) : 0;
    if (latest && score_book_is_shared(book))
        above = count_rivals(wins.items, above, latest->player);
    free(wins.items);
    return 1 + above;
}

bool score_tables_write(const ScoreBook *book, const MapName *map, Buffer *out, Report *report) {
    Wins wins = {0};
    const bool ok = scores_read(book, map, &wins, report);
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
        add_table(book, win, wins.items + end, map ? SHOWN_FOR_ONE : SHOWN_FOR_EACH, out);
    }
    free(wins.items);
    return ok;
}
