/* Makes a puzzle by hill climbing: it changes a random board a cell at a time, and keeps each
 * change that leaves the board no further from being a puzzle.
 *
 * Every choice is made by the seed's dice, and every search is cut off by a count of game states.
 * So neither the machine nor the tuning of the engine can change the result. */
#include "analysis/puzzle/puzzle.h"

#include "analysis/puzzle/appraise.h"
#include "base/hash.h"
#include "load/import/dialect.h"
#include "load/load.h"
#include "load/write/write_map.h"

enum {
    MOST_CLIMBS = 200,
    CLIMBS_PER_THEME = 2,
    LEAST_PATIENCE = 12000,    /* in states */
    PATIENCE = 10,             /* and as many more as this many puzzles have */
    PATIENCE_NEAR_THE_TOP = 3, /* times as much */
    NEARLY_DONE = 12,          /* a shortfall */
};

typedef struct {
    GenState gen;          /* only for its dice */
    Difficulty difficulty; /* for the theme in hand */
    Work *work;
    uint64_t boards; /* how many have been tried */
} Maker;

static Draft next_draft(Maker *maker, const Theme *theme, const Draft *best,
                        const Appraisal *appraisal) {
    if (appraisal->fault == FAULT_NO_GOOD_WIN)
        return draft_random(theme, &maker->difficulty, &maker->gen);
    if (appraisal->fault == FAULT_IDLE_MONSTER && !gen_one_in(&maker->gen, 3))
        return draft_shift_monster(best, appraisal->idle_monster, &maker->gen);
    return draft_mutate(best, &maker->gen);
}

/* How many states may be searched with no gain before a climb is given up. */
static Limit patience_at(const Maker *maker, int32_t shortfall) {
    const uint64_t states = LEAST_PATIENCE + PATIENCE * (uint64_t)maker->difficulty.states.least;
    return (Limit){.most = shortfall <= NEARLY_DONE ? PATIENCE_NEAR_THE_TOP * states : states};
}

/* Leaves the finished puzzle and its par in the Appraiser's Scenario. False if the climb got stuck,
 * or failed. */
static bool climb(Maker *maker, const Theme *theme, Appraiser *appraiser) {
    Draft best = {0};
    Appraisal to_match = APPRAISAL_HOPELESS;
    appraiser->states = patience_at(maker, to_match.shortfall);
    while (to_match.shortfall > 0 && !limit_is_reached(&appraiser->states)) {
        const Draft draft = next_draft(maker, theme, &best, &to_match);
        work_report(maker->work, "boards", maker->boards++, 0);
        const Appraisal appraisal = appraise(appraiser, &draft, &to_match);
        if (appraiser->has_failed)
            return false;
        if (appraisal.shortfall < to_match.shortfall)
            appraiser->states = patience_at(maker, appraisal.shortfall);
        if (appraisal.shortfall <= to_match.shortfall) {
            best = draft;
            to_match = appraisal;
        }
    }
    if (to_match.shortfall > 0)
        return false;
    appraiser->scenario->rules->par = (int32_t)to_match.win.turns;
    appraiser->has_failed = !draft_apply(&best, appraiser->scenario);
    return !appraiser->has_failed;
}

static const Theme *pick_theme(GenState *gen, uint32_t difficulty) {
    for (;;) {
        const Theme *theme = &THEMES[gen_roll(gen, 0, (int32_t)THEME_COUNT - 1)];
        if (difficulty <= theme->hardest)
            return theme;
    }
}

/* NULL after an error, or if the Work was stopped. */
static Scenario *make(PuzzleId id, Work *work, Report *report) {
    Maker maker = {.gen.dice.seed = hash_mix(hash_mix(0, id.seed), id.difficulty), .work = work};
    const Theme *theme = NULL;
    for (int attempt = 0; attempt < MOST_CLIMBS; attempt++) {
        /* A theme gets a second chance, so that the easiest ones do not crowd out the rest. */
        if (attempt % CLIMBS_PER_THEME == 0)
            theme = pick_theme(&maker.gen, id.difficulty);
        maker.difficulty = theme_difficulty(theme, id.difficulty);
        Appraiser appraiser = {.scenario = theme_load_rules(theme, &maker.difficulty, report),
                               .work = work};
        if (!appraiser.scenario)
            return NULL;
        if (climb(&maker, theme, &appraiser)) {
            puzzle_id_label(id, appraiser.scenario);
            return appraiser.scenario;
        }
        scenario_free(appraiser.scenario);
        if (appraiser.has_failed && !work_is_stopped(work))
            report_no_memory(report);
        if (appraiser.has_failed)
            return NULL;
    }
    report_error(report, place_of_file(NULL), "no puzzle was found for this seed; try another");
    return NULL;
}

static bool write_text(const Scenario *scenario, Buffer *out, Report *report) {
    write_map(scenario, scenario_kinds(scenario), true, out);
    return !out->failed || report_no_memory(report);
}

bool puzzle_write(PuzzleId id, Work *work, Buffer *out, Report *report) {
    Scenario *made = make(id, work, report);
    const bool ok = made && write_text(made, out, report);
    scenario_free(made);
    return ok;
}

/* It is read back from its text, so that it is exactly the game that the printed map gives. */
Scenario *puzzle_load(PuzzleId id, Work *work, Report *report) {
    Scenario *made = make(id, work, report);
    Scenario *scenario = NULL;
    Buffer text = {0};
    if (made && write_text(made, &text, report))
        scenario = load_written_map(
            &(Source){.name = made->origin.file, .text = buffer_span(&text)}, report);
    buffer_free(&text);
    scenario_free(made);
    return scenario;
}
