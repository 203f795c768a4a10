/* Draws the page that sums up a descent: floors, kills, where the HP went, and the upgrades. */
#include "base/int.h"
#include "descent/descent.h"
#include "descent/summary.h"
#include "descent/tally.h"
#include "ui/game/game_keys.h"
#include "ui/view/view_descent.h"
#include "ui/widgets/page.h"

#include <inttypes.h>
#include <string.h>

enum { CAUSE_INDENT = 2, HP_COLUMNS = 5, LONGEST_BAR = 40 };

/* A bar for each cause. The losses are in order, so the first has the longest. */
static void add_losses(const DescentRun *run, Lines *lines) {
    int name_columns = 0;
    for (uint32_t i = 0; i < run->loss_count; i++)
        name_columns = int_max(name_columns, (int)strlen(run->losses[i].cause));
    const int lead_columns = CAUSE_INDENT + name_columns + HP_COLUMNS + 1;
    const int longest = int_clamp(lines->width - lead_columns, 1, LONGEST_BAR);
    lines_add_heading(lines, run->loss_count ? "Where your HP went" : "You lost no HP.");
    for (const Loss *loss = run->losses; loss < run->losses + run->loss_count; loss++) {
        Lead lead = lead_of("", STYLE_PLAIN, lead_columns);
        Buffer bar = {0};
        text_format(lead.text, sizeof lead.text, "%*s%-*s%*" PRIu32, CAUSE_INDENT, "", name_columns,
                    loss->cause, HP_COLUMNS, loss->hp);
        for (int cell = 0;
             cell < longest && (uint64_t)cell * run->losses[0].hp < (uint64_t)longest * loss->hp;
             cell++)
            buffer_add_utf8(&bar, symbol_code(SYMBOL_BAR_FULL, lines->canvas->unicode));
        lines_add_whole(lines, lead, STYLE_BAD, buffer_span(&bar));
        buffer_free(&bar);
    }
}

static void add_outcome(const Game *game, Lines *lines) {
    const Timeline *timeline = game->play.timeline;
    Buffer text = {0};
    summary_write_outcome(timeline, &text);
    lines_add(lines, NO_LEAD, timeline->world->status == STATUS_WON ? STYLE_GOOD : STYLE_BAD,
              buffer_text(&text));
    buffer_clear(&text);
    summary_write_counts(timeline, &text);
    lines_add(lines, NO_LEAD, STYLE_PLAIN, buffer_text(&text));
    buffer_clear(&text);
    buffer_printf(&text, "Score: %" PRIu32 ". %s", descent_score(timeline->world),
                  game->ui.descent.standing);
    lines_add(lines, NO_LEAD, STYLE_PLAIN, buffer_text(&text));
    buffer_free(&text);
    /* Any other notice only repeats what is above. */
    if (game_has_notice(game) && game->ui.notice.style != STYLE_GOOD)
        lines_add(lines, NO_LEAD, game->ui.notice.style, game->ui.notice.text);
    if (descent_began_in_release_1(timeline->world->scenario))
        lines_add(lines, NO_LEAD, STYLE_DIM,
                  "This run began in release 1, whose earlier floors count only in the score.");
}

void view_summary(Game *game, Canvas *canvas) {
    const DescentRun run = descent_tally(game->play.timeline);
    Lines lines = page_start(canvas);
    add_outcome(game, &lines);
    add_losses(&run, &lines);
    view_add_upgrades(&run, &lines);
    page_draw_with_keys(canvas, "Your descent", &SUMMARY_KEYS, &lines, &game->view.page_scroll);
}
