/* Key tables. A key's one row drives dispatch, the help page, the key bar at the foot of the screen
 * and the settings file. */
#ifndef OWLBEAST_UI_WIDGETS_KEYS_H
#define OWLBEAST_UI_WIDGETS_KEYS_H

#include "base/array.h"
#include "grid/pos.h"
#include "ui/term/keymap.h"
#include "ui/widgets/lines.h"

enum { KEYS_PER_ROW = 4, TIPS_PER_ROW = 2 };

/* Each of these stands for several keys in a row. */
enum {
    KEYS_ANY_DIRECTION = 0x120000, /* every key that keys_direction knows */
    KEYS_ANY_CAPITAL_DIRECTION,    /* those, and HJKLYUBN */
    KEYS_ANY_DIGIT,
};

/* An entry in the key bar, such as "q quit". Keys named in a label are shown as the user has bound
 * them. Each screen defines its own bits for `when`. */
typedef struct {
    const char *label, *text;
    unsigned when;
} KeyTip;

enum { WHEN_ALWAYS = 0xFFFF };

/* A line on the help page. */
typedef struct {
    const char *label, *text;
} KeyHelp;

/* What the rows of every screen have in common. Any part but `keys` may be left out. */
typedef struct {
    const char *name; /* `key-NAME` in the settings file binds other keys to keys[0] */
    Key keys[KEYS_PER_ROW];
    KeyHelp help;
    KeyTip tips[TIPS_PER_ROW];
} Binding;

/* Each screen has its own type of row: a Binding first, and then what the key does there. */
typedef struct {
    const void *rows;
    size_t count, row_size;
} KeyTable;

#define KEY_TABLE(rows)                                                                            \
    { (rows), COUNT_OF(rows), sizeof((rows)[0]) }

const Binding *keys_binding(const KeyTable *table, size_t index);
/* The first row that has the key, or NULL. */
const void *keys_find(const KeyTable *table, Key key);
/* Arrows, the numpad, Home, End, PgUp, PgDn and hjklyubn. DIR_COUNT for any other key. */
Direction keys_direction(Key key);

/* Draws the tips whose `when` shares a bit with `situation`. If they do not all fit, the last two
 * are still kept. Here and below, `keymap` may be NULL. */
void keys_draw_bar(const KeyTable *table, const Keymap *keymap, unsigned situation, Pen pen);
void keys_draw_label(const Keymap *keymap, const char *label, Pen *pen);
/* Adds nothing for a row that has no help. */
void keys_add_help_line(const Binding *binding, const Keymap *keymap, Lines *lines);
void keys_add_help(const KeyTable *table, const Keymap *keymap, const char *heading, Lines *lines);

#endif
