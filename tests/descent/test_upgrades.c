/* Each upgrade does what its sentence says, shows the lines that it changes, and combines. */
#include "descent/floors.h"

#include "descent/paragraph.h"
#include "load/format/shipped.h"
#include "load/write/write_map.h"
#include "support/manual.h"

enum { MOST_LINE_WIDTH = 68 }; /* that a card on the stair shows whole in 80 columns */

/* How a scene ends with the upgrade: the picture, and the player's HP. */
static const struct {
    const char *id, *before, *commands, *after;
} SCENES[] = {
    {"high-gate", "#@...o#", "throw:e wait wait", "#@...o# 200"},
    {"timid-hounds", "#@h..#", "e", "#@.h.# 200"},
    {"rash-hounds", "#@.^h#|#....#", "wait", "#@.^.#|#....# 200"},
    {"square-chasers", "#@..#|#...#|#..c#", "wait", "#@..#|#...#|#.c.# 200"},
    {"square-chasers", "#@~uc#", "wait", "#@~.c# 200"},
    {"stray-arrows", "#@~u~a#", "wait", "#@~.~a# 200"},
    {"wild-boars", "#@#ub#", "wait wait wait wait", "#@#.b# 200"},
    {"turncoat-trolls", "#@~aT#", "wait wait", "#@~.T# 200"},
    {"homing-spores", "#@p..e#", "wait wait wait wait", "#@....# 200"},
    {"deserters", "#@N..#", "wait", "#@.N.# 200"},
    {"wary-wolves", "#@w.w#", "wait", "#@.ww# 200"},
    {"fruit-bats", "#@^V.#", "e", "#.@.V# 125"},
    {"quick-shove", "#@D....#", "shove:e wait shove:e", "#@.D...# 200"},
    {"heavy-stones", "#@~a#", "throw:e", "#@~.# 200"},
    {"long-thorns", "#@...h#", "decoy:e wait", "#@..d.# 200"},
    {"quick-leap", "#@~.~.#", "leap:e wait wait leap:e", "#.~.~@# 200"},
    {"leech", "#@^a#", "e e", "#.@.# 100"},
};

static const char *ending(const char *id, const char *grid, const char *commands) {
    const Timeline *sim = sim_play(room(id, grid), commands);
    return test_format("%s %d", sim_picture(sim), sim_hp(sim, 0));
}

TEST_EACH(an_upgrade_changes_how_a_scene_ends, SCENES) {
    ck_assert_str_eq(ending(row.id, row.before, row.commands), row.after);
    ck_assert_str_ne(ending("", row.before, row.commands), row.after);
}

TEST(a_jelly_that_is_split_leaves_a_pearl_for_each_half) {
    ck_assert_uint_eq(descent_gems(sim_play(room("pearl-jelly", "#@j.#"), "e e wait e")->world), 2);
    ck_assert_uint_eq(descent_gems(sim_play(room("", "#@j.#"), "e e wait e")->world), 0);
}

TEST(the_clocks_can_be_slowed) {
    ck_assert_int_eq(descent_turns_left(room("late-wraith", "#Z.@#")->world), 60);

    Timeline *elder = sim_set_hp(room("long-frost", "#@O#"), 1, 240);
    ck_assert_int_eq(sim_hp(sim_play(elder, "e wait e e e e e"), 1), 0);

    const Floor sty = {.depth = 4, .run = run_holding("slow-burrows")};
    Timeline *sim = sim_keep(timeline_new(descent_floor(1, sty, DESCENT_HP, &(Report){0})));
    const uint32_t at_start = sim->world->actor_count;
    for (ActorId id = 1; id < at_start; id++)
        if (world_kind_of(sim->world, id)->glyph != 'u')
            sim_set_hp(sim, id, 0);
    ck_assert_uint_eq(sim_run(sim, 29)->world->actor_count, at_start);
    ck_assert_uint_eq(sim_run(sim, 1)->world->actor_count, at_start + 1);
}

TEST(two_edits_to_one_monster_both_hold) {
    ck_assert_str_eq(ending("rash-hounds timid-hounds", "#@.^h#|#....#", "wait"),
                     "#@.^.#|#....# 200");
    ck_assert_str_eq(ending("rash-hounds timid-hounds", "#@h..#", "e"), "#@.h.# 200");
}

TEST(most_of_twenty_upgrades_edit_a_monster_and_each_fits_its_card) {
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    const size_t count = upgrade_list(upgrades);
    size_t edits = 0;
    for (const Upgrade *upgrade = upgrades; upgrade < upgrades + count; upgrade++) {
        edits += upgrade->glyph != 0;
        ck_assert(upgrade->name[0] && upgrade->price > 0);
        ck_assert(upgrade->change_count > 0 || upgrade->heal > 0);
        ck_assert_uint_le(strlen(upgrade->about), MOST_LINE_WIDTH);
        for (size_t i = 0; i < upgrade->change_count; i++)
            ck_assert_uint_le(upgrade->changes[i].line.length, MOST_LINE_WIDTH);
    }
    ck_assert_uint_ge(count, 20);
    ck_assert_uint_ge(2 * edits, count);
}

static bool has_line(Span body, Span wanted) {
    while (body.length > 0)
        if (span_same(span_cut(&body, '\n'), wanted))
            return true;
    return false;
}

/* The lines are looked for in the rules as the game writes them out, which is what `i` shows. */
TEST_BOTH(all_can_be_held_at_once_in_either_order, is_reversed) {
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    const size_t count = upgrade_list(upgrades);
    Floor floor = {.depth = 9};
    ck_assert_uint_le(count, RUN_MAX_UPGRADES);
    for (size_t i = 0; i < count; i++)
        text_copy(floor.run.upgrades[floor.run.upgrade_count++], WORD_SIZE,
                  span_of(upgrades[is_reversed ? count - 1 - i : i].id));
    Report report = {0};
    Scenario *scenario = descent_floor(1, floor, DESCENT_HP, &report);
    ck_assert_msg(report.kept == 0, "%s", sim_problem(&report.problems[0]));
    Buffer *written = test_buffer();
    write_rules(sim_keep(timeline_new(scenario))->world->rules, ALL_KINDS, written);

    for (const Upgrade *upgrade = upgrades; upgrade < upgrades + count; upgrade++) {
        const Span before = paragraph_find(SHIPPED_DESCENT[0].text, upgrade->section);
        const Span after = paragraph_find(buffer_span(written), upgrade->section);
        for (size_t i = 0; i < upgrade->change_count; i++) {
            const LineChange *change = &upgrade->changes[i];
            ck_assert_msg(has_line(change->is_added ? after : before, change->line), "%s: %.*s",
                          upgrade->id, (int)change->line.length, change->line.start);
        }
        if (upgrade->glyph)
            assert_contains(scenario->rules->kinds[kind_of_glyph((uint32_t)upgrade->glyph)]->about,
                            upgrade->about);
    }
}

TEST(an_upgrade_from_another_release_is_passed_over) {
    ck_assert_str_eq(ending("wings timid-hounds", "#@h..#", "e"), "#@.h.# 200");
}

TEST(the_manual_has_each_upgrade_and_monster_as_it_is) {
    const char *manual = manual_page("reference/descent");
    Upgrade upgrades[UPGRADE_MAX_COUNT];
    for (size_t i = 0, count = upgrade_list(upgrades); i < count; i++)
        assert_contains(manual,
                        test_format("| `%s` | %s | %u | %s |", upgrades[i].id, upgrades[i].name,
                                    upgrades[i].price, upgrades[i].about));
    const Rulebook *rules = open_floor(1, 1)->world->rules;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (kind && (rules->enemies[KIND_PLAYER] & kind_bit(id)) &&
            paragraph_find(SHIPPED_DESCENT[0].text, span_of(test_format("monster %c", kind->glyph)))
                    .length > 0)
            assert_contains(manual, test_format("| `%c` | %s | %d | %d |", kind->glyph, kind->name,
                                                kind->hp, kind->damage));
    }
}
