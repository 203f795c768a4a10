/* Key tables. One row drives dispatch, the help page and the hint bar. */
#ifndef OWLBEAST_UI_WIDGETS_KEYS_H
#define OWLBEAST_UI_WIDGETS_KEYS_H

#include "grid/pos.h"
#include "ui/term/keymap.h"
#include "ui/widgets/lines.h"

enum {
    KEYS_PER_ROW = 4,
    KEYS_ANY_DIRECTION = 0x120000, /* in a row, stands for every key that keys_direction knows */
    KEYS_ANY_CAPITAL_DIRECTION,    /* and HJKLYUBN */
    HINT_ALWAYS = 0xFF,
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that a row is read */
typedef struct {
    Key keys[KEYS_PER_ROW];
    int action;        /* the owner's own enum; never 0 */
    const char *label; /* NULL to leave the row out of help, as the second of a pair */
    const char *help;
    const char *hint;  /* NULL for none */
    unsigned hint_for; /* the owner's own bits: when the hint is shown */
} Binding;

/* Every table ends with a row whose action is 0, which is what an unbound key gives. */
int keys_action(const Binding *table, Key key);
/* Arrows, the numpad, Home, End, PgUp, PgDn and hjklyubn. DIR_COUNT for any other key. */
Direction keys_direction(Key key);
/* Draws the hints along a row. If they do not all fit, the last two are still kept. Here and below,
 * `keymap` may be NULL. */
void keys_draw_hints(const Binding *table, const Keymap *keymap, unsigned situation, Pen pen);
void keys_draw_label(const Keymap *keymap, const char *label, Pen *pen);
void keys_add_help(const Binding *table, const Keymap *keymap, const char *heading, Lines *lines);

#endif
