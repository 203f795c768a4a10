/* `owlbeast run`: plays a game with no terminal, and keeps no history of it. */
#include "app/map_file.h"
#include "app/output.h"
#include "app/script.h"
#include "app/subcommand.h"
#include "app/transcript.h"
#include "timeline/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RECORD_MODE = 0666 };

typedef struct {
    const char *path; /* NULL if there is to be no recording */
    int descriptor;
    Buffer text; /* not written yet */
} Recording;

/* Only a replay that we can read may be recorded over: not a map, and not a damaged save. */
static bool may_overwrite(const char *path, Report *report) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    Timeline *old = replay_file_read(path, report);
    const bool readable = old != NULL;
    timeline_free(old);
    report_clear(report);
    if (readable)
        return true;
    report_error(report, place_of_file(path),
                 "this file exists and is not a replay that can be read, so it was left alone");
    return report_mend(report, "record to another name, or remove it first");
}

static bool refuse_recording(Recording *recording, Report *report) {
    const char *cause = strerror(recording->text.failed ? ENOMEM : errno);
    report_error(report, place_of_file(recording->path), "cannot write it: %s", cause);
    recording->path = NULL;
    return false;
}

static bool flush_recording(Recording *recording, Report *report) {
    if (recording->text.failed ||
        !files_write_all(recording->descriptor, buffer_span(&recording->text)))
        return refuse_recording(recording, report);
    buffer_clear(&recording->text);
    return true;
}

static bool start_recording(Recording *recording, const World *world, Report *report) {
    if (!may_overwrite(recording->path, report))
        return false;
    recording->descriptor = open(recording->path, O_WRONLY | O_CREAT | O_TRUNC, RECORD_MODE);
    if (recording->descriptor < 0)
        return refuse_recording(recording, report);
    replay_write_start(world->scenario, world->hash, &recording->text);
    return flush_recording(recording, report);
}

static void finish_recording(Recording *recording, const World *world, Report *report) {
    if (recording->descriptor >= 0 && recording->path) {
        replay_write_end(world->turn, 0, &recording->text);
        flush_recording(recording, report);
    }
    if (recording->descriptor >= 0 && close(recording->descriptor) != 0 && recording->path)
        refuse_recording(recording, report);
    buffer_free(&recording->text);
}

static ExitStatus play(World *world, Fields *fields, Script *script, const Options *options,
                       Report *report) {
    const uint64_t turns = options_number(options, OPTION_TURNS, DEFAULT_TURNS);
    Transcript transcript = transcript_start(options, script->live);
    Recording recording = {.path = options_text(options, OPTION_RECORD), .descriptor = -1};
    Effects effects = {0};
    Command command;
    bool going = !recording.path || start_recording(&recording, world, report);
    while (going && transcript_turn(&transcript, world, &effects, false, report) &&
           world->status == STATUS_RUNNING && world->turn < turns &&
           script_next(script, &command, report)) {
        going = turn_play(world, fields, command, &effects, transcript_observer(&transcript)) ||
                report_no_memory(report);
        if (going && recording.path) {
            replay_write_turn(world, command, &effects, &recording.text);
            if (script->live || recording.text.length >= OUTPUT_BATCH)
                going = flush_recording(&recording, report);
        }
    }
    effects_free(&effects);
    finish_recording(&recording, world, report);
    return transcript_finish(&transcript, world, report);
}

static ExitStatus run(const Options *options, Report *report) {
    const char *record = options_text(options, OPTION_RECORD);
    if (record && strcmp(record, "-") == 0)
        return usage_error("--record needs a file's name; standard output is for --format");
    Script script;
    if (!script_open(&script, options_text(options, OPTION_COMMANDS), report))
        return EXIT_BAD_INPUT;
    Scenario *scenario = map_file_read(options->operands.items[0], options, report);
    if (!scenario)
        return EXIT_BAD_INPUT;
    map_file_name_format(scenario);
    World *world = turn_first(scenario);
    Fields *fields = fields_new(&scenario->grid);
    ExitStatus status = EXIT_BAD_INPUT;
    if (world && fields)
        status = play(world, fields, &script, options, report);
    else
        report_no_memory(report);
    fields_free(fields);
    world_free(world);
    scenario_free(scenario);
    return status;
}

const Subcommand CMD_RUN = {
    .name = "run",
    .operand = "MAP",
    .help = "play with no terminal, and print each turn",
    .example = "run classic --commands 'e e se' --turns 5 --why",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_TURNS) | OPTION_BIT(OPTION_COMMANDS) |
               OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_WHY) | OPTION_BIT(OPTION_RECORD),
    .run = run,
};
