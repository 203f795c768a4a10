/* Times the marking of 30 answers, and a round robin of 30 in each arena, on one thread. */
#include "contest/mark.h"
#include "contest/pairing.h"
#include "load/format/shipped.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ANSWERS = 30, TURNS = 1000, TARGET_MARKING_SECONDS = 1 };

static Report report;

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fflush(stdout);
    fprintf(stderr, "contest: FAILED: %s\n", what);
    exit(EXIT_FAILURE);
}

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static Fields *open_contest(Contest *contest, const char *name) {
    const ContestSetup setup = {.map = *shipped_find(name), .seed = 1, .turns = TURNS};
    require(contest_open(contest, setup, &report), "opening the map");
    Fields *fields = fields_new(&contest->map->grid);
    require(fields != NULL, "allocating");
    return fields;
}

/* Guards that differ in their range and their leash, so that some are right and most are wrong. */
static void mark_class(const char *name) {
    const double start = cpu_seconds();
    Contest contest;
    Fields *fields = open_contest(&contest, name);
    for (int i = 0; i < ANSWERS; i++) {
        char text[4 * TITLE_SIZE];
        snprintf(text, sizeof text,
                 "when mode = chasing and home-distance >= %d: become returning\n"
                 "when mode = returning and here = home: become normal\n"
                 "when mode = normal and distance <= %d: become chasing\n"
                 "when mode = chasing: chase path\notherwise: guard\n",
                 5 + i / 5, 2 + i % 5);
        Marks marks = {0};
        const Source answer = {.name = "answer", .text = span_of(text)};
        require(contest_mark(&contest, &answer, fields, &marks, &report) == CONTEST_DONE,
                "marking");
        marks_free(&marks);
    }
    const double seconds = cpu_seconds() - start;
    printf("| Marking %d answers to `%s` | %.2f s |\n", ANSWERS, name, seconds);
    require(seconds < TARGET_MARKING_SECONDS, "30 answers must be marked in under 1 s");
    fields_free(fields);
    contest_close(&contest);
}

/* The arena's shipped answers, over and over. */
static void play_round_robin(const char *name) {
    const Source *answers[ANSWERS];
    for (size_t i = 0, count = 0; count < ANSWERS; i = (i + 1) % shipped_count(SHIPPED_ANSWERS))
        if (span_starts_with(span_of(SHIPPED_ANSWERS[i].name), name))
            answers[count++] = &SHIPPED_ANSWERS[i];
    const double start = cpu_seconds();
    Contest contest;
    Fields *fields = open_contest(&contest, name);
    unsigned games = 0;
    for (size_t first = 0; first < ANSWERS; first++) {
        for (size_t second = 0; second < ANSWERS; second++) {
            Pairing pairing;
            if (first == second)
                continue;
            require(contest_play(&contest, (Source[]){*answers[first], *answers[second]}, fields,
                                 &pairing, &report) == CONTEST_DONE,
                    "playing a pairing");
            games += contest.setup.runs;
        }
    }
    printf("| A round robin of %d in `%s`, %u games | %.2f s |\n", ANSWERS, name, games,
           cpu_seconds() - start);
    fields_free(fields);
    contest_close(&contest);
}

int main(void) {
    printf("| Contest | CPU time |\n|---|---|\n");
    mark_class("lab-1-chase");
    mark_class("lab-2-coward");
    mark_class("lab-3-guard");
    play_round_robin("duel");
    play_round_robin("skirmish");
    return EXIT_SUCCESS;
}
