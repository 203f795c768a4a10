/* Shows the score tables, and the replay of any row that the viewer may see. */
#include "app/menu/score_page.h"

#include "app/host/daily_tries.h"
#include "app/session/picker_frame.h"
#include "app/session/review.h"
#include "app/store/score_replays.h"
#include "app/store/score_tables.h"

static bool open_row(Terminal *terminal, const ScoreBook *book, const Guest *guest,
                     const Score *score, Report *report) {
    char name[NAME_SIZE] = "";
    Buffer text = {0};
    char refusal[MESSAGE_SIZE];
    if (guest && !tries_allow_viewing(&guest->data, score->map.text, refusal))
        return report_error(report, place_of_file(NULL), "%s", refusal);
    if (score_book_is_shared(book))
        book->name_player(book->context, score->player, name, sizeof name);
    const bool ok = score_replays_read(book, score, &text, report) &&
                    review_run(terminal, buffer_span(&text), name, report);
    buffer_free(&text);
    return ok;
}

static void run_event_loop(Terminal *terminal, const ScoreBook *book, const Guest *guest,
                           const ScoreRows *rows, Picker *picker) {
    for (PickerChoice choice = PICKER_STAY; choice != PICKER_CLOSE;) {
        Report report = {0};
        choice = picker_frame_run(picker, terminal, NO_DEADLINE);
        if (choice == PICKER_OPEN &&
            !open_row(terminal, book, guest, &rows->scores[picker->chosen], &report))
            problem_brief(report_first_error(&report), picker->notice, sizeof picker->notice);
    }
}

void score_page_run(Terminal *terminal, const DataFolder *data, const Guest *guest, ScorePage page,
                    Report *report) {
    const ScoreBook book = guest ? guest->hooks.book : (ScoreBook){.data = data};
    Buffer text = {0};
    ScoreRows rows = {0};
    const bool ok = page == SCORE_PAGE_TODAY
                        ? score_tables_write_today(&book, &text, &rows, report)
                        : score_tables_write_rows(&book, NULL, &text, &rows, report);
    if (ok && (!text.failed || report_no_memory(report)))
        run_event_loop(terminal, &book, guest, &rows,
                       &(Picker){.title = page == SCORE_PAGE_TODAY ? "Today" : "High scores",
                                 .text = buffer_span(&text),
                                 .rows = rows.starts,
                                 .count = rows.count});
    score_rows_free(&rows);
    buffer_free(&text);
}
