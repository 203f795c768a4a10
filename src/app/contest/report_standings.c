/* Reports the standings of a contest with two seats. */
#include "app/console/columns.h"
#include "app/console/quote.h"
#include "app/contest/report_parts.h"
#include "app/contest/reports.h"

#include <inttypes.h>
#include <stdlib.h>

/* An entrant's place in the standings. Equal scores share a rank. */
typedef struct {
    const Entrant *entrant;
    size_t player; /* its place among those who played, unless it was refused */
    size_t rank;
} Row;

/* One game of an entrant's, and how it went for that entrant. */
typedef struct {
    ContestGame game;
    const Entrant *rival; /* NULL if there is no such game */
    const char *verb;
    const PairingGame *played;
} Sample;

/* By score, then in the order given. The refused come last. */
static int compare_rows(const void *first, const void *second) {
    const Entrant *a = ((const Row *)first)->entrant;
    const Entrant *b = ((const Row *)second)->entrant;
    const uint64_t score_a = standing_half_points(&a->standing) + !entrant_is_refused(a);
    const uint64_t score_b = standing_half_points(&b->standing) + !entrant_is_refused(b);
    if (score_a != score_b)
        return score_a > score_b ? -1 : 1;
    return (a > b) - (a < b);
}

/* Returns a row for each entrant. When memory runs out it returns NULL, and marks `out` as failed.
 */
static Row *rank_entrants(const Entrants *entrants, Buffer *out) {
    Row *rows = calloc(entrants->count, sizeof *rows);
    out->failed |= !rows;
    if (!rows)
        return NULL;
    for (size_t i = 0; i < entrants->count; i++)
        rows[i].entrant = &entrants->items[i];
    for (size_t i = 0; i < entrants->player_count; i++)
        rows[entrants->players[i]].player = i;
    qsort(rows, entrants->count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < entrants->count; i++) {
        const bool is_tied = i > 0 && standing_half_points(&rows[i].entrant->standing) ==
                                          standing_half_points(&rows[i - 1].entrant->standing);
        rows[i].rank = is_tied ? rows[i - 1].rank : i + 1;
    }
    return rows;
}

static ContestGame game_of(const Entrants *entrants, size_t first, size_t second, uint64_t seed) {
    return (ContestGame){
        {&entrants->items[entrants->players[first]], &entrants->items[entrants->players[second]]},
        .seed = seed};
}

/* Its first game with one of these results, which are for its having each seat. */
static Sample find_game(const Entrants *entrants, size_t player,
                        const GameResult results[MOST_SEATS], const char *verb) {
    for (size_t rival = 0; rival < entrants->player_count; rival++) {
        for (size_t seat = 0; rival != player && seat < MOST_SEATS; seat++) {
            const size_t first = seat == 0 ? player : rival;
            const size_t second = seat == 0 ? rival : player;
            const Pairing *pairing = entrants_pairing(entrants, first, second);
            const PairingGame *played = &pairing->examples[results[seat]];
            if (pairing->counts[results[seat]] > 0)
                return (Sample){game_of(entrants, first, second, played->seed),
                                &entrants->items[entrants->players[rival]], verb, played};
        }
    }
    return (Sample){0};
}

/* A loss has the most to teach, and then a draw. */
static Sample game_to_watch(const Entrants *entrants, const Row *row) {
    if (entrant_is_refused(row->entrant))
        return (Sample){0};
    if (row->entrant->standing.lost > 0)
        return find_game(entrants, row->player, (GameResult[]){SECOND_SEAT_WON, FIRST_SEAT_WON},
                         "lost to");
    if (row->entrant->standing.drawn > 0)
        return find_game(entrants, row->player, (GameResult[]){SEATS_DREW, SEATS_DREW},
                         "drew with");
    return find_game(entrants, row->player, (GameResult[]){FIRST_SEAT_WON, SECOND_SEAT_WON},
                     "beat");
}

/* Won, lost, drawn and the score, each followed by the separator. */
static void add_figures(const Standing *standing, char separator, Buffer *out) {
    const uint64_t halves = standing_half_points(standing);
    buffer_printf(out, "%" PRIu64 "%c%" PRIu64 "%c%" PRIu64 "%c%" PRIu64 ".%d%c", standing->won,
                  separator, standing->lost, separator, standing->drawn, separator, halves / 2,
                  halves % 2 ? 5 : 0, separator);
}

static void add_details(const Entrants *entrants, const Row *row, Buffer *out) {
    const Sample sample = game_to_watch(entrants, row);
    quote_plain(out, row->entrant->name);
    if (!sample.rival) {
        buffer_add(out,
                   entrant_is_refused(row->entrant) ? ": refused\n" : ": had no one to play\n");
        entrant_add_errors(row->entrant, out);
        return;
    }
    buffer_printf(out, ": a game in which it %s ", sample.verb);
    quote_plain(out, sample.rival->name);
    buffer_printf(out, " on turn %" PRIu32 "%s\n  ", sample.played->turns,
                  sample.played->is_forfeit ? ", as the loser's turns had grown too costly" : "");
    entrants_add_command(entrants, sample.game, out);
    buffer_add_char(out, '\n');
}

/* The table comes last, so that it is what is left on the screen. */
void standings_add_text(const Entrants *entrants, Buffer *out) {
    const Contest *contest = entrants->contest;
    Row *rows = rank_entrants(entrants, out);
    Buffer table = {0};
    buffer_add(&table, "Rank\tWon\tLost\tDrawn\tScore\tAnswer\n");
    for (size_t i = 0; rows && i < entrants->count; i++) {
        const Entrant *entrant = rows[i].entrant;
        add_details(entrants, &rows[i], out);
        if (entrant_is_refused(entrant))
            buffer_add(&table, "-\t");
        else
            buffer_printf(&table, "%zu\t", rows[i].rank);
        add_figures(&entrant->standing, '\t', &table);
        quote_plain(&table, entrant->name);
        buffer_add(&table, entrant_is_refused(entrant) ? " (refused)\n" : "\n");
    }
    buffer_printf(out,
                  "\n%s\nEach pair played both seatings on %" PRIu32 " seed%s, for up to %" PRIu32
                  " turn%s.\n",
                  scenario_title(contest->map, contest->map->rules), contest->setup.runs,
                  text_plural(contest->setup.runs), contest->setup.turns,
                  text_plural(contest->setup.turns));
    columns_add(out, &table);
    buffer_free(&table);
    free(rows);
}

void standings_add_csv(const Entrants *entrants, Buffer *out) {
    Row *rows = rank_entrants(entrants, out);
    Buffer field = {0};
    buffer_add(out, "answer,won,lost,drawn,score,error,command\n");
    for (size_t i = 0; rows && i < entrants->count; i++) {
        const Sample sample = game_to_watch(entrants, &rows[i]);
        quote_csv(out, rows[i].entrant->name);
        buffer_add_char(out, ',');
        add_figures(&rows[i].entrant->standing, ',', out);
        entrant_csv_error(rows[i].entrant, out);
        buffer_add_char(out, ',');
        if (sample.rival)
            entrants_add_command(entrants, sample.game, &field);
        quote_csv_take(out, &field);
        buffer_add_char(out, '\n');
    }
    buffer_free(&field);
    free(rows);
}

static void add_json_row(const Entrants *entrants, const Row *row, Json *json) {
    const Standing *standing = &row->entrant->standing;
    const Sample sample = game_to_watch(entrants, row);
    json_open_object(json, NULL);
    json_string(json, "answer", row->entrant->name);
    json_uint(json, "won", standing->won);
    json_uint(json, "lost", standing->lost);
    json_uint(json, "drawn", standing->drawn);
    json_double(json, "score", (double)standing_half_points(standing) / 2);
    entrant_json_error(row->entrant, json);
    if (!entrant_is_refused(row->entrant))
        json_uint(json, "rank", row->rank);
    if (sample.rival)
        entrants_json_command(entrants, sample.game, json);
    json_close_object(json);
}

static void add_json_pairing(const Entrants *entrants, size_t first, size_t second, Json *json) {
    static const char *const names[GAME_RESULT_COUNT] = {"first_won", "second_won", "drawn"};
    const Pairing *pairing = entrants_pairing(entrants, first, second);
    json_open_object(json, NULL);
    json_string(json, "first", entrants->items[entrants->players[first]].name);
    json_string(json, "second", entrants->items[entrants->players[second]].name);
    for (size_t result = 0; result < GAME_RESULT_COUNT; result++)
        json_uint(json, names[result], pairing->counts[result]);
    json_open_array(json, "examples");
    for (size_t result = 0; result < GAME_RESULT_COUNT; result++) {
        const PairingGame *played = &pairing->examples[result];
        if (pairing->counts[result] == 0)
            continue;
        json_open_object(json, NULL);
        json_string(json, "result", names[result]);
        json_seed(json, played->seed);
        json_uint(json, "turns", played->turns);
        json_hash(json, "hash", played->hash);
        json_bool(json, "forfeit", played->is_forfeit);
        entrants_json_command(entrants, game_of(entrants, first, second, played->seed), json);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

void standings_add_json(const Entrants *entrants, Buffer *out) {
    Row *rows = rank_entrants(entrants, out);
    Json *json = &(Json){.out = out};
    entrants_json_begin(entrants, json);
    json_uint(json, "turns", entrants->contest->setup.turns);
    json_open_array(json, "answers");
    for (size_t i = 0; rows && i < entrants->count; i++)
        add_json_row(entrants, &rows[i], json);
    json_close_array(json);
    json_open_array(json, "pairings");
    for (size_t first = 0; first < entrants->player_count; first++)
        for (size_t second = 0; second < entrants->player_count; second++)
            if (first != second)
                add_json_pairing(entrants, first, second, json);
    json_close_array(json);
    json_close_object(json);
    json_end_line(json);
    free(rows);
}
