/* Enters each ending in the score file and the progress file, and tells the player. */
#include "app/session/results.h"

#include "analysis/puzzle/puzzle_id.h"
#include "app/store/daily_name.h"
#include "app/store/progress.h"
#include "app/store/score_ranks.h"
#include "app/store/score_replays.h"
#include "descent/descent.h"
#include "descent/summary.h"
#include "load/campaign.h"
#include "load/format/shipped.h"
#include "load/write/fingerprint.h"
#include "ui/game/descent_screens.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* The level or lesson in a series that the scenario is an unaltered copy of, or NULL. */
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

/* Whether a map that is no level as it stands was made from one. A user's own map may share a newer
 * level's file name by chance, so then the titles must match as well. */
static bool is_altered_level(const Scenario *scenario) {
    const Source *level = shipped_find_on(SHIPPED_CAMPAIGN, text_file_name(scenario->origin.file));
    if (!level || !shipped_yields_name(level))
        return level != NULL;
    Scenario *shipped = load_scenario(&(LoadRequest){.map = *level}, &(Report){0});
    const bool has_its_title =
        shipped && strcmp(shipped->rules->title, scenario->rules->title) == 0;
    scenario_free(shipped);
    return has_its_title;
}

static bool save_progress(const Results *results, BestResult *result, BestResult *before,
                          Report *report) {
    text_copy(result->name, sizeof result->name, shipped_stem(results->stage));
    return progress_note(results->data, result, before, report);
}

void results_begin(Results *results, const ScoreBook *book, const DataFolder *data, Game *game) {
    const History *history = game->play.timeline->history;
    const Source *lesson = find_stage(SHIPPED_LESSONS, history_scenario(history));
    const Source *level = find_stage(SHIPPED_CAMPAIGN, history_scenario(history));
    *results = (Results){.book = *book,
                         .data = data,
                         .stage = lesson ? lesson : level,
                         .is_puzzle = puzzle_id_read(history_scenario(history), &(PuzzleId){0}),
                         .serial = history_serial_at(history, history_length(history))};
    if (lesson && lesson[1].name) {
        results->next = &lesson[1];
        game_offer_next(game, "next lesson");
    } else if (level && campaign_after(level).map) {
        const CampaignLevel next = campaign_after(level);
        results->next = next.map;
        game_offer_next(game, next.number == 1 ? "next chapter" : "next level");
    } else if (results->is_puzzle) {
        game_offer_next(game, "new puzzle");
    }
    Report report = {0};
    if (lesson && !save_progress(results, &(BestResult){0}, &(BestResult){0}, &report))
        game_say_error(game, &report);
}

static bool note_win(const Results *results, Game *game, Report *report) {
    const Timeline *timeline = game->play.timeline;
    BestResult result = {.turns = timeline->world->turn,
                         .hinted = (timeline->aids & AID_BIT(AID_HINT)) != 0};
    BestResult before;
    const CampaignLevel next = campaign_after(results->stage);
    if (timeline->moment > timeline->world->turn)
        game_say(game, STYLE_WARNING, "A win with a what-if does not count. r starts again.");
    else if (!save_progress(results, &result, &before, report))
        return false;
    else if (before.turns && best_result_beats(&result, &before))
        game_say(game, STYLE_GOOD, "That is your best; it was %" PRIu32 "%s.", before.turns,
                 before.hinted ? ", with hints" : "");
    else if (!next.map)
        game_say(game, STYLE_GOOD, "That was the last level. The descent is waiting for you.");
    else if (next.number == 1)
        game_say(game, STYLE_GOOD, "That ends the chapter. Next is \"%s\".", next.chapter->title);
    return true;
}

static void write_standing(const ScoreBook *book, const Timeline *timeline, char text[TITLE_SIZE]) {
    const Scenario *scenario = timeline->world->scenario;
    const MapName map = map_name_of(scenario);
    const uint32_t day = daily_of_name(map.text).day;
    if (day && day != daily_today())
        text_format(text, TITLE_SIZE, "Its day has ended, so it is not on that day's table.");
    else if (timeline->aids && !scenario->floor.depth)
        text_format(text, TITLE_SIZE, "Only a first try with no aid goes on today's table.");
    else if (timeline->aids)
        text_format(text, TITLE_SIZE, "This run had aid, so it is not on the score table.");
    else if (day)
        text_format(text, TITLE_SIZE, "That ranks #%zu today.", score_ranks_place(book, &map));
    else if (descent_began_in_release_1(scenario))
        text_format(text, TITLE_SIZE,
                    "That ranks #%zu. Descents begun in release 1 are listed apart.",
                    score_ranks_place(book, &map));
    else
        text_format(text, TITLE_SIZE, "That ranks #%zu. To share this dungeon: descent %" PRIu64,
                    score_ranks_place(book, &map), scenario->seed);
}

/* For a descent, and for a win of a host's puzzle of the day. */
static void tell_place(const Results *results, Game *game) {
    char text[TITLE_SIZE];
    write_standing(&results->book, game->play.timeline, text);
    if (game->play.timeline->world->scenario->floor.depth)
        descent_screens_set_standing(game, text);
    else
        game_say_also(game, STYLE_GOOD, "%s", text);
}

static bool is_hosts_daily(const Results *results, const Scenario *scenario) {
    return score_book_is_shared(&results->book) && daily_of_name(map_name_of(scenario).text).day;
}

/* The replay is stored first, so that no line names one that is still to come. */
static bool enter_score(Results *results, Game *game, const Saver *saver, Report *report) {
    const Timeline *timeline = game->play.timeline;
    const bool is_ranked = scores_would_rank(timeline);
    const ReplayKey replay =
        is_ranked ? score_replays_add(&results->book, timeline, saver->path.text) : NO_REPLAY;
    const int error = errno;
    const bool is_listed = scores_add(&results->book, timeline, replay, report);
    results->owes_score = !is_listed && errno != EFBIG;
    if (!is_listed) {
        score_replays_remove(&results->book, replay);
        return false;
    }
    if (is_ranked && replay == NO_REPLAY)
        game_say_also(game, STYLE_WARNING, "The score is listed without its replay: %s.",
                      error == EFBIG ? "that is past the cap on replays" : strerror(error));
    return true;
}

void results_recover(Results *results, const Timeline *timeline) {
    if (descent_is_over(timeline->world) && !timeline->aids &&
        !scores_have_descent(&results->book, timeline))
        results->serial = 0;
}

static void tell_of_score(const Results *results, Game *game) {
    const World *world = game->play.timeline->world;
    if (world->scenario->floor.depth ||
        (world->status == STATUS_WON && is_hosts_daily(results, world->scenario)))
        tell_place(results, game);
    else if (!results->stage && world->status == STATUS_WON && is_altered_level(world->scenario))
        game_say(game, STYLE_WARNING, "This level has been changed, so the win does not count.");
}

static void write_what_is_owed(Results *results, Game *game, const Saver *saver, Report *report) {
    if (results->owes_win)
        results->owes_win = !note_win(results, game, report);
    if (results->owes_score && enter_score(results, game, saver, report))
        tell_of_score(results, game);
}

/* The player has been told of the failure already, so only a success is news. */
static void try_again(Results *results, Game *game, const Saver *saver) {
    Report report = {0};
    write_what_is_owed(results, game, saver, &report);
    if (!report.errors)
        game_say(game, STYLE_GOOD, "The result has now been recorded.");
}

void results_review(Results *results, Game *game, Saver *saver) {
    const Timeline *timeline = game->play.timeline;
    const World *world = timeline->world;
    if (world->status == STATUS_RUNNING || timeline->moment == 0 || timeline_has_future(timeline) ||
        descent_goes_on(world))
        return;
    const uint64_t serial = history_serial_at(timeline->history, timeline->moment);
    if (serial == results->serial && (results->owes_win || results->owes_score))
        try_again(results, game, saver);
    if (serial == results->serial || (descent_is_over(world) && !saver_seal(saver, timeline)))
        return;
    results->serial = serial;
    results->owes_win =
        results->stage && world->status == STATUS_WON && !play_is_lesson(&game->play);
    results->owes_score = true;
    Report report = {0};
    write_what_is_owed(results, game, saver, &report);
    if (report.errors)
        game_say_error(game, &report);
}
