/* Reads and writes the names of keys, and maps the user's keys to the usual ones and back. */
#include "ui/term/keymap.h"

#include "base/array.h"
#include "base/buffer.h"

#include <string.h>

static const struct {
    const char *name;
    Key key;
} NAMED[] = {
    {"Space", ' '},
    {"Semicolon", ';'},
    {"Enter", INPUT_ENTER},
    {"Tab", INPUT_TAB},
    {"Shift-Tab", INPUT_BACK_TAB},
    {"Esc", INPUT_ESCAPE},
    {"Backspace", INPUT_BACKSPACE},
    {"Up", INPUT_UP},
    {"Down", INPUT_DOWN},
    {"Left", INPUT_LEFT},
    {"Right", INPUT_RIGHT},
    {"Home", INPUT_HOME},
    {"End", INPUT_END},
    {"PgUp", INPUT_PAGE_UP},
    {"PgDn", INPUT_PAGE_DOWN},
};

/* Ctrl with one of these quits, redraws or suspends, or is sent as another key. */
static const char KEPT_CONTROLS[] = "chijlmz";

Key key_of_name(Span name) {
    char text[KEY_LABEL_SIZE];
    text_copy(text, sizeof text, name);
    if (utf8_count(name) == 1)
        return utf8_take(&name);
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        if (text_same_ignoring_case(text, NAMED[i].name))
            return NAMED[i].key;
    const size_t prefix = strlen("Ctrl-");
    if (strlen(text) != prefix + 1)
        return INPUT_NONE;
    const uint32_t letter = text_lower((unsigned char)text[prefix]);
    text[prefix] = '\0';
    return text_same_ignoring_case(text, "Ctrl-") && text_is_letter(letter) &&
                   !strchr(KEPT_CONTROLS, (int)letter)
               ? INPUT_CONTROL(letter)
               : INPUT_NONE;
}

static void add_name(Key key, Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (NAMED[i].key == key && key != ';') {
            buffer_add(out, NAMED[i].name);
            return;
        }
    }
    if (key < ' ')
        buffer_printf(out, "Ctrl-%c", (char)('A' + key - 1));
    else
        buffer_add_utf8(out, key);
}

void key_write_name(Key key, char out[KEY_LABEL_SIZE]) {
    Buffer name = {0};
    add_name(key, &name);
    text_copy(out, KEY_LABEL_SIZE, key == ';' ? span_of("Semicolon") : buffer_span(&name));
    buffer_free(&name);
}

bool keymap_bind(Keymap *keymap, Key typed, Key usual) {
    for (size_t i = 0; i < keymap->count; i++)
        if (keymap->pairs[i].typed == typed)
            return false;
    if (keymap->count == KEYMAP_MOST_KEYS)
        return false;
    keymap->pairs[keymap->count].typed = typed;
    keymap->pairs[keymap->count++].usual = usual;
    return true;
}

Key keymap_usual(const Keymap *keymap, Key typed) {
    for (size_t i = 0; keymap && i < keymap->count; i++)
        if (keymap->pairs[i].typed == typed)
            return keymap->pairs[i].usual;
    return typed;
}

/* The key to press for a usual key's job. INPUT_NONE if that job has been left without a key. */
static Key key_for(const Keymap *keymap, Key usual) {
    for (size_t i = 0; keymap && i < keymap->count; i++)
        if (keymap->pairs[i].usual == usual)
            return keymap->pairs[i].typed;
    return keymap_usual(keymap, usual) == usual ? usual : INPUT_NONE;
}

void keymap_relabel(const Keymap *keymap, const char *label, char out[KEY_LABEL_SIZE]) {
    Buffer text = {0};
    for (Span rest = span_of(label); rest.length > 0;) {
        const Span word = span_cut(&rest, ' ');
        const Key usual = key_of_name(word);
        if (text.length > 0)
            buffer_add_char(&text, ' ');
        if (usual == INPUT_NONE)
            buffer_add_span(&text, word);
        else if (key_for(keymap, usual) == INPUT_NONE)
            buffer_add(&text, "(none)");
        else
            add_name(key_for(keymap, usual), &text);
    }
    text_copy(out, KEY_LABEL_SIZE, buffer_span(&text));
    buffer_free(&text);
}
