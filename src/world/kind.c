/* Glyphs, and looking things up in a kind of actor. */
#include "world/kind.h"

#include "base/hash.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_LOWER = 1, FIRST_UPPER = 27 };

const char *const COLOUR_NAMES[COLOUR_COUNT] = {"auto",  "red",   "orange", "yellow",
                                                "green", "cyan",  "blue",   "purple",
                                                "pink",  "brown", "grey",   "white"};

KindId kind_of_glyph(uint32_t glyph) {
    if (!text_is_letter(glyph))
        return glyph == '@' ? KIND_PLAYER : KIND_NONE;
    return (KindId)(glyph >= 'a' ? glyph - 'a' + FIRST_LOWER : glyph - 'A' + FIRST_UPPER);
}

char kind_glyph(KindId id) {
    assert(id < KIND_COUNT);
    return "@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[id];
}

Kind *kind_copy(const Kind *kind) {
    Kind *copy = malloc(kind_size(kind->node_count));
    return copy ? memcpy(copy, kind, kind_size(kind->node_count)) : NULL;
}

int32_t kind_find_param(const Kind *kind, const char *name) {
    for (int32_t i = 0; i < kind->param_count; i++)
        if (strcmp(kind->params[i].name, name) == 0)
            return i;
    return NO_INDEX;
}

static int32_t find_declaration(const Declaration *list, int32_t count, const char *name) {
    for (int32_t i = 0; i < count; i++)
        if (strcmp(list[i].name, name) == 0)
            return i;
    return NO_INDEX;
}

int32_t kind_find_var(const Kind *kind, const char *name) {
    return find_declaration(kind->vars, kind->var_count, name);
}

int32_t kind_find_let(const Kind *kind, const char *name) {
    return find_declaration(kind->lets, kind->let_count, name);
}

uint32_t kind_mode_code(const char *name) {
    return 1 + (uint32_t)(hash_text(span_of(name)) % NUMBER_MAX);
}

const char *kind_mode_name(const Kind *kind, uint32_t code) {
    for (int32_t i = 0; code && i < kind->label_count; i++)
        if (kind->labels[i].type == LABEL_MODE && kind_mode_code(kind->labels[i].text) == code)
            return kind->labels[i].text;
    return kind->first_mode;
}

bool kind_has_modes(const Kind *kind) {
    for (int32_t i = 0; i < kind->label_count; i++)
        if (kind->labels[i].type == LABEL_MODE)
            return true;
    return false;
}
