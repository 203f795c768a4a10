/* What an answer may and may not hold. */
#include "load/answer/allowed.h"
#include "load/answer/check_seats.h"
#include "support/maps.h"
#include "support/sim.h"

#define SEAT "entry = g|[player]|var armour = 0|[monster g]|abilities = shove|"
#define GRID "[map]|#@....g..h#|"

static const char *lines(const char *text) {
    return test_replace(test_format("%s|", text), "|", "\n");
}

static LoadRequest request_for(const char *map, const char *first, const char *second) {
    Source *answers = test_alloc(MOST_SEATS * sizeof *answers);
    answers[0] = (Source){.name = "a.rules", .text = span_of(lines(first))};
    answers[1] = (Source){.name = "b.rules", .text = span_of(lines(second ? second : ""))};
    LoadRequest request = sim_request("test.map", lines(map));
    request.answers = answers;
    request.answer_count = second ? 2 : 1;
    return request;
}

static Timeline *seat(const char *map, const char *answer) {
    return sim_load(request_for(map, answer, NULL));
}

static const char *refusal(const char *map, const char *answer) {
    return sim_load_error(request_for(map, answer, NULL));
}

static const char *const HEADINGS[] = {"", "[monster g]|", "[monster Q]|", "[player]|",
                                       "# Ann's answer|; a comment|[Monster]|"};

TEST_EACH(an_answer_takes_the_seat_under_any_heading_or_none, HEADINGS) {
    const Timeline *sim =
        sim_run(seat(SEAT GRID, test_format("%sname = Ann|mode = calm|param near = 2|var n = 0|"
                                            "let is-far = distance > near|when is-far: become keen|"
                                            "when mode = keen: set n = n + 1, chase path",
                                            row)),
                2);
    ck_assert_str_eq(sim_picture(sim), "#@..g..h..#");
    ck_assert_str_eq(maps_kind(sim, 'g')->name, "Ann");
    ck_assert_int_eq(maps_kind(sim, '@')->rule_count, 0);
}

/* `word` is what the map must allow for the answer to load, or NULL if nothing will do. */
static const struct {
    const char *lines, *error, *word;
} OVERREACHES[] = {
    {"hp = 9999", "a.rules:1:1: an answer may not set 'hp'", "hp"},
    {"MAX HP: 9999", "may not set 'max-hp'", "max_hp"},
    {"speed = double", "may not set 'speed'", "speed"},
    {"team = player", "may not set 'team'", "team"},
    {"color = red", "may not set 'colour'", "colour"},
    {"abilities = leap", "may not set 'abilities'", "abilities"},
    {"like = troll", "may not use 'like'", "like"},
    {"on hurt: become cross", "may not have a trigger", "on"},
    {"when hurt: rest 50", "a.rules:1:12: an answer may not use 'rest'", "rest"},
    {"when sees: shoot", "may not use 'shoot'", "shoot"},
    {"otherwise: jump to target + e", "may not use 'jump to'", "jump"},
    {"otherwise: jump anywhere", "may not use 'jump anywhere'", "rest, jump anywhere"},
    {"otherwise: swap with target", "may not use 'swap with'", "swap"},
    {"otherwise: become b, harm target by 9, become c", "may not use 'harm'", "harm"},
    {"otherwise: push target by w", "may not use 'push'", "push"},
    {"otherwise: spawn g beside", "may not use 'spawn'", "spawn"},
    {"otherwise: morph into T", "may not use 'morph into'", "morph"},
    {"otherwise: vanish", "may not use 'vanish'", "vanish"},
    {"otherwise: set hp = 100", "and not anyone's hp", "hp"},
    {"otherwise: set target.hp = 0", "and not anyone's hp", "set"},
    {"otherwise: set player.armour = 0", "and not another actor's", "set"},
    {"var n = 0|otherwise: set nearest(allies).n = 1", "and not another actor's", "set"},
    {"param speed = 1", "'speed' is a key", NULL},
    {"moves = 4", "may not set 'moves', which belongs to the map", NULL},
    {"allow = hp", "may not set 'allow', which belongs to the map", NULL},
    {"cooldown = 0", "may not set 'cooldown', which belongs to the map", NULL},
    {"h.hp = 1", "unknown key 'h'", NULL},
    {"otherwise: use leap toward target", "it has no ability called 'leap'", NULL},
    {"[monster g]|[monster h]", "a.rules:2:1: an answer may not have a second section", NULL},
    {"[ability shove]|force = 9", "may not have this kind of section", NULL},
    {"[place]|g = 2,0", "may not have this kind of section", NULL},
    {"[expect]|always: running", "may not have this kind of section", NULL},
};

TEST_EACH(overreach_is_refused_unless_the_map_allows_its_word, OVERREACHES) {
    const char *answer = test_format("%s|otherwise: wait", row.lines);
    assert_contains(refusal(SEAT GRID, answer), row.error);
    assert_contains(refusal("allow = sight|" SEAT GRID, answer), row.error);
    if (row.word)
        seat(test_format("allow = %s|" SEAT GRID, row.word), answer);
}

TEST(allowing_one_form_or_triggers_allows_no_more) {
    assert_contains(refusal("allow = jump to|" SEAT GRID, "otherwise: jump anywhere"), "may not");
    assert_contains(refusal("allow = on|" SEAT GRID, "on hit: harm other by 9|otherwise: wait"),
                    "may not use 'harm'");
    assert_contains(refusal("allow = hp|" SEAT GRID, "otherwise: set target.hp = 0"),
                    "only its own");
}

TEST(every_key_but_two_and_any_action_that_is_added_later_is_refused) {
    Buffer *allowed = test_buffer();
    for (const Setting *key = SETTINGS; key->name; key++)
        if (allowed_key(&(Seats){0}, key))
            buffer_printf(allowed, "%s ", key->name);
    ck_assert_str_eq(buffer_text(allowed), "name mode ");
    ActionSpec later = ACTION_WAIT;
    later.name = "nap";
    ck_assert(!allowed_action(&(Seats){0}, &later));
    ck_assert(allowed_action(&(Seats){.allowed = "nap"}, &later));
}

TEST(no_usual_action_declares_a_power_over_others) {
    for (const ActionSpec *const *action = ACTIONS; *action; action++)
        if (allowed_action(&(Seats){0}, *action))
            ck_assert_msg(!(*action)->does && !(*action)->powers, "%s", (*action)->name);
}

TEST(an_answer_uses_its_seats_abilities) {
    ck_assert_str_eq(
        sim_picture(sim_run(seat(SEAT "[map]|#...@g#", "otherwise: use shove toward target"), 1)),
        "#.@..g#");
}

static const struct {
    const char *map, *answer, *name;
} NAMES_IN_USE[] = {
    {GRID "[expect]|always: g here = home", "let home = here", "home"},
    {"param reach = 4|" GRID "[expect]|always: g distance < reach", "reach = 99", "reach"},
    {"param a = 4|let low = hp < a|" GRID "[expect]|never: g low", "param a = 0", "a"},
    {"var lives = 1|on death when lives > 0: set lives = 0, set hp = 9|" GRID, "var lives = 9",
     "lives"},
    {"var darts = 1|abilities = dart|[ability dart]|when darts > 0: set darts = 0|" GRID,
     "otherwise: set darts = 5", "darts"},
    {"var shield = 0|[monster h]|when target.shield > 0: wait|" GRID, "var shield = 1", "shield"},
};

TEST_EACH(an_answer_cannot_change_what_a_name_means_to_the_map, NAMES_IN_USE) {
    assert_contains(
        refusal(test_format(SEAT "%s", row.map), test_format("%s|otherwise: wait", row.answer)),
        test_format("may not change '%s', because the map uses that name", row.name));
}

TEST(other_names_are_free_and_the_map_can_free_its_own) {
    seat(SEAT "param gate = 5|when hp < gate: wait|" GRID
              "[expect]|name = home|commands = n|always: running",
         "param gate = 9|var home = 0|var n = 0|var armour = 1|otherwise: wait");
    const Timeline *sim =
        sim_run(seat("allow = tally|" SEAT "var tally = 0|" GRID "[expect]|by turn 3: g tally = 3",
                     "otherwise: set tally = tally + 1, wait"),
                3);
    ck_assert_int_eq(world_slot(sim->world, 1, 0).x, 3);
}

TEST(the_seat_keeps_its_triggers_and_loses_its_rule_lines) {
    const char *map = "allow = on|" SEAT "on hit: harm other by 1|otherwise: wait|[map]|#@g#";
    ck_assert_int_eq(sim_hp(sim_run(seat(map, "on hit: become glad|otherwise: attack"), 1), 0), 89);
    assert_contains(refusal(map, "; to do"), "a.rules: this answer has no rule lines");
}

TEST(two_answers_may_give_one_name_to_a_number_and_a_point) {
    const Timeline *sim = sim_run(
        sim_load(request_for("entry = a b|[monster a]|team = red|[monster b]|[map]|#aa...bb#",
                             "var spot = here|when nearest(allies).spot.x = 1: step e",
                             "var spot = 1|when nearest(allies).spot = 1: step w")),
        1);
    ck_assert_str_eq(sim_picture(sim), "#a.a.bb.#");
    ck_assert_str_eq(sim_state(sim_open(sim_save(sim))->world), sim_state(sim->world));
    sim_load(request_for("entry = a c|[monster a]|team = red|[monster x]|var spot = 0|[map]|#axc#",
                         "var spot = here|otherwise: wait", "when nearest(x).spot = 0: wait"));
}

static const struct {
    const char *keys, *error;
} BAD_SEATS[] = {
    {"entry = q", "test.map:1:1: there is no 'q' on this map to be a seat"},
    {"entry = guard", "expected a glyph or 'player'"},
    {"entry = h, h", "different glyphs"},
    {"entry = h c player", "one seat or two"},
    {"entry = h c", "both seats are on the team 'monsters'"},
    {"entry = h|allow = rest, shot", "test.map:2:15: 'shot' is not a word that can be allowed"},
};

TEST_EACH(a_bad_entry_or_allow_is_the_maps_error, BAD_SEATS) {
    assert_contains(sim_error(test_format("%s|[map]|#@.h.c#", row.keys)), row.error);
}

TEST(the_seats_survive_being_written) {
    const char *written = maps_written(sim_new("entry = player h|allow = rest|[map]|#@.h#"));
    assert_contains(written, "entry = player, h\nallow = rest\n");
    ck_assert_str_eq(maps_written(sim_new(written)), written);
}

TEST(a_seat_awaits_an_answer_until_it_has_lines_of_its_own) {
    ck_assert(seats_await_answer(sim_new(SEAT GRID)->world->scenario));
    ck_assert(seats_await_answer(sim_new(SEAT "otherwise: wait|" GRID)->world->scenario));
    ck_assert(seats_await_answer(sim_new("entry = h|[map]|#@.h#")->world->scenario));
    ck_assert(!seats_await_answer(sim_new(SEAT "otherwise: guard|" GRID)->world->scenario));
    ck_assert(!seats_await_answer(seat(SEAT GRID, "otherwise: wait")->world->scenario));
}
