/* Plays a contest's game on the real answers, and copies what may be seen of each turn. */
#include "contest/record.h"

#include "load/format/setting.h"
#include "load/set_up.h"
#include "load/write/write_settings.h"
#include "turn/mind.h"

static const char STAND_IN_ABOUT[] = "Its rules are private to their author.";

bool record_hides(const Kind *kind) {
    return strcmp(kind->about, STAND_IN_ABOUT) == 0;
}

/* A map may allow an answer to set keys such as `hp`. The stand-in needs those to play the same
 * game, and play shows them anyway. It does not get the keys that are an author's own words. */
static void add_stand_in_keys(const Rulebook *rules, KindId seat, Buffer *out) {
    Buffer keys = {0};
    write_settings(rules, seat, &keys);
    buffer_printf(out, seat == KIND_PLAYER ? "[player]\n" : "[monster %c]\n", kind_glyph(seat));
    for (Span rest = buffer_span(&keys); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (!span_starts_with(line, "name ") && !span_starts_with(line, "about ") &&
            !span_starts_with(line, "mode "))
            buffer_printf(out, "%.*s\n", (int)line.length, line.start);
    }
    out->failed |= keys.failed;
    buffer_free(&keys);
}

/* Loads the map afresh, without ever reading a private answer. */
static Scenario *load_public(const Contest *contest, const RecordRequest *request,
                             const Scenario *real) {
    Source answers[MOST_SEATS];
    Buffer keys = {0};
    for (size_t seat = 0; seat < contest->seat_count; seat++) {
        answers[seat] = request->answers[seat];
        if (!request->is_private[seat])
            continue;
        answers[seat] = (Source){.name = "private", .text = span_of("otherwise: wait\n")};
        add_stand_in_keys(real->rules, real->rules->seats.kinds[seat], &keys);
    }
    const LoadRequest load = {
        .map = contest->setup.map,
        .rules = {.name = keys.length > 0 ? "private" : NULL, .text = buffer_span(&keys)},
        .answers = answers,
        .answer_count = contest->seat_count,
        .sets = contest->setup.sets,
        .seed = contest->setup.seed,
        .seed_is_given = contest->setup.seed_is_given};
    Scenario *scenario = keys.failed ? NULL : load_scenario(&load, &(Report){0});
    buffer_free(&keys);
    for (size_t seat = 0; scenario && seat < contest->seat_count; seat++) {
        Kind *kind = scenario->rules->kinds[scenario->rules->seats.kinds[seat]];
        if (!request->is_private[seat])
            continue;
        text_copy(kind->about, sizeof kind->about, span_of(STAND_IN_ABOUT));
        kind->rule_count = 0; /* or the stand-in's line would be shown as if it were the answer */
    }
    return scenario;
}

/* Returns false for an Effect that tells of a private answer's vars or memory, or of the scent and
 * headings that were tracked only for its sake. An ability's state is kept, and since its slot
 * comes after the vars, it is renumbered. */
static bool make_public(const World *shown, const Rulebook *real, Effect *effect) {
    if (effect->type != EFFECT_SLOT && effect->type != EFFECT_MEMORY &&
        effect->type != EFFECT_SCENT)
        return true;
    const KindId id = shown->actors[effect->actor].kind;
    const Kind *kind = shown->rules->kinds[id];
    if (effect->type == EFFECT_SCENT)
        return mind_leaves_scent(shown, id);
    if (effect->type == EFFECT_MEMORY)
        return effect->memory == MEMORY_HEADING ? mind_keeps_heading(shown, id)
                                                : !record_hides(kind);
    if (!record_hides(kind))
        return true;
    const int32_t ability = (int32_t)effect->value - real->kinds[id]->var_count;
    effect->value = (uint32_t)kind_ability_slot(kind, int_max(ability, 0));
    return ability >= 0;
}

static bool copy_turn(Timeline *shown, const World *real, Command command, const Effects *effects) {
    shown->effects.count = 0;
    for (size_t i = 0; i < effects->count; i++) {
        Effect effect = effects->items[i];
        if (make_public(shown->world, real->rules, &effect) &&
            (effect_fault(shown->world, &effect) ||
             !effects_commit(&shown->effects, shown->world, effect)))
            return false;
    }
    if (!history_append(shown->history, (Entry){.type = ENTRY_TURN, .command = command},
                        &shown->effects, shown->world))
        return false;
    shown->moment++;
    return true;
}

/* `script` gives the number of turns and the player's commands. */
static Timeline *record_game(const Scenario *real, const Scenario *public, uint64_t seed,
                             const Expectation *script, Work *work) {
    Scenario seeded = *real; /* it borrows all but its seed */
    Scenario *copy = scenario_copy(public);
    if (!copy)
        return NULL;
    seeded.seed = copy->seed = seed;
    copy->seed_is_stated = true;
    Timeline *shown = timeline_new_with_work(copy, work);
    World *world = turn_first_with_work(&seeded, work);
    Fields *fields = fields_new(&real->grid);
    Effects effects = {0};
    bool ok = shown && world && fields;
    if (ok)
        fields_set_work(fields, work);
    while (ok && world->status == STATUS_RUNNING && world->turn < script->turns) {
        const Command command = expectation_command(script, world->turn);
        ok = turn_play(world, fields, command, &effects, (Observer){0}) &&
             copy_turn(shown, world, command, &effects);
    }
    effects_free(&effects);
    fields_free(fields);
    world_free(world);
    if (!ok)
        timeline_free(shown);
    return ok ? shown : NULL;
}

/* Playing the one seed as a pairing finds the turn on which a seat won, or forfeited. */
static Timeline *record_pairing(const Contest *contest, const RecordRequest *request,
                                const Scenario *real, const Scenario *public, Work *work,
                                GameResult *result) {
    Contest single = *contest;
    single.setup.seed = real->seed + request->run;
    single.setup.seed_is_given = true;
    single.setup.runs = 1;
    Pairing pairing;
    Fields *fields = fields_new(&contest->map->grid);
    if (fields)
        fields_set_work(fields, work);
    const bool is_played = fields && contest_play(&single, request->answers, fields, &pairing,
                                                  &(Report){0}) == CONTEST_DONE;
    fields_free(fields);
    if (!is_played)
        return NULL;
    *result = pairing.counts[FIRST_SEAT_WON]    ? FIRST_SEAT_WON
              : pairing.counts[SECOND_SEAT_WON] ? SECOND_SEAT_WON
                                                : SEATS_DREW;
    return record_game(real, public, single.setup.seed,
                       &(Expectation){.turns = pairing.examples[*result].turns}, work);
}

/* If this returns true, free the game. */
static bool read_section(const Scenario *map, size_t section, ExpectedGame *game) {
    Span rest = buffer_span(&map->expectations);
    Report report = {0};
    for (size_t i = 0; expected_game_read(map, &rest, game, &report); i++) {
        if (i == section && report.errors == 0)
            return true;
        expected_game_free(game);
    }
    return false;
}

static Timeline *record_section(const RecordRequest *request, const Scenario *real,
                                const Scenario *public, Work *work) {
    ExpectedGame real_game;
    ExpectedGame public_game;
    Timeline *shown = NULL;
    if (!read_section(real, request->section, &real_game))
        return NULL;
    if (read_section(public, request->section, &public_game)) {
        const Expectation *script = &real_game.expectation;
        shown = record_game(real_game.scenario, public_game.scenario, script->seed + request->run,
                            script, work);
        expected_game_free(&public_game);
    }
    expected_game_free(&real_game);
    return shown;
}

Timeline *contest_record(const Contest *contest, const RecordRequest *request, Work *work,
                         GameResult *result) {
    Scenario *real = contest_seat(contest, request->answers, &(Report){0});
    Scenario *public = real ? load_public(contest, request, real) : NULL;
    Timeline *shown = NULL;
    if (public && contest->seat_count == MOST_SEATS)
        shown = record_pairing(contest, request, real, public, work, result);
    else if (public)
        shown = record_section(request, real, public, work);
    scenario_free(public);
    scenario_free(real);
    return shown;
}
