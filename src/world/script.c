/* The names of events, and numbers as rule lines write them. */
#include "world/script.h"

#include <inttypes.h>

const char *const EVENT_NAMES[EVENT_COUNT] = {"hit",    "hurt", "death", "bump",
                                              "become", "take", "drink"};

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
