/* Grades actions or monsters against perfect play, as rows of a Markdown table. */
#include "app/cli/grading.h"

#include "analysis/grade.h"
#include "app/console/long_job.h"
#include "app/console/output.h"
#include "app/console/quote.h"

#include <inttypes.h>

enum { DEFAULT_STARTS = 200 };

/* `label` names what was graded, and is in Markdown already. False if grading should stop. */
static bool write_row(const Exam *exam, const Buffer *label, const Grade *grade, Buffer *out,
                      Report *report) {
    const char *file = exam->map->origin.file;
    if (grade->impossible)
        return report_error(report, place_of_file(file),
                            "%s cannot be graded: it beat perfect play from %" PRIu64
                            " start%s, so it is not playing the pursuit game",
                            buffer_text(label), grade->impossible, text_plural(grade->impossible));
    buffer_add(out, "| ");
    quote_markdown(out, text_file_name(file));
    buffer_printf(out, " | %s | ", buffer_text(label));
    if (grade->winnable)
        buffer_printf(out, "%" PRIu64 " of %" PRIu64 " | ", grade->won, grade->winnable);
    else
        buffer_add(out, "- | ");
    if (grade->captures)
        buffer_printf(out, "%.1f | %.1f |\n", (double)grade->rounds / (double)grade->captures,
                      (double)grade->perfect_rounds / (double)grade->captures);
    else
        buffer_add(out, "- | - |\n");
    return output_write(out, report);
}

static bool write_action(const Exam *exam, const ActionSpec *action, Buffer *out, Report *report) {
    if (action->unit == COSTS_ROUNDS && !pursuit_fits_in_play(&exam->map->grid, 1)) {
        output_note("%s: too large for '%s', which is left out", exam->map->origin.file,
                    action->name);
        return true;
    }
    Buffer label = {0};
    Grade grade;
    buffer_add_char(&label, '`');
    grade_add_rule(action, &label);
    buffer_add_char(&label, '`');
    LongJob job;
    long_job_begin(&job, (LongJobSetup){0});
    bool ok = grade_action(exam, action, &job.work, &grade, report);
    long_job_end(&job);
    ok = ok && write_row(exam, &label, &grade, out, report);
    buffer_free(&label);
    return ok;
}

static bool has_activity(const Kind *kind, Activity activity) {
    for (int32_t i = 0; i < kind->rule_count; i++)
        if (kind->rules[i].action->activity == activity)
            return true;
    return false;
}

/* Grades a monster as a chaser if it has a chase rule, and as an evader if it has an evade rule.
 * One with neither is graded as both. */
static bool write_monster(const Exam *exam, const char *name, Buffer *out, Report *report) {
    const Kind *kind =
        rulebook_find(exam->map->rules, name, 0, place_of_option("--monster", name), report);
    bool ok = kind != NULL;
    for (int chases = 1; ok && chases >= 0; chases--) {
        if (!has_activity(kind, chases ? ACTIVITY_CHASING : ACTIVITY_EVADING) &&
            has_activity(kind, chases ? ACTIVITY_EVADING : ACTIVITY_CHASING))
            continue;
        Buffer label = {0};
        Grade grade;
        buffer_printf(&label, "`%c` ", kind->glyph);
        quote_markdown(&label, kind->name);
        buffer_add(&label, chases ? ", chasing" : ", evading");
        LongJob job;
        long_job_begin(&job, (LongJobSetup){0});
        ok = grade_monster(exam, kind_of_glyph((unsigned char)kind->glyph), chases, &job.work,
                           &grade, report);
        long_job_end(&job);
        ok = ok && write_row(exam, &label, &grade, out, report);
        buffer_free(&label);
    }
    return ok;
}

void grading_add_rows(const Scenario *map, const Pursuit *pursuit, const Options *options,
                      Buffer *out, Report *report) {
    const Strings *monsters = &options->values[OPTION_MONSTER];
    Exam exam;
    bool ok = exam_set(&exam, map, pursuit,
                       (size_t)options_number(options, OPTION_STARTS, DEFAULT_STARTS),
                       (uint32_t)options_number(options, OPTION_TURNS, DEFAULT_TURNS)) ||
              report_no_memory(report);
    for (size_t i = 0; ok && i < monsters->count; i++)
        ok = write_monster(&exam, monsters->items[i], out, report);
    for (const ActionSpec *const *action = ACTIONS; ok && monsters->count == 0 && *action; action++)
        ok = !grade_applies(*action) || write_action(&exam, *action, out, report);
    exam_free(&exam);
}
