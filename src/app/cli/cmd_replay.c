/* `owlbeast replay`: watches, prints or verifies a recorded game. */
#include "app/cli/subcommand.h"
#include "app/cli/transcript.h"
#include "app/console/long_job.h"
#include "app/console/output.h"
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

static ExitStatus print(const Timeline *timeline, const Options *options, Report *report) {
    const History *history = timeline->history;
    World *world = timeline->world;
    Transcript transcript = transcript_start(options, false);
    /* Rules are run only for what needs a Decision: reasons, and the summary's stuck monsters. */
    const bool needs_rules = transcript.why || transcript.form != TRANSCRIPT_JSONL;
    Effects effects = {0};
    bool going = transcript_turn(&transcript, world, &effects, false, report);
    for (size_t index = 0; going && index < history_length(history); index++) {
        Redecision told = {0};
        going = needs_rules ? redecide_entry(history, index, world, timeline->fields,
                                             transcript_observer(&transcript), &told)
                            : history_advance(history, index, world);
        if (!going || !unpack_entry(history, index, &effects))
            going = report_no_memory(report);
        else if (history_entry(history, index)->type == ENTRY_TURN)
            going = transcript_turn(&transcript, world, &effects, told.differs, report);
    }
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
    .operand = "FILE",
    .help = "watch a recorded game, print it, or verify it",
    .example = "replay game.replay --verify",
    .options = OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_WHY) | OPTION_BIT(OPTION_VERIFY) |
               OPTION_BIT(OPTION_ASCII),
    .run = replay,
};
