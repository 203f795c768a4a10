/* The event loop for looking through a finished game. */
#include "app/session/review.h"

#include "app/session/game_frame.h"
#include "timeline/replay.h"
#include "ui/game/auto_run.h"
#include "ui/game/game_keys.h"

static const char INTRO[] = "Space shows the next turn, p plays them all, and } goes to the end.";

typedef struct {
    Span all, unseen; /* the replays, and those after the one on the screen */
    const char *player;
    Game game;
} Review;

/* After the last floor comes the first again. */
static bool show_next(Review *review, Report *report) {
    Game *game = &review->game;
    if (review->unseen.length == 0)
        review->unseen = review->all;
    const Span text = replay_cut(&review->unseen);
    Timeline *timeline = replay_read(&(Source){.name = "", .text = text}, &(Report){0});
    if (!timeline)
        return report_error(report, place_of_file(NULL), "This replay cannot be read.");
    game_start(game, timeline, PLAY_MODE_REVIEW);
    game_seek(game, 0);
    game_set_player_name(game, review->player);
    game_set_intro(game, INTRO);
    if (text.length < review->all.length)
        game_offer_next(game, "next floor");
    return true;
}

static void run_event_loop(Review *review, KeyJob *job) {
    Game *game = &review->game;
    int64_t last_tick = 0;
    for (Request request = REQUEST_NONE; request != REQUEST_QUIT;) {
        game_frame_show(game, job);
        const int interval = auto_run_interval(game);
        const Event event =
            key_job_wait(job, interval < 0 ? NO_DEADLINE : last_tick + interval, NO_DESCRIPTOR);
        request = event.type == EVENT_QUIT  ? REQUEST_QUIT
                  : event.type == EVENT_KEY ? game_key(game, event.key)
                                            : REQUEST_NONE;
        if (event.type == EVENT_DEADLINE) {
            last_tick = terminal_now();
            auto_run_tick(game);
        }
        if (request == REQUEST_NEXT_GAME) {
            Report report = {0};
            if (!show_next(review, &report))
                game_say_error(game, &report);
        }
    }
}

bool review_run(Terminal *terminal, Span replays, const char *player, Report *report) {
    Review review = {.all = replays, .unseen = replays, .player = player};
    KeyJob job;
    key_job_init(&job, terminal);
    game_init(&review.game, terminal_preferences(terminal), true);
    game_set_work(&review.game, &job.work);
    const bool ok = show_next(&review, report);
    if (ok)
        run_event_loop(&review, &job);
    game_free(&review.game);
    key_job_free(&job);
    return ok;
}

void review_show(Terminal *terminal, Timeline *timeline, ActorId selected, const char *about) {
    Review review = {.all = span_of(""), .unseen = span_of(""), .player = ""};
    Game *game = &review.game;
    KeyJob job;
    key_job_init(&job, terminal);
    game_init(game, terminal_preferences(terminal), true);
    game_set_work(game, &job.work);
    game_start(game, timeline, PLAY_MODE_REVIEW);
    char intro[NOTICE_SIZE];
    text_format(intro, sizeof intro, "%s %s", about, INTRO);
    game_set_intro(game, intro);
    if (selected != NO_ACTOR)
        game_select(game, selected);
    run_event_loop(&review, &job);
    game_free(game);
    key_job_free(&job);
}
