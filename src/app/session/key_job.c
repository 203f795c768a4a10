/* Listens to the terminal during a long job, and shows that it is working. */
#include "app/session/key_job.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdlib.h>

/* In milliseconds. A job that ends before the first look never touches the terminal. */
enum { FIRST_LOOK = 100, LOOK_INTERVAL = 25 };
enum { BANNER_SIZE = 64 };

static void keep_key(KeyJob *job, Key key) {
    Key *typed = array_reserve(job->typed, &job->capacity, job->count + 1, sizeof *typed);
    if (!typed)
        return;
    job->typed = typed;
    typed[job->count++] = key;
}

/* False to stop the job. An Esc that was typed before the banner was meant for something else, such
 * as closing a panel. One that stops the job also drops the keys that counted on its result. */
static bool take_events(KeyJob *job) {
    Event event;
    while ((event = terminal_peek(job->terminal)).type == EVENT_KEY) {
        if (event.key == INPUT_ESCAPE && job->is_shown) {
            job->taken = job->count = 0;
            return false;
        }
        keep_key(job, event.key);
    }
    job->owes_a_frame |= event.type == EVENT_REDRAW;
    return event.type != EVENT_QUIT;
}

/* The text changes once a second, so a slow link is sent little. */
static bool poll_terminal(void *context, const WorkProgress *progress) {
    KeyJob *job = context;
    const int64_t now = terminal_now();
    (void)progress;
    if (now < job->next_look)
        return true;
    job->next_look = now + LOOK_INTERVAL;
    if (!take_events(job))
        return false;
    char banner[BANNER_SIZE];
    text_format(banner, sizeof banner, "Working, %" PRId64 " s. Esc abandons it.",
                (now - job->began_at) / 1000);
    terminal_show_banner(job->terminal, banner);
    job->is_shown = true;
    return true;
}

static void begin_job(KeyJob *job) {
    job->work = (Work){.poll = poll_terminal,
                       .context = job,
                       .turn_cap = job->work.turn_cap,
                       .is_stopped = terminal_ending(job->terminal) != ENDING_NONE};
    job->began_at = terminal_now();
    job->next_look = job->began_at + FIRST_LOOK;
    job->is_shown = false;
}

void key_job_init(KeyJob *job, Terminal *terminal) {
    *job = (KeyJob){.terminal = terminal};
    begin_job(job);
}

void key_job_free(KeyJob *job) {
    free(job->typed);
}

Event key_job_wait(KeyJob *job, int64_t deadline, int descriptor) {
    Event event = {.type = EVENT_REDRAW};
    if (job->taken < job->count && terminal_ending(job->terminal) == ENDING_NONE) {
        event = (Event){EVENT_KEY, job->typed[job->taken++]};
    } else if (!job->owes_a_frame) {
        job->taken = job->count = 0;
        event = terminal_wait(job->terminal, deadline, descriptor);
    }
    job->owes_a_frame = false;
    begin_job(job);
    return event;
}

bool key_job_was_abandoned(KeyJob *job) {
    const bool was_abandoned =
        work_is_stopped(&job->work) && terminal_ending(job->terminal) == ENDING_NONE;
    if (was_abandoned)
        begin_job(job);
    return was_abandoned;
}
