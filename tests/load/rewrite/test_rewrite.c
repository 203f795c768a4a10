/* Changing a map as text: its sections, amendments, and the rule sheet. */
#include "load/format/shipped.h"
#include "load/rewrite/amend.h"
#include "load/rewrite/rule_sheet.h"
#include "load/rewrite/sections.h"
#include "play/what_if_text.h"
#include "support/sim.h"

static Buffer *buffer_of(const char *text) {
    Buffer *buffer = test_buffer();
    buffer_add(buffer, text);
    return buffer;
}

static Timeline *load(const char *map) {
    return sim_load(sim_request("test.map", map));
}

static const struct {
    const char *before, *after;
} PUTS[] = {
    {"; top\n\n; old\n[monster x]\nhp = 1\n\n; the grid\n[map]\n@x\n",
     "; top\n\n[monster x]\nhp = 7\n\n; the grid\n[map]\n@x\n"},
    {"title = A\r\n[ Monster x ]\r\nhp = 1\r\n[map]\r\n@x",
     "title = A\r\n[monster x]\r\nhp = 7\r\n[map]\r\n@x"},
    {UTF8_MARK "[monster x]\nhp = 1\n#@x#\n", UTF8_MARK "[monster x]\nhp = 7\n#@x#\n"},
    {"[monster X]\n[map]\n@X\n", "[monster X]\n\n[monster x]\nhp = 7\n\n[map]\n@X\n"},
    {"title = A\n\n[map]\n@.\n", "title = A\n\n[monster x]\nhp = 7\n\n[map]\n@.\n"},
    {"#@.#\r\n#..#", "#@.#\r\n#..#\r\n\r\n[monster x]\r\nhp = 7\r\n"},
    {"```\n#@.#\n```\n", "```\n#@.#\n\n[monster x]\nhp = 7\n\n```\n"},
    {"[monster x]\nhp = 1\n[map]\n@x\n[monster x]\nhp = 2\n", "[monster x]\nhp = 7\n[map]\n@x\n"},
};

TEST_EACH(putting_a_section_leaves_the_rest_of_the_file_as_it_was, PUTS) {
    Buffer *file = buffer_of(row.before);
    sections_put_scripts(file, 1, span_of("[monster x]\nhp = 7\n\n"));
    ck_assert_str_eq(buffer_text(file), row.after);
    ck_assert_int_eq(load(row.after)->world->rules->kinds[kind_of_glyph('x')]->hp, 7);
}

TEST(putting_the_same_text_again_changes_nothing) {
    const Span text = span_of("; one\n\n; two\n[monster x]\nhp = 7\n\n; three");
    Buffer *file = buffer_of("[monster x]\n[map]\n@x\n");
    for (int i = 0; i < 2; i++) {
        sections_put_scripts(file, 1, text);
        ck_assert_str_eq(buffer_text(file),
                         "; one\n; two\n[monster x]\nhp = 7\n\n; three\n\n[map]\n@x\n");
    }
}

#define GUARD "; mine\n[monster g] ; a guard\nhp = 30  ; frail\nparam near = 2\notherwise: wait\n"

TEST(settings_change_only_their_own_lines) {
    Buffer *file = buffer_of("title = A\n\n" GUARD "\n[map]\n@go\n");
    Timeline *sim = load(buffer_text(file));
    sim_set(sim_set(sim_set(sim_set(sim, "g.hp=20"), "g.sight=3"), "o.gate=100"), "moves=4");
    what_if_text_add_rules(sim, file, 1);
    ck_assert_str_eq(buffer_text(file),
                     "title = A\nmoves = 4\n\n; mine\n[monster g] ; a guard\nhp = 20  ; frail\n"
                     "param near = 2\nsight = 3\notherwise: wait\n\n"
                     "[monster o]\nparam gate = 100\n\n[map]\n@go\n");
}

static const char *text_of(const char *map, const Timeline *sim, char glyph) {
    Buffer *sheet = test_buffer();
    Buffer *text = test_buffer();
    rule_sheet_make(span_of(map), sim->world->rules, sheet);
    rule_sheet_add_text(buffer_span(sheet), sim->world->rules, kind_of_glyph((unsigned char)glyph),
                        text);
    return buffer_text(text);
}

TEST(a_text_has_the_maps_words_what_it_inherits_and_the_values_in_force) {
    static const char map[] = GUARD "[monster h]\nhp = 5 ; weak\n[map]\n@gh\n";
    Timeline *sim = load(map);
    ck_assert_str_eq(text_of(map, sim, 'g'), GUARD);
    assert_contains(text_of(map, sim, 'h'),
                    "[monster h]\nhp = 5 ; weak\nname = hound\nabout = It takes");
    assert_contains(text_of(map, sim, 'h'), "damage = 10\notherwise: chase path\n");
    ck_assert_str_eq(text_of(map, sim_set(sim, "g.near=4"), 'g'),
                     test_replace(GUARD, "= 2", "= 4"));
}

/* Opening a text and applying it as it is must change nothing. */
static void assert_texts_are_true(const char *map, const Timeline *sim) {
    const Rulebook *rules = sim->world->rules;
    Buffer *sheet = test_buffer();
    Report *report = test_alloc(sizeof *report);
    rule_sheet_make(span_of(map), rules, sheet);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        if (!rules->kinds[id] || !(sim->world->census.ever_kinds & kind_bit(id)))
            continue;
        Buffer *text = test_buffer();
        rule_sheet_add_text(buffer_span(sheet), rules, id, text);
        Rulebook *compiled =
            rule_sheet_compile(buffer_span(sheet), buffer_span(text), rules, report);
        ck_assert_msg(compiled && !amend_files(NULL, 0, compiled, rules), "%s: %s\n%s",
                      rules->title, report->problems[0].message, buffer_text(text));
        rulebook_free(compiled);
    }
}

TEST_BOTH(every_shipped_monsters_text_gives_the_rules_in_force, has_map_text) {
    for (const Source *const *list = SHIPPED_MAP_LISTS; *list; list++)
        for (const Source *map = *list; map->name; map++)
            assert_texts_are_true(
                test_format("%.*s", has_map_text ? (int)map->text.length : 0, map->text.start),
                sim_load((LoadRequest){.map = *map}));
}

TEST(a_decoy_keeps_its_letter_when_its_text_is_applied) {
    static const char map[] = "[player]\nabilities = decoy\n[map]\n@....h\n";
    assert_texts_are_true(map, sim_play(load(map), "decoy:e"));
}

TEST(a_monster_that_is_like_the_edited_one_follows_it_as_it_will_in_the_map) {
    static const char map[] = GUARD "[monster k]\nlike = g\n[map]\n@gk\n";
    Buffer *sheet = test_buffer();
    const Rulebook *rules = load(map)->world->rules;
    rule_sheet_make(span_of(map), rules, sheet);
    Rulebook *edited =
        rule_sheet_compile(buffer_span(sheet), span_of("[monster g]\nhp = 9"), rules, &(Report){0});
    ck_assert_int_eq(edited->kinds[kind_of_glyph('k')]->max_hp, 9);
    rulebook_free(edited);
}

static const struct {
    const char *text, *error;
} BAD_TEXTS[] = {
    {"[monster g]\n\notherwise: chase pth", "your text:3:12: unknown action"},
    {"hp = 3\n[monster g]", "your text:1:1: this line belongs to no monster"},
    {"[monster g]\n[map]\n@", "your text:2:1: a heading here is"},
    {"[monster g]\n[place]\ng = 1,1", "your text:2:1: a heading here is"},
    {"[monster g]\n[monster g]", "your text:2:1: 'g' already has a section"},
    {"[monster g]\nmoves = 4", "your text:2:1: 'moves' is a setting of the whole map"},
};

TEST_EACH(an_error_names_its_place_in_the_text, BAD_TEXTS) {
    Report *report = test_alloc(sizeof *report);
    ck_assert_ptr_null(rule_sheet_compile(span_of(GUARD), span_of(row.text),
                                          load(GUARD "[map]\n@g")->world->rules, report));
    assert_contains(sim_problem(report_first_error(report)), row.error);
}

static Timeline *add(Timeline *sim, int32_t x) {
    return sim_edit(sim, (Effect){EFFECT_ADD, .actor = sim->world->actor_count,
                                  .kind = kind_of_glyph('w'), .pos = {x, 0}, .hp = 60});
}

TEST(added_monsters_are_placed_once_and_only_on_cells_that_are_free_at_the_start) {
    Buffer *file = buffer_of("@.......h\n");
    Timeline *sim = add(add(load(buffer_text(file)), 1), 2);
    sim_edit(sim_set_hp(sim, 2, 0), (Effect){EFFECT_MOVE, .actor = 3, .pos = {3, 0}});
    add(sim_play(sim, "wait"), 8);
    for (size_t i = 0; i < 2; i++) {
        const Placings placings =
            what_if_text_add_monsters(sim, load(buffer_text(file))->world->scenario, file);
        ck_assert_str_eq(buffer_text(file), "@.......h\n\n[place]\nw = 3,0\n");
        ck_assert(placings.placed == 1 - i && placings.crowded_out == 1 && !placings.has_others);
    }
}
