/* Ranks a hill's entries, and writes them as a table or as CSV. */
#include "app/hill/hill_table.h"

#include "app/console/quote.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const STATUS_WORDS[HILL_STATE_COUNT] = {"waiting", "ok", "refused"};

static int compare_rows(const void *a, const void *b) {
    const HillRow *first = a;
    const HillRow *second = b;
    const int by_state =
        (second->entry->state == HILL_JUDGED) - (first->entry->state == HILL_JUDGED);
    const int by_score = (second->score > first->score) - (second->score < first->score);
    return by_state   ? by_state
           : by_score ? by_score
                      : strcmp(first->entry->player.name, second->entry->player.name);
}

HillRow *hill_rank(const Hill *hill) {
    HillRow *rows = calloc(hill->count + 1, sizeof *rows);
    if (!rows)
        return NULL;
    for (size_t i = 0; i < hill->count; i++) {
        rows[i] = (HillRow){&hill->entries[i], .standing = hill_standing(hill, i)};
        rows[i].score =
            hill_is_arena(hill) ? standing_half_points(&rows[i].standing) : rows[i].entry->points;
    }
    qsort(rows, hill->count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < hill->count && rows[i].entry->state == HILL_JUDGED; i++)
        rows[i].rank = i > 0 && rows[i].score == rows[i - 1].score ? rows[i - 1].rank : i + 1;
    return rows;
}

typedef struct {
    char text[WORD_SIZE];
} Figure;

static Figure halves(uint64_t half_points) {
    Figure figure;
    text_format(figure.text, sizeof figure.text, "%" PRIu64 "%s", half_points / 2,
                half_points % 2 ? ".5" : ".0");
    return figure;
}

static Figure out_of(uint64_t got, uint64_t most) {
    Figure figure;
    text_format(figure.text, sizeof figure.text, "%" PRIu64 "/%" PRIu64, got, most);
    return figure;
}

void hill_add_columns(const Hill *hill, Buffer *out) {
    buffer_add(out, hill_is_arena(hill) ? " Rank   Score    Won   Lost  Drawn  Player\n"
                                        : " Rank  Points    Met  Player\n");
}

void hill_add_row(const Hill *hill, const HillRow *row, PlayerId viewer, Buffer *out) {
    const HillEntry *entry = row->entry;
    if (row->rank == 0)
        buffer_printf(out, " %4s %7s %6s%s", "-", STATUS_WORDS[entry->state], "",
                      hill_is_arena(hill) ? "              " : "");
    else if (hill_is_arena(hill))
        buffer_printf(out, " %4zu %7s %6" PRIu64 " %6" PRIu64 " %6" PRIu64, row->rank,
                      halves(row->score).text, row->standing.won, row->standing.lost,
                      row->standing.drawn);
    else
        buffer_printf(out, " %4zu %7s %6s", row->rank,
                      out_of(entry->points, hill->contest.most_points).text,
                      out_of(entry->met, hill->contest.claim_count).text);
    buffer_printf(out, "  %s%s\n", entry->player.name, entry->player.id == viewer ? " (you)" : "");
}

void hill_add_notes(const Hill *hill, Buffer *out) {
    const size_t waiting = hill_count_waiting(hill);
    size_t refused = 0;
    size_t unplayed = 0;
    for (size_t i = 0; i < hill->count; i++) {
        refused += hill->entries[i].state == HILL_REFUSED;
        for (size_t j = 0; j < hill->count; j++)
            unplayed += hill_can_meet(hill, i, j) && hill_match(hill, i, j)->state == HILL_REFUSED;
    }
    if (hill->count == 0)
        buffer_add(out, "Nobody has entered yet.\n");
    else if (hill->map_is_changed)
        buffer_add(out,
                   "The map or the server has changed, so the earlier results were dropped.\n");
    if (refused > 0)
        buffer_add(out, "A refused answer was entered earlier, and does not suit the map as it now "
                        "is.\n");
    if (unplayed > 0)
        buffer_printf(out,
                      "Nobody scores for %zu match%s: the answers clash, or cost too much "
                      "together.\n",
                      unplayed, unplayed == 1 ? "" : "es");
    if (waiting > 0)
        buffer_printf(out, "This is not final, with %zu still to play. Ask again to play more.\n",
                      waiting);
}

void hill_add_table(const Hill *hill, PlayerId viewer, Buffer *out) {
    HillRow *rows = hill_rank(hill);
    out->failed |= !rows;
    quote_plain(out, scenario_title(hill->contest.map, hill->contest.map->rules));
    buffer_add_char(out, '\n');
    if (hill->count > 0)
        hill_add_columns(hill, out);
    for (size_t i = 0; rows && i < hill->count; i++)
        hill_add_row(hill, &rows[i], viewer, out);
    hill_add_notes(hill, out);
    free(rows);
}

/* An entry with matches still to play is waiting, though it has a score so far. */
static HillState status_of(const Hill *hill, const HillEntry *entry) {
    const size_t place = (size_t)(entry - hill->entries);
    for (size_t other = 0; hill_is_arena(hill) && other < hill->count; other++)
        if (entry->state == HILL_JUDGED &&
            (hill->entries[other].state == HILL_WAITING ||
             (hill_can_meet(hill, place, other) &&
              (hill_match(hill, place, other)->state == HILL_WAITING ||
               hill_match(hill, other, place)->state == HILL_WAITING))))
            return HILL_WAITING;
    return entry->state;
}

void hill_add_csv(const Hill *hill, Buffer *out) {
    HillRow *rows = hill_rank(hill);
    out->failed |= !rows;
    buffer_printf(out, "rank,player,%s,status\n",
                  hill_is_arena(hill) ? "won,lost,drawn,score" : "met,total,points,total_points");
    for (const HillRow *row = rows; rows && row < rows + hill->count; row++) {
        if (row->rank > 0)
            buffer_printf(out, "%zu", row->rank);
        buffer_add_char(out, ',');
        quote_csv(out, row->entry->player.name);
        if (hill_is_arena(hill))
            buffer_printf(out, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%s", row->standing.won,
                          row->standing.lost, row->standing.drawn, halves(row->score).text);
        else
            buffer_printf(out, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64, row->entry->met,
                          hill->contest.claim_count, row->entry->points, hill->contest.most_points);
        buffer_printf(out, ",%s\n", STATUS_WORDS[status_of(hill, row->entry)]);
    }
    free(rows);
}

void hill_add_privacy(const Hill *hill, Buffer *out) {
    Account owner = {.name = "the host"};
    if (hill->owner != NO_PLAYER)
        out->failed |= !account_read_leniently(&owner, hill->host, hill->owner);
    buffer_printf(out,
                  "An answer's text is private to its author and the map's owner, %s. Others can "
                  "watch its games.\n",
                  owner.name);
    if (hill_is_arena(hill))
        buffer_add(out, "In a match, a rival that guesses a var's or mode's name can read it.\n");
}

void hill_add_section_name(const Marks *marks, size_t index, Buffer *out) {
    if (marks->sections[index].name[0])
        quote_plain(out, marks->sections[index].name);
    else
        buffer_printf(out, "Section %zu", index + 1);
}

void hill_add_failure(const ClaimMark *claim, const char *margin, Buffer *out) {
    buffer_printf(out, "%sExpected %s\n%sBut on turn %" PRIu32 " with seed %" PRIu64 ", %s\n",
                  margin, claim->text, margin, claim->result.turn, claim->result.seed,
                  claim->result.found);
}
