/* Prints a game in the three forms of --format. */
#include "app/headless/transcript.h"

#include "app/console/output.h"
#include "app/headless/forecast_output.h"
#include "app/headless/why_json.h"
#include "app/headless/world_json.h"
#include "explain/explain.h"
#include "explain/narrate.h"

#include <inttypes.h>

enum { MOST_LISTED = 20 };

const char *const TRANSCRIPT_FORMATS[] = {TRANSCRIPT_FORMAT_NAMES, NULL};

Transcript transcript_start(const Options *options, bool live) {
    return (Transcript){.form = (TranscriptForm)options_format(options, TRANSCRIPT_FORMATS),
                        .why = options_has(options, OPTION_WHY),
                        .live = live};
}

static void add_actor(const ActorView *actor, Buffer *out) {
    buffer_printf(out, "%c %s #%" PRIu32 " at %" PRId32 ",%" PRId32 ", %" PRId32 "/%" PRId32 " HP",
                  actor->kind->glyph, actor->kind->name, actor->id, actor->pos.x, actor->pos.y,
                  actor->hp, actor->kind->max_hp);
}

static void add_why_line(void *context, WhyRole role, const char *line) {
    const char *margin = role == WHY_FIRED                             ? "  > "
                         : role == WHY_DETAIL                          ? "        "
                         : role == WHY_PASSED || role == WHY_UNREACHED ? "    "
                                                                       : "  ";
    buffer_printf(context, "%s%s%s\n", margin, line,
                  role == WHY_UNREACHED ? "  (not reached)" : "");
}

/* Adds the account of a move or of a trigger. */
static void explain(void *context, const Decision *decision) {
    Transcript *transcript = context;
    Buffer *reasons = &transcript->reasons;
    if (transcript->form == TRANSCRIPT_JSONL) {
        why_json_write(decision, &(Json){.out = reasons, .needs_comma = reasons->length > 0});
        return;
    }
    add_actor(&decision->self, reasons);
    if (decision->is_trigger)
        buffer_printf(reasons, ", on %s", EVENT_NAMES[decision->rule->event]);
    buffer_add(reasons, ":\n");
    transcript->out.failed |= !explain_decision(decision, add_why_line, reasons);
}

static void see(void *context, const Decision *decision) {
    Transcript *transcript = context;
    if (transcript->form != TRANSCRIPT_JSONL)
        transcript->out.failed |= !stuck_see(&transcript->stuck, decision);
    if (transcript->why)
        explain(transcript, decision);
}

Observer transcript_observer(Transcript *transcript) {
    return (Observer){see, transcript, .explains = transcript->why,
                      .see_trigger = transcript->why ? explain : NULL};
}

/* The limits that a turn reached, with a bit for each GameLimit. */
static unsigned limits_reached(const Effects *effects) {
    unsigned limits = 0;
    for (size_t i = 0; i < effects->count; i++)
        if (effects->items[i].type == EFFECT_LIMIT)
            limits |= 1U << effects->items[i].value;
    return limits;
}

static void add_json_limits(unsigned limits, Json *json) {
    json_open_array(json, "limits");
    for (GameLimit limit = 0; limit < GAME_LIMIT_COUNT; limit++)
        if (limits >> limit & 1)
            json_string(json, NULL, GAME_LIMIT_NAMES[limit]);
    json_close_array(json);
}

static void add_json_turn(Transcript *transcript, const World *world, Command command,
                          unsigned limits, bool rules_changed) {
    Json *json = &(Json){.out = &transcript->out};
    json_open_object(json, NULL);
    json_uint(json, "turn", world->turn);
    json_hash(json, "hash", world->hash);
    json_string(json, "status", STATUS_NAMES[world->status]);
    if (world->turn == 0)
        world_json_add_start(world, json);
    else if (world_player(world) != NO_ACTOR)
        json_string(json, "command", command_text(world->rules, command).text);
    if (limits)
        add_json_limits(limits, json);
    world_json_add_actors(world, json);
    if (transcript->forecasts)
        forecast_output_json(transcript->forecasts, json);
    if (transcript->why)
        json_array_of(json, "why", &transcript->reasons);
    if (transcript->why && rules_changed)
        json_bool(json, "rules_changed", true);
    json_close_object(json);
    json_end_line(json);
}

static void add_text_turn(Transcript *transcript, const World *world, const Effects *effects,
                          bool rules_changed) {
    Buffer *out = &transcript->out;
    const Grid *grid = &world->scenario->grid;
    const ActorId player = world_player(world);
    buffer_printf(out, "Turn %" PRIu32, world->turn);
    if (player != NO_ACTOR)
        buffer_printf(out, "  HP %" PRId32 "/%" PRId32, world->actors[player].hp,
                      world_kind_of(world, player)->max_hp);
    buffer_add_char(out, '\n');
    for (Pos pos = {0, 0}; transcript->form == TRANSCRIPT_TEXT && pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            buffer_add_char(out, world_glyph_at(world, pos));
        buffer_add_char(out, '\n');
    }
    buffer_add_span(out, buffer_span(&transcript->reasons));
    if (transcript->why && rules_changed)
        buffer_add(out, "The rules have changed: they no longer explain all of this turn.\n");
    for (size_t i = 0; i < effects->count; i++) {
        if (narrate_is_news(&effects->items[i], false)) {
            narrate_effect(world, &effects->items[i], out);
            buffer_add_char(out, '\n');
        }
    }
    if (transcript->forecasts && player != NO_ACTOR && world->status == STATUS_RUNNING)
        forecast_output_text(transcript->forecasts, out);
    buffer_add_char(out, '\n');
}

bool transcript_turn(Transcript *transcript, const World *world, Command command,
                     const Effects *effects, bool rules_changed, Report *report) {
    const unsigned limits = limits_reached(effects);
    for (GameLimit limit = 0; limit < GAME_LIMIT_COUNT; limit++)
        if ((limits >> limit & 1) && transcript->limits[limit].turns++ == 0)
            transcript->limits[limit].first_turn = world->turn;
    if (transcript->form == TRANSCRIPT_JSONL)
        add_json_turn(transcript, world, command, limits, rules_changed);
    else if (transcript->form == TRANSCRIPT_TEXT || transcript->why || transcript->forecasts)
        add_text_turn(transcript, world, effects, rules_changed);
    transcript->out.failed |= transcript->reasons.failed;
    buffer_clear(&transcript->reasons);
    if (transcript->out.failed)
        return false;
    return !(transcript->live || transcript->out.length >= OUTPUT_BATCH) ||
           output_write(&transcript->out, report);
}

/* Lists the living, or those of them that are stuck. */
static void add_roll_call(Transcript *transcript, const World *world, bool only_stuck) {
    Buffer *out = &transcript->out;
    const char *key = only_stuck ? "stuck" : "alive";
    size_t count = 0;
    for (ActorId id = 0; id < world->actor_count; id++) {
        const uint32_t cycle = stuck_cycle(&transcript->stuck, id);
        if (!world_is_alive(world, id) || (only_stuck && !cycle) || count++ >= MOST_LISTED)
            continue;
        const ActorView actor = actor_view_of(world, id);
        buffer_printf(out, "%s: ", key);
        add_actor(&actor, out);
        if (only_stuck) {
            buffer_add(out, ", ");
            stuck_describe(cycle, out);
        }
        buffer_add_char(out, '\n');
    }
    if (count > MOST_LISTED)
        buffer_printf(out, "%s: and %zu more\n", key, count - MOST_LISTED);
}

static void add_limits(Transcript *transcript) {
    for (GameLimit limit = 0; limit < GAME_LIMIT_COUNT; limit++) {
        const LimitTally *tally = &transcript->limits[limit];
        if (tally->turns > 0)
            buffer_printf(&transcript->out,
                          "limit: too many %s in %" PRIu32 " turn%s, first in turn %" PRIu32 "\n",
                          GAME_LIMIT_NAMES[limit], tally->turns, text_plural(tally->turns),
                          tally->first_turn);
    }
}

ExitStatus transcript_finish(Transcript *transcript, const World *world, Report *report) {
    Buffer *out = &transcript->out;
    if (transcript->form != TRANSCRIPT_JSONL && report->errors == 0) {
        buffer_printf(out, "map: %s\nseed: %" PRIu64 "\ngoal: ",
                      scenario_title(world->scenario, world->rules), world->scenario->seed);
        narrate_goal(world, out);
        buffer_printf(out, "\nstatus: %s\nturns: %" PRIu32 "\nhash: %016" PRIx64 "\n",
                      STATUS_NAMES[world->status], world->turn, world->hash);
        add_limits(transcript);
        add_roll_call(transcript, world, false);
        add_roll_call(transcript, world, true);
    }
    buffer_free(&transcript->reasons);
    stuck_free(&transcript->stuck);
    return output_finish(out, report);
}
