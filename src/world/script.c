/* The names of events, and numbers as rule lines write them. */
#include "world/script.h"

#include <inttypes.h>

const char *const EVENT_NAMES[EVENT_COUNT] = {"hit",    "hurt", "death", "bump",
                                              "become", "take", "drink"};

const char *const EVENT_HELP[EVENT_COUNT] = {
    [EVENT_HIT] = "it struck someone; `other` is the victim",
    [EVENT_HURT] = "it lost HP and lives; `other` is the striker, if any",
    [EVENT_DEATH] = "it died; `other` is the killer, if any",
    [EVENT_BUMP] = "its `step P` met an ally, who is `other`, and nobody moved",
    [EVENT_BECOME] = "it entered that mode",
    [EVENT_TAKE] = "it took a gem",
    [EVENT_DRINK] = "it drank a potion",
};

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
