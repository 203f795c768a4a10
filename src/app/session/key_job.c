/* Listens to the terminal during a long job that a key started. */
#include "app/session/key_job.h"

#include "base/array.h"

#include <stdlib.h>

enum { LOOK_INTERVAL = 100 }; /* in milliseconds; a quicker job never touches the terminal */

static void keep_key(KeyJob *job, Key key) {
    Key *typed = array_reserve(job->typed, &job->capacity, job->count + 1, sizeof *typed);
    if (!typed)
        return;
    job->typed = typed;
    typed[job->count++] = key;
}

static bool poll_terminal(void *context, const WorkProgress *progress) {
    KeyJob *job = context;
    const int64_t now = terminal_now();
    (void)progress;
    if (now < job->next_look)
        return true;
    job->next_look = now + LOOK_INTERVAL;
    Event event;
    while ((event = terminal_wait(job->terminal, now, NO_DESCRIPTOR)).type == EVENT_KEY)
        keep_key(job, event.key);
    return event.type != EVENT_QUIT;
}

Event key_job_wait(KeyJob *job, int64_t deadline, int descriptor) {
    Event event = {.type = EVENT_KEY};
    if (job->taken < job->count && terminal_ending(job->terminal) == ENDING_NONE) {
        event.key = job->typed[job->taken++];
    } else {
        job->taken = job->count = 0;
        event = terminal_wait(job->terminal, deadline, descriptor);
    }
    job->work = (Work){.poll = poll_terminal, .context = job};
    job->next_look = terminal_now() + LOOK_INTERVAL;
    return event;
}

void key_job_free(KeyJob *job) {
    free(job->typed);
}
