/* `owlbeast replay`: watches, prints or verifies a recorded game. */
#include "app/cli/subcommand.h"
#include "app/console/long_job.h"
#include "app/console/output.h"
#include "app/headless/picture_output.h"
#include "app/headless/transcript.h"
#include "app/session/session.h"
#include "app/store/saves.h"
#include "timeline/pack.h"
#include "timeline/redecide.h"

#include <inttypes.h>

static bool unpack_entry(const History *history, size_t index, Effects *effects) {
    effects->count = 0;
    Span rest = history_effects(history, index);
    for (Effect effect; unpack_effect(&rest, &effect);)
        if (!effects_push(effects, effect))
            return false;
    return true;
}

/* Takes the World over one entry, and shows the transcript its Decisions. A turn that is decided
 * again shows a move only once its triggers have proved to agree with the record, which is not the
 * order that `run` prints. So `scout`, if given, goes ahead, and a turn that agrees is then played
 * just as `run` plays it. */
static bool follow_entry(const Timeline *timeline, size_t index, World *scout,
                         Transcript *transcript, Effects *scratch, Redecision *told) {
    const History *history = timeline->history;
    const Entry *entry = history_entry(history, index);
    const Observer observer = transcript_observer(transcript);
    /* Rules are run only for what needs a Decision: reasons, and the summary's stuck monsters. */
    if (!transcript->why && transcript->form == TRANSCRIPT_JSONL)
        return history_advance(history, index, timeline->world);
    if (scout && !redecide_entry(history, index, scout, timeline->fields, (Observer){0}, told))
        return false;
    if (scout && entry->type == ENTRY_TURN && !told->differs &&
        timeline->world->status == STATUS_RUNNING)
        return turn_play(timeline->world, timeline->fields, entry->command, scratch, observer);
    return redecide_entry(history, index, timeline->world, timeline->fields, observer, told);
}

static ExitStatus print(const Timeline *timeline, const Options *options, Report *report) {
    const History *history = timeline->history;
    World *world = timeline->world;
    Transcript transcript = transcript_start(options, false);
    World *scout = transcript.why ? turn_first(history_scenario(history)) : NULL;
    Effects effects = {0};
    bool going = (scout || !transcript.why || report_no_memory(report)) &&
                 transcript_turn(&transcript, world, COMMAND_AUTO, &effects, false, report);
    for (size_t index = 0; going && index < history_length(history); index++) {
        const Entry *entry = history_entry(history, index);
        Redecision told = {0};
        if (!follow_entry(timeline, index, scout, &transcript, &effects, &told) ||
            !unpack_entry(history, index, &effects))
            going = report_no_memory(report);
        else if (entry->type == ENTRY_TURN)
            going =
                transcript_turn(&transcript, world, entry->command, &effects, told.differs, report);
    }
    world_free(scout);
    effects_free(&effects);
    return transcript_finish(&transcript, world, report);
}

/* Decides each turn again, up to the first that differs. False when memory runs out. */
static bool redecide_all(const Timeline *timeline, Redecision *told) {
    const size_t length = history_length(timeline->history);
    LongJob job;
    long_job_begin(&job, (LongJobSetup){0});
    fields_set_work(timeline->fields, &job.work);
    bool ok = true;
    for (size_t index = 0; ok && !told->differs && index < length; index++) {
        work_report(&job.work, "entries", index, length);
        ok = redecide_entry(timeline->history, index, timeline->world, timeline->fields,
                            (Observer){0}, told) &&
             work_add(&job.work, (uint64_t)WORK_PER_MOVE * timeline->world->actor_count);
    }
    fields_set_work(timeline->fields, NULL);
    long_job_end(&job);
    return ok;
}

static bool verify(const Timeline *timeline, const char *path, Report *report) {
    const Place file = place_of_file(files_label(path));
    World *world = timeline->world;
    Redecision told = {0};
    if (!redecide_all(timeline, &told))
        return report_no_memory(report);
    if (!told.differs)
        return true;
    if (told.culprit == NO_ACTOR)
        return report_error(report, file,
                            "turn %" PRIu32 " differs: the game is recorded as %s, but is now %s",
                            world->turn, STATUS_NAMES[world->status],
                            STATUS_NAMES[judge_world(world, timeline->fields)]);
    const Kind *kind = world_kind_of(world, told.culprit);
    return report_error(report, file,
                        "turn %" PRIu32 " differs: actor %" PRIu32
                        " (%c, %s) no longer does what is recorded",
                        world->turn, told.culprit, kind->glyph, kind->name);
}

static ExitStatus replay_without_screen(const Options *options, Report *report) {
    const char *path = options->operands.items[0];
    Timeline *timeline = saves_read(path, report);
    if (!timeline)
        return EXIT_BAD_INPUT;
    const bool printing = options_has(options, OPTION_FORMAT) || options_has(options, OPTION_WHY);
    bool ok = !options_has(options, OPTION_VERIFY) ||
              ((timeline_seek(timeline, 0) || report_no_memory(report)) &&
               verify(timeline, path, report));
    if (ok && picture_output_is_wanted(options))
        return picture_output_print(timeline, options, report);
    ExitStatus status = EXIT_BAD_INPUT;
    if (ok && printing) {
        ok = history_seek(timeline->history, 0, timeline->world) || report_no_memory(report);
        status = ok ? print(timeline, options, report) : status;
    } else if (ok) {
        Buffer out = {0};
        const uint32_t turns = timeline->world->turn;
        buffer_printf(&out, "ok: %" PRIu32 " turn%s verified\n", turns, text_plural(turns));
        status = output_finish(&out, report);
    }
    timeline_free(timeline);
    return status;
}

static ExitStatus replay(const Options *options, Report *report) {
    if (picture_output_check(options) != EXIT_DONE)
        return EXIT_USAGE;
    if (options_has(options, OPTION_FORMAT) || options_has(options, OPTION_WHY) ||
        options_has(options, OPTION_VERIFY))
        return replay_without_screen(options, report);
    GameSource source;
    if (!game_source_of_file(&source, options->operands.items[0], report))
        return EXIT_BAD_INPUT;
    source.mode = PLAY_MODE_REPLAY;
    source.stepping = true;
    text_format(source.intro, sizeof source.intro,
                "A replay: Space or p plays it, and a move of your own takes over.");
    /* One that is cut short opens where it breaks off. */
    if (!source.notice[0] && !timeline_seek(source.timeline, 0)) {
        timeline_free(source.timeline);
        report_no_memory(report);
        return EXIT_BAD_INPUT;
    }
    return session_run_alone(&options->data, options_has(options, OPTION_ASCII), &source, report);
}

const Subcommand CMD_REPLAY = {
    .name = "replay",
    .group = GROUP_UNDERSTAND,
    .operand = "FILE",
    .help = "watch a recorded game, print or draw it, or verify it",
    .example = "replay game.replay --verify",
    .options = OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_WHY) | OPTION_BIT(OPTION_VERIFY) |
               OPTION_BIT(OPTION_ASCII) | PICTURE_OPTIONS,
    .formats = GAME_FORMATS,
    .run = replay,
};
