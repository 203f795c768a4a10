/* Drives auto-run and run-until from the owner's timer, and says why they stop. */
#include "ui/game/auto_run.h"

#include "base/array.h"

#include <inttypes.h>

static const int TURNS_A_SECOND[] = {1, 2, 4, 8, 16, 32, FASTEST_RUN};

void auto_run_change_speed(Game *game, bool faster) {
    int *speed = &game->ui.speed;
    const size_t last = COUNT_OF(TURNS_A_SECOND) - 1;
    size_t next = faster ? 0 : last;
    while (faster && next < last && TURNS_A_SECOND[next] <= *speed)
        next++;
    while (!faster && next > 0 && TURNS_A_SECOND[next] >= *speed)
        next--;
    *speed = TURNS_A_SECOND[next];
    game_say(game, STYLE_PLAIN, "Auto-run plays %d turn%s a second.", *speed,
             text_plural((uint64_t)*speed));
}

static bool start_until(Game *game, const char *text) {
    Report report = {0};
    const bool ok = until_start(&game->ui.until, &game->play, text, &report);
    if (!ok)
        game_say_error(game, &report);
    return ok;
}

void auto_run_ask_until(Game *game) {
    game_ask(game, "Run until:",
             "Type hit, death, change (of rule line), or any condition, as the selected monster "
             "reads it: hp <= 200. Enter alone takes the first three.",
             start_until);
}

/* `reason` is NULL if a key stopped it. */
static void stop_until(Game *game, const char *reason) {
    const uint64_t turns = game->ui.until.turns.spent;
    game_say(game, reason ? STYLE_GOOD : STYLE_WARNING, "Stopped after %" PRIu64 " turn%s%s%s.",
             turns, text_plural(turns), reason ? ": " : "", reason ? reason : "");
    game_pause(game);
}

bool auto_run_interrupt(Game *game) {
    const bool was_running = until_is_waiting(&game->ui.until);
    if (was_running)
        stop_until(game, NULL);
    return was_running;
}

/* Ends a slice at its first poll, to give the event loop its turn. */
static bool end_slice(void *context, const WorkProgress *progress) {
    (void)context;
    (void)progress;
    return false;
}

static void run_until_slice(Game *game) {
    static const char *const reasons[UNTIL_STOP_COUNT] = {
        [UNTIL_HIT] = "a hit",
        [UNTIL_DEATH] = "a death",
        [UNTIL_RULE_CHANGED] = "another rule line fired",
        [UNTIL_CONDITION_HOLDS] = "the condition holds",
        [UNTIL_ACTOR_GONE] = "the selected monster is gone",
        [UNTIL_TOO_LONG] = "it has not happened yet",
    };
    const UntilStop stop = until_run(&game->ui.until, &game->play, &(Work){.poll = end_slice});
    const PlayResult refusal = game->ui.until.refusal;
    if (stop == UNTIL_PAUSED)
        return;
    if (stop != UNTIL_CANNOT_ADVANCE)
        stop_until(game, reasons[stop]);
    else if (refusal == PLAY_AT_REPLAY_END)
        stop_until(game, "the replay has ended");
    else if (refusal == PLAY_AT_GAME_END)
        stop_until(game, "the game has ended");
    else
        game_tell(game, refusal);
    game_pause(game);
}

int auto_run_interval(const Game *game) {
    if (until_is_waiting(&game->ui.until))
        return 0;
    return game->ui.is_auto_running ? 1000 / game->ui.speed : -1;
}

void auto_run_tick(Game *game) {
    const Timeline *timeline = game->play.timeline;
    if (until_is_waiting(&game->ui.until))
        run_until_slice(game);
    else if (!game_tell(game, play_advance(&game->play)) ||
             (timeline->world->status != STATUS_RUNNING && !timeline_has_future(timeline)))
        game_pause(game);
}
