/* Reads and writes the value of the `entry` key. */
#include "load/format/seats.h"

#include "load/text/scan.h"

#include <string.h>

static KindId read_seat(Place *at, Report *report) {
    if (scan_keyword(at, "player"))
        return KIND_PLAYER;
    Place ahead = *at;
    Word word;
    const bool is_long_word = scan_word(&ahead, &word) && strlen(word.text) > MOST_SEATS;
    const KindId id = is_long_word ? KIND_NONE : kind_of_glyph(scan_peek(at));
    if (id == KIND_NONE)
        scan_expected(at, "a glyph or 'player'", report);
    else
        scan_next(at);
    return id;
}

bool seats_read(Place *at, Seats *seats, Report *report) {
    seats->count = 0;
    do {
        scan_peek(at);
        const Place start = *at;
        const KindId id = read_seat(at, report);
        if (id == KIND_NONE)
            return false;
        if (seats->count == MOST_SEATS)
            return report_error(report, start, "a contest has one seat or two");
        if (seats->count > 0 && seats->kinds[0] == id)
            return report_error(report, start, "the two seats must have different glyphs");
        seats->kinds[seats->count++] = id;
    } while (scan_sign(at, ",") || scan_peek(at));
    return true;
}

void seats_write(const Seats *seats, Buffer *out) {
    for (size_t i = 0; i < seats->count; i++) {
        buffer_add(out, i > 0 ? ", " : "");
        if (seats->kinds[i] == KIND_PLAYER)
            buffer_add(out, "player");
        else
            buffer_add_char(out, kind_glyph(seats->kinds[i]));
    }
}
