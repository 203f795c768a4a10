/* Makes the puzzles of seeds 1 to 200 at each difficulty, and gives each to the solver. The
 * solver's effort must rise with the difficulty, and it must confirm every par. $PUZZLE_SEEDS sets
 * another number of seeds, since the whole run takes some minutes. */
#include "analysis/puzzle/puzzle.h"
#include "analysis/puzzle/theme.h"
#include "analysis/solve/solve.h"
#include "measure/measure.h"
#include "turn/turn.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_SEEDS = 200, MOST_SEEDS = 10000 };

/* What is measured of each puzzle. */
typedef enum { SECONDS, PAR, MONSTERS, STATES, MEASURE_COUNT } Measure;

typedef struct {
    size_t count;
    double *values[MEASURE_COUNT];
    size_t *of_theme; /* how many puzzles had each theme */
} Sample;

static void add_puzzle(Sample *sample, PuzzleId id) {
    static Report report;
    const double start = cpu_now();
    Scenario *scenario = puzzle_load(id, NULL, &report);
    sample->values[SECONDS][sample->count] = cpu_now() - start;
    World *world = scenario ? turn_first(scenario) : NULL;
    require(world != NULL, "making a puzzle");
    Solution solution = solve(world, (SolveBudget){0});
    require(solution.is_shortest && solution.turns == (uint32_t)scenario->rules->par,
            "the solver must confirm the par");
    sample->values[PAR][sample->count] = solution.turns;
    sample->values[MONSTERS][sample->count] = world->actor_count - 1;
    sample->values[STATES][sample->count++] = (double)solution.progress.states;
    for (size_t i = 0; i < THEME_COUNT; i++)
        sample->of_theme[i] += strstr(scenario->rules->brief, THEMES[i].rule) != NULL;
    solution_free(&solution);
    world_free(world);
    scenario_free(scenario);
}

/* The least value that this share of the sample does not exceed. */
static double percentile(const Sample *sample, Measure measure, size_t percent) {
    median(sample->values[measure], sample->count); /* which sorts them */
    const size_t rank = (sample->count * percent + 99) / 100;
    return sample->values[measure][rank ? rank - 1 : 0];
}

static void print_row(const Sample *sample, uint32_t difficulty) {
    size_t themes = 0;
    size_t commonest = 0;
    size_t quick = 0;
    for (size_t i = 0; i < THEME_COUNT; i++) {
        themes += sample->of_theme[i] > 0;
        commonest = sample->of_theme[i] > commonest ? sample->of_theme[i] : commonest;
    }
    for (size_t i = 0; i < sample->count; i++)
        quick += sample->values[SECONDS][i] <= 1;
    printf("| %" PRIu32 " | %.0f | %.0f | %.0f, %.0f, %.0f | %.2f, %.2f, %.2f | %zu | %zu, %zu |\n",
           difficulty, percentile(sample, PAR, 50), percentile(sample, MONSTERS, 50),
           percentile(sample, STATES, 10), percentile(sample, STATES, 50),
           percentile(sample, STATES, 90), percentile(sample, SECONDS, 50),
           percentile(sample, SECONDS, 90), percentile(sample, SECONDS, 100), quick, themes,
           commonest);
    fflush(stdout);
}

static Sample sample_of(uint32_t difficulty, size_t seeds) {
    Sample sample = {.of_theme = allocate(THEME_COUNT, sizeof(size_t))};
    for (Measure measure = SECONDS; measure < MEASURE_COUNT; measure++)
        sample.values[measure] = allocate(seeds, sizeof(double));
    for (uint64_t seed = 1; seed <= seeds; seed++)
        add_puzzle(&sample, (PuzzleId){.seed = seed, .difficulty = difficulty});
    return sample;
}

static void sample_free(Sample *sample) {
    for (Measure measure = SECONDS; measure < MEASURE_COUNT; measure++)
        free(sample->values[measure]);
    free(sample->of_theme);
}

int main(void) {
    const char *given = getenv("PUZZLE_SEEDS");
    uint64_t seeds = USUAL_SEEDS;
    require(!given || (span_to_number(span_of(given), MOST_SEEDS, &seeds) && seeds > 0),
            "PUZZLE_SEEDS must be from 1 to 10000");
    table("Difficulty|Median par|Median monsters|Solver's states: 10%, median, 90%|"
          "Seconds to make: median, 90%, worst|Made within 1 s|Themes, and uses of the commonest");
    double states_before = 0;
    double least_rise = 0;
    double slowest = 0;
    for (uint32_t difficulty = 1; difficulty <= PUZZLE_MOST_DIFFICULTY; difficulty++) {
        Sample sample = sample_of(difficulty, (size_t)seeds);
        print_row(&sample, difficulty);
        const double states = percentile(&sample, STATES, 50);
        const double seconds = percentile(&sample, SECONDS, 50);
        if (difficulty == 2 || (difficulty > 2 && states / states_before < least_rise))
            least_rise = states / states_before;
        states_before = states;
        slowest = seconds > slowest ? seconds : slowest;
        sample_free(&sample);
    }
    figure("The least rise in the solver's median states, from one difficulty to the next", "1.5×",
           least_rise >= 1.5, "%.1f×", least_rise);
    figure("Median time to make a puzzle, at the slowest difficulty", "1 s", slowest <= 1, "%.2f s",
           slowest);
    return conclude();
}
