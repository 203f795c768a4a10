/* The verbs `submit`, `standings`, `answers` and `withdraw`. */
#include "app/hill/hill_verbs.h"

#include "app/console/output.h"
#include "app/guest/host_transfer.h"
#include "app/hill/hill_file.h"
#include "app/hill/hill_play.h"
#include "app/hill/hill_table.h"
#include "app/host/host_log.h"

#include <inttypes.h>

static void add_failures(const Marks *marks, Buffer *out) {
    for (size_t i = 0; i < marks->section_count; i++) {
        const SectionMark *section = &marks->sections[i];
        if (!section_first_failure(section))
            continue;
        buffer_add(out, "Failed: ");
        hill_add_section_name(marks, i, out);
        buffer_printf(out, " (%" PRIu32 " of %" PRIu32 " point%s)\n", section->points,
                      section->most_points, text_plural(section->most_points));
        for (size_t j = 0; j < section->claim_count; j++)
            if (section->claims[j].result.failures > 0)
                hill_add_failure(&section->claims[j], "  ", out);
    }
}

bool verb_submit(Guest *guest, const char *word, Buffer *out, Report *report) {
    Hill hill;
    Buffer text = {0};
    Submission submission = {.player = &guest->account};
    bool ok = hill_open(&hill, &guest->host, word, report) &&
              host_receive(&guest->host, CAP_ANSWER_KIB, "submit MAP < my.rules", &text, report);
    submission.text = buffer_span(&text);
    ok = ok && hill_submit(&hill, &submission, NULL, report);
    /* These are printed here, because the caller logs what is left in `report`. */
    output_problems(&submission.problems);
    if (ok) {
        buffer_printf(out, "Your answer is entered in %s.\n", hill.name.text);
        hill_add_privacy(&hill, out);
        add_failures(&submission.marks, out);
        buffer_add_char(out, '\n');
        hill_add_table(&hill, guest->account.id, out);
        buffer_printf(out, "\nTo watch the games: ssh -t HOST contest %s\n", hill.name.text);
    }
    marks_free(&submission.marks);
    buffer_free(&text);
    hill_close(&hill);
    return ok;
}

bool verb_standings(Guest *guest, const char *word, Buffer *out, Report *report) {
    Hill hill;
    const bool ok =
        hill_open(&hill, &guest->host, word, report) && hill_catch_up(&hill, NULL, report);
    if (ok && guest->login.map_words->wants_csv)
        hill_add_csv(&hill, out);
    else if (ok)
        hill_add_table(&hill, guest->account.id, out);
    hill_close(&hill);
    return ok;
}

/* Several answers are each set in by a margin, so that no text can pass for another's heading. */
static bool add_answer(const HillEntry *entry, bool is_one_of_many, Buffer *out, Report *report) {
    const Source answer = hill_answer(entry);
    if (!is_one_of_many)
        return host_add_harmless(&answer, out, report);
    Buffer text = {0};
    const bool ok = host_add_harmless(&answer, &text, report);
    buffer_printf(out, "%s==> %s <==\n", out->length > 0 ? "\n" : "", entry->player.name);
    for (Span rest = buffer_span(&text), ending; rest.length > 0;) {
        const Span line = source_cut_line(&rest, &ending);
        buffer_printf(out, "  %.*s\n", (int)line.length, line.start);
    }
    out->failed |= text.failed;
    buffer_free(&text);
    return ok;
}

/* `wanted` is a player's name, or "" for every answer that the guest may read. */
static bool add_answers(const Hill *hill, PlayerId viewer, const char *wanted, Buffer *out,
                        Report *report) {
    size_t found = 0;
    for (const HillEntry *entry = hill->entries; entry < hill->entries + hill->count; entry++) {
        if (wanted[0] && !text_same_ignoring_case(entry->player.name, wanted))
            continue;
        if (hill_shows_text(hill, entry, viewer))
            found += add_answer(entry, !wanted[0] && viewer == hill->owner, out, report);
        else if (wanted[0])
            return report_error(report, place_of_file(NULL),
                                "that answer is private to %s and the map's owner",
                                entry->player.name);
    }
    if (found > 0)
        return report->errors == 0;
    return report_error(report, place_of_file(NULL), "%s no answer in %s",
                        wanted[0]               ? "that player has"
                        : viewer == hill->owner ? "there is"
                                                : "you have",
                        hill->name.text);
}

/* This and the next work even if the map has been changed into one that is no contest. */
bool verb_answers(Guest *guest, const char *word, Buffer *out, Report *report) {
    Hill hill;
    const bool ok =
        hill_find(&hill, &guest->host, word, report) && hill_read(&hill, report) &&
        add_answers(&hill, guest->account.id, guest->login.map_words->player, out, report);
    hill_close(&hill);
    return ok;
}

bool verb_withdraw(Guest *guest, const char *word, Buffer *out, Report *report) {
    Hill hill;
    const bool ok = hill_find(&hill, &guest->host, word, report) &&
                    hill_remove_answer(&hill, guest->account.id, report);
    if (ok) {
        host_log(&guest->host, "withdraw", "%s", hill.name.text);
        buffer_printf(out, "Your answer is withdrawn from %s.\n", hill.name.text);
    }
    hill_close(&hill);
    return ok;
}
