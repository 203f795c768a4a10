/* Plays games in memory, and shows their state as text that a test can compare. */
#include "support/sim.h"

#include "load/write/write_map.h"
#include "timeline/replay.h"

#include <inttypes.h>
#include <stdlib.h>

void sim_fail(const char *condition, const char *file, int line) {
    ck_abort_msg("%s:%d: not true: %s", file, line, condition);
    abort();
}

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
    return problem->fix[0] ? test_format("%s (%s)", headline, problem->fix)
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

Timeline *sim_with(const char *header, const char *grid) {
    return sim_new(test_format("%s|[map]|%s", header, grid));
}

const char *sim_error(const char *map) {
    return sim_load_error(request_for(map));
}

Timeline *sim_play(Timeline *sim, const char *commands) {
    for (Span rest = span_of(commands); rest.length > 0;) {
        char word[WORD_SIZE];
        text_copy(word, sizeof word, span_cut(&rest, ' '));
        ck_assert_int_ne(command_of_text(sim->world->rules, span_of(word)), COMMAND_NONE);
        ck_assert_int_eq(sim->world->status, STATUS_RUNNING);
        ck_assert(
            timeline_play(sim, command_of_text(sim->world->rules, span_of(word)), (Observer){0}));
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
    const int32_t player =
        test_random(&state, width * height * 5 / 4); /* if past the grid, there is no player */
    for (int32_t cell = 0; cell < width * height; cell++) {
        buffer_add_span(
            map, (Span){cell == player ? "@" : &glyphs[test_random(&state, sizeof glyphs - 1)], 1});
        buffer_add(map, (cell + 1) % width ? "" : "\n");
    }
    return buffer_text(map);
}

const char *sim_where(const Timeline *sim, ActorId id) {
    ck_assert(world_is_alive(sim->world, id));
    return test_format("%d,%d", sim->world->actors[id].pos.x, sim->world->actors[id].pos.y);
}

static void check_indices(const World *world) {
    const Grid *grid = &world->scenario->grid;
    uint32_t living[KIND_COUNT] = {0};
    size_t gems = 0;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            const ActorId id = world_actor_at(world, pos);
            gems += world_item_at(world, pos) == GLYPH_GEM;
            if (id == NO_ACTOR)
                continue;
            assert_quietly(world_is_alive(world, id) && pos_equals(world->actors[id].pos, pos));
            living[world->actors[id].kind]++;
        }
    }
    assert_quietly(gems == world->gems_left);
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        assert_quietly(living[kind] == world->census.living[kind]);
        assert_quietly(!living[kind] == !(world->census.living_kinds & kind_bit(kind)));
    }
}

const char *sim_state(const World *world) {
    check_indices(world);
    Buffer *out = test_buffer();
    buffer_printf(out, "turn %" PRIu32 " %s %016" PRIx64 "\n", world->turn,
                  STATUS_NAMES[world->status], world->hash);
    for (ActorId id = 0; id < world->actor_count; id++) {
        const Actor *actor = &world->actors[id];
        assert_quietly(actor->hp == 0 || world_actor_at(world, actor->pos) == id);
        buffer_printf(out, "%c %d,%d %d\n", kind_glyph(actor->kind), actor->pos.x, actor->pos.y,
                      actor->hp);
        for (Memory memory = MEMORY_MODE; memory < MEMORY_COUNT; memory++)
            buffer_printf(out, "%" PRIu32 " ", actor->memory[memory]);
        for (int32_t slot = 0; slot < world->rules->slot_count; slot++)
            buffer_printf(out, "(%d,%d) ", world_slot(world, id, slot).x,
                          world_slot(world, id, slot).y);
    }
    for (size_t i = 0; i < world->mark_count; i++)
        buffer_printf(out, "%" PRIu32 "@%" PRIu32 " ", world->marks[i].cell, world->marks[i].turn);
    for (size_t i = 0; i < world->scenario->item_count; i++)
        buffer_add_char(out, world->taken[i] ? '-' : '+');
    write_rules(world->rules, ALL_KINDS, out);
    return buffer_text(out);
}

static Timeline *insist(Timeline *sim, bool done, const Report *report) {
    if (!done)
        ck_abort_msg("%s", sim_problem(report_first_error(report)));
    return sim;
}

Timeline *sim_edit(Timeline *sim, Effect effect) {
    Report report = {0};
    return insist(sim, timeline_edit(sim, effect, &report), &report);
}

Timeline *sim_set_hp(Timeline *sim, ActorId id, int32_t hp) {
    return sim_edit(sim, (Effect){.type = EFFECT_HP, .actor = id, .hp = hp});
}

Timeline *sim_set(Timeline *sim, const char *setting) {
    Report report = {0};
    return insist(sim, timeline_set(sim, setting, &report), &report);
}

Timeline *sim_reload(Timeline *sim, const char *map) {
    Report report = {0};
    Rulebook *rules = rulebook_copy(sim_new(map)->world->rules);
    return insist(sim, timeline_reload(sim, rules, &report), &report);
}

static void edit_at_random(Timeline *sim, uint64_t *state) {
    const World *world = sim->world;
    const Grid *grid = &world->scenario->grid;
    const ActorId id = (ActorId)test_random(state, (int32_t)world->actor_count + 1);
    const int32_t hp = test_random(state, 7) * 50;
    Pos pos;
    pos.x = test_random(state, grid->width);
    pos.y = test_random(state, grid->height);
    const KindId kind = kind_of_glyph((uint32_t) "cehoxy"[test_random(state, 6)]);
    const Effect choices[] = {
        {.type = EFFECT_HP, .actor = id, .hp = hp},
        {.type = EFFECT_MOVE, .actor = id, .pos = pos},
        {.type = EFFECT_ADD, .actor = world->actor_count, .kind = kind, .pos = pos, .hp = 70},
    };
    const Effect effect = choices[test_random(state, COUNT_OF(choices))];
    if (effect_fault(world, &effect))
        sim_set(sim, "potion-heal=7");
    else
        sim_edit(sim, effect);
}

void sim_random_entry(Timeline *sim, uint64_t *state) {
    static const char *const settings[] = {
        "moves=4",   "moves=8",    "corners=cut",    "o.gate=350",
        "o.gate=10", "o.odds=25%", "x.team=blue",    "player.damage=3",
        "goal=slay", "goal=none",  "spike-damage=1",
    };
    const int32_t roll = test_random(state, 20);
    if (roll == 0)
        sim_reload(sim, sim_random_map((uint64_t)test_random(state, 100)));
    else if (roll == 1 || (roll > 10 && sim->world->status != STATUS_RUNNING))
        sim_set(sim, settings[test_random(state, COUNT_OF(settings))]);
    else if (roll < 5 || sim->world->status != STATUS_RUNNING)
        edit_at_random(sim, state);
    else
        assert_quietly(
            timeline_play(sim, (Command)test_random(state, COMMAND_COUNT), (Observer){0}));
}

char *sim_save(const Timeline *sim) {
    Buffer *out = test_buffer();
    replay_write_start(history_scenario(sim->history), history_start_hash(sim->history), out);
    for (size_t index = 0; index < history_length(sim->history); index++)
        replay_write_entry(sim->history, index, out);
    replay_write_end(sim->moment, sim->aids, out);
    return out->bytes;
}

Timeline *sim_open(const char *replay) {
    Report report = {0};
    Timeline *sim = replay_read(&(Source){.name = "test.replay", .text = span_of(replay)}, &report);
    if (report.kept > 0)
        ck_abort_msg("%s in:\n%.5000s", sim_problem(&report.problems[0]), replay);
    return sim_keep(sim);
}

const char *sim_open_error(const char *replay) {
    Report report = {0};
    ck_assert_msg(!replay_read(&(Source){.name = "test.replay", .text = span_of(replay)}, &report),
                  "this opened:\n%.5000s", replay);
    return sim_problem(report_first_error(&report));
}
