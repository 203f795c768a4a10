/* Decides which games share a table, and their order in it. */
#include "app/store/score_ranks.h"

#include "app/store/daily_name.h"
#include "base/array.h"
#include "base/int.h"

#include <stdlib.h>
#include <string.h>

/* Orders scores by the table that they belong to. The descent comes first, with its newest edition
 * leading, and then the descents of each day, latest first. Maps follow by name, and the versions
 * of a map with the most recently played first. */
static int compare_tables(const Score *a, const Score *b) {
    if (a->depth && b->depth && a->day == b->day)
        return int_compare(b->fingerprint, a->fingerprint);
    if (a->depth && b->depth)
        return a->day && b->day ? int_compare(b->day, a->day) : int_compare(a->day, b->day);
    if (a->depth || b->depth)
        return (b->depth > 0) - (a->depth > 0);
    const int by_name = strcmp(a->map.text, b->map.text);
    const int by_map = by_name ? by_name : strcmp(a->label, b->label);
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

size_t score_ranks_table_end(const Scores *scores, size_t first) {
    size_t end = first;
    while (end < scores->count && compare_tables(&scores->items[first], &scores->items[end]) == 0)
        end++;
    return end;
}

/* Puts the scores of each version of a map together, with those that have a label first. */
static int compare_versions(const void *first, const void *second) {
    const Score *a = first;
    const Score *b = second;
    const int by_map = strcmp(a->map.text, b->map.text);
    const int by_version = by_map ? by_map : int_compare(a->fingerprint, b->fingerprint);
    return by_version ? by_version : strcmp(b->label, a->label);
}

/* A score from before there were labels takes that of a later game on the same map. */
static void share_labels(Scores *scores) {
    qsort(scores->items, scores->count, sizeof(Score), compare_versions);
    for (Score *score = scores->items + 1; score < scores->items + scores->count; score++)
        if (!score->label[0] && score->fingerprint == score[-1].fingerprint &&
            strcmp(score->map.text, score[-1].map.text) == 0)
            memcpy(score->label, score[-1].label, sizeof score->label);
}

static void sort_into_tables(Scores *scores) {
    share_labels(scores);
    qsort(scores->items, scores->count, sizeof(Score), compare_scores);
    for (size_t first = 0, end; first < scores->count; first = end) {
        size_t newest = 0;
        end = score_ranks_table_end(scores, first);
        for (size_t i = first; i < end; i++)
            newest = scores->items[i].order > newest ? scores->items[i].order : newest;
        for (size_t i = first; i < end; i++)
            scores->items[i].newest = newest;
    }
    qsort(scores->items, scores->count, sizeof(Score), compare_scores);
}

/* On a host, a day's table is final at midnight, because its games are then open to all. */
static bool read_sorted(const ScoreBook *book, const MapName *map, Scores *scores, Report *report) {
    const bool ok = scores_read(book, map, scores, report);
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        if (!score->day || !score_book_is_shared(book) ||
            score->day == daily_day_at((time_t)score->ended))
            scores->items[kept++] = *score;
    }
    scores->count = kept;
    if (kept > 0)
        sort_into_tables(scores);
    return ok;
}

static bool has_player(const Score *first, const Score *end, PlayerId player) {
    while (first < end && first->player != player)
        first++;
    return first < end;
}

bool score_ranks_read(const ScoreBook *book, const MapName *map, size_t most, Scores *scores,
                      Report *report) {
    const bool ok = read_sorted(book, map, scores, report);
    Score *items = scores->items;
    size_t kept = 0;
    for (size_t first = 0, end; first < scores->count; first = end) {
        const size_t top = kept;
        end = score_ranks_table_end(scores, first);
        for (size_t i = first; i < end && kept - top < most; i++)
            if (!score_book_is_shared(book) ||
                !has_player(items + top, items + kept, items[i].player))
                items[kept++] = items[i];
    }
    scores->count = kept;
    return ok;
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

size_t score_ranks_place(const ScoreBook *book, const MapName *map) {
    Scores scores = {0};
    const Score *latest = NULL;
    read_sorted(book, map, &scores, &(Report){0});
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
