/* The characters that people usually draw each part of a map with. */
#include "load/cut/usual_symbols.h"

#include "load/text/scan.h"

#include <string.h>

enum { BOXES_FIRST = 0x2500, LIGHT_SHADE = 0x2591, BLOCKS_LAST = 0x259F };

bool code_is_one_of(uint32_t code, const char *characters) {
    if (code < ASCII_COUNT)
        return code != 0 && strchr(characters, (int)code);
    for (Span rest = span_of(characters); rest.length > 0;)
        if (utf8_take(&rest) == code)
            return true;
    return false;
}

bool usual_is_floor(uint32_t code) {
    return code_is_one_of(code, USUAL_FLOORS);
}

bool usual_is_line_or_block(uint32_t code) {
    return code >= BOXES_FIRST && code <= BLOCKS_LAST && code != LIGHT_SHADE;
}

bool usual_is_wall(uint32_t code) {
    return usual_is_line_or_block(code) || code_is_one_of(code, "#%" USUAL_SOLID_WALLS);
}

bool usual_is_start(uint32_t code) {
    return code_is_one_of(code, USUAL_STARTS);
}
