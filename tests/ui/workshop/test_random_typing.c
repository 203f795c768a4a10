/* The rule editor under random keys, with no terminal. */
#include "load/rewrite/amend.h"
#include "load/rewrite/sections.h"
#include "support/sim.h"
#include "ui/term/charset.h"
#include "ui/workshop/workshop.h"

#define MAP                                                                                        \
    "; Mine.\n[monster g]\nvar n = 0\nwhen n > 1: wander\n\n[monster k]\nlike = "                  \
    "g\n\n[map]\n#@..g.k.K#\n"

static Key random_key(uint64_t *state) {
    static const Key others[] = {
        INPUT_TAB,          INPUT_TAB, INPUT_BACK_TAB, INPUT_ENTER, INPUT_CONTROL('o'),
        INPUT_CONTROL('t'), 0x732B,    0x301,          0xA0,        0xFF1B};
    static const char characters[] = " ;:,.=[]()-1awo";
    const int32_t sort = test_random(state, 3);
    if (sort == 0)
        return keys_binding(&TEXT_AREA_KEYS,
                            (size_t)test_random(state, (int32_t)TEXT_AREA_KEYS.count))
            ->keys[0];
    return sort == 1 ? others[test_random(state, COUNT_OF(others))]
                     : (Key)characters[test_random(state, sizeof characters - 1)];
}

/* A text that the editor calls valid gives the same rules once it has been put into the map. */
static void check_against_the_map(const Workshop *workshop) {
    Buffer *map = test_buffer();
    buffer_add(map, MAP);
    sections_put_scripts(map, 1, buffer_span(&workshop->preview.text));
    const Rulebook *saved = sim_load(sim_request("test.map", buffer_text(map)))->world->rules;
    ck_assert_msg(!amend_files(NULL, 0, saved, workshop->preview.game.play.timeline->world->rules),
                  "%s", buffer_text(map));
}

TEST_SEEDS(whatever_is_typed_the_game_is_untouched_and_the_preview_is_true, 6) {
    const KindId kind = kind_of_glyph((unsigned char)"gKx"[seed % 3]);
    Play play;
    Canvas canvas = {.unicode = true};
    Workshop *workshop = test_alloc(sizeof *workshop);
    charset_force_utf8();
    play_start(&play, timeline_new(scenario_copy(sim_new(MAP)->world->scenario)), PLAY_MODE_NORMAL,
               true);
    const char *before = sim_save(play.timeline);
    ck_assert(workshop_open(workshop,
                            &(WorkshopGame){&play, NULL, span_of(""), span_of(MAP), {2, 0}}, kind));
    for (int i = 0; i < 80; i++) {
        workshop_key(workshop, random_key(&seed));
        workshop_try_text(workshop);
        canvas_reset(&canvas, 40 + test_random(&seed, 60), 12 + test_random(&seed, 20));
        workshop_draw(workshop, &canvas);
        if (workshop->preview.is_valid)
            check_against_the_map(workshop);
    }
    workshop_free(workshop);
    ck_assert_str_eq(sim_save(play.timeline), before);
    canvas_free(&canvas);
    play_free(&play);
}
