/* Writes what a player of a descent can see, as JSON. No floor has fog, so that is the whole of
 * this floor, and of the next only what the stair says. */
#include "app/headless/descent_json.h"

#include "app/headless/forecast_output.h"
#include "app/headless/world_json.h"
#include "descent/descent.h"
#include "descent/stair.h"
#include "descent/summary.h"
#include "descent/tally.h"
#include "load/write/write_map.h"

static void add_upgrades(const DescentRun *run, Json *json) {
    json_open_array(json, "upgrades");
    for (uint32_t i = 0; i < run->upgrade_count; i++)
        json_string(json, NULL, run->upgrades[i]);
    json_close_array(json);
}

/* What the briefing shows: the floor's words, and the rules of all that is on it. */
static void add_briefing(const World *world, Json *json) {
    Buffer rules = {0};
    json_string(json, "title", world->rules->title);
    json_string(json, "brief", world->rules->brief);
    write_rules(world->rules, world->census.living_kinds, &rules);
    json_take_string(json, "rules", &rules);
    buffer_free(&rules);
}

static void add_changes(const Upgrade *upgrade, const char *name, bool is_added, Json *json) {
    Buffer line = {0};
    json_open_array(json, name);
    for (size_t i = 0; i < upgrade->change_count; i++) {
        if (upgrade->changes[i].is_added == is_added) {
            buffer_add_span(&line, upgrade->changes[i].line);
            json_take_string(json, NULL, &line);
        }
    }
    json_close_array(json);
    buffer_free(&line);
}

static void add_offer(const StairOffer *offer, uint32_t gems, Json *json) {
    const Upgrade *upgrade = &offer->upgrade;
    char command[2 * WORD_SIZE];
    text_format(command, sizeof command, "take:%s", upgrade->id);
    json_open_object(json, NULL);
    json_string(json, "id", upgrade->id);
    json_string(json, "command", command);
    json_string(json, "name", upgrade->name);
    json_string(json, "about", upgrade->about);
    json_uint(json, "price", upgrade->price);
    json_bool(json, "affordable", upgrade->price <= gems);
    if (upgrade->glyph) {
        json_string(json, "glyph", (char[]){upgrade->glyph, '\0'});
        json_uint(json, "on_next_floor", offer->on_next_floor);
        json_uint(json, "on_floors_below", offer->on_floors_below);
    }
    add_changes(upgrade, "before", false, json);
    add_changes(upgrade, "after", true, json);
    json_close_object(json);
}

static void add_stair(const World *world, Json *json) {
    Stair stair;
    stair_describe(world, &stair);
    json_open_array(json, "offers");
    for (size_t i = 0; i < stair.offer_count; i++)
        add_offer(&stair.offers[i], stair.gems, json);
    json_close_array(json);
    json_open_object(json, "next_floor");
    json_string(json, "title", stair.next_title);
    json_open_object(json, "monsters");
    for (size_t i = 0; i < stair.next_kind_count; i++)
        json_uint(json, (char[]){stair.next_kinds[i].glyph, '\0'}, stair.next_kinds[i].count);
    json_close_object(json);
    json_close_object(json);
}

static void add_summary(const Timeline *floor, Json *json) {
    const World *world = floor->world;
    const DescentRun run = descent_tally(floor);
    const char *killer = summary_killer(floor);
    json_open_object(json, "summary");
    json_uint(json, "floors", world->scenario->floor.depth - (world->status != STATUS_WON));
    json_uint(json, "kills", run.kills);
    json_uint(json, "turns", run.turns);
    json_uint(json, "score", descent_score(world));
    if (killer)
        json_string(json, "killer", killer);
    add_upgrades(&run, json);
    json_open_object(json, "hp_lost");
    for (uint32_t i = 0; i < run.loss_count; i++)
        json_uint(json, run.losses[i].cause, run.losses[i].hp);
    json_close_object(json);
    json_close_object(json);
}

/* Like the screen, it leaves out the commands that would come to nothing. */
static void add_forecasts(const Timeline *floor, Forecaster *forecaster, Json *json) {
    const Rulebook *rules = floor->world->rules;
    Command commands[COMMAND_MOST_CHOICES];
    const size_t count = command_list(rules, commands);
    bool ok = forecaster_load(forecaster, floor->world, floor->fields, NULL);
    json_open_object(json, "forecast");
    for (size_t i = 0; ok && i < count; i++) {
        Forecast forecast;
        ok = forecast_command(forecaster, commands[i], &forecast);
        if (ok && !forecast.is_idle)
            forecast_output_json_member(&forecast, command_text(rules, commands[i]).text, json);
    }
    json_close_object(json);
    json->out->failed |= !ok;
}

void descent_json_write(const Timeline *floor, const char *command, Forecaster *forecaster,
                        Buffer *out) {
    const World *world = floor->world;
    Json *json = &(Json){.out = out};
    json_open_object(json, NULL);
    json_uint(json, "floor", world->scenario->floor.depth);
    json_uint(json, "turn", world->turn);
    json_hash(json, "hash", world->hash);
    json_string(json, "status", descent_goes_on(world) ? "stair" : STATUS_NAMES[world->status]);
    if (command[0])
        json_string(json, "command", command);
    json_uint(json, "gems", descent_gems(world));
    json_uint(json, "score", descent_score(world));
    if (descent_turns_left(world) != DESCENT_NO_CLOCK)
        json_int(json, "clock", descent_turns_left(world));
    add_upgrades(&world->scenario->floor.run, json);
    if (world->turn == 0) {
        add_briefing(world, json);
        world_json_add_start(world, json);
    } else {
        world_json_add_grid(world, json);
    }
    world_json_add_actors(world, json);
    if (forecaster)
        add_forecasts(floor, forecaster, json);
    if (descent_goes_on(world))
        add_stair(world, json);
    if (descent_is_over(world))
        add_summary(floor, json);
    json_close_object(json);
    json_end_line(json);
}
