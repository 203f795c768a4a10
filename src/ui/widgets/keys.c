/* Reads key tables for dispatch, help and hints. */
#include "ui/widgets/keys.h"

#include <string.h>

enum { LABEL_WIDTH = 12, HINT_GAP = 2, HINTS_KEPT = 2 };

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

int keys_action(const Binding *table, Key key) {
    for (; table->action; table++)
        for (size_t i = 0; i < KEYS_PER_ROW && table->keys[i]; i++)
            if (table->keys[i] == key ||
                (table->keys[i] == KEYS_ANY_DIRECTION && keys_direction(key) != DIR_COUNT) ||
                (table->keys[i] == KEYS_ANY_CAPITAL_DIRECTION &&
                 keys_direction(text_lower(key)) != DIR_COUNT))
                return table->action;
    return 0;
}

void keys_draw_label(const Keymap *keymap, const char *label, Pen *pen) {
    char theirs[KEY_LABEL_SIZE];
    keymap_relabel(keymap, label, theirs);
    pen_text(pen, STYLE_KEY, "%s", theirs);
}

/* The columns that a row's hint takes with its gap, or 0 if it is not shown. */
static int hint_width(const Binding *row, const Keymap *keymap, unsigned situation) {
    char label[KEY_LABEL_SIZE];
    if (!row->hint || !(row->hint_for & situation))
        return 0;
    keymap_relabel(keymap, row->label, label);
    return (int)(utf8_count(span_of(label)) + 1 + strlen(row->hint)) + HINT_GAP;
}

void keys_draw_hints(const Binding *table, const Keymap *keymap, unsigned situation, Pen pen) {
    const Binding *kept = table;
    int reserved = 0;
    while (kept->action)
        kept++;
    for (int count = 0; kept > table && count < HINTS_KEPT;) {
        const int width = hint_width(--kept, keymap, situation);
        reserved += width;
        count += width > 0;
    }
    for (const Binding *row = table; row->action; row++) {
        const int width = hint_width(row, keymap, situation);
        if (width == 0 || (row < kept && pen.x + width + reserved - HINT_GAP > pen.end))
            continue;
        keys_draw_label(keymap, row->label, &pen);
        pen_text(&pen, STYLE_PLAIN, " %s", row->hint);
        pen.x += HINT_GAP;
    }
}

void keys_add_help(const Binding *table, const Keymap *keymap, const char *heading, Lines *lines) {
    lines_add_heading(lines, heading);
    for (; table->action; table++) {
        char label[KEY_LABEL_SIZE];
        if (!table->label || !table->help)
            continue;
        keymap_relabel(keymap, table->label, label);
        lines_add(lines, lead_of(label, STYLE_KEY, LABEL_WIDTH), STYLE_PLAIN, table->help);
    }
}
