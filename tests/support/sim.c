/* A game in memory, written and read as pictures. */
#include "support/sim.h"

static void release_timeline(void *timeline) {
    timeline_free(timeline);
}

Timeline *sim_keep(Timeline *timeline) {
    return test_keep(timeline, release_timeline);
}

LoadRequest sim_request(const char *name, const char *text) {
    return (LoadRequest){.map = {.name = name, .text = span_of(text)}, .seed = 1};
}

static LoadRequest request_for(const char *map) {
    return sim_request("test.map", strchr(map, '|') ? test_replace(map, "|", "\n") : map);
}

const char *sim_problem(const Problem *problem) {
    char headline[FILE_NAME_SIZE + MESSAGE_SIZE];
    problem_headline(problem, headline, sizeof headline);
    return problem->mend[0] ? test_format("%s (%s)", headline, problem->mend)
                            : test_format("%s", headline);
}

Timeline *sim_load(LoadRequest request) {
    Report report = {0};
    Scenario *scenario = load_scenario(&request, &report);
    if (!scenario)
        ck_abort_msg("%s", sim_problem(report_first_error(&report)));
    return sim_keep(timeline_new(scenario));
}

const char *sim_load_error(LoadRequest request) {
    Report report = {0};
    ck_assert_msg(!load_scenario(&request, &report), "this loaded:\n%.500s",
                  request.map.text.start);
    return sim_problem(report_first_error(&report));
}

Timeline *sim_new(const char *map) {
    return sim_load(request_for(map));
}

const char *sim_error(const char *map) {
    return sim_load_error(request_for(map));
}

Timeline *sim_play(Timeline *sim, const char *commands) {
    for (Span rest = span_of(commands); rest.length > 0;) {
        char word[WORD_SIZE];
        text_copy(word, sizeof word, span_cut(&rest, ' '));
        ck_assert_int_ne(command_of_word(word), COMMAND_COUNT);
        ck_assert_int_eq(sim->world->status, STATUS_RUNNING);
        ck_assert(timeline_play(sim, command_of_word(word), (Observer){0}));
    }
    return sim;
}

Timeline *sim_run(Timeline *sim, uint32_t turns) {
    for (uint32_t i = 0; i < turns && sim->world->status == STATUS_RUNNING; i++)
        if (!timeline_play(sim, COMMAND_AUTO, (Observer){0}))
            ck_abort_msg("out of memory");
    return sim;
}

const Decision *sim_decide(const Timeline *sim, ActorId id) {
    Decision *decision = test_alloc(sizeof *decision);
    decide(sim->world, sim->fields, id, COMMAND_AUTO, decision);
    return decision;
}

const char *sim_picture(const Timeline *sim) {
    const Grid *grid = &sim->world->scenario->grid;
    Buffer *picture = test_buffer();
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        buffer_add(picture, pos.y ? "|" : "");
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            buffer_add_char(picture, world_glyph_at(sim->world, pos));
    }
    return buffer_text(picture);
}

int32_t sim_hp(const Timeline *sim, ActorId id) {
    ck_assert_uint_lt(id, sim->world->actor_count);
    return sim->world->actors[id].hp;
}

const char *sim_random_map(uint64_t seed) {
    static const char glyphs[] = "..............................######~~^^+\"$!ceohmOxy";
    uint64_t state = seed;
    Buffer *map = test_buffer();
    buffer_printf(map, "seed = %u\ngoal = none\n", (unsigned)seed);
    buffer_printf(map, "moves = %d\n", test_random(&state, 3) ? 8 : 4);
    buffer_printf(map, "corners = %s\n", test_random(&state, 2) ? "cut" : "block");
    buffer_add(map, "[player]\nhp = 900\nwhen adjacent and chance 1/2: attack\notherwise: wander\n"
                    "[monster x]\nteam = red\nwhen hp < 50%: evade direct\n"
                    "when distance > 2 or not chance 1/4: chase path\notherwise: rest 3\n"
                    "[monster y]\nteam = blue\nwhen chance 1/2: chase direct\notherwise: wander\n"
                    "[map]\n");
    const int32_t width = 3 + test_random(&state, 10);
    const int32_t height = 2 + test_random(&state, 8);
    const int32_t player = test_random(&state, width * height * 5 / 4); /* sometimes nowhere */
    for (int32_t cell = 0; cell < width * height; cell++) {
        buffer_add_span(
            map, (Span){cell == player ? "@" : &glyphs[test_random(&state, sizeof glyphs - 1)], 1});
        buffer_add(map, (cell + 1) % width ? "" : "\n");
    }
    return buffer_text(map);
}
