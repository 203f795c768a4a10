/* Enters each ending in the score file and the progress file, and tells the player. */
#include "app/session/records.h"

#include "app/store/progress.h"
#include "app/store/score_tables.h"
#include "load/descent.h"
#include "load/format/fingerprint.h"
#include "load/format/shipped.h"

#include <inttypes.h>

static const Source *find_stage(const Source *series, const Scenario *scenario) {
    const Source *stage = shipped_find_on(series, text_file_name(scenario->origin.file));
    Scenario *shipped =
        stage ? load_scenario(&(LoadRequest){.map = *stage, .seed = scenario->seed}, &(Report){0})
              : NULL;
    uint64_t ours;
    uint64_t theirs;
    const bool same = shipped && shipped->seed == scenario->seed &&
                      fingerprint_of(shipped, &ours) && fingerprint_of(scenario, &theirs) &&
                      ours == theirs;
    scenario_free(shipped);
    return same ? stage : NULL;
}

static bool note(const Records *records, Game *game, BestResult *result, BestResult *before) {
    Report report = {0};
    text_copy(result->name, sizeof result->name, shipped_stem(records->stage));
    const bool ok = progress_note(records->data, result, before, &report);
    if (!ok)
        game_say_error(game, &report);
    return ok;
}

void records_begin(Records *records, const ScoreBook *book, const DataFolder *data, Game *game) {
    const History *history = game->timeline->history;
    const Source *lesson = find_stage(SHIPPED_LESSONS, history_scenario(history));
    *records = (Records){*book, data,
                         lesson ? lesson : find_stage(SHIPPED_CAMPAIGN, history_scenario(history)),
                         history_serial_at(history, history_length(history))};
    if (records->stage && records->stage[1].name)
        game->onward = lesson ? "next lesson" : "next level";
    if (lesson)
        note(records, game, &(BestResult){0}, &(BestResult){0});
}

static void note_win(const Records *records, Game *game) {
    const Timeline *timeline = game->timeline;
    BestResult result = {.turns = timeline->world->turn,
                         .hinted = (timeline->aids & AID_BIT(AID_HINT)) != 0};
    BestResult before;
    if (timeline->moment > timeline->world->turn)
        game_say(game, STYLE_WARNING, "A win with a what-if does not count. r starts again.");
    else if (!note(records, game, &result, &before))
        return;
    else if (before.turns && best_result_beats(&result, &before))
        game_say(game, STYLE_GOOD, "That is your best; it was %" PRIu32 "%s.", before.turns,
                 before.hinted ? ", with hints" : "");
    else if (!game->onward)
        game_say(game, STYLE_GOOD, "That was the last level. The descent is waiting for you.");
}

static void tell_place(const Records *records, Game *game) {
    char before[NOTICE_SIZE];
    text_format(before, sizeof before, "%s%s", game->notice, game->notice[0] ? " " : "");
    const Style style = game->notice[0] ? game->notice_style : STYLE_GOOD;
    const World *world = game->timeline->world;
    if (game->timeline->aids)
        game_say(game, style, "%sThis run had aid, so it is not on the score table.", before);
    else
        game_say(game, style, "%sThat ranks #%zu. To share this dungeon: descent %" PRIu64, before,
                 score_tables_place(&records->book), world->scenario->seed);
}

void records_review(Records *records, Game *game) {
    const Timeline *timeline = game->timeline;
    const World *world = timeline->world;
    if (world->status == STATUS_RUNNING || timeline->moment == 0 || timeline_has_future(timeline) ||
        descent_goes_on(world))
        return;
    const uint64_t serial = history_serial_at(timeline->history, timeline->moment);
    if (serial == records->serial)
        return;
    records->serial = serial;
    Report report = {0};
    if (records->stage && world->status == STATUS_WON && !game_is_lesson(game))
        note_win(records, game);
    if (!scores_add(&records->book, timeline, &report))
        game_say_error(game, &report);
    else if (world->scenario->floor.depth)
        tell_place(records, game);
    else if (!records->stage && world->status == STATUS_WON &&
             shipped_find_on(SHIPPED_CAMPAIGN, text_file_name(world->scenario->origin.file)))
        game_say(game, STYLE_WARNING, "This level has been changed, so the win does not count.");
}
