/* Writes and reads an Effect as its name and then each field that its type uses. */
#include "timeline/effect_text.h"

/* This avoids printf, which with a crowd would take a sixth of each turn. */
static void write_field(const EffectFieldSpec *field, uint32_t value, Buffer *out) {
    buffer_add_char(out, field->separator);
    if (field->spelling == SPELT_AS_SIGNED && value > INT32_MAX) {
        buffer_add_char(out, '-');
        value = 0 - value;
    }
    if (field->spelling == SPELT_AS_GLYPH)
        buffer_add_char(out, kind_glyph(value));
    else if (field->spelling == SPELT_AS_NAME)
        buffer_add(out, field->names[value]);
    else
        buffer_add_number(out, value);
}

void effect_text_write(const Effect *effect, Buffer *out) {
    buffer_add(out, EFFECTS[effect->type].name);
    for (unsigned rest = EFFECTS[effect->type].fields; rest; rest &= rest - 1) {
        const EffectField field = effect_first_field(rest);
        if (EFFECT_FIELDS[field].spelling != SPELT_NOWHERE)
            write_field(&EFFECT_FIELDS[field], effect_get(effect, field), out);
    }
    if (effect->during) {
        buffer_add(out, " during ");
        buffer_add_number(out, effect_mover(effect));
    }
}

/* Removes a field's separator and then its text, which ends at a space or a comma. */
static Span take_field(Span *rest, char separator) {
    const bool has_separator = rest->length > 0 && rest->start[0] == separator;
    do
        *rest = span_skip(*rest, 1);
    while (separator == ' ' && span_starts_with(*rest, " "));
    Span text = {rest->start, 0};
    while (has_separator && text.length < rest->length && text.start[text.length] != ' ' &&
           text.start[text.length] != ',')
        text.length++;
    *rest = span_skip(*rest, text.length);
    return text;
}

static bool read_field(const EffectFieldSpec *field, Span text, uint32_t *value) {
    uint64_t number = 0;
    bool ok;
    if (field->spelling == SPELT_AS_GLYPH) {
        number = text.length == 1 ? kind_of_glyph((unsigned char)text.start[0]) : KIND_NONE;
        ok = number != KIND_NONE;
    } else if (field->spelling == SPELT_AS_NAME) {
        while (number < field->name_count && !span_equals(text, field->names[number]))
            number++;
        ok = number < field->name_count;
    } else if (field->spelling == SPELT_AS_SIGNED) {
        const bool is_negative = span_starts_with(text, "-");
        ok = span_to_number(span_skip(text, is_negative), (uint64_t)INT32_MAX + is_negative,
                            &number);
        number = is_negative ? 0 - number : number;
    } else {
        ok = span_to_number(text, NUMBER_MAX, &number);
    }
    *value = (uint32_t)number;
    return ok;
}

static bool read_mover(Span text, Effect *effect) {
    uint64_t mover = 0;
    const bool ok = span_to_number(span_cut_word(&text), MAX_ACTORS, &mover);
    effect->during = (uint32_t)mover + 1;
    return ok && (EFFECTS[effect->type].fields & USES_ACTOR) && span_cut_word(&text).length == 0;
}

bool effect_text_read(Span text, Effect *effect) {
    const char *end = span_end(text);
    const Span name = span_cut_word(&text);
    text = span_between(span_end(name), end);
    *effect = (Effect){.type = EFFECT_MOVE};
    while (effect->type < EFFECT_COUNT && !span_equals(name, EFFECTS[effect->type].name))
        effect->type++;
    if (effect->type == EFFECT_COUNT)
        return false;
    for (unsigned rest = EFFECTS[effect->type].fields; rest; rest &= rest - 1) {
        const EffectFieldSpec *field = &EFFECT_FIELDS[effect_first_field(rest)];
        uint32_t value;
        if (field->spelling == SPELT_NOWHERE)
            continue;
        if (!read_field(field, take_field(&text, field->separator), &value))
            return false;
        effect_set(effect, effect_first_field(rest), value);
    }
    const Span next = span_cut_word(&text);
    return next.length == 0 || (span_equals(next, "during") && read_mover(text, effect));
}
