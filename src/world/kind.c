/* A kind of actor, with its parsed rule lines. */
#include "world/kind.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

enum { FIRST_LOWER = 1, FIRST_UPPER = 27 };

KindId kind_of_glyph(uint32_t glyph) {
    if (!text_is_letter(glyph))
        return glyph == '@' ? KIND_PLAYER : KIND_NONE;
    return (KindId)(glyph >= 'a' ? glyph - 'a' + FIRST_LOWER : glyph - 'A' + FIRST_UPPER);
}

char kind_glyph(KindId id) {
    assert(id < KIND_COUNT);
    return "@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[id];
}

int32_t kind_find_param(const Kind *kind, const char *name) {
    for (int32_t i = 0; i < kind->param_count; i++)
        if (strcmp(kind->params[i].name, name) == 0)
            return i;
    return NO_INDEX;
}

Number number_whole(int32_t value) {
    return (Number){NUMBER_WHOLE, value, 1};
}

void number_write(Number number, Buffer *out) {
    buffer_printf(out, "%" PRId32, number.top);
    if (number.form == NUMBER_FRACTION)
        buffer_printf(out, "/%" PRId32, number.bottom);
    else if (number.form == NUMBER_PERCENT)
        buffer_add_char(out, '%');
}
