/* Ranks the games in the score file, and lays them out as tables. */
#include "app/store/score_tables.h"

#include "analysis/puzzle/puzzle_id.h"
#include "base/array.h"
#include "base/int.h"
#include "descent/descent.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SHOWN_FOR_ONE = 20, SHOWN_FOR_EACH = 5, SHOWN_PUZZLES = 5 };

/* Orders scores by the table that they belong to: descents first, the newest edition leading,
 * then maps by name, and then the
 * versions of a map, the most recently played first. */
static int compare_tables(const Score *a, const Score *b) {
    if (a->depth && b->depth)
        return int_compare(b->fingerprint, a->fingerprint);
    if (a->depth || b->depth)
        return (b->depth > 0) - (a->depth > 0);
    const int by_map = strcmp(a->map.text, b->map.text);
    const int by_age = int_compare(b->newest, a->newest);
    return by_map ? by_map : by_age ? by_age : int_compare(a->fingerprint, b->fingerprint);
}

/* Within a table: most points, then fewest turns, then most HP, then whoever was first. */
static int compare_scores(const void *first, const void *second) {
    const Score *a = first;
    const Score *b = second;
    const int tests[] = {compare_tables(a, b), int_compare(b->points, a->points),
                         int_compare(a->turns, b->turns), int_compare(b->hp, a->hp),
                         int_compare(a->order, b->order)};
    size_t i = 0;
    while (i + 1 < COUNT_OF(tests) && tests[i] == 0)
        i++;
    return tests[i];
}

static size_t table_end(const Scores *scores, size_t first) {
    size_t end = first;
    while (end < scores->count && compare_tables(&scores->items[first], &scores->items[end]) == 0)
        end++;
    return end;
}

static void sort_into_tables(Scores *scores) {
    qsort(scores->items, scores->count, sizeof(Score), compare_scores);
    for (size_t first = 0, end; first < scores->count; first = end) {
        size_t newest = 0;
        end = table_end(scores, first);
        for (size_t i = first; i < end; i++)
            newest = scores->items[i].order > newest ? scores->items[i].order : newest;
        for (size_t i = first; i < end; i++)
            scores->items[i].newest = newest;
    }
    qsort(scores->items, scores->count, sizeof(Score), compare_scores);
}

static void add_row(const ScoreBook *book, const Score *score, size_t place, Buffer *out) {
    char name[NAME_SIZE] = "";
    struct tm day;
    char date[WORD_SIZE] = "?";
    char floor[WORD_SIZE] = "out";
    if (score_book_is_shared(book))
        book->name_player(book->context, score->player, name, sizeof name);
    if (gmtime_r(&(time_t){(time_t)score->ended}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    if (!score->won || !score->depth)
        text_format(floor, sizeof floor, "%" PRIu64, score->depth ? score->depth : score->hp);
    buffer_printf(out, "%3zu. %5" PRIu64 " %6s %6" PRIu64 "  %s%s%s\n", place,
                  score->depth ? score->points : score->turns, floor, score->seed, date,
                  score_book_is_shared(book) ? "  " : "", name);
}

/* On a host, each player has one row. */
static void add_table(const ScoreBook *book, const Score *score, const Score *end, size_t most,
                      Buffer *out) {
    PlayerId shown[SHOWN_FOR_ONE];
    buffer_printf(out, "     %s   seed  date%s\n", score->depth ? "score  floor" : "turns     HP",
                  score_book_is_shared(book) ? "        player" : "");
    for (size_t count = 0; score < end && count < most; score++) {
        size_t before = 0;
        while (before < count && shown[before] != score->player)
            before++;
        if (score_book_is_shared(book) && before < count)
            continue;
        shown[count++] = score->player;
        add_row(book, score, count, out);
    }
}

static int compare_players(const void *a, const void *b) {
    return int_compare(((const Score *)a)->player, ((const Score *)b)->player);
}

/* Counts the different players, other than `self`, among these scores. It reorders them. */
static size_t count_rivals(Score *scores, size_t count, PlayerId self) {
    size_t rivals = 0;
    qsort(scores, count, sizeof *scores, compare_players);
    for (size_t i = 0; i < count; i++)
        rivals += scores[i].player != self && (i == 0 || scores[i].player != scores[i - 1].player);
    return rivals;
}

size_t score_tables_place(const ScoreBook *book) {
    Scores scores = {0};
    const Score *latest = NULL;
    if (scores_read(book, &(MapName){DESCENT_NAME}, &scores, &(Report){0}) && scores.count > 0)
        sort_into_tables(&scores);
    for (size_t i = 0; i < scores.count; i++) {
        const Score *score = &scores.items[i];
        if ((!score_book_is_shared(book) || score->player == book->player) &&
            (!latest || score->order > latest->order))
            latest = score;
    }
    Score *first = scores.items;
    while (latest && compare_tables(first, latest) != 0)
        first++;
    size_t above = latest ? (size_t)(latest - first) : 0;
    if (latest && score_book_is_shared(book))
        above = count_rivals(first, above, latest->player);
    free(scores.items);
    return 1 + above;
}

/* There is no end to the puzzles, so the list of all tables keeps only those that were won last.
 * The scores are sorted into tables, and stay so. Returns how many puzzles it has dropped. */
static size_t drop_older_puzzles(Scores *scores) {
    size_t cut_off = SIZE_MAX; /* the `newest` of the oldest table to keep */
    for (int shown = 0; shown < SHOWN_PUZZLES; shown++) {
        size_t next = 0;
        for (const Score *score = scores->items; score < scores->items + scores->count; score++)
            if (score->newest < cut_off && score->newest > next &&
                puzzle_id_is_stem(score->map.text))
                next = score->newest;
        cut_off = next;
    }
    size_t kept = 0;
    size_t dropped = 0;
    for (size_t i = 0; i < scores->count; i++) {
        const Score score = scores->items[i];
        if (score.newest >= cut_off || !puzzle_id_is_stem(score.map.text))
            scores->items[kept++] = score;
        else
            dropped += score.order == score.newest;
    }
    scores->count = kept;
    return dropped;
}

bool score_tables_write(const ScoreBook *book, const MapName *map, Buffer *out, Report *report) {
    Scores scores = {0};
    const bool ok = scores_read(book, map, &scores, report);
    if (ok && scores.count == 0)
        buffer_printf(
            out,
            "Nobody has won %s yet.\nGames with a rewind, a hint or a what-if are not listed.\n",
            map ? map->text : "a game");
    else if (ok)
        sort_into_tables(&scores);
    const size_t older_puzzles = ok && !map && scores.count > 0 ? drop_older_puzzles(&scores) : 0;
    for (size_t first = 0, end; ok && first < scores.count; first = end) {
        const Score *score = &scores.items[first];
        const bool again = first > 0 && strcmp(score->map.text, score[-1].map.text) == 0;
        const bool is_old = score->depth && score->fingerprint == DESCENT_EDITION_RELEASE_1;
        end = table_end(&scores, first);
        buffer_printf(out, "%s%s%s\n", first ? "\n" : "", score->map.text,
                      is_old  ? " (begun in release 1)"
                      : again ? " (another version)"
                              : "");
        add_table(book, score, scores.items + end, map ? SHOWN_FOR_ONE : SHOWN_FOR_EACH, out);
    }
    if (older_puzzles > 0)
        buffer_printf(out, "\nNot shown: %zu older puzzle%s.\n", older_puzzles,
                      text_plural(older_puzzles));
    free(scores.items);
    return ok;
}
