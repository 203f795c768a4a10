/* Reads the part of a replay's line that every entry shares: its Effects, then its hash. */
#include "timeline/replay_line.h"

#include <inttypes.h>

bool replay_damaged(Report *report, Place line, Span where, const char *what) {
    line.offset = (size_t)(where.start - line.text.start);
    return report_error(report, line, "this replay is damaged: %s", what);
}

static bool to_count(Span word, uint32_t *value) {
    uint64_t number = 0;
    const bool ok = span_to_number(word, NUMBER_MAX, &number);
    *value = (uint32_t)number;
    return ok;
}

static bool to_amount(Span word, int32_t *value) {
    uint32_t count;
    const bool ok = to_count(word, &count);
    *value = (int32_t)count;
    return ok;
}

static bool to_pos(Span word, Pos *pos) {
    return to_amount(span_cut(&word, ','), &pos->x) && to_amount(word, &pos->y);
}

static bool to_kind(Span word, KindId *kind) {
    *kind = word.length == 1 ? kind_of_glyph((unsigned char)word.start[0]) : KIND_NONE;
    return *kind != KIND_NONE;
}

static bool to_status(Span word, Status *status) {
    for (*status = STATUS_RUNNING; *status < STATUS_COUNT; ++*status)
        if (span_equals(word, STATUS_NAMES[*status]))
            return true;
    return false;
}

static bool to_memory(Span *text, Effect *effect) {
    const Span name = span_cut_word(text);
    while (effect->memory < MEMORY_COUNT && !span_equals(name, MEMORY_NAMES[effect->memory]))
        effect->memory++;
    return effect->memory < MEMORY_COUNT && to_count(span_cut_word(text), &effect->value);
}

static bool to_effect(Span text, Effect *effect) {
    const Span name = span_cut_word(&text);
    *effect = (Effect){.type = EFFECT_MOVE};
    while (effect->type < EFFECT_COUNT && !span_equals(name, EFFECTS[effect->type].name))
        effect->type++;
    if (effect->type == EFFECT_COUNT || effect->type == EFFECT_TURN)
        return false;
    const unsigned fields = EFFECTS[effect->type].fields;
    return (!(fields & USES_ACTOR) || to_count(span_cut_word(&text), &effect->actor)) &&
           (!(fields & USES_VICTIM) || to_count(span_cut_word(&text), &effect->victim)) &&
           (!(fields & USES_KIND) || to_kind(span_cut_word(&text), &effect->kind)) &&
           (!(fields & USES_POS) || to_pos(span_cut_word(&text), &effect->pos)) &&
           (!(fields & USES_HP) || to_amount(span_cut_word(&text), &effect->hp)) &&
           (!(fields & USES_STATUS) || to_status(span_cut_word(&text), &effect->status)) &&
           (!(fields & USES_MEMORY) || to_memory(&text, effect)) &&
           span_cut_word(&text).length == 0;
}

/* Actors' Effects come first. A turn holds no what-if, an edit nothing else, and a change of rules
 * moves nobody. */
static bool belongs(const Effect *effect, EntryType type, bool actors_done) {
    if (actors_done || effect->type == EFFECT_STATUS)
        return !actors_done;
    if (type == ENTRY_EDIT)
        return effect_is_edit(effect->type);
    return type == ENTRY_TURN && effect->type != EFFECT_HP && effect->type != EFFECT_ADD;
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
        if (!is_hash && !(to_effect(text, &effect) && belongs(&effect, type, actors_done)))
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
