/* Times `owlbeast trial classic` with one job and with two, taking the best of a few tries.
 * The speed-up is in wall time, so it needs two idle cores. */
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { TRIES = 5, TARGET_SECONDS = 2 };

static const double TARGET_SPEED_UP = 1.8;

typedef struct {
    double wall, cpu;
} Times;

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fflush(stdout);
    fprintf(stderr, "trial: FAILED: %s\n", what);
    exit(EXIT_FAILURE);
}

static Times times_now(void) {
    struct timespec now;
    struct rusage usage;
    require(clock_gettime(CLOCK_MONOTONIC, &now) == 0 && getrusage(RUSAGE_CHILDREN, &usage) == 0,
            "reading the clocks");
    return (Times){(double)now.tv_sec + (double)now.tv_nsec / 1e9,
                   (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                       (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6};
}

static Times time_trial(const char *program, const char *jobs) {
    const Times start = times_now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execl(program, program, "trial", "classic", "--runs", "10000", "--jobs", jobs,
              (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, "running the trial");
    const Times end = times_now();
    return (Times){end.wall - start.wall, end.cpu - start.cpu};
}

int main(void) {
    static const char *const jobs[] = {"1", "2"};
    const char *program = getenv("OWLBEAST");
    require(program != NULL, "OWLBEAST must name the program; use 'make bench ONLY=trial'");
    Times best[2];
    for (int attempt = 0; attempt < TRIES; attempt++) {
        for (int i = 0; i < 2; i++) {
            const Times times = time_trial(program, jobs[i]);
            if (attempt == 0 || times.wall < best[i].wall)
                best[i] = times;
        }
    }
    for (int i = 0; i < 2; i++)
        printf("10,000 runs of classic, --jobs %s: %.2f s wall, %.2f s CPU\n", jobs[i],
               best[i].wall, best[i].cpu);
    printf("two jobs are %.2f times as fast, and had %.2f cores\n", best[0].wall / best[1].wall,
           best[1].cpu / best[1].wall);
    require(best[0].cpu < TARGET_SECONDS, "10,000 runs must take under 2 s");
    require(best[0].wall >= TARGET_SPEED_UP * best[1].wall,
            "two jobs must be 1.8 times as fast as one");
    return EXIT_SUCCESS;
}
