/* Writes the replay format. */
#include "load/write/write_map.h"
#include "timeline/effect_text.h"
#include "timeline/pack.h"
#include "timeline/replay.h"
#include "timeline/replay_floor.h"

#include <inttypes.h>

/* Indents `text` by the margin, frees it, and says where each kind's rule lines first stood. */
static void write_block(Buffer *text, const Rulebook *rules, Buffer *out) {
    for (Span rest = buffer_span(text); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        buffer_add(out, line.length ? REPLAY_MARGIN : "|");
        buffer_add_span(out, line);
        buffer_add_char(out, '\n');
    }
    out->failed |= text->failed;
    buffer_free(text);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (!kind || kind->rule_count == 0)
            continue;
        buffer_printf(out, "lines %c", kind->glyph);
        for (int32_t i = 0; i < kind->rule_count; i++)
            buffer_printf(out, "%c%" PRIu32, i ? ',' : ' ', kind->rules[i].line);
        buffer_printf(out, " %s\n", text_file_name(kind->rules_file));
    }
}

static void write_hash(uint64_t hash, Buffer *out) {
    buffer_printf(out, "; hash %016" PRIx64 "\n", hash);
}

void replay_write_start(const Scenario *scenario, uint64_t hash, Buffer *out) {
    Buffer map = {0};
    buffer_printf(out, "%s %d\nmap %s\n", REPLAY_MAGIC, REPLAY_VERSION,
                  text_file_name(scenario->origin.file));
    replay_write_floor(&scenario->floor, out);
    write_map(scenario, ALL_KINDS, true, &map);
    write_block(&map, scenario->rules, out);
    buffer_add(out, "start");
    write_hash(hash, out);
}

static void write_effect(const Effect *effect, Buffer *out) {
    if (effect->type == EFFECT_TURN)
        return; /* the line's first word stands for it */
    buffer_add(out, "; ");
    effect_text_write(effect, out);
}

static void write_turn_head(const Rulebook *rules, uint32_t turn, Command command, Buffer *out) {
    buffer_printf(out, "turn %" PRIu32 " %s", turn, command_text(rules, command).text);
}

void replay_write_turn(const World *after, Command command, const Effects *effects, Buffer *out) {
    write_turn_head(after->rules, after->turn, command, out);
    for (size_t i = 0; i < effects->count; i++)
        write_effect(&effects->items[i], out);
    write_hash(after->hash, out);
}

void replay_write_entry(const History *history, size_t index, Buffer *out) {
    const Entry *entry = history_entry(history, index);
    Buffer rules = {0};
    switch (entry->type) {
    case ENTRY_TURN:
        write_turn_head(entry->rules, entry->turn, entry->command, out);
        break;
    case ENTRY_EDIT:
        buffer_add(out, "edit");
        break;
    case ENTRY_SET:
        buffer_printf(out, "%s%s\nset", REPLAY_MARGIN, entry->setting);
        break;
    case ENTRY_RELOAD:
        source_quote(span_of(entry->setting ? entry->setting : ""), &rules);
        write_rules(entry->rules, ALL_KINDS, &rules);
        write_block(&rules, entry->rules, out);
        buffer_add(out, "reload");
        break;
    }
    Span rest = history_effects(history, index);
    for (Effect effect; unpack_effect(&rest, &effect);)
        write_effect(&effect, out);
    write_hash(entry->hash, out);
}

void replay_write_end(size_t moment, AidSet aids, Buffer *out) {
    buffer_printf(out, "end %zu", moment);
    for (Aid aid = AID_REWIND; aid < AID_COUNT; aid++)
        if (aids & AID_BIT(aid))
            buffer_printf(out, " %s", AID_NAMES[aid]);
    buffer_add_char(out, '\n');
}

void replay_write(const Timeline *timeline, Buffer *out) {
    const History *history = timeline->history;
    replay_write_start(history_scenario(history), history_start_hash(history), out);
    for (size_t index = 0; index < history_length(history); index++)
        replay_write_entry(history, index, out);
    replay_write_end(timeline->moment, timeline->aids, out);
}
