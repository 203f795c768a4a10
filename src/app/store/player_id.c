/* Writes and reads a PlayerId as hexadecimal text. */
#include "app/store/player_id.h"

#include <inttypes.h>
#include <string.h>

PlayerIdText player_id_text(PlayerId id) {
    PlayerIdText digits;
    text_format(digits.text, sizeof digits.text, "%0*" PRIx64, PLAYER_ID_DIGITS, id);
    return digits;
}

PlayerId player_id_read(Span text) {
    static const char digits[] = "0123456789abcdef";
    PlayerId id = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char *digit = memchr(digits, text.start[i], sizeof digits - 1);
        if (!digit)
            return NO_PLAYER;
        id = id << 4 | (PlayerId)(digit - digits);
    }
    return text.length == PLAYER_ID_DIGITS ? id : NO_PLAYER;
}
