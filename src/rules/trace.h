/* A Trace is the record of how an actor's rule lines were read. Explanations are made from it. It
 * is optional: a game that nobody asks about is played by the same code with the Trace off. */
#ifndef OWLBEAST_RULES_TRACE_H
#define OWLBEAST_RULES_TRACE_H

#include "rules/value.h"
#include "world/effect.h"

enum { TRACE_MAX_NOTES = 400 };

/* One test from the table of conditions, as it came out. */
typedef struct {
    const Node *node;
    int64_t value; /* what was measured, or rolled */
    int32_t whole; /* the max-hp that a share such as 25% was taken of */
    bool holds;
} Check;

typedef enum {
    NOTE_CHECK,        /* a test from the table was made */
    NOTE_VALUE,        /* a node was evaluated */
    NOTE_ARGUMENT,     /* and its value was given to an action */
    NOTE_ABILITY_LINE, /* a line of an ability is about to be read */
    NOTE_ABILITY_END,  /* and this came of it */
    NOTE_EFFECT,       /* an effect on the line changed the World */
} NoteType;

typedef struct {
    NoteType type;
    int32_t rule;       /* the index of the actor's own line that was being read */
    const Kind *script; /* whose node or line it is */
    bool is_in_let;
    union {
        Check check;
        struct {
            const Node *node;
            Value value;
        } reading;
        struct {
            const Rule *rule;
            RuleOutcome outcome;
        } line;
        Effect effect;
    };
} Note;

/* The arrays are large, so they are never cleared. */
typedef struct {
    bool is_on;
    bool found_hp_low; /* some test found its own HP on the low side; kept even when it is off */
    bool is_cut;       /* there were more notes than it has room for */
    int32_t tried;     /* how many of its own lines have been read, from the first */
    int32_t note_count;
    RuleOutcome outcomes[KIND_MAX_RULES];
    Note notes[TRACE_MAX_NOTES];
} Trace;

static inline void trace_begin(Trace *trace, bool is_on) {
    trace->is_on = is_on;
    trace->found_hp_low = trace->is_cut = false;
    trace->tried = trace->note_count = 0;
}

/* `trace` may be NULL. */
static inline bool trace_is_on(const Trace *trace) {
    return trace && trace->is_on;
}

/* Adds a note about the line that is being read, to a Trace that is on. */
static inline void trace_add(Trace *trace, Note note) {
    note.rule = trace->tried;
    if (trace->note_count < TRACE_MAX_NOTES)
        trace->notes[trace->note_count++] = note;
    else
        trace->is_cut = true;
}

#endif
