/* Reads the glyph that names a kind of actor. */
#include "load/text/read_glyph.h"

KindId read_glyph(Place *at, Report *report) {
    if (scan_keyword(at, "player"))
        return KIND_PLAYER;
    Place ahead = *at;
    const KindId id = kind_of_glyph(scan_next(&ahead));
    if (id == KIND_NONE || text_is_letter(scan_peek(&ahead))) {
        scan_expected(at, "a glyph: one letter, or @", report);
        return KIND_NONE;
    }
    *at = ahead;
    return id;
}

bool read_glyph_is_unknown(const Rulebook *rules, KindId id, Place place, Report *report) {
    char known[2 * KIND_COUNT] = "";
    for (size_t other = KIND_PLAYER + 1, length = 0; other < KIND_COUNT; other++) {
        if (rules->kinds[other]) {
            known[length++] = ' ';
            known[length++] = kind_glyph((KindId)other);
        }
    }
    report_error(report, place, "no monster has the glyph '%c'", kind_glyph(id));
    return report_fix(report, "define it with a [monster %c] section, or use one of:%s",
                      kind_glyph(id), known);
}
