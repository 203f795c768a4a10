/* Fills a pursuit table backward from the captures, a round at a time.
 *
 * For each placement two sets of the evader's cells grow. It is `caught` within N rounds, with the
 * chasers to move, if they can step to a placement where it is `doomed` within N - 1. It is doomed
 * within N if it is caught within N wherever it steps. Only tiles that have just changed are looked
 * at again, so a long chase through a maze costs no more than a short one. */
#include "grid/pursuit/pursuit_table.h"

#include <stdlib.h>

/* What has changed in a board: a bit for each placement, and within each a bit for each tile. */
typedef struct {
    uint64_t *placements, *tiles;
} Marks;

typedef struct {
    Pursuit *pursuit;
    Work *work;
    uint64_t *caught;
    Marks newly_caught, newly_doomed;
    size_t tile_words; /* of marks, for one placement */
    uint64_t *nearby;  /* scratch marks for one placement */
    uint32_t round;
    bool growing; /* some cell was doomed in this round */
} Solver;

/* The chasers' cell numbers, which are equal if there is one chaser. `low` is never more than
 * `high`. */
typedef struct {
    uint32_t low, high;
} Pair;

static size_t words_for(size_t bits) {
    return (bits + WORD_BITS - 1) / WORD_BITS;
}

static void mark(uint64_t *words, size_t number) {
    words[number / WORD_BITS] |= UINT64_C(1) << number % WORD_BITS;
}

/* Clears the lowest bit of a word that is not 0, and gives its number. */
static uint32_t take_lowest(uint64_t *word) {
    const uint32_t number = (uint32_t)__builtin_ctzll(*word);
    *word &= *word - 1;
    return number;
}

static uint64_t count_bits(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    return ((word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F)) * UINT64_C(0x0101010101010101) >>
           56;
}

static Pair pair_of(const Pursuit *pursuit, size_t placement) {
    if (pursuit->chasers == 1)
        return (Pair){(uint32_t)placement, (uint32_t)placement};
    uint32_t high = 0;
    for (uint32_t span = pursuit->cell_count; span > 1; span -= span / 2)
        if (pursuit_placement(pursuit, 0, high + span / 2) <= placement)
            high += span / 2;
    return (Pair){(uint32_t)(placement - pursuit_placement(pursuit, 0, high)), high};
}

static uint64_t *new_board(const Pursuit *pursuit) {
    return calloc(pursuit->placements, pursuit->tiles.count * sizeof(uint64_t));
}

/* Counts one visit to a placement. False if the Work is stopped. */
static bool count_visit(Solver *solver) {
    return work_add(solver->work, WORK_PER_MOVE + solver->pursuit->tiles.count);
}

/* Calls `visit` for each marked placement, in order, and clears its mark. */
static void visit_marked(Solver *solver, Marks *marks, void (*visit)(Solver *, size_t)) {
    for (size_t i = 0; i < words_for(solver->pursuit->placements); i++)
        while (marks->placements[i] && count_visit(solver))
            visit(solver, i * WORD_BITS + take_lowest(&marks->placements[i]));
}

/* Round 0: the evader is on a chaser's cell. */
static void mark_captures(Solver *solver, size_t placement) {
    Pursuit *pursuit = solver->pursuit;
    const Pair pair = pair_of(pursuit, placement);
    for (int i = 0; i < PURSUIT_MOST_CHASERS; i++) {
        const Pos pos = pursuit->cells[i ? pair.high : pair.low].pos;
        const uint32_t tile = tiles_number(&pursuit->tiles, pos);
        pursuit->doomed[placement * pursuit->tiles.count + tile] |= tile_bit(pos);
        solver->caught[placement * pursuit->tiles.count + tile] |= tile_bit(pos);
        mark(solver->newly_doomed.tiles + placement * solver->tile_words, tile);
    }
    mark(solver->newly_doomed.placements, placement);
}

/* The chasers' move: what is doomed here is caught from each placement that is a step away. */
static void move_chasers(Solver *solver, size_t placement) {
    const Pursuit *pursuit = solver->pursuit;
    const size_t tile_count = pursuit->tiles.count;
    const Pair pair = pair_of(pursuit, placement);
    const PursuitCell *one = &pursuit->cells[pair.low];
    const PursuitCell *other = &pursuit->cells[pair.high];
    size_t sources[DIR_COUNT * DIR_COUNT];
    size_t source_count = 0;
    for (uint32_t j = 0; j < (pursuit->chasers == 1 ? 1 : other->next_count); j++)
        for (uint32_t i = 0; i < one->next_count; i++)
            sources[source_count++] = pursuit_placement(pursuit, one->next[i], other->next[j]);

    for (size_t word = 0; word < solver->tile_words; word++) {
        uint64_t *marks = &solver->newly_doomed.tiles[placement * solver->tile_words + word];
        const uint64_t changed = *marks;
        const uint64_t *doomed = pursuit->doomed + placement * tile_count + word * WORD_BITS;
        *marks = 0;
        for (size_t i = 0; changed && i < source_count; i++) {
            uint64_t *caught = solver->caught + sources[i] * tile_count + word * WORD_BITS;
            uint64_t grown = 0;
            for (uint64_t rest = changed; rest;) {
                const uint32_t tile = take_lowest(&rest);
                grown |= (uint64_t)((doomed[tile] & ~caught[tile]) != 0) << tile;
                caught[tile] |= doomed[tile];
            }
            if (grown) {
                solver->newly_caught.tiles[sources[i] * solver->tile_words + word] |= grown;
                mark(solver->newly_caught.placements, sources[i]);
            }
        }
    }
}

static void erode_tile(Solver *solver, size_t placement, size_t tile) {
    Pursuit *pursuit = solver->pursuit;
    const uint64_t *caught = solver->caught + placement * pursuit->tiles.count;
    const size_t word = placement * pursuit->tiles.count + tile;
    if (caught[tile] == pursuit->doomed[word])
        return;
    const uint64_t fresh = tile_erode(&pursuit->tiles.tiles[tile], caught) & ~pursuit->doomed[word];
    if (!fresh)
        return;
    pursuit->doomed[word] |= fresh;
    for (uint64_t bits = solver->round; bits;)
        pursuit->planes[take_lowest(&bits)][word] |= fresh;
    mark(solver->newly_doomed.tiles + placement * solver->tile_words, tile);
    mark(solver->newly_doomed.placements, placement);
    solver->growing = true;
}

/* Puts this placement in the verdict if it is the first offered, or comes earlier in reading order
 * than the one that is there. */
static void offer_placement(Pursuit *pursuit, size_t placement, bool first) {
    const Pair pair = pair_of(pursuit, placement);
    Pos *best = pursuit->verdict.chasers;
    if (first || pos_pack(pursuit->cells[pair.low].pos) < pos_pack(best[0])) {
        best[0] = pursuit->cells[pair.low].pos;
        best[1] = pursuit->cells[pair.high].pos;
    }
}

static void note_if_winning(Solver *solver, size_t placement) {
    Pursuit *pursuit = solver->pursuit;
    const uint64_t *caught = solver->caught + placement * pursuit->tiles.count;
    if (pursuit->verdict.rounds < solver->round)
        return;
    for (uint32_t tile = 0; tile < pursuit->tiles.count; tile++)
        if (caught[tile] != pursuit->tiles.tiles[tile].steps[DIR_STAY])
            return;
    offer_placement(pursuit, placement, pursuit->verdict.rounds == PURSUIT_NEVER);
    pursuit->verdict.rounds = solver->round;
}

/* The evader's move: it may have lost its last way out in or beside a tile that has changed. */
static void move_evader(Solver *solver, size_t placement) {
    const Tile *tiles = solver->pursuit->tiles.tiles;
    uint64_t *changed = solver->newly_caught.tiles + placement * solver->tile_words;
    for (size_t word = 0; word < solver->tile_words; word++) {
        while (changed[word]) {
            const Tile *tile = &tiles[word * WORD_BITS + take_lowest(&changed[word])];
            for (Direction way = DIR_NW; way < DIR_COUNT; way++)
                mark(solver->nearby, tile->near[way]);
        }
    }
    for (size_t word = 0; word < solver->tile_words; word++)
        while (solver->nearby[word])
            erode_tile(solver, placement, word * WORD_BITS + take_lowest(&solver->nearby[word]));
    note_if_winning(solver, placement);
}

static void count_starts(Solver *solver) {
    Pursuit *pursuit = solver->pursuit;
    uint64_t most = 0;
    for (size_t placement = 0; placement < pursuit->placements && count_visit(solver);
         placement++) {
        const Pair pair = pair_of(pursuit, placement);
        const uint32_t taken = pair.low == pair.high ? 1 : 2;
        uint64_t caught = 0;
        for (uint32_t tile = 0; tile < pursuit->tiles.count; tile++)
            caught += count_bits(solver->caught[placement * pursuit->tiles.count + tile]);
        pursuit->verdict.starts += pursuit->cell_count - taken;
        pursuit->verdict.forced_starts += caught - taken;
        if (pursuit->verdict.rounds == PURSUIT_NEVER && caught >= most) {
            offer_placement(pursuit, placement, caught > most);
            most = caught;
        }
    }
}

static bool play_rounds(Solver *solver) {
    Pursuit *pursuit = solver->pursuit;
    pursuit->verdict.rounds = PURSUIT_NEVER;
    for (size_t placement = 0; placement < pursuit->placements && count_visit(solver);
         placement++) {
        mark_captures(solver, placement);
        note_if_winning(solver, placement);
    }
    do {
        work_report(solver->work, "rounds", solver->round++, 0);
        if ((uint64_t)solver->round >> pursuit->plane_count) {
            pursuit->planes[pursuit->plane_count] = new_board(pursuit);
            if (!pursuit->planes[pursuit->plane_count++])
                return false;
        }
        solver->growing = false;
        visit_marked(solver, &solver->newly_doomed, move_chasers);
        visit_marked(solver, &solver->newly_caught, move_evader);
    } while (solver->growing);
    count_starts(solver);
    return !work_is_stopped(solver->work);
}

static bool marks_init(Marks *marks, size_t placements, size_t tile_words) {
    marks->placements = calloc(words_for(placements), sizeof(uint64_t));
    marks->tiles = calloc(placements, tile_words * sizeof(uint64_t));
    return marks->placements && marks->tiles;
}

static void marks_free(Marks *marks) {
    free(marks->placements);
    free(marks->tiles);
}

bool pursuit_solve(Pursuit *pursuit, Work *work) {
    const size_t tile_words = words_for(pursuit->tiles.count);
    Solver solver = {.pursuit = pursuit,
                     .work = work,
                     .caught = new_board(pursuit),
                     .tile_words = tile_words,
                     .nearby = calloc(tile_words, sizeof(uint64_t))};
    pursuit->doomed = new_board(pursuit);
    const bool solved = pursuit->doomed && solver.caught && solver.nearby &&
                        marks_init(&solver.newly_caught, pursuit->placements, tile_words) &&
                        marks_init(&solver.newly_doomed, pursuit->placements, tile_words) &&
                        play_rounds(&solver);
    marks_free(&solver.newly_caught);
    marks_free(&solver.newly_doomed);
    free(solver.nearby);
    free(solver.caught);
    return solved;
}
