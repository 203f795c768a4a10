/* Over random maps and rules: the real loss lies within the forecast, equals it where nothing is
 * left to chance, and the forecast depends neither on the seed nor on what is out of sight. */
#include "support/random_rules.h"

#include "analysis/forecast/forecast.h"
#include "base/int.h"
#include "play/fog.h"
#include "turn/turn.h"
#include "world/journal.h"
#include "world/snapshot.h"

enum { MAPS_PER_TEST = 12, TURNS = 8, REAL_SEEDS = 12 };

/* The first few lines only step and strike, so that many maps have monsters to leave unplayed. */
enum { PLAIN_LINES = 16 };
static const char *const LINES[] = {
    "otherwise: chase path",
    "otherwise: chase literal",
    "when chance 1/2: chase direct",
    "when chance 2/3: wander",
    "otherwise: wander",
    "when adjacent and chance 1/3: attack",
    "when sees and chance 1/2: shoot",
    "when distance > 2: chase line",
    "when cornered: attack",
    "when hurt or hears: evade direct",
    "when enemies > 1: wait",
    "otherwise: step least distance2(next, target) ties random",
    "when target-hp < 50%: step sign(player - here)",
    "when allies > 1: attack",
    "otherwise: chase surround",
    "when smells: chase scent",
    "when count(allies within 2) > 0 and roll(3) = 1: harm player by roll(4)",
    "when chance 1/3: push target by sign(target - here)",
    "when chance 1/4: swap with target",
    "when chance 1/3: jump to player + (1, 1)",
    "when chance 1/4: jump anywhere",
    "when chance 1/3 and count(y) < 6: spawn y beside",
    "when chance 1/4: morph nearest(allies) into x",
    "when chance 1/5: vanish",
    "when free(here + e): set hp = hp - roll(9)",
    "when chance 1/2: seek potion",
    "on hurt: harm other by 3",
    "on death when chance 1/2: set hp = 5",
    "on hit: set other.hp = other.hp + roll(5) - 3",
    "on hit: set n = n + 1",
    "when n > 0: attack",
};

static const char *pick(uint64_t *state, const char *const *words, size_t count) {
    return words[test_random(state, (int32_t)count)];
}

static void add_monster(char glyph, size_t line_count, uint64_t *state, Buffer *map) {
    static const char *const speeds[] = {"1", "1", "1", "2", "3", "1/2"};
    static const char *const keys[] = {
        "", "", "", "team = red|", "knows = senses|", "travel = fly|"};
    buffer_printf(map, "[monster %c]|var n = 0|hp = %d|", glyph, 1 + test_random(state, 30));
    buffer_printf(map, "damage = %d|", test_random(state, 12));
    buffer_printf(map, "sight = %d|", 1 + test_random(state, 4));
    buffer_printf(map, "speed = %s|", pick(state, speeds, COUNT_OF(speeds)));
    buffer_add(map, pick(state, keys, COUNT_OF(keys)));
    for (int32_t left = 1 + test_random(state, 3); left > 0; left--)
        buffer_printf(map, "%s|", pick(state, LINES, line_count));
}

static const char *random_map(uint64_t seed) {
    static const char *const settings[] = {
        "", "", "moves = 4|", "corners = cut|", "order = nearest|",
    };
    static const char *const goals[] = {"none", "none", "slay", "when count(x) = 0"};
    static const char *const players[] = {"",
                                          "",
                                          "",
                                          "regen = 3|",
                                          "travel = fly|",
                                          "on hurt when chance 1/2: push other by other - here|"};
    static const char glyphs[] = "..............................###~^!xxyyzzhoRs";
    uint64_t state = seed;
    Buffer *map = test_buffer();
    buffer_printf(map, "goal = %s|", pick(&state, goals, COUNT_OF(goals)));
    buffer_add(map, pick(&state, settings, COUNT_OF(settings)));
    buffer_printf(map, "[player]|max-hp = 200|sight = 2|hp = %d|", 10 + test_random(&state, 150));
    buffer_printf(map, "abilities = kick|%s", pick(&state, players, COUNT_OF(players)));
    buffer_add(map, "[ability kick]|when chance 3/4: push actor(here + aim) by 2 * aim|");
    const size_t line_count = test_random(&state, 2) ? PLAIN_LINES : COUNT_OF(LINES);
    for (const char *glyph = "xyz"; *glyph; glyph++)
        add_monster(*glyph, line_count, &state, map);
    const int32_t width = 4 + test_random(&state, 8);
    const int32_t cells = width * (2 + test_random(&state, 5));
    const int32_t player = 1 + test_random(&state, cells - 1);
    buffer_add(map, "[map]|x");
    for (int32_t cell = 1; cell < cells; cell++) {
        buffer_add_char(map,
                        *(cell == player ? "@" : &glyphs[test_random(&state, sizeof glyphs - 1)]));
        buffer_add(map, (cell + 1) % width ? "" : "|");
    }
    return buffer_text(map);
}

/* A game whose seed can be changed, and what is needed to forecast it and to try turns of it. */
typedef struct {
    const char *map;
    Scenario *scenario;
    World *world, *copy;
    Fields *fields;
    Forecaster *forecaster;
    Effects effects;
} Trial;

static Trial trial_start(const char *map) {
    Trial trial = {map, .scenario = scenario_copy(sim_new(map)->world->scenario)};
    trial.world = turn_first(trial.scenario);
    trial.copy = world_new(trial.scenario);
    trial.fields = fields_new(&trial.scenario->grid);
    trial.forecaster = forecaster_new(trial.scenario);
    return trial;
}

static void trial_free(Trial *trial) {
    effects_free(&trial->effects);
    forecaster_free(trial->forecaster);
    fields_free(trial->fields);
    world_free(trial->copy);
    world_free(trial->world);
    scenario_free(trial->scenario);
}

static bool trial_play_on(Trial *trial, uint64_t *state) {
    const Command command = (Command)test_random(state, DIR_COUNT);
    assert_quietly(turn_play(trial->world, trial->fields, command, &trial->effects, (Observer){0}));
    return trial->world->status == STATUS_RUNNING && trial->world->turn < TURNS;
}

static Forecast forecast_of(Trial *trial, const World *world, Command command,
                            ForecastSight *sees) {
    Forecast forecast;
    assert_quietly(forecaster_load(trial->forecaster, world, trial->fields, sees));
    assert_quietly(forecast_command(trial->forecaster, command, &forecast));
    return forecast;
}

static bool are_equal(Forecast a, Forecast b) {
    return a.least == b.least && a.most == b.most && a.may_die == b.may_die &&
           a.must_die == b.must_die && a.is_cut_off == b.is_cut_off && a.is_idle == b.is_idle &&
           a.odds_of_loss == b.odds_of_loss && a.odds_of_death == b.odds_of_death;
}

/* Plays a real turn on the copy. */
static int32_t real_loss(Trial *trial, Command command) {
    int64_t loss = 0;
    assert_quietly(world_copy(trial->copy, trial->world));
    assert_quietly(turn_play(trial->copy, trial->fields, command, &trial->effects, (Observer){0}));
    for (size_t i = 0; i < trial->effects.count; i++) {
        const Effect *effect = &trial->effects.items[i];
        if (effect_hp_target(effect) == 0 && effect->hp < effect->hp_before)
            loss += effect->hp_before - effect->hp;
    }
    return int_min(int_saturate(loss), world_kind_of(trial->world, 0)->max_hp);
}

/* Whether a whole turn, with nobody left out, asks the dice nothing that has two answers. */
static bool rolls_no_dice(Trial *trial, Command command) {
    DiceRig rig = {0};
    trial->copy->rig = &rig;
    real_loss(trial, command);
    trial->copy->rig = NULL;
    return rig.count == 0 && !rig.is_overloaded;
}

static void check_command(Trial *trial, Command command) {
    const Forecast forecast = forecast_of(trial, trial->world, command, NULL);
    if (rolls_no_dice(trial, command) && !forecast.is_cut_off)
        assert_quietly(forecast.least == forecast.most && forecast.may_die == forecast.must_die);
    for (int i = 0; i < REAL_SEEDS; i++) {
        trial->scenario->seed++;
        const int32_t loss = real_loss(trial, command);
        const bool dies = !world_is_alive(trial->copy, 0);
        if (loss < forecast.least || loss > forecast.most || (dies && !forecast.may_die) ||
            (!dies && forecast.must_die))
            ck_abort_msg("turn %u, command %u: lost %d, not %d to %d, on %s", trial->world->turn,
                         command, loss, forecast.least, forecast.most, trial->map);
    }
    assert_quietly(are_equal(forecast, forecast_of(trial, trial->world, command, NULL)));
}

static void check_map(const char *map, uint64_t state) {
    Trial trial = trial_start(map);
    Command commands[COMMAND_MOST_CHOICES];
    const int32_t count = (int32_t)command_list(trial.world->rules, commands);
    bool goes_on = trial.world->status == STATUS_RUNNING && world_player(trial.world) != NO_ACTOR;
    for (; goes_on; goes_on = trial_play_on(&trial, &state)) {
        check_command(&trial, COMMAND_WAIT);
        check_command(&trial, commands[test_random(&state, count)]);
    }
    trial_free(&trial);
}

TEST_SEEDS(the_real_loss_lies_within_a_forecast_that_is_the_same_for_every_seed, 24) {
    for (uint64_t map = seed * MAPS_PER_TEST; map < (seed + 1) * MAPS_PER_TEST; map++)
        check_map(map % 6 ? random_map(map) : sim_random_map(map), map);
}

TEST_SEEDS(the_same_holds_for_rules_that_use_the_whole_language, 16) {
    for (uint64_t map = seed * MAPS_PER_TEST; map < (seed + 1) * MAPS_PER_TEST; map++)
        check_map(random_rules_map(map), map);
}

/* Each unseen monster is hurt, or else removed. */
static void change_the_unseen(World *world, uint64_t *state) {
    for (ActorId id = 1; id < world->actor_count; id++)
        if (world_is_alive(world, id) && !fog_shows(world, world->actors[id].pos))
            effect_apply(world, &(Effect){EFFECT_HP, id, .hp = test_random(state, 2)});
}

TEST_SEEDS(in_fog_a_forecast_is_the_same_whoever_is_out_of_sight, 8) {
    for (uint64_t map = seed * MAPS_PER_TEST; map < (seed + 1) * MAPS_PER_TEST; map++) {
        Trial trial = trial_start(random_map(map));
        uint64_t state = map;
        do {
            const Command command = (Command)test_random(&state, DIR_COUNT);
            assert_quietly(world_copy(trial.copy, trial.world));
            change_the_unseen(trial.copy, &state);
            assert_quietly(are_equal(forecast_of(&trial, trial.world, command, fog_shows),
                                     forecast_of(&trial, trial.copy, command, fog_shows)));
        } while (trial_play_on(&trial, &state));
        trial_free(&trial);
    }
}

typedef struct {
    Journal journal;
    const World *world;
} Noting;

static bool note(void *context, const Effect *effect) {
    Noting *noting = context;
    return journal_note(&noting->journal, noting->world, effect);
}

TEST_SEEDS(a_journal_undoes_any_moves, 4) {
    for (uint64_t map = seed * MAPS_PER_TEST; map < (seed + 1) * MAPS_PER_TEST; map++) {
        Trial trial = trial_start(random_map(map));
        Noting noting = {.world = trial.world};
        const Stage stage = {trial.world, trial.fields, .sink = note, .sink_context = &noting};
        uint64_t state = map;
        assert_quietly(world_reserve_slots(trial.world, trial.world->rules->slot_count));
        do {
            const char *before = sim_state(trial.world);
            for (ActorId id = 0, count = trial.world->actor_count; id < count; id++)
                if (world_is_alive(trial.world, id))
                    assert_quietly(turn_stage_actor(&stage, id, (Command)(map % DIR_COUNT)));
            journal_undo(&noting.journal, trial.world, 0);
            assert_quietly(strcmp(sim_state(trial.world), before) == 0);
        } while (trial_play_on(&trial, &state));
        journal_free(&noting.journal);
        trial_free(&trial);
    }
}
