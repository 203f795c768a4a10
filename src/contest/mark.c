/* Marks one answer: plays each [expect] section with the answer in its seat, and counts the points.
 */
#include "contest/mark.h"

#include "analysis/expect.h"
#include "base/array.h"
#include "load/text/scan.h"

#include <stdlib.h>
#include <string.h>

void marks_free(Marks *marks) {
    for (size_t i = 0; i < marks->section_count; i++)
        free(marks->sections[i].claims);
    free(marks->sections);
    *marks = (Marks){0};
}

const ClaimMark *section_first_failure(const SectionMark *section) {
    for (size_t i = 0; i < section->claim_count; i++)
        if (section->claims[i].result.failures > 0)
            return &section->claims[i];
    return NULL;
}

static void copy_claim(ClaimMark *mark, const Claim *claim) {
    mark->line = claim->place.line;
    text_copy(mark->text, sizeof mark->text, claim_text(claim));
}

/* False when memory runs out. */
static bool add_section(Marks *marks, const Expectation *expectation, const ClaimResult *results) {
    SectionMark *sections = array_reserve(marks->sections, &marks->capacity,
                                          marks->section_count + 1, sizeof *sections);
    if (!sections)
        return false;
    marks->sections = sections;
    SectionMark *section = &sections[marks->section_count++];
    *section = (SectionMark){.seed = expectation->seed,
                             .seed_count = expectation->seed_count,
                             .most_points = expectation_worth(expectation),
                             .claims = calloc(expectation->claim_count, sizeof(ClaimMark)),
                             .claim_count = expectation->claim_count};
    if (!section->claims)
        return false;
    memcpy(section->name, expectation->name, sizeof section->name);
    for (size_t i = 0; i < section->claim_count; i++) {
        copy_claim(&section->claims[i], &expectation->claims[i]);
        section->claims[i].result = results[i];
        section->met += results[i].failures == 0;
    }
    if (!expectation->has_points)
        section->points = (uint32_t)section->met;
    else if (section->met == section->claim_count)
        section->points = section->most_points;
    marks->met += section->met;
    marks->points += section->points;
    return true;
}

static ContestEnd mark_section(const Source *answer, const ExpectedGame *game, Fields *fields,
                               Marks *marks, Report *report) {
    ClaimResult results[EXPECT_MOST_CLAIMS];
    const ClaimsEnd end = expect_play(game, fields, true, results);
    if (end == CLAIMS_TOO_COSTLY) {
        report_error(report, place_of_file(answer->name),
                     "this answer is too slow: in section %zu, what it spawned or triggered made a "
                     "turn cost more than the limit",
                     marks->section_count + 1);
        return CONTEST_REFUSED;
    }
    return end == CLAIMS_JUDGED && add_section(marks, &game->expectation, results)
               ? CONTEST_DONE
               : contest_give_up(fields, report);
}

static ContestEnd mark_sections(const Contest *contest, const Source *answer,
                                const Scenario *seated, Fields *fields, Marks *marks,
                                Report *report) {
    const size_t errors_before = report->errors;
    ContestEnd end = CONTEST_DONE;
    ExpectedGame game;
    for (Span rest = buffer_span(&seated->expectations);
         end == CONTEST_DONE && expected_game_read(seated, &rest, &game, report);) {
        if (!game.expectation.seed_is_stated)
            game.expectation.seed_count = contest->setup.runs;
        end = report->errors == errors_before ? mark_section(answer, &game, fields, marks, report)
                                              : CONTEST_REFUSED;
        expected_game_free(&game);
    }
    return end;
}

ContestEnd contest_mark(const Contest *contest, const Source *answer, Fields *fields, Marks *marks,
                        Report *report) {
    Scenario *seated = contest_seat(contest, answer, report);
    if (!seated)
        return CONTEST_REFUSED;
    Fields *played_on = contest_fields(contest, seated, fields);
    const ContestEnd end = played_on
                               ? mark_sections(contest, answer, seated, played_on, marks, report)
                               : contest_give_up(fields, report);
    if (played_on != fields)
        fields_free(played_on);
    scenario_free(seated);
    if (end != CONTEST_DONE)
        marks_free(marks);
    return end;
}
