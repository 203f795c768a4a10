/* Writes the contest screen's pages. What was found wrong with an answer is given only to those who
 * may read the answer. */
#include "app/hill/hill_pages.h"

#include "app/hill/hill_play.h"
#include "app/hill/hill_table.h"
#include "base/array.h"

#include <inttypes.h>
#include <stdlib.h>

void hill_page_free(HillPage *page) {
    buffer_free(&page->text);
    free(page->starts);
    free(page->links);
    *page = (HillPage){0};
}

/* Makes the next line of the text one that can be chosen. */
static void begin_row(HillPage *page, HillLink link) {
    size_t *starts =
        array_reserve(page->starts, &page->start_capacity, page->count + 1, sizeof *starts);
    HillLink *links =
        array_reserve(page->links, &page->link_capacity, page->count + 1, sizeof *links);
    page->starts = starts ? starts : page->starts;
    page->links = links ? links : page->links;
    page->text.failed |= !starts || !links;
    if (!starts || !links || page->text.failed)
        return;
    starts[page->count] = page->text.length;
    links[page->count++] = link;
}

/* Adds each line that `add_lines` gives as a paragraph. */
static void add_paragraphs(HillPage *page, const Hill *hill,
                           void add_lines(const Hill *, Buffer *)) {
    Buffer text = {0};
    add_lines(hill, &text);
    for (Span rest = buffer_span(&text); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        buffer_printf(&page->text, "\t%.*s\n", (int)line.length, line.start);
    }
    page->text.failed |= text.failed;
    buffer_free(&text);
}

void hill_page_of_standings(HillPage *page, const Hill *hill, PlayerId viewer) {
    HillRow *rows = hill_rank(hill);
    const char *brief = hill->contest.map->rules->brief;
    hill_page_free(page);
    page->text.failed = !rows;
    if (brief[0])
        buffer_printf(&page->text, "\t%s\n\n", brief);
    if (hill->count > 0)
        hill_add_columns(hill, &page->text);
    for (size_t i = 0; rows && i < hill->count; i++) {
        begin_row(page, (HillLink){.seated = {(size_t)(rows[i].entry - hill->entries)}});
        hill_add_row(hill, &rows[i], viewer, &page->text);
    }
    add_paragraphs(page, hill, hill_add_notes);
    buffer_add_char(&page->text, '\n');
    add_paragraphs(page, hill, hill_add_privacy);
    free(rows);
}

static void add_match(HillPage *page, const Hill *hill, size_t entry, size_t other, size_t seat) {
    const Scenario *map = hill->contest.map;
    HillLink link = {.first_seed = map->seed, .run_count = hill->contest.setup.runs};
    link.seated[seat] = entry;
    link.seated[1 - seat] = other;
    const HillMatch *match = hill_match(hill, link.seated[0], link.seated[1]);
    const char glyph = kind_glyph(map->rules->seats.kinds[seat]);
    if (other == entry) {
        begin_row(page, link);
        buffer_printf(&page->text, " %20s  itself, for no points\n", "");
    } else if (match->state == HILL_JUDGED) {
        begin_row(page, link);
        buffer_printf(&page->text, " %4" PRIu32 " %5" PRIu32 " %6" PRIu32 "  %c  %s\n",
                      match->counts[seat], match->counts[1 - seat], match->counts[SEATS_DREW],
                      glyph, hill->entries[other].player.name);
    } else {
        buffer_printf(&page->text, " %17s  %c  %s\n",
                      match->state == HILL_WAITING ? "still to play" : "cannot be played", glyph,
                      hill->entries[other].player.name);
    }
}

static void add_matches(HillPage *page, const Hill *hill, size_t entry) {
    HillRow *rows = hill_rank(hill);
    page->text.failed |= !rows;
    buffer_add(&page->text, "  Won  Lost  Drawn As  Against\n");
    for (size_t i = 0; rows && i < hill->count; i++) {
        const size_t other = (size_t)(rows[i].entry - hill->entries);
        for (size_t seat = 0; hill_can_meet(hill, entry, other) && seat < MOST_SEATS; seat++)
            add_match(page, hill, entry, other, seat);
    }
    add_match(page, hill, entry, entry, 0);
    free(rows);
}

static void add_sections(HillPage *page, const Marks *marks, size_t entry, bool shows_text) {
    for (size_t i = 0; i < marks->section_count; i++) {
        const SectionMark *section = &marks->sections[i];
        const ClaimMark *failure = section_first_failure(section);
        begin_row(page, (HillLink){{entry},
                                   i,
                                   section->seed,
                                   section->seed_count,
                                   failure ? (uint32_t)(failure->result.seed - section->seed) : 0,
                                   failure ? failure->result.turn : 0});
        buffer_printf(&page->text, " %-6s %3" PRIu32 "/%-3" PRIu32 " ", failure ? "Failed" : "Met",
                      section->points, section->most_points);
        hill_add_section_name(marks, i, &page->text);
        buffer_add_char(&page->text, '\n');
        if (failure && shows_text)
            hill_add_failure(failure, "\t", &page->text);
    }
}

static void add_own_row(HillPage *page, const Hill *hill, size_t entry, PlayerId viewer) {
    HillRow *rows = hill_rank(hill);
    hill_add_columns(hill, &page->text);
    for (size_t i = 0; rows && i < hill->count; i++)
        if (rows[i].entry == &hill->entries[entry])
            hill_add_row(hill, &rows[i], viewer, &page->text);
    buffer_add_char(&page->text, '\n');
    free(rows);
}

void hill_page_of_games(HillPage *page, const Hill *hill, size_t entry, PlayerId viewer,
                        const char *lead, Work *watcher) {
    const HillEntry *own = &hill->entries[entry];
    const bool shows_text = hill_shows_text(hill, own, viewer);
    Marks marks = {0};
    Report problems = {0};
    hill_page_free(page);
    if (lead)
        buffer_printf(&page->text, "%s\n\n", lead);
    add_own_row(page, hill, entry, viewer);
    if (hill_is_arena(hill) && own->state == HILL_JUDGED)
        add_matches(page, hill, entry);
    else if (hill_mark(hill, own, watcher, &marks, &problems))
        add_sections(page, &marks, entry, shows_text);
    else if (shows_text && problems.errors > 0)
        buffer_printf(&page->text, "\tIt has no games: %s.\n",
                      report_first_error(&problems)->message);
    else
        buffer_add(&page->text, "\tIt has no games to watch.\n");
    marks_free(&marks);
}
