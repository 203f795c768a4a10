/* Judges a hill's answers, and plays its matches under the host's caps. */
#include "app/hill/hill_play.h"

#include "app/hill/hill_file.h"
#include "app/host/host_cost.h"
#include "app/host/host_log.h"
#include "ui/term/terminal.h"

#include <inttypes.h>
#include <poll.h>

/* In milliseconds. Lowering the process's priority would not serve: a guest in the menu could not
 * raise it again, and Linux may share the processors out by session, whatever the priorities. */
enum { BUSY_SPELL = 2, PAUSE = 1, LOCK_PAUSE = 20 };
enum { WORK_PER_BYTE_LOADED = 16 };

/* The work that one visitor does on a hill. */
typedef struct {
    const Hill *hill;
    Work *watcher;
    int64_t busy_since;
    uint64_t spent;
    Work work; /* of the answer or the match in hand */
} Shift;

static bool pause_often(void *context, const WorkProgress *progress) {
    Shift *shift = context;
    (void)progress;
    if (terminal_now() - shift->busy_since >= BUSY_SPELL) {
        poll(NULL, 0, PAUSE);
        shift->busy_since = terminal_now();
    }
    return work_poll(shift->watcher);
}

static bool is_over(const Shift *shift) {
    return work_is_stopped(shift->watcher) ||
           shift->spent >= host_cost_work(shift->hill->host).job_cap;
}

/* Marks one answer if `marks` is given, and otherwise plays two. Each job has Fields of its own, so
 * that what it costs does not depend on the jobs before it. A job that passes a cap is refused. */
static ContestEnd run_job(Shift *shift, const Source *answers, Marks *marks, Pairing *pairing,
                          Report *problems) {
    const Contest *contest = &shift->hill->contest;
    Fields *fields = fields_new(&contest->map->grid);
    if (!fields)
        return CONTEST_STOPPED;
    Work *work = &shift->work;
    *work = host_cost_work(shift->hill->host);
    work->poll = pause_often;
    work->context = shift;
    fields_set_work(fields, work);
    work_add(work, WORK_PER_BYTE_LOADED * contest->setup.map.text.length);
    for (size_t seat = 0; seat < contest->seat_count; seat++)
        work_add(work, WORK_PER_BYTE_LOADED * answers[seat].text.length);
    const ContestEnd end = marks ? contest_mark(contest, answers, fields, marks, problems)
                                 : contest_play(contest, answers, fields, pairing, problems);
    fields_free(fields);
    shift->spent += work->units;
    if (report_lacks_memory(problems)) /* that is no fault of the answers, so they go on waiting */
        return CONTEST_STOPPED;
    if (end != CONTEST_STOPPED || work->excess == WORK_WITHIN_CAPS)
        return end;
    host_cost_refuse(work, place_of_file(answers->name),
                     marks ? "marking this answer" : "playing this answer against itself",
                     problems);
    return CONTEST_REFUSED;
}

static HillState state_after(ContestEnd end) {
    return end == CONTEST_DONE ? HILL_JUDGED : end == CONTEST_REFUSED ? HILL_REFUSED : HILL_WAITING;
}

/* An answer's first turns are measured as an upload's are, so that a refusal has the figure. In an
 * arena it then plays itself, since only there is a costly game certainly its own fault. */
static void judge(Shift *shift, HillEntry *entry, Marks *marks, Report *problems) {
    const Hill *hill = shift->hill;
    const Source answers[MOST_SEATS] = {hill_answer(entry), hill_answer(entry)};
    Work watcher = {.poll = pause_often, .context = shift};
    Scenario *seated = contest_seat(&hill->contest, answers, problems);
    const bool is_fit = seated && host_cost_check_turns(hill->host, seated, &watcher, problems);
    scenario_free(seated);
    entry->state = work_is_stopped(shift->watcher) || report_lacks_memory(problems) ? HILL_WAITING
                                                                                    : HILL_REFUSED;
    if (!is_fit)
        return;
    report_clear(problems); /* loading the answer again gives its warnings again */
    entry->state = state_after(
        run_job(shift, answers, hill_is_arena(hill) ? NULL : marks, &(Pairing){0}, problems));
    entry->met = marks->met;
    entry->points = marks->points;
}

static void play_match(Shift *shift, size_t first, size_t second) {
    const Hill *hill = shift->hill;
    HillMatch *match = hill_match(hill, first, second);
    if (!hill_can_meet(hill, first, second) || match->state != HILL_WAITING || is_over(shift))
        return;
    const Source answers[MOST_SEATS] = {hill_answer(&hill->entries[first]),
                                        hill_answer(&hill->entries[second])};
    Pairing pairing = {0};
    match->state = state_after(run_job(shift, answers, NULL, &pairing, &(Report){0}));
    memcpy(match->counts, pairing.counts, sizeof match->counts);
}

static void play_matches_of(Shift *shift, size_t entry) {
    for (size_t other = 0; other < shift->hill->count; other++) {
        play_match(shift, entry, other);
        play_match(shift, other, entry);
    }
}

/* The matches of the entry at `first_served` come first, if there is one there. */
static void play_waiting(Shift *shift, Hill *hill, size_t first_served) {
    for (size_t i = 0; i < hill->count && !is_over(shift); i++) {
        Marks marks = {0};
        if (hill->entries[i].state == HILL_WAITING)
            judge(shift, &hill->entries[i], &marks, &(Report){0});
        marks_free(&marks);
    }
    if (first_served < hill->count)
        play_matches_of(shift, first_served);
    for (size_t i = 0; i < hill->count; i++)
        play_matches_of(shift, i);
}

static bool check_caps(const Hill *hill, const Submission *submission, Report *report) {
    const uint32_t *caps = hill->host->caps.of;
    if (submission->text.length > (size_t)caps[CAP_ANSWER_KIB] << 10)
        return report_error(report, place_of_file(NULL),
                            "the answer is past this server's cap of %" PRIu32 " KiB",
                            caps[CAP_ANSWER_KIB]);
    return hill->count < caps[CAP_ENTRIES] ||
           hill_find_entry(hill, submission->player->id) < hill->count ||
           report_error(report, place_of_file(NULL),
                        "%s is full, at this server's cap of %" PRIu32 " answer%s", hill->name.text,
                        caps[CAP_ENTRIES], text_plural(caps[CAP_ENTRIES]));
}

/* Takes the entry's text. The matches of the entry that it replaces are forgotten. */
static size_t put_entry(Hill *hill, const HillEntry *entry) {
    const size_t place = hill_find_entry(hill, entry->player.id);
    buffer_free(&hill->entries[place].text);
    hill->entries[place] = *entry;
    hill->count += place == hill->count;
    for (size_t other = 0; other < hill->count; other++)
        *hill_match(hill, place, other) = *hill_match(hill, other, place) = (HillMatch){0};
    return place;
}

static bool enter(Hill *hill, Submission *submission, bool stores, Work *watcher, Report *report) {
    if (!hill_read(hill, report) || !check_caps(hill, submission, report))
        return false;
    Shift shift = {hill, watcher, .busy_since = terminal_now()};
    HillEntry entry = {.player = *submission->player};
    buffer_add_span(&entry.text, submission->text);
    if (!entry.text.failed)
        judge(&shift, &entry, &submission->marks, &submission->problems);
    if (entry.state == HILL_JUDGED && (!stores || hill_write_answer(hill, &entry, report))) {
        play_waiting(&shift, hill, put_entry(hill, &entry));
        return true;
    }
    buffer_free(&entry.text);
    if (entry.state == HILL_WAITING && !work_is_stopped(watcher))
        return report_no_memory(report);
    if (entry.state != HILL_JUDGED)
        report_error(report, place_of_file(NULL), "the answer was %s, and %s is as it was",
                     entry.state == HILL_REFUSED ? "refused" : "abandoned", hill->name.text);
    return false;
}

static bool wait_for_lock(Hill *hill, Work *watcher, Report *report) {
    while (!hill_try_lock(hill, report)) {
        if (report->errors > 0)
            return false;
        if (!work_poll(watcher))
            return report_error(report, place_of_file(NULL), "nothing was submitted");
        poll(NULL, 0, LOCK_PAUSE);
    }
    return true;
}

/* The results can be played again, so a failure to store them is the operator's news alone. */
static void store_results(const Hill *hill) {
    Report report = {0};
    if (!hill_write_table(hill, &report))
        host_log_error(hill->host, "hill", &report);
}

bool hill_submit(Hill *hill, Submission *submission, Work *watcher, Report *report) {
    const bool ok =
        wait_for_lock(hill, watcher, report) && enter(hill, submission, true, watcher, report);
    if (ok) {
        store_results(hill);
        host_log(hill->host, "submit", "%s, %zu bytes", hill->name.text, submission->text.length);
    }
    hill_unlock(hill);
    return ok;
}

bool hill_try(Hill *hill, Submission *submission, Work *watcher, Report *report) {
    return enter(hill, submission, false, watcher, report);
}

bool hill_catch_up(Hill *hill, Work *watcher, Report *report) {
    if (!hill_read(hill, report))
        return false;
    if (hill_count_waiting(hill) == 0 || !hill_try_lock(hill, &(Report){0}))
        return true;
    const bool ok = hill_read(hill, report);
    if (ok) {
        play_waiting(&(Shift){hill, watcher, .busy_since = terminal_now()}, hill, hill->count);
        store_results(hill);
    }
    hill_unlock(hill);
    return ok;
}

bool hill_mark(const Hill *hill, const HillEntry *entry, Work *watcher, Marks *marks,
               Report *problems) {
    HillEntry judged = *entry;
    judge(&(Shift){hill, watcher, .busy_since = terminal_now()}, &judged, marks, problems);
    return judged.state == HILL_JUDGED;
}
