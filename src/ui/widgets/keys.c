/* Reads key tables for dispatch, the help page and the key bar. */
#include "ui/widgets/keys.h"

#include <string.h>

enum { LABEL_WIDTH = 12, TIP_GAP = 2, TIPS_ALWAYS_KEPT = 2 };

Direction keys_direction(Key key) {
    static const Key keys[DIR_COUNT][3] = {
        {'y', '7', INPUT_HOME}, {'k', '8', INPUT_UP},     {'u', '9', INPUT_PAGE_UP},
        {'h', '4', INPUT_LEFT}, {'5', '5', INPUT_CENTRE}, {'l', '6', INPUT_RIGHT},
        {'b', '1', INPUT_END},  {'j', '2', INPUT_DOWN},   {'n', '3', INPUT_PAGE_DOWN},
    };
    Direction direction = DIR_NW;
    while (direction < DIR_COUNT && key != keys[direction][0] && key != keys[direction][1] &&
           key != keys[direction][2])
        direction++;
    return direction;
}

const Binding *keys_binding(const KeyTable *table, size_t index) {
    return (const void *)((const char *)table->rows + index * table->row_size);
}

static bool key_matches(Key listed, Key key) {
    switch (listed) {
    case KEYS_ANY_DIRECTION:
        return keys_direction(key) != DIR_COUNT;
    case KEYS_ANY_CAPITAL_DIRECTION:
        return keys_direction(text_lower(key)) != DIR_COUNT;
    case KEYS_ANY_DIGIT:
        return text_is_digit(key);
    default:
        return listed == key;
    }
}

const void *keys_find(const KeyTable *table, Key key) {
    for (size_t row = 0; row < table->count; row++) {
        const Binding *binding = keys_binding(table, row);
        for (size_t i = 0; i < KEYS_PER_ROW && binding->keys[i]; i++)
            if (key_matches(binding->keys[i], key))
                return binding;
    }
    return NULL;
}

void keys_draw_label(const Keymap *keymap, const char *label, Pen *pen) {
    char theirs[KEY_LABEL_SIZE];
    keymap_relabel(keymap, label, theirs);
    pen_text(pen, STYLE_KEY, "%s", theirs);
}

/* Counts through every row's tips in order, unused ones included. */
static const KeyTip *tip_at(const KeyTable *table, size_t index) {
    return &keys_binding(table, index / TIPS_PER_ROW)->tips[index % TIPS_PER_ROW];
}

/* The columns that a tip takes with its gap, or 0 if it is not shown in this situation. */
static int tip_width(const KeyTip *tip, const Keymap *keymap, unsigned situation) {
    char label[KEY_LABEL_SIZE];
    if (!(tip->when & situation))
        return 0;
    keymap_relabel(keymap, tip->label, label);
    return (int)(utf8_count(span_of(label)) + 1 + strlen(tip->text)) + TIP_GAP;
}

void keys_draw_bar(const KeyTable *table, const Keymap *keymap, unsigned situation, Pen pen) {
    const size_t count = table->count * TIPS_PER_ROW;
    size_t first_kept = count;
    int reserved = 0;
    for (int kept = 0; first_kept > 0 && kept < TIPS_ALWAYS_KEPT;) {
        const int width = tip_width(tip_at(table, --first_kept), keymap, situation);
        reserved += width;
        kept += width > 0;
    }
    for (size_t i = 0; i < count; i++) {
        const KeyTip *tip = tip_at(table, i);
        const int width = tip_width(tip, keymap, situation);
        if (width == 0 || (i < first_kept && pen.x + width + reserved - TIP_GAP > pen.end))
            continue;
        keys_draw_label(keymap, tip->label, &pen);
        pen_text(&pen, STYLE_PLAIN, " %s", tip->text);
        pen.x += TIP_GAP;
    }
}

void keys_add_help_line(const Binding *binding, const Keymap *keymap, Lines *lines) {
    char label[KEY_LABEL_SIZE];
    if (!binding->help.text)
        return;
    keymap_relabel(keymap, binding->help.label, label);
    lines_add(lines, lead_of(label, STYLE_KEY, LABEL_WIDTH), STYLE_PLAIN, binding->help.text);
}

void keys_add_help(const KeyTable *table, const Keymap *keymap, const char *heading, Lines *lines) {
    lines_add_heading(lines, heading);
    for (size_t row = 0; row < table->count; row++)
        keys_add_help_line(keys_binding(table, row), keymap, lines);
}
