/* Forecasts of small positions whose answers can be worked out by hand. */
#include "support/sim.h"

#include "analysis/forecast/forecast.h"
#include "play/fog.h"

static void free_forecaster(void *forecaster) {
    forecaster_free(forecaster);
}

static Forecaster *forecaster_of(const char *map) {
    const Timeline *sim = sim_new(test_format("goal = none|%s", map));
    Forecaster *forecaster = test_keep(forecaster_new(sim->world->scenario), free_forecaster);
    ck_assert(forecaster_load(forecaster, sim->world, sim->fields,
                              fog_applies(sim->world) ? fog_shows : NULL));
    return forecaster;
}

/* Such as "0-10, 2 in 3, may die". */
static const char *describe(Forecaster *forecaster, Command command) {
    Forecast forecast;
    Buffer *out = test_buffer();
    ck_assert(forecast_command(forecaster, command, &forecast));
    buffer_printf(out, "%d-%d", forecast.least, forecast.most);
    if (forecast.least == 0 && forecast.odds_of_loss > 0) {
        buffer_add(out, ", ");
        odds_describe(forecast.odds_of_loss, out);
    }
    buffer_add(out, forecast.must_die ? ", dies" : forecast.may_die ? ", may die" : "");
    buffer_add(out, forecast.is_cut_off ? ", cut off" : "");
    buffer_add(out, forecast.is_idle ? ", idle" : "");
    return buffer_text(out);
}

#define PLAYER "[player]|hp = 50|max-hp = 100|"
#define X "[monster x]|damage = 10|"
#define WANDERERS "[monster y]|damage = 1|otherwise: wander|"
#define SHEEP "[monster y]|team = flock|damage = 0|otherwise: wander|"
#define CROWD "[map]|y.y.y.y.y.y.y.......|....................|.y.y.y.y.y.y........|"

static const struct {
    const char *map;
    Command command;
    const char *forecast;
} CASES[] = {
    {"[map]|#.@h#", COMMAND_WAIT, "10-10"},
    {"[map]|#.@h#", DIR_W, "0-0"},
    {"[map]|#.@h#", DIR_N, "10-10, idle"},
    {"spike-damage = 7|[map]|#^@.h#", DIR_W, "7-7"},
    {"[player]|hp = 4|[map]|#.@h#", COMMAND_WAIT, "4-4, dies"},
    {"[map]|@.|.o", COMMAND_WAIT, "0-15, 2 in 3"},
    {"[player]|hp = 15|[map]|@.|.o", COMMAND_WAIT, "0-15, 2 in 3, may die"},
    /* Healing does not hide a blow. */
    {PLAYER "[map]|#@!h#", DIR_E, "10-10"},
    {PLAYER "regen = 20|[map]|#@h#", COMMAND_WAIT, "10-10"},
    /* The game is won before the hound can move. */
    {"goal = exit|[map]|#@>h#", DIR_E, "0-0"},
    {X "speed = 3|otherwise: chase path|[map]|#@.x#", COMMAND_WAIT, "20-20"},
    {X "hp = 1|on death: harm other by roll(6)|[map]|#@x#", DIR_E, "1-6"},
    {X "let die = roll(2)|when die = 1 and die = 2: attack|[map]|#@x#", COMMAND_WAIT, "0-0"},
    {X "when chance 1/1000: attack|[map]|#@x#", COMMAND_WAIT, "0-10, <1%"},
    /* The first may step into the way of the second, which then cannot reach the player. */
    {WANDERERS X "speed = 2|otherwise: step w|[map]|##.#|##y#|#@.x", COMMAND_WAIT, "0-10, 1 in 2"},
    /* Wanderers that are nowhere near are not played, though they move first. */
    {WANDERERS CROWD "..................@h", COMMAND_WAIT, "10-10"},
    {SHEEP CROWD "..................@h", COMMAND_WAIT, "10-10"},
    {WANDERERS CROWD "...................@", COMMAND_WAIT, "0-0"},
    /* This one reads them all, so they matter, and there are too many. */
    {WANDERERS X "when count(y within 9) > 2: attack|" CROWD "..................@x", COMMAND_WAIT,
     "0-10, cut off"},
    {PLAYER WANDERERS X "when count(y within 9) > 2: harm player by 1|" CROWD
                        "x..................@",
     COMMAND_WAIT, "0-100, may die, cut off"},
    /* In fog, an unseen monster is left out, and one that may read the unseen is only bounded. */
    {"fog = yes|[player]|sight = 2|[map]|#@...R#", COMMAND_WAIT, "0-0"},
    {"[player]|sight = 2|[map]|#@...R#", COMMAND_WAIT, "5-5"},
    {"fog = yes|[map]|#@h#", COMMAND_WAIT, "10-10"},
    {"fog = yes|" X "when count(allies) > 0: attack|[map]|#@x#", COMMAND_WAIT, "0-10, cut off"},
    {PLAYER "abilities = kick|[ability kick]|otherwise: push actor(here + aim) by 2 * aim|"
            "[map]|#@h..#",
     COMMANDS_PER_ABILITY + DIR_E, "0-0"},
};

TEST_EACH(a_forecast_gives_the_bounds_and_the_odds, CASES) {
    ck_assert_str_eq(describe(forecaster_of(row.map), row.command), row.forecast);
}

static const struct {
    const char *map, *words;
} DEEDS[] = {
    {"[map]|#@h#", "hits for 10"},
    {"[map]|#@.h#", "steps west"},
    {"[map]|#@T#", "skips this turn"},
    {"[map]|@..|...|..o", "2 in 3: steps north-west"},
    {"[map]|@.|.o", "2 in 3: hits for 15"},
    {"[monster o]|hp = 100|[map]|#@.o#", "stays put"},
    {"[monster o]|param odds = 1/4|[map]|#@.o#", "3 in 4: heals 5"},
    {WANDERERS "[map]|@....|...y.|.....", "steps at random"},
    {WANDERERS "[map]|#@y.#", "1 in 2: hits for 1"},
    {X "speed = 2|otherwise: chase path|[map]|#@...x#", "goes 2 west"},
    {X "otherwise: harm player by roll(4)|[map]|#@.x#", "hits for 1-4"},
    {X "otherwise: spawn h beside|[map]|#@.x#", "spawns hound"},
    {"[map]|#@..hs#", "hits sheep"},
    {X "when roll(1000) > 5: attack|[map]|#@x#", ""},
};

TEST_EACH(a_deed_is_told_with_its_odds, DEEDS) {
    Deeds deeds;
    Buffer *words = test_buffer();
    ck_assert(forecast_deeds(forecaster_of(row.map), 1, &deeds));
    deeds_describe(&deeds, sim_new(row.map)->world->rules, words);
    ck_assert_str_eq(buffer_text(words), row.words);
}
