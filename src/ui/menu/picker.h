/* A page of text, some of whose lines can be chosen and opened: a score table, or the list of live
 * games. A line that begins with a tab is a paragraph, which is wrapped. Any other that does not
 * begin with a space is a heading. */
#ifndef OWLBEAST_UI_MENU_PICKER_H
#define OWLBEAST_UI_MENU_PICKER_H

#include "base/report.h"
#include "ui/widgets/keys.h"

/* It borrows everything, and the owner may replace the text and the rows between frames. */
typedef struct {
    const char *title;
    Span text;
    const size_t *rows; /* where each line that can be chosen starts in the text, in order */
    size_t count, chosen;
    int scroll;
    char notice[MESSAGE_SIZE]; /* shown until the next key */
} Picker;

typedef enum { PICKER_STAY, PICKER_OPEN, PICKER_CLOSE } PickerChoice;

/* As on any page, a key that has no other use closes it. */
PickerChoice picker_key(Picker *picker, Key key);
/* Also scrolls, to keep the chosen row in view. */
void picker_draw(Picker *picker, Canvas *canvas);
/* The same, for a page that has keys of its own. The rest is as for keys_draw_bar. */
void picker_draw_with_keys(Picker *picker, const KeyTable *keys, unsigned situation,
                           Canvas *canvas);

#endif
