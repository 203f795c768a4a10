/* Prints a game in the three forms of --format. `run` and `replay` share it. */
#ifndef OWLBEAST_APP_HEADLESS_TRANSCRIPT_H
#define OWLBEAST_APP_HEADLESS_TRANSCRIPT_H

#include "analysis/forecast/forecast.h"
#include "analysis/stuck.h"
#include "app/options/options.h"
#include "turn/turn.h"

typedef enum { TRANSCRIPT_TEXT, TRANSCRIPT_JSONL, TRANSCRIPT_SUMMARY } TranscriptForm;

/* The name of each TranscriptForm, in order. */
#define TRANSCRIPT_FORMAT_NAMES "text", "jsonl", "summary"
extern const char *const TRANSCRIPT_FORMATS[];

/* How often a game has reached one of its limits. */
typedef struct {
    uint32_t turns, first_turn;
} LimitTally;

typedef struct {
    TranscriptForm form;
    bool why;
    bool live;      /* each turn is written at once */
    Buffer out;     /* not written yet */
    Buffer reasons; /* for the turn being played */
    Stuck stuck;
    const Forecast *forecasts; /* one for each Direction, or NULL; the caller keeps them current */
    LimitTally limits[GAME_LIMIT_COUNT];
} Transcript;

/* Reads --format and --why. */
Transcript transcript_start(const Options *options, bool live);
/* Pass this to turn_play, so that the transcript sees each Decision. */
Observer transcript_observer(Transcript *transcript);
/* Prints the World as a turn left it, or at the start, when `command` is ignored. `rules_changed`
 * is for a recorded turn that its rules no longer explain. False if there is no use in going on. */
bool transcript_turn(Transcript *transcript, const World *world, Command command,
                     const Effects *effects, bool rules_changed, Report *report);
/* Prints the summary, if the form has one, and frees everything. */
ExitStatus transcript_finish(Transcript *transcript, const World *world, Report *report);

#endif
