/* Reads the part of a replay's line that every entry shares: its Effects, then its hash. */
#include "timeline/replay_line.h"

#include "timeline/effect_text.h"

#include <inttypes.h>

bool replay_next_line(Source *rest, Place *line) {
    if (!span_contains(rest->text, '\n') || !source_next_line(rest, line))
        return false;
    line->text.length -= line->text.length > 0 && span_end(line->text)[-1] == '\r';
    return true;
}

bool replay_damaged(Report *report, Place line, Span where, const char *what) {
    line.offset = (size_t)(where.start - line.text.start);
    return report_error(report, line, "this replay is damaged: %s", what);
}

/* Whether an entry of this type may hold the Effect here. A change of status can only come last. */
static bool belongs(const Effect *effect, EntryType type, bool actors_done) {
    if (actors_done || effect->type == EFFECT_STATUS)
        return !actors_done;
    const Occurrence here = type == ENTRY_TURN   ? OCCURS_IN_TURN
                            : type == ENTRY_EDIT ? OCCURS_IN_EDIT
                                                 : OCCURS_IN_RELOAD;
    return (EFFECTS[effect->type].occurs & here) != 0;
}

bool replay_read_effects(Place line, Span rest, EntryType type, World *world, Effects *record,
                         Report *report) {
    bool actors_done = false;
    record->count = 0;
    for (;;) {
        const Span text = span_cut(&rest, ';');
        Span words = text;
        const Span name = span_cut_word(&words);
        const bool is_hash = span_equals(name, "hash");
        Effect effect = {.type = EFFECT_STATUS};
        if (!is_hash && !(effect_text_read(text, &effect) && belongs(&effect, type, actors_done)))
            return replay_damaged(report, line, name, "expected an effect or the hash");
        const char *fault = effect_fault(world, &effect);
        if (fault)
            return replay_damaged(report, line, name, fault);
        const bool ends_turn = effect.type == EFFECT_STATUS && type == ENTRY_TURN && !actors_done;
        actors_done = effect.type == EFFECT_STATUS;
        if ((ends_turn && !effects_commit(record, world, (Effect){.type = EFFECT_TURN})) ||
            (!is_hash && !effects_commit(record, world, effect)))
            return report_no_memory(report);
        if (is_hash) {
            char hash[WORD_SIZE];
            text_format(hash, sizeof hash, "%016" PRIx64, world->hash);
            return (span_equals(words, hash) && rest.length == 0) ||
                   replay_damaged(report, line, name, "the hash is not that of the recorded game");
        }
    }
}
