/* The user's own keys for the game screen. A keymap turns a typed key into the usual key for the
 * same job, so key tables list only usual keys. A usual key still works unless it is rebound. */
#ifndef OWLBEAST_UI_TERM_KEYMAP_H
#define OWLBEAST_UI_TERM_KEYMAP_H

#include "ui/term/input.h"

enum { KEYMAP_MOST_KEYS = 128, KEY_LABEL_SIZE = 32 };

/* Starts as {0}. */
typedef struct {
    struct {
        Key typed, usual;
    } pairs[KEYMAP_MOST_KEYS];
    size_t count;
} Keymap;

/* A character, or a name such as Space, Up or Ctrl-A. INPUT_NONE if it is neither, or if it is a
 * reserved key such as Ctrl-C. */
Key key_of_name(Span name);
/* The name that key_of_name reads as that key. */
void key_write_name(Key key, char out[KEY_LABEL_SIZE]);
/* False if there is no room, or the key has been bound already. */
bool keymap_bind(Keymap *keymap, Key typed, Key usual);

/* For these two, a NULL keymap rebinds nothing. */
Key keymap_usual(const Keymap *keymap, Key typed);
/* A label such as "[ ]", with each key that it names turned into the one to press for that job.
 * `out` may be the label. */
void keymap_relabel(const Keymap *keymap, const char *label, char out[KEY_LABEL_SIZE]);

#endif
