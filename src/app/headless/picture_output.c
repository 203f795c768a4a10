/* `--format svg`, and the options that go with it. */
#include "app/headless/picture_output.h"

#include "app/console/long_job.h"
#include "app/headless/transcript.h"
#include "ui/term/charset.h"
#include "ui/view/picture.h"

#include <inttypes.h>
#include <string.h>

#define PICTURE_FORMAT "svg"

const char *const GAME_FORMATS[] = {TRANSCRIPT_FORMAT_NAMES, PICTURE_FORMAT, NULL};

static const char *const OVERLAY_NAMES[OVERLAY_COUNT + 1] = {
    [OVERLAY_NONE] = "none",     [OVERLAY_FIELD] = "heat",    [OVERLAY_ROUTE] = "route",
    [OVERLAY_THREAT] = "threat", [OVERLAY_SENSES] = "senses",
};

/* OVERLAY_COUNT if there is none of that name. */
static Overlay overlay_of(const Options *options) {
    return (Overlay)choices_find(OVERLAY_NAMES, options_text(options, OPTION_OVERLAY));
}

bool picture_output_is_wanted(const Options *options) {
    const char *format = options_text(options, OPTION_FORMAT);
    return format && strcmp(format, PICTURE_FORMAT) == 0;
}

ExitStatus picture_output_check(const Options *options) {
    const bool is_wanted = picture_output_is_wanted(options);
    for (OptionId id = 0; !is_wanted && id < OPTION_COUNT; id++)
        if ((PICTURE_OPTIONS & OPTION_BIT(id)) && options_has(options, id))
            return usage_error("%s is for pictures: add --format svg", OPTIONS[id].name);
    if (is_wanted && options_has(options, OPTION_FORECAST))
        return usage_error("a picture has no --forecast; --overlay threat shows who can reach you");
    if (overlay_of(options) == OVERLAY_COUNT)
        return usage_error("--overlay takes heat, route, threat or senses, not '%s'",
                           options_text(options, OPTION_OVERLAY));
    return EXIT_DONE;
}

/* Finds the last moment of the turn that --at names, which is after any what-ifs in it. */
static bool find_moment(const History *history, const Options *options, size_t *moment,
                        Report *report) {
    const uint64_t wanted = options_number(options, OPTION_AT, UINT64_MAX);
    uint64_t turn = 0;
    for (*moment = 0; *moment < history_length(history); ++*moment) {
        const bool is_turn = history_entry(history, *moment)->type == ENTRY_TURN;
        if (is_turn && turn == wanted)
            break;
        turn += is_turn;
    }
    return turn == wanted || !options_has(options, OPTION_AT) ||
           report_error(report, place_of_option("--at", options_text(options, OPTION_AT)),
                        "the game ends at turn %" PRIu64, turn);
}

static bool check_actor(const World *world, const Options *options, Report *report) {
    return options_number(options, OPTION_ACTOR, 0) < world->actor_count ||
           !options_has(options, OPTION_ACTOR) ||
           report_error(report, place_of_option("--actor", options_text(options, OPTION_ACTOR)),
                        "no actor has that id; the game has %" PRIu32 ", counted from 0",
                        world->actor_count);
}

static bool flush(Buffer *out, Report *report) {
    return out->length < OUTPUT_BATCH || output_write(out, report);
}

ExitStatus picture_output_print(Timeline *timeline, const Options *options, Report *report) {
    PictureSetup setup = {
        .is_still = options_has(options, OPTION_AT) || options_has(options, OPTION_TRAILS),
        .has_trails = options_has(options, OPTION_TRAILS),
        .has_why = options_has(options, OPTION_WHY),
        .overlay = overlay_of(options),
        .actor = (ActorId)options_number(options, OPTION_ACTOR, NO_ACTOR),
        .theme = options_has(options, OPTION_LIGHT) ? THEME_LIGHT : THEME_DARK,
    };
    if (!find_moment(timeline->history, options, &setup.moment, report) ||
        !(timeline_seek(timeline, setup.moment) || report_no_memory(report)) ||
        !check_actor(timeline->world, options, report)) {
        timeline_free(timeline);
        return EXIT_BAD_INPUT;
    }
    Buffer out = {0};
    LongJob job;
    charset_force_utf8(); /* the picture is in UTF-8, whatever the user's terminal is in */
    long_job_begin(&job, (LongJobSetup){0});
    picture_write(timeline, setup, &job.work, &out, flush, report);
    long_job_end(&job);
    return output_finish(&out, report);
}
