/* Lays the ranked scores out as tables of text. */
#include "app/store/score_tables.h"

#include "analysis/puzzle/puzzle_id.h"
#include "app/store/score_ranks.h"
#include "app/store/score_replays.h"
#include "base/array.h"
#include "base/date.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_PUZZLES = 5 };

void score_rows_free(ScoreRows *rows) {
    free(rows->scores);
    free(rows->starts);
    *rows = (ScoreRows){0};
}

/* Notes that the line which is about to be written shows this score. */
static void note_row(ScoreRows *rows, const Score *score, Buffer *out) {
    if (!rows)
        return;
    Score *scores =
        array_reserve(rows->scores, &rows->score_capacity, rows->count + 1, sizeof *scores);
    size_t *starts =
        array_reserve(rows->starts, &rows->start_capacity, rows->count + 1, sizeof *starts);
    rows->scores = scores ? scores : rows->scores;
    rows->starts = starts ? starts : rows->starts;
    out->failed |= !scores || !starts;
    if (scores && starts) {
        scores[rows->count] = *score;
        starts[rows->count++] = out->length;
    }
}

static void add_row(const ScoreBook *book, const Score *score, size_t place, Buffer *out,
                    ScoreRows *rows) {
    const bool is_shared = score_book_is_shared(book);
    const uint32_t day = daily_day_at((time_t)score->ended);
    char name[NAME_SIZE] = "";
    char floor[WORD_SIZE] = "out";
    char seed[WORD_SIZE] = "-";
    if (is_shared)
        book->name_player(book->context, score->player, name, sizeof name);
    if (!score->won || !score->depth)
        text_format(floor, sizeof floor, "%" PRIu64, score->depth ? score->depth : score->hp);
    if (!score->day)
        text_format(seed, sizeof seed, "%" PRIu64, score->seed);
    note_row(rows, score, out);
    buffer_printf(out, "%3zu. %5" PRIu64 " %6s %6s  %s%s%s%s\n", place,
                  score->depth ? score->points : score->turns, floor, seed,
                  day ? date_text(day).text : "?", is_shared ? "  " : "", name,
                  rows && !score_replays_exist(book, score) ? "  (no replay)" : "");
}

static void add_table(const ScoreBook *book, const Score *first, size_t count, Buffer *out,
                      ScoreRows *rows) {
    buffer_printf(out, "     %s   seed  date%s\n", first->depth ? "score  floor" : "turns     HP",
                  score_book_is_shared(book) ? "        player" : "");
    for (size_t i = 0; i < count; i++)
        add_row(book, &first[i], i + 1, out, rows);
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
    size_t last_dropped = SIZE_MAX;
    for (size_t i = 0; i < scores->count; i++) {
        const Score score = scores->items[i];
        if (score.newest >= cut_off || !puzzle_id_is_stem(score.map.text)) {
            scores->items[kept++] = score;
        } else if (score.newest != last_dropped) {
            last_dropped = score.newest;
            dropped++;
        }
    }
    scores->count = kept;
    return dropped;
}

/* Nor is there an end to the days, so that list keeps only today's descent and yesterday's. */
static void drop_older_descents(Scores *scores) {
    const uint32_t yesterday = date_before(daily_today());
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++) {
        const Score score = scores->items[i];
        if (!score.depth || !score.day || score.day >= yesterday)
            scores->items[kept++] = score;
    }
    scores->count = kept;
}

static const char *heading_of(const Score *score) {
    return score->label[0] ? score->label : score->map.text;
}

/* Different files can have one MapName. A score with no label may be of any of them. */
static void drop_other_labels(Scores *scores, const char *label) {
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++)
        if (!scores->items[i].label[0] || strcmp(scores->items[i].label, label) == 0)
            scores->items[kept++] = scores->items[i];
    scores->count = kept;
}

static bool write_tables(const ScoreBook *book, const MapName *map, const char *label, Buffer *out,
                         ScoreRows *rows, Report *report) {
    Scores scores = {0};
    const bool ok =
        score_ranks_read(book, map, map ? RANKS_FOR_ONE : RANKS_FOR_EACH, &scores, report);
    if (!map)
        drop_older_descents(&scores);
    if (label[0])
        drop_other_labels(&scores, label);
    if (ok && scores.count == 0)
        buffer_printf(out,
                      "Nobody has won %s yet.\nThat does not count games with a rewind, a hint or "
                      "a what-if.\n",
                      label[0] ? label
                      : map    ? map->text
                               : "a game");
    const size_t older_puzzles = ok && !map && scores.count > 0 ? drop_older_puzzles(&scores) : 0;
    for (size_t first = 0, end; ok && first < scores.count; first = end) {
        const Score *score = &scores.items[first];
        const bool again = first > 0 && strcmp(heading_of(score), heading_of(score - 1)) == 0;
        const bool is_old = score->depth && score->fingerprint == DESCENT_EDITION_RELEASE_1;
        end = score_ranks_table_end(&scores, first);
        buffer_printf(out, "%s%s%s\n", first ? "\n" : "", heading_of(score),
                      is_old  ? " (begun in release 1)"
                      : again ? " (another version)"
                              : "");
        add_table(book, score, end - first, out, rows);
    }
    if (older_puzzles > 0)
        buffer_printf(out, "\nNot shown: %zu older puzzle%s.\n", older_puzzles,
                      text_plural(older_puzzles));
    free(scores.items);
    return ok;
}

bool score_tables_write(const ScoreBook *book, const MapName *map, Buffer *out, Report *report) {
    return write_tables(book, map, "", out, NULL, report);
}

bool score_tables_write_file(const ScoreBook *book, const char *path, Buffer *out, Report *report) {
    const MapName map = map_name_of_file(path);
    char label[MAP_LABEL_SIZE];
    map_name_label(path, label);
    return write_tables(book, &map, label, out, NULL, report);
}

bool score_tables_write_rows(const ScoreBook *book, const MapName *map, Buffer *out,
                             ScoreRows *rows, Report *report) {
    return write_tables(book, map, "", out, rows, report);
}

bool score_tables_write_yesterday(const ScoreBook *book, DailyKind kind, Buffer *out,
                                  ScoreRows *rows, Report *report) {
    const MapName map = daily_name((Daily){kind, date_before(daily_today())});
    Scores scores = {0};
    const bool ok = score_ranks_read(book, &map, 1, &scores, report);
    if (ok && scores.count == 0) {
        buffer_add(out, " Yesterday had no winner.\n");
    } else if (ok) {
        const Score *best = &scores.items[0];
        const uint64_t figure = best->depth ? best->points : best->turns;
        char name[NAME_SIZE];
        book->name_player(book->context, best->player, name, sizeof name);
        note_row(rows, best, out);
        buffer_printf(out, " Yesterday's winner: %s, with %" PRIu64 " %s%s.\n", name, figure,
                      best->depth ? "point" : "turn", text_plural(figure));
    }
    free(scores.items);
    return ok;
}

bool score_tables_write_today(const ScoreBook *book, Buffer *out, ScoreRows *rows, Report *report) {
    bool ok = true;
    for (DailyKind kind = DAILY_PUZZLE; ok && kind < DAILY_KIND_COUNT; kind++) {
        const Daily daily = {kind, daily_today()};
        const MapName map = daily_name(daily);
        Scores scores = {0};
        ok = score_ranks_read(book, &map, RANKS_FOR_ONE, &scores, report);
        buffer_printf(out, "%sThe %s of %s\n", kind == DAILY_PUZZLE ? "" : "\n",
                      DAILY_KIND_NAMES[kind], date_text(daily.day).text);
        if (scores.count > 0)
            add_table(book, scores.items, scores.count, out, rows);
        else
            buffer_add(out, " Nobody is on the table yet.\n");
        ok = ok && score_tables_write_yesterday(book, kind, out, rows, report);
        free(scores.items);
    }
    return ok;
}
