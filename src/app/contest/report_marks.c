/* Reports the marks of a contest with one seat. */
#include "app/console/columns.h"
#include "app/console/quote.h"
#include "app/contest/report_parts.h"
#include "app/contest/reports.h"

#include <inttypes.h>

/* The game in which a claim first failed, at that turn. With no claim, the section's first game. */
static ContestGame game_of(const Entrant *entrant, size_t section, const ClaimMark *failure) {
    return (ContestGame){{entrant},
                         failure ? failure->result.seed : entrant->marks.sections[section].seed,
                         section + 1,
                         failure ? failure->result.turn : 0};
}

/* The game of its first failure, or else its very first game. */
static ContestGame game_to_watch(const Entrant *entrant) {
    for (size_t i = 0; i < entrant->marks.section_count; i++) {
        const ClaimMark *failure = section_first_failure(&entrant->marks.sections[i]);
        if (failure)
            return game_of(entrant, i, failure);
    }
    return game_of(entrant, 0, NULL);
}

static void add_section_name(const Marks *marks, size_t index, Buffer *out) {
    if (marks->sections[index].name[0])
        buffer_add(out, marks->sections[index].name);
    else
        buffer_printf(out, "section %zu", index + 1);
}

/* "on turn 7 with seed 3 (it fails on 4 of 10 seeds), guard #1 ...". */
static void add_finding(const SectionMark *section, const ClaimResult *result, Buffer *out) {
    buffer_printf(out, "on turn %" PRIu32 " with seed %" PRIu64, result->turn, result->seed);
    if (section->seed_count > 1)
        buffer_printf(out, " (it fails on %" PRIu32 " of %" PRIu32 " seeds)", result->failures,
                      section->seed_count);
    buffer_printf(out, ", %s", result->found);
}

static void add_failed_section(const Entrants *entrants, const Entrant *entrant, size_t index,
                               Buffer *out) {
    const SectionMark *section = &entrant->marks.sections[index];
    buffer_add(out, "  Failed: ");
    add_section_name(&entrant->marks, index, out);
    buffer_printf(out, " (%" PRIu32 " of %" PRIu32 " point%s)\n", section->points,
                  section->most_points, text_plural(section->most_points));
    for (const ClaimMark *claim = section->claims; claim < section->claims + section->claim_count;
         claim++) {
        if (claim->result.failures == 0)
            continue;
        buffer_printf(out, "    Expected  %s\n    But       ", claim->text);
        add_finding(section, &claim->result, out);
        buffer_add(out, "\n    Watch     ");
        entrants_add_command(entrants, game_of(entrant, index, claim), out);
        buffer_add_char(out, '\n');
    }
}

static void add_details(const Entrants *entrants, const Entrant *entrant, Buffer *out) {
    const Marks *marks = &entrant->marks;
    quote_plain(out, entrant->name);
    if (entrant_is_refused(entrant)) {
        buffer_add(out, ": refused\n");
        entrant_add_errors(entrant, out);
        return;
    }
    buffer_printf(out, ": met %" PRIu64 " of %" PRIu64 " expectation%s\n", marks->met,
                  entrants->contest->claim_count, text_plural(entrants->contest->claim_count));
    for (size_t i = 0; i < marks->section_count; i++)
        if (section_first_failure(&marks->sections[i]))
            add_failed_section(entrants, entrant, i, out);
    if (marks->met == entrants->contest->claim_count) {
        buffer_add(out, "  Watch  ");
        entrants_add_command(entrants, game_to_watch(entrant), out);
        buffer_add_char(out, '\n');
    }
}

/* The table comes last, so that it is what is left on the screen. */
void marks_add_text(const Entrants *entrants, Buffer *out) {
    const Contest *contest = entrants->contest;
    Buffer table = {0};
    buffer_add(&table, "Met\tPoints\tAnswer\n");
    for (const Entrant *entrant = entrants->items; entrant < entrants->items + entrants->finished;
         entrant++) {
        add_details(entrants, entrant, out);
        buffer_add_char(out, '\n');
        buffer_printf(&table, "%" PRIu64 "/%" PRIu64 "\t%" PRIu64 "/%" PRIu64 "\t",
                      entrant->marks.met, contest->claim_count, entrant->marks.points,
                      contest->most_points);
        quote_plain(&table, entrant->name);
        buffer_add(&table, entrant_is_refused(entrant) ? " (refused)\n" : "\n");
    }
    buffer_printf(out, "%s\n", scenario_title(contest->map, contest->map->rules));
    columns_add(out, &table);
    buffer_free(&table);
}

static void add_failed_names(const Marks *marks, Buffer *out) {
    for (size_t i = 0; i < marks->section_count; i++) {
        if (section_first_failure(&marks->sections[i])) {
            buffer_add(out, out->length > 0 ? "; " : "");
            add_section_name(marks, i, out);
        }
    }
}

void marks_add_csv(const Entrants *entrants, Buffer *out) {
    const Contest *contest = entrants->contest;
    Buffer field = {0};
    buffer_add(out, "answer,met,total,error,points,total_points,failed,command\n");
    for (const Entrant *entrant = entrants->items; entrant < entrants->items + entrants->finished;
         entrant++) {
        quote_csv(out, entrant->name);
        buffer_printf(out, ",%" PRIu64 ",%" PRIu64 ",", entrant->marks.met, contest->claim_count);
        entrant_csv_error(entrant, out);
        buffer_printf(out, ",%" PRIu64 ",%" PRIu64 ",", entrant->marks.points,
                      contest->most_points);
        add_failed_names(&entrant->marks, &field);
        quote_csv_take(out, &field);
        buffer_add_char(out, ',');
        if (!entrant_is_refused(entrant))
            entrants_add_command(entrants, game_to_watch(entrant), &field);
        quote_csv_take(out, &field);
        buffer_add_char(out, '\n');
    }
    buffer_free(&field);
}

static void add_json_claim(const Entrants *entrants, const Entrant *entrant, size_t section,
                           const ClaimMark *claim, Json *json) {
    const ClaimResult *result = &claim->result;
    json_open_object(json, NULL);
    json_uint(json, "line", claim->line);
    json_string(json, "claim", claim->text);
    json_bool(json, "met", result->failures == 0);
    if (result->failures > 0) {
        json_uint(json, "failed_seeds", result->failures);
        json_seed(json, result->seed);
        json_uint(json, "turn", result->turn);
        json_string(json, "found", result->found);
    }
    entrants_json_command(entrants, game_of(entrant, section, result->failures ? claim : NULL),
                          json);
    json_close_object(json);
}

static void add_json_section(const Entrants *entrants, const Entrant *entrant, size_t index,
                             Json *json) {
    const SectionMark *section = &entrant->marks.sections[index];
    json_open_object(json, NULL);
    json_string(json, "name", section->name);
    json_uint(json, "seeds", section->seed_count);
    json_uint(json, "points", section->points);
    json_uint(json, "total_points", section->most_points);
    json_open_array(json, "claims");
    for (size_t i = 0; i < section->claim_count; i++)
        add_json_claim(entrants, entrant, index, &section->claims[i], json);
    json_close_array(json);
    json_close_object(json);
}

void marks_add_json(const Entrants *entrants, Buffer *out) {
    Json *json = &(Json){.out = out};
    entrants_json_begin(entrants, json);
    json_open_array(json, "answers");
    for (const Entrant *entrant = entrants->items; entrant < entrants->items + entrants->finished;
         entrant++) {
        json_open_object(json, NULL);
        json_string(json, "answer", entrant->name);
        json_uint(json, "met", entrant->marks.met);
        json_uint(json, "total", entrants->contest->claim_count);
        entrant_json_error(entrant, json);
        json_uint(json, "points", entrant->marks.points);
        json_uint(json, "total_points", entrants->contest->most_points);
        if (!entrant_is_refused(entrant))
            entrants_json_command(entrants, game_to_watch(entrant), json);
        json_open_array(json, "sections");
        for (size_t i = 0; i < entrant->marks.section_count; i++)
            add_json_section(entrants, entrant, i, json);
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
    json_end_line(json);
}
