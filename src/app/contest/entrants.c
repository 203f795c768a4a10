/* Reads the answers, and marks them or plays their round robin on a pool of threads. Each task
 * writes only its own entrant or pairing, so the results do not depend on the number of threads. */
#include "app/contest/entrants.h"

#include "app/disk/files.h"
#include "app/store/answer_file.h"
#include "app/trial/pool.h"

#include <stdlib.h>

enum { MOST_ERRORS_SHOWN = 5 };

static Source source_of(const Entrant *entrant) {
    return (Source){.name = files_label(entrant->name), .text = buffer_span(&entrant->text)};
}

/* False when memory runs out. */
static bool keep_errors(Entrant *entrant, const Report *found) {
    if (report_lacks_memory(found))
        return false;
    size_t shown = 0;
    for (size_t i = 0; i < found->kept && shown < MOST_ERRORS_SHOWN; i++) {
        const Problem *problem = &found->problems[i];
        char headline[HEADLINE_SIZE];
        if (problem->severity != SEVERITY_ERROR)
            continue;
        problem_headline(problem, headline, sizeof headline);
        buffer_printf(&entrant->errors, "%s%s%s\n", headline, problem->fix[0] ? "; " : "",
                      problem->fix);
        shown++;
    }
    return !entrant->errors.failed;
}

static bool read_answers(Entrants *entrants) {
    Report found;
    for (size_t i = 0; i < entrants->count; i++) {
        Entrant *entrant = &entrants->items[i];
        entrant->name = entrants->options->operands.items[i + 1];
        report_clear(&found);
        if (!answer_file_read(entrant->name, &entrant->text, &found)) {
            buffer_free(&entrant->text);
            if (!keep_errors(entrant, &found))
                return false;
        }
    }
    return true;
}

/* With two seats, this only finds whether the answer is refused. */
static bool examine(void *context, PoolThread *thread, uint64_t task) {
    const Entrants *entrants = context;
    Entrant *entrant = &entrants->items[task];
    const Source answer = source_of(entrant);
    Report found;
    report_clear(&found);
    if (entrant_is_refused(entrant))
        return true;
    if (entrants->contest->seat_count == MOST_SEATS)
        contest_admit(entrants->contest, &answer, &found);
    else if (contest_mark(entrants->contest, &answer, thread->fields, &entrant->marks, &found) ==
             CONTEST_STOPPED)
        return false;
    return keep_errors(entrant, &found) || report_no_memory(&thread->report);
}

/* The pairings are in rows by the first seat, and a row leaves out the answer against itself. */
static size_t pairing_index(const Entrants *entrants, size_t first, size_t second) {
    return first * (entrants->player_count - 1) + second - (second > first);
}

const Pairing *entrants_pairing(const Entrants *entrants, size_t first, size_t second) {
    return &entrants->pairings[pairing_index(entrants, first, second)];
}

/* Two answers that each load can clash only over a key that the map allows, such as `team`. Their
 * pairing then has no games, and the contest goes on. */
static bool play_pairing(void *context, PoolThread *thread, uint64_t task) {
    const Entrants *entrants = context;
    const size_t first = (size_t)task / (entrants->player_count - 1);
    const size_t column = (size_t)task % (entrants->player_count - 1);
    const size_t second = column + (column >= first);
    const Source answers[MOST_SEATS] = {source_of(&entrants->items[entrants->players[first]]),
                                        source_of(&entrants->items[entrants->players[second]])};
    Report found;
    report_clear(&found);
    const ContestEnd end =
        contest_play(entrants->contest, answers, thread->fields, &entrants->pairings[task], &found);
    if (report_lacks_memory(&found))
        return report_no_memory(&thread->report);
    return end != CONTEST_STOPPED;
}

static bool choose_players(Entrants *entrants) {
    entrants->players = calloc(entrants->count, sizeof *entrants->players);
    for (size_t i = 0; entrants->players && i < entrants->count; i++)
        if (!entrant_is_refused(&entrants->items[i]))
            entrants->players[entrants->player_count++] = i;
    entrants->pairings =
        calloc(entrants->player_count * entrants->player_count + 1, sizeof *entrants->pairings);
    return entrants->players && entrants->pairings;
}

static void add_up_standings(Entrants *entrants) {
    for (size_t one = 0; one < entrants->player_count; one++) {
        Standing *standing = &entrants->items[entrants->players[one]].standing;
        for (size_t other = 0; other < entrants->player_count; other++) {
            if (one == other)
                continue;
            standing_add(standing, entrants_pairing(entrants, one, other), 0);
            standing_add(standing, entrants_pairing(entrants, other, one), 1);
        }
    }
}

static int play_round_robin(Entrants *entrants, PoolJob job, Report *report) {
    if (!choose_players(entrants)) {
        report_no_memory(report);
        return 0;
    }
    const uint64_t players = entrants->player_count;
    job.task_count = players * players - players;
    job.unit = "pairings";
    job.run = play_pairing;
    const PoolEnd end = pool_run(&job, report);
    if (end.finished == job.task_count) {
        add_up_standings(entrants);
        entrants->finished = entrants->count;
    }
    return end.signal;
}

int entrants_run(Entrants *entrants, const Contest *contest, const Options *options,
                 Report *report) {
    const size_t count = options->operands.count - 1;
    *entrants = (Entrants){options, contest, .items = calloc(count, sizeof(Entrant))};
    entrants->count = entrants->items ? count : 0;
    if (!entrants->items || !read_answers(entrants)) {
        report_no_memory(report);
        return 0;
    }
    const PoolJob job = {.task_count = count,
                         .unit = "answers",
                         .threads =
                             (size_t)options_number(options, OPTION_JOBS, pool_count_cores()),
                         .grid = &contest->map->grid,
                         .run = examine,
                         .context = entrants};
    const PoolEnd end = pool_run(&job, report);
    if (contest->seat_count == 1)
        entrants->finished = (size_t)end.finished;
    else if (!end.signal && report->errors == 0)
        return play_round_robin(entrants, job, report);
    return end.signal;
}

void entrants_free(Entrants *entrants) {
    for (size_t i = 0; i < entrants->count; i++) {
        buffer_free(&entrants->items[i].text);
        buffer_free(&entrants->items[i].errors);
        marks_free(&entrants->items[i].marks);
    }
    free(entrants->items);
    free(entrants->players);
    free(entrants->pairings);
}
