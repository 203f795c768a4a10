/* Puts a draft through the tests of a puzzle, the cheapest first. */
#include "analysis/puzzle/appraise.h"

#include "analysis/puzzle/novice.h"
#include "turn/turn.h"

/* What each fault adds to the shortfall. */
enum {
    PER_TURN_UNDER_PAR = 2,
    PER_SPARE_CHARGE = 4,
    PER_DULL_TURN = 2,
    FOR_NO_STATES = 8,        /* and in proportion for too few */
    MOST_FOR_NOVICE_WINS = 3, /* which add 1 each */
    PER_IDLE_MONSTER = 1,
};

enum {
    STATES_TO_BEGIN = 4, /* charged for each search, so that small ones use up the Limit too */
    WIDENING = 2,        /* how many times as many states as its rival a draft may have */
    FIRST_SHARE = 6,     /* besides those, this fraction of the most that the difficulty allows */
    SMALL_SEARCH = 60,   /* and this many, which cost next to nothing */
};

enum {
    PAR_PER_IDLE_TURN = 8, /* a win may mark time once, and once more for this many of its turns */
    PAR_PER_DETOUR = 5,    /* the monsters must cost a turn for this many of the least par */
    NOVICE_PARS = 3,       /* the novice gets this many times par to win in */
};

const Appraisal APPRAISAL_HOPELESS = {.fault = FAULT_NO_GOOD_WIN, .shortfall = INT32_MAX};

/* NULL when memory runs out. */
static World *first_world(Appraiser *appraiser, const Draft *draft) {
    return draft_apply(draft, appraiser->scenario) ? turn_first(appraiser->scenario) : NULL;
}

static BreadthResult search(Appraiser *appraiser, const Draft *draft, int32_t turns, int32_t states,
                            bool bars_abilities) {
    BreadthResult result = {.end = BREADTH_FAILED};
    World *world = first_world(appraiser, draft);
    if (world)
        result = breadth_first(world,
                               (BreadthBudget){(uint32_t)turns, &(Limit){.most = (uint64_t)states},
                                               bars_abilities, appraiser->work});
    world_free(world);
    limit_spend(&appraiser->states, STATES_TO_BEGIN + result.states);
    appraiser->has_failed |= result.end == BREADTH_FAILED;
    return result;
}

/* The turns that it takes to walk to the goal with every monster gone. */
static int32_t turns_of_stroll(Appraiser *appraiser, const Draft *draft) {
    Pos monsters[DRAFT_MOST_CELLS];
    Draft empty = *draft;
    for (int32_t i = draft_find_monsters(draft, monsters); i > 0; i--)
        empty = draft_without(&empty, monsters[i - 1]);
    return (int32_t)search(appraiser, &empty, BREADTH_MOST_TURNS, INT32_MAX, true).turns;
}

/* Whether the player has only one step or wait that does not lose at once. */
static bool has_forced_start(Appraiser *appraiser, const Draft *draft) {
    const uint32_t states_after_a_turn = search(appraiser, draft, 1, INT32_MAX, true).states - 1;
    return states_after_a_turn < 2;
}

static bool is_use(Command command) {
    return command_ability(command) != NO_INDEX;
}

static bool steps_back(const BreadthResult *win, int32_t turn) {
    if (turn < 1 || is_use(win->commands[turn]) || is_use(win->commands[turn - 1]))
        return false;
    const Pos there = pos_step((Pos){0, 0}, command_aim(win->commands[turn - 1]));
    return pos_equals(pos_step(there, command_aim(win->commands[turn])), (Pos){0, 0});
}

/* Counts the turns by which a win is duller than it should be. A good one prepares for its first
 * ability, does not mark time for long, and does not end in a long walk. */
static int32_t count_dull_turns(const BreadthResult *win) {
    const int32_t par = (int32_t)win->turns;
    int32_t idling = 0;
    int32_t since_last_use = 0;
    for (int32_t turn = 0; turn < par; turn++) {
        idling += win->commands[turn] == COMMAND_WAIT ||
                  (steps_back(win, turn) && steps_back(win, turn - 1));
        since_last_use = is_use(win->commands[turn]) ? 0 : since_last_use + 1;
    }
    return is_use(win->commands[0]) + int_max(idling - 1 - par / PAR_PER_IDLE_TURN, 0) +
           int_max(since_last_use - 1 - par / 2, 0);
}

/* The faults that show in the shortest win: it is too short, leaves a charge unused,
 * is dull, starts with no choice, or is hardly longer than the walk would be with no monsters. */
static int32_t shortfall_of_win(Appraiser *appraiser, const Draft *draft,
                                const BreadthResult *win) {
    const Difficulty *wanted = draft->difficulty;
    const int32_t par = (int32_t)win->turns;
    int32_t spare_charges = wanted->charges;
    for (int32_t turn = 0; turn < par; turn++)
        spare_charges -= is_use(win->commands[turn]);
    /* Each further ability makes up for a dull turn. */
    const int32_t forgiven = wanted->charges - 1;
    const int32_t detour = par - turns_of_stroll(appraiser, draft);
    const int32_t dull_turns = int_max(count_dull_turns(win) - forgiven, 0) +
                               int_max(wanted->par.least / PAR_PER_DETOUR - detour, 0) +
                               has_forced_start(appraiser, draft);
    return PER_TURN_UNDER_PAR * int_max(wanted->par.least - par, 0) +
           PER_SPARE_CHARGE * spare_charges + PER_DULL_TURN * dull_turns;
}

static int32_t shortfall_of_states(const Difficulty *wanted, const BreadthResult *win) {
    const int32_t missing = int_max(wanted->states.least - (int32_t)win->states, 0);
    return (FOR_NO_STATES * missing + wanted->states.least - 1) / wanted->states.least;
}

static bool is_won_by(Appraiser *appraiser, const Draft *draft, const BreadthResult *win) {
    World *world = first_world(appraiser, draft);
    Fields *fields = world ? fields_new(&appraiser->scenario->grid) : NULL;
    Effects record = {0};
    bool ok = fields != NULL;
    for (uint32_t turn = 0; ok && turn < win->turns && world->status == STATUS_RUNNING; turn++)
        ok = turn_play(world, fields, win->commands[turn], &record, (Observer){0});
    const bool is_won = ok && world->status == STATUS_WON;
    appraiser->has_failed |= !ok;
    limit_spend(&appraiser->states, STATES_TO_BEGIN);
    effects_free(&record);
    fields_free(fields);
    world_free(world);
    return is_won;
}

/* A monster is idle unless it is proved that par would be different without it. */
static bool is_idle(Appraiser *appraiser, const Draft *draft, Pos monster, uint32_t par) {
    const Draft without = draft_without(draft, monster);
    const BreadthResult result =
        search(appraiser, &without, (int32_t)par, WIDENING * draft->difficulty->states.most, false);
    return result.end == BREADTH_WON
               ? result.turns == par
               : result.end != BREADTH_UNWINNABLE && result.end != BREADTH_TOO_LONG;
}

static int32_t shortfall_of_novice(Appraiser *appraiser, const Draft *draft, uint32_t par) {
    World *world = first_world(appraiser, draft);
    const NoviceRecord record = world ? novice_play(world, NOVICE_PARS * par, appraiser->work)
                                      : (NoviceRecord){.has_failed = true};
    world_free(world);
    appraiser->has_failed |= record.has_failed;
    limit_spend(&appraiser->states, record.turns);
    return int_clamp(record.wins - draft->difficulty->novice_wins, 0, MOST_FOR_NOVICE_WINS);
}

/* Stops once the shortfall is more than `enough`. */
static void test_monsters(Appraiser *appraiser, const Draft *draft, int32_t enough,
                          Appraisal *appraisal) {
    Pos monsters[DRAFT_MOST_CELLS];
    const int32_t count = draft_find_monsters(draft, monsters);
    for (int32_t i = 0; i < count && appraisal->shortfall <= enough; i++) {
        if (is_idle(appraiser, draft, monsters[i], appraisal->win.turns)) {
            appraisal->shortfall += PER_IDLE_MONSTER;
            appraisal->idle_monster = monsters[i];
        }
    }
}

/* Playing the rival's win costs far less than a search. If that win is at fault, a draft that it
 * still wins is unlikely to be better. If only states are lacking, nor is a draft that it loses. */
static bool is_unpromising(Appraiser *appraiser, const Draft *draft, const Appraisal *rival) {
    if (rival->fault != FAULT_DULL_WIN && rival->fault != FAULT_FEW_STATES)
        return false;
    return is_won_by(appraiser, draft, &rival->win) == (rival->fault == FAULT_DULL_WIN);
}

/* Finds the shortest win, provided that there is none without abilities. */
static BreadthResult find_win(Appraiser *appraiser, const Draft *draft, const Appraisal *rival) {
    const Difficulty *wanted = draft->difficulty;
    /* Proving that a draft has no win costs the most, so give up on one that has grown much. */
    const int32_t states = int_min(WIDENING * (int32_t)rival->win.states +
                                       wanted->states.most / FIRST_SHARE + SMALL_SEARCH,
                                   wanted->states.most);
    if (search(appraiser, draft, BREADTH_MOST_TURNS, states, true).end != BREADTH_UNWINNABLE)
        return (BreadthResult){.end = BREADTH_UNWINNABLE};
    return search(appraiser, draft, wanted->par.most, states, false);
}

/* A test is made only of a draft that has passed the cheaper ones. One that is not made counts as
 * having gone as badly as it could. */
Appraisal appraise(Appraiser *appraiser, const Draft *draft, const Appraisal *rival) {
    const Difficulty *wanted = draft->difficulty;
    const int32_t most_for_monsters = PER_IDLE_MONSTER * wanted->monsters.most;
    if (is_unpromising(appraiser, draft, rival))
        return APPRAISAL_HOPELESS;
    Appraisal appraisal = {.win = find_win(appraiser, draft, rival)};
    if (appraisal.win.end != BREADTH_WON)
        return APPRAISAL_HOPELESS;

    appraisal.shortfall = shortfall_of_win(appraiser, draft, &appraisal.win);
    appraisal.fault = appraisal.shortfall > 0 ? FAULT_DULL_WIN : FAULT_FEW_STATES;
    appraisal.shortfall += shortfall_of_states(wanted, &appraisal.win);
    if (appraisal.shortfall > 0) {
        appraisal.shortfall += MOST_FOR_NOVICE_WINS + most_for_monsters;
        return appraisal;
    }
    appraisal.fault = FAULT_NOVICE_WINS;
    appraisal.shortfall = shortfall_of_novice(appraiser, draft, appraisal.win.turns);
    if (appraisal.shortfall > 0) {
        appraisal.shortfall += most_for_monsters;
        return appraisal;
    }
    test_monsters(appraiser, draft, rival->shortfall, &appraisal);
    appraisal.fault = appraisal.shortfall > 0 ? FAULT_IDLE_MONSTER : FAULT_NONE;
    return appraisal;
}
