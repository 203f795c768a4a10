/* Grades a chase or evade action by playing it, in the real game, against perfect play. */
#include "analysis/grade.h"

#include "base/int.h"
#include "grid/regions.h"
#include "load/load.h"
#include "load/write/write_map.h"
#include "turn/turn.h"

#include <stdlib.h>

enum { MOST_PAIRS_TRIED = 1 << 22, OPPONENT = 0, PUPIL = 1, PUPIL_GLYPH = 'x' };

typedef struct {
    const Exam *exam;
    Work *work;
    KindId pupil;
    bool pupil_chases;
    Scenario *arena; /* with no actors */
    Fields *fields;
    Effects effects;
} Duel;

/* Steps through all pairs of cells with a stride that is coprime to their number, so that no pair
 * comes twice. A small map gives all its starts, and a large one an even spread. */
static void pick_starts(Exam *exam, const Regions *regions, const Pos *cells, uint64_t count,
                        size_t most) {
    const uint64_t pairs = count * count;
    uint64_t stride = pairs * 987 / 1597; /* the golden ratio */
    while (int_common_divisor(pairs, stride) != 1)
        stride++;
    size_t picked[2] = {0, 0};
    uint64_t pair = exam->map->seed % pairs;
    for (uint64_t tried = 0; tried < pairs && tried < MOST_PAIRS_TRIED && exam->count < 2 * most;
         tried++) {
        pair = (pair + stride) % pairs;
        const PursuitPosition at = {{cells[pair / count]}, cells[pair % count]};
        const uint32_t rounds = pursuit_rounds(exam->pursuit, at, PURSUIT_CHASERS_MOVE);
        size_t *alike = &picked[rounds == PURSUIT_NEVER];
        if (rounds > 1 && *alike < most &&
            regions_at(regions, at.chasers[0]) == regions_at(regions, at.evader)) {
            exam->starts[exam->count++] = (DuelStart){at.chasers[0], at.evader, rounds};
            ++*alike;
        }
    }
}

bool exam_set(Exam *exam, const Scenario *map, const Pursuit *pursuit, size_t most,
              uint32_t spare_turns) {
    const Grid *grid = &map->grid;
    *exam = (Exam){map, pursuit, calloc(2 * most, sizeof(DuelStart)), 0, spare_turns};
    Pos *cells = calloc(grid_count_walkable(grid), sizeof *cells);
    Regions regions;
    const bool ok = exam->starts && cells && regions_find(&regions, grid, map->rules->moves);
    if (ok) {
        uint64_t count = 0;
        for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
            for (pos.x = 0; pos.x < grid->width; pos.x++)
                if (regions_at(&regions, pos))
                    cells[count++] = pos;
        if (count > 0)
            pick_starts(exam, &regions, cells, count, most);
        regions_free(&regions);
    }
    free(cells);
    return ok;
}

void exam_free(Exam *exam) {
    free(exam->starts);
}

bool grade_applies(const ActionSpec *action) {
    return action->activity == ACTIVITY_CHASING || action->activity == ACTIVITY_EVADING;
}

void grade_add_rule(const ActionSpec *action, Buffer *out) {
    buffer_add(out, action->name);
    if (action->takes_amount)
        buffer_printf(out, " %d", GRADE_AMOUNT);
}

/* The arena is written as map text and loaded, so that the graded monster, the pupil, is built
 * exactly as a user's would be. */
static Scenario *load_arena(const Scenario *map, const Buffer *rules, KindId pupil,
                            Report *report) {
    const Moves moves = map->rules->moves;
    Buffer text = {.failed = rules->failed};
    Buffer terms = {0};
    buffer_printf(&terms,
                  "goal = none\nspike-damage = 0\nmoves = %d\ncorners = %s\n[player]\nteam = "
                  "player\ndamage = 0\n"
                  "[monster %c]\nteam = monsters\ndamage = 0\nspeed = 1\n",
                  moves.four_way ? 4 : 8, moves.cut_corners ? "cut" : "block", kind_glyph(pupil));
    buffer_printf(&text, "%s\n[map]\n", buffer_text(rules));
    write_terrain(&map->grid, &text);
    Scenario *arena = NULL;
    if (text.failed || terms.failed)
        report_no_memory(report);
    else
        arena =
            load_scenario(&(LoadRequest){.map = {.name = "--grade", .text = buffer_span(&text)},
                                         .rules = {.name = "--grade", .text = buffer_span(&terms)},
                                         .from = OWN_FORMAT},
                          report);
    buffer_free(&text);
    buffer_free(&terms);
    return arena;
}

/* The table's best step. Where it rates several alike, as it does all of a chaser's when the evader
 * can run for ever, the chaser closes in and the evader keeps away. */
static Command perfect_command(const Duel *duel, const World *world) {
    const Moves moves = world->rules->moves;
    const Pos here = world->actors[OPPONENT].pos;
    const Pos pupil = world->actors[PUPIL].pos;
    Direction best = DIR_STAY;
    uint64_t best_rank = UINT64_MAX;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        if (!grid_can_step(&world->scenario->grid, moves, here, way))
            continue;
        const Pos to = pos_step(here, way);
        const uint64_t rounds =
            duel->pupil_chases ? pursuit_rounds(duel->exam->pursuit, (PursuitPosition){{pupil}, to},
                                                PURSUIT_CHASERS_MOVE)
                               : pursuit_rounds(duel->exam->pursuit, (PursuitPosition){{to}, pupil},
                                                PURSUIT_EVADER_MOVES);
        const uint64_t gap =
            rounds << 32 | route_steps(fields_cost(duel->fields, moves, pupil, to));
        const uint64_t rank = duel->pupil_chases ? ~gap : gap;
        if (rank < best_rank) {
            best_rank = rank;
            best = way;
        }
    }
    return (Command)best;
}

static bool has_struck(const Effects *effects, ActorId chaser) {
    for (size_t i = 0; i < effects->count; i++)
        if (effects->items[i].type == EFFECT_HIT && effects->items[i].actor == chaser)
            return true;
    return false;
}

/* Gives the round of the capture, or PURSUIT_NEVER. False if a turn could not be played. */
static bool play_duel(Duel *duel, size_t number, uint32_t *rounds) {
    const DuelStart *start = &duel->exam->starts[number];
    const ActorId chaser = duel->pupil_chases ? PUPIL : OPPONENT;
    Start starts[] = {[OPPONENT] = {.pos = start->evader, .kind = KIND_PLAYER},
                      [PUPIL] = {.pos = start->evader, .kind = duel->pupil}};
    starts[chaser].pos = start->chaser;
    Scenario game = *duel->arena;
    game.starts = starts;
    game.start_count = 2;
    game.seed = duel->exam->map->seed + number;
    const uint32_t limit =
        duel->exam->spare_turns + (start->rounds == PURSUIT_NEVER ? 0 : start->rounds);
    World *world = turn_first(&game);
    bool ok = world != NULL;
    *rounds = PURSUIT_NEVER;
    while (ok && *rounds == PURSUIT_NEVER && world->status == STATUS_RUNNING &&
           world->turn < limit) {
        /* The player acts first, so as the evader it lets the first turn go by. */
        const Command command =
            duel->pupil_chases && world->turn == 0 ? COMMAND_WAIT : perfect_command(duel, world);
        ok = turn_play(world, duel->fields, command, &duel->effects, (Observer){0});
        if (has_struck(&duel->effects, chaser))
            *rounds = world->turn;
    }
    world_free(world);
    return ok;
}

static void count_duel(Grade *grade, bool chases, uint32_t perfect, uint32_t rounds) {
    if (chases == (perfect != PURSUIT_NEVER)) {
        grade->winnable++;
        grade->won += chases == (rounds != PURSUIT_NEVER);
    }
    if (perfect != PURSUIT_NEVER && rounds != PURSUIT_NEVER) {
        grade->captures++;
        grade->rounds += rounds;
        grade->perfect_rounds += perfect;
    }
    grade->impossible += chases ? rounds < perfect : rounds > perfect;
}

/* Plays a duel from every start of the exam. Frees `rules`. */
static bool examine(Duel duel, Buffer *rules, Grade *grade, Report *report) {
    const Exam *exam = duel.exam;
    *grade = (Grade){0};
    duel.arena = load_arena(exam->map, rules, duel.pupil, report);
    buffer_free(rules);
    if (!duel.arena)
        return false;
    duel.fields = fields_new(&duel.arena->grid);
    bool ok = duel.fields != NULL;
    if (ok)
        fields_set_work(duel.fields, duel.work);
    for (size_t i = 0; ok && i < exam->count; i++) {
        work_report(duel.work, "duels", i, exam->count);
        /* No chaser can do anything with a start from which a perfect evader gets away. */
        if (duel.pupil_chases && exam->starts[i].rounds == PURSUIT_NEVER)
            continue;
        uint32_t rounds;
        ok = play_duel(&duel, i, &rounds);
        count_duel(grade, duel.pupil_chases, exam->starts[i].rounds, rounds);
    }
    effects_free(&duel.effects);
    fields_free(duel.fields);
    scenario_free(duel.arena);
    return ok || (!work_is_stopped(duel.work) && report_no_memory(report));
}

bool grade_action(const Exam *exam, const ActionSpec *action, Work *work, Grade *grade,
                  Report *report) {
    Buffer rules = {0};
    buffer_printf(&rules, "[monster %c]\notherwise: ", PUPIL_GLYPH);
    grade_add_rule(action, &rules);
    return examine((Duel){.exam = exam,
                          .work = work,
                          .pupil = kind_of_glyph(PUPIL_GLYPH),
                          .pupil_chases = action->activity == ACTIVITY_CHASING},
                   &rules, grade, report);
}

/* A duel has two actors, so an enemy that the pupil names is the player, and an ally is itself. */
static void aim_labels(Kind *pupil, KindSet enemies) {
    for (Label *label = pupil->labels; label < pupil->labels + pupil->label_count; label++)
        if (label->type == LABEL_GLYPH || label->type == LABEL_TEAM)
            *label = (Label){.type = LABEL_GLYPH,
                             .text = {(char)(label->kinds & enemies ? '@' : pupil->glyph)}};
}

bool grade_monster(const Exam *exam, KindId id, bool chases, Work *work, Grade *grade,
                   Report *report) {
    const Kind *kind = exam->map->rules->kinds[id];
    if (kind->traits.does || kind->travel != TRAVEL_WALK) {
        report_error(report, place_of_file(exam->map->origin.file),
                     "'%c' cannot be graded: it is not playing the pursuit game", kind->glyph);
        return report_fix(report, "in that game two actors walk, and neither can jump, swap, push, "
                                  "harm, set HP, spawn, morph or vanish");
    }
    Rulebook *aimed = rulebook_copy(exam->map->rules);
    if (!aimed)
        return report_no_memory(report);
    aim_labels(aimed->kinds[id], aimed->enemies[id]);
    Buffer rules = {0};
    write_rules(aimed, kind_bit(id), &rules);
    rulebook_free(aimed);
    return examine((Duel){.exam = exam, .work = work, .pupil = id, .pupil_chases = chases}, &rules,
                   grade, report);
}
