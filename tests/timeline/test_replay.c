/* The replay format: round trips, short and damaged files, and rules that have since changed. */
#include "support/sim.h"
#include "timeline/redecide.h"
#include "timeline/replay.h"

static Timeline *random_game(uint64_t seed, int entries) {
    Timeline *sim = sim_new(sim_random_map(seed));
    for (uint64_t state = seed; entries-- > 0;)
        sim_random_entry(sim, &state);
    return sim;
}

/* It has every kind of line. */
static Timeline *small_game(void) {
    Timeline *sim = sim_play(sim_with("title = T\u00E9st", "#o...@^!$#"), "e");
    sim_play(sim_set(sim_set_hp(sim, 1, 150), "o.gate=100"), "e");
    return sim_play(sim_reload(sim, "[monster o]|otherwise: rest 1|[map]|#o@$#"), "wait e");
}

static Timeline *read_bytes(const char *bytes, size_t length, Report *report) {
    report_clear(report);
    return replay_read(&(Source){.name = "test.replay", .text = {bytes, length}}, report);
}

/* The index of the first entry that today's rules do not explain, or the length. */
static size_t first_difference(Timeline *sim, Redecision *told) {
    size_t index = 0;
    assert_quietly(history_seek(sim->history, 0, sim->world));
    for (; index < history_length(sim->history); index++) {
        assert_quietly(
            redecide_entry(sim->history, index, sim->world, sim->fields, (Observer){0}, told));
        assert_quietly(sim->world->hash == history_entry(sim->history, index)->hash);
        if (told->differs)
            break;
    }
    return index;
}

TEST(a_game_read_back_is_the_same_game_and_goes_on_alike) {
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Timeline *sim = random_game(seed, 40);
        const size_t length = history_length(sim->history);
        assert_quietly(timeline_seek(sim, seed % 2 ? length : length / 2));
        const char *text = sim_save(sim);
        Timeline *copy = sim_open(text);
        assert_quietly(strcmp(sim_save(copy), text) == 0);
        ck_assert_str_eq(sim_state(copy->world), sim_state(sim->world));
        assert_quietly(sim_run(copy, 10)->world->hash == sim_run(sim, 10)->world->hash);
        assert_quietly(first_difference(copy, &(Redecision){0}) == history_length(copy->history));
    }
}

TEST(a_writer_that_keeps_no_history_writes_the_same_turns) {
    Timeline *sim = sim_new("#h..@^$#");
    Buffer *turns = test_buffer();
    for (int turn = 0; turn < 2; turn++)
        replay_write_turn(sim_play(sim, "e")->world, (Command)DIR_E, &sim->effects, turns);
    assert_contains(buffer_text(turns), "\nturn 2 e; move 0 6,0; gem 0; status won; hash ");
    assert_contains(sim_save(sim), test_format("\n%send 2\n", buffer_text(turns)));
}

TEST(actors_keep_their_ids_and_what_they_stand_on) {
    const Timeline *sim = sim_with("[place]|c = 4,0|h = 1,0|e = 2,0|@ = 3,0", "#^$>..o#");
    const Timeline *copy = sim_open(sim_save(sim));
    ck_assert_str_eq(sim_state(copy->world), sim_state(sim->world));
    ck_assert(scenario_same_start(copy->world->scenario, sim->world->scenario));
}

TEST(rule_lines_keep_their_numbers_in_the_original_file) {
    const Timeline *copy = sim_open(sim_save(sim_with("||[monster h]||otherwise: wait", "#h@#")));
    ck_assert_uint_eq(sim_decide(copy, 1)->rule->line, 5);
    ck_assert_str_eq(world_kind_of(copy->world, 1)->rules_file, "test.map");
}

TEST(crlf_and_a_byte_order_mark_do_no_harm) {
    const char *text = sim_save(small_game());
    const char *windows = test_format(UTF8_MARK "%s\r\n", test_replace(text, "\n", "\r\n"));
    ck_assert_str_eq(sim_save(sim_open(windows)), text);
}

/* Lines that close with a hash, wholly within the first `length` bytes. */
static size_t whole_hashes(const char *text, size_t length) {
    size_t count = 0;
    for (const char *at = text; (at = strstr(at, "; hash ")); at++)
        count += strchr(at, '\n') < text + length;
    return count;
}

TEST_SEEDS(a_save_cut_at_any_byte_opens_at_its_last_whole_entry_or_is_refused, 3) {
    const Timeline *sim = seed ? random_game(seed + 10, 10) : small_game();
    const char *text = sim_save(sim);
    Report *report = test_alloc(sizeof *report);
    for (size_t length = 0; length < strlen(text); length++) {
        const size_t hashes = whole_hashes(text, length);
        Timeline *cut = read_bytes(text, length, report);
        assert_quietly(report->kept == 1 && strstr(report->problems[0].message, "cut "));
        assert_quietly((cut == NULL) == (hashes == 0) && report->errors == (cut ? 0 : 1));
        if (!cut)
            continue;
        assert_quietly(cut->moment == hashes - 1 && !timeline_has_future(cut));
        assert_quietly(cut->world->hash == (hashes == 1
                                                ? history_start_hash(sim->history)
                                                : history_entry(sim->history, hashes - 2)->hash));
        timeline_free(cut);
    }
}

TEST(a_changed_byte_is_refused_or_leaves_every_recorded_state_as_it_was) {
    Timeline *sim = small_game();
    ck_assert(timeline_seek(sim, 1)); /* so that the end line vouches for as little as it can */
    char *text = sim_save(sim);
    const size_t size = strlen(text);
    const size_t length = history_length(sim->history);
    Report *report = test_alloc(sizeof *report);
    uint64_t state = 1;
    for (size_t at = 0; at < size; at++) {
        const char kept = text[at];
        const bool starts_line = at > 0 && text[at - 1] == '\n';
        text[at] = "|079 ;,x#\n\xFF"[starts_line ? 0 : test_random(&state, 12)];
        Timeline *read = read_bytes(text, size, report);
        text[at] = kept;
        assert_quietly((read == NULL) == (report->errors > 0));
        if (read && history_length(read->history) != length)
            ck_abort_msg("entries were lost at byte %zu, before: %.40s", at, text + at);
        for (size_t i = 0; read && i < length; i++)
            assert_quietly(history_entry(read->history, i)->hash ==
                           history_entry(sim->history, i)->hash);
        timeline_free(read);
    }
}

static const struct {
    const char *old, *replacement, *message;
} DAMAGE[] = {
    {"replay 2\n", "replay 3\n", ":1:1: this replay is of version 3 and needs a newer owlbeast"},
    {"replay 2\n", "replay 0\n", ":1:17: this replay is damaged: expected a version number"},
    {"owlbeast replay", "owlbeast play", "this is not a replay"},
    {"\nmap test", "\nmop test", ":2:1: this replay is damaged: expected 'map'"},
    {"| #....@^!$#", "| #....@^.$#", "the hash is not that of the recorded game"},
    {"chase path", "chase pith", "unknown action 'chase pith'"},
    {"\nstart;", "\nstop;", "expected 'start'"},
    {"turn 2 e", "turn 3 e", "a turn is missing or repeated"},
    {"turn 2 e", "turn 2 east", "expected a command"},
    {"turn 2 e", "\nturn 2 e", "expected a turn or a what-if"},
    {"spikes 0 80", "spikes 0 81", "the hash is not that of the recorded game"},
    {"spikes 0 80", "spikes 9 80", "no living actor has that id"},
    {"spikes 0 80", "spikes 0 80 1", "expected an effect or the hash"},
    {"spikes 0 80", "spikes 0 99999999999", "expected an effect or the hash"},
    {"spikes 0 80", "hp 0 80", "expected an effect or the hash"},
    {"spikes 0 80", "gem 0", "there is no such item on that cell"},
    {"move 0 6,0", "move 0 0,0", "that cell is not free"},
    {"move 0 6,0", "move 0 6,900", "that cell is not free"},
    {"edit; hp", "edit; rest", "expected an effect or the hash"},
    {"edit; hp", "edit 7; hp", "expected ';'"},
    {"| o.gate=100\n", "", "expected one setting before this"},
    {"| o.gate=100\n", "| o.gait=100\n", "unknown key 'gait'"},
    {"\nlines h ", "\nlines h x", "expected a glyph and line numbers"},
    {"\nlines h ", "\nlines ? ", "expected a glyph and line numbers"},
    {"\nturn 2 e", "\nlines h 1 a.map\nturn 2 e", "this line belongs to no"},
    {"\nset;", "\nlines h 1 a.map\nset;", "this line belongs to no"},
    {"\nturn 2 e", "\n| o.gate=1\nturn 2 e", "this line belongs to no"},
    {"\nend 7", "\n| o.gate=1\nend 7", "this line belongs to no"},
    {"\nend 7", "\nturn 5 w; hash 0\nend 7", "the game had already ended"},
    {"\nend 7", "\nend 8", "the last turns are missing"},
    {"\nend 7", "\nend 7\nend 7", "there is more after its end"},
    {"\nend 7", "\nend 7 luck", "expected rewind, hint or what-if"},
};

TEST_EACH(damage_is_refused_with_its_place, DAMAGE) {
    const char *text = sim_save(small_game());
    const char *found = strstr(text, row.old);
    const char *error = sim_open_error(test_replace(text, row.old, row.replacement));
    assert_contains(error, row.message);
    const size_t line = 1 + test_count(test_format("%.*s", (int)(found - text), text), "\n");
    uint64_t reported;
    Span place = span_skip(span_of(error), strlen("test.replay:"));
    ck_assert(span_to_number(span_cut(&place, ':'), UINT32_MAX, &reported));
    ck_assert_uint_ge(reported, line);
}

static void note_id(void *context, const Decision *decision) {
    buffer_printf(context, "%u ", (unsigned)decision->self.id);
}

TEST(a_replay_plays_on_after_a_rule_is_changed_and_retelling_says_so) {
    /* The player's third hit takes the owlbeast to 180 HP: frozen then, but not under a gate of
     * 100.
     */
    Timeline *sim = sim_play(sim_with("[monster o]|odds = 1", "#o@#h#"), "w w w wait wait");
    Timeline *changed = sim_open(test_replace(sim_save(sim), "gate = 200", "gate = 100"));
    ck_assert_uint_eq(changed->world->hash, sim->world->hash);
    ck_assert_int_eq(sim_hp(changed, 0), 100 - 2 * 15);

    Redecision told;
    ck_assert_uint_eq(first_difference(changed, &told), 2);
    ck_assert_uint_eq(told.culprit, 1);
    Buffer *explained = test_buffer();
    ck_assert(redecide_entry(changed->history, 3, changed->world, changed->fields,
                             (Observer){note_id, explained, .explains = true}, &told));
    ck_assert(told.differs);
    ck_assert_str_eq(buffer_text(explained), "0 2 ");
}

TEST(a_changed_goal_is_a_difference_with_no_culprit) {
    const char *text = sim_save(sim_run(sim_with("goal = survive 3", "#@#"), 9));
    Redecision told;
    ck_assert_uint_eq(
        first_difference(sim_open(test_replace(text, "survive 3", "survive 4")), &told), 2);
    ck_assert_uint_eq(told.culprit, NO_ACTOR);
}

TEST(a_replay_owes_nothing_to_the_monsters_built_into_this_program) {
    /* As if written when `h` fled and `c` had no rules. */
    const char *text =
        sim_save(sim_run(sim_with("[monster h]|otherwise: evade direct", "#..h.@#c#"), 2));
    Timeline *old = sim_open(test_replace(text, "| otherwise: chase literal\n", ""));
    ck_assert_str_eq(sim_picture(old), "#h...@#c#");
    ck_assert_int_eq(world_kind_of(old->world, 2)->rule_count, 0);
    ck_assert_uint_eq(first_difference(old, &(Redecision){0}), 2);
}

TEST(any_game_plays_to_the_same_hashes_under_other_rules) {
    int differing = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        const Timeline *sim = random_game(seed, 30);
        const char *text = test_replace(sim_save(sim), "chase literal", "evade direct");
        Timeline *changed = sim_open(test_replace(text, "damage = 10\n", "damage = 900\n"));
        Redecision told;
        bool differs = false;
        assert_quietly(history_seek(changed->history, 0, changed->world));
        for (size_t i = 0; i < history_length(sim->history); i++) {
            assert_quietly(redecide_entry(changed->history, i, changed->world, changed->fields,
                                          (Observer){0}, &told));
            assert_quietly(changed->world->hash == history_entry(sim->history, i)->hash);
            differs |= told.differs;
        }
        differing += differs;
    }
    ck_assert_int_gt(differing, 20);
}
