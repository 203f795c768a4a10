/* Draws the game screen, in a way that Esc can abandon. */
#include "app/session/game_frame.h"

#include "ui/view/view.h"

#include <inttypes.h>

/* Bringing the panels up to date again may itself be abandoned, and they then stay empty. */
static void recover(Game *game, KeyJob *job, bool was_drawing) {
    const bool is_past_cap = job->work.excess == WORK_PAST_TURN_CAP;
    if (!key_job_was_abandoned(job))
        return;
    game_after_stop(game, was_drawing);
    if (is_past_cap && !was_drawing)
        game_say(game, STYLE_BAD,
                 "Stopped: a turn would pass this server's cap of %" PRIu64
                 " million steps. Nothing is lost.",
                 job->work.turn_cap / WORK_MILLION);
    key_job_was_abandoned(job);
}

void game_frame_show(Game *game, KeyJob *job) {
    recover(game, job, false);
    for (Canvas *canvas; (canvas = terminal_begin_frame(job->terminal)); recover(game, job, true)) {
        view_game(game, canvas);
        /* A frame whose forecasts or overlay were cut short may be wrong, so it is not shown. */
        if (!work_is_stopped(&job->work)) {
            terminal_end_frame(job->terminal);
            return;
        }
    }
}
