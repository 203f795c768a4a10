/* The characters that people usually draw each part of a map with. */
#ifndef OWLBEAST_LOAD_CUT_USUAL_SYMBOLS_H
#define OWLBEAST_LOAD_CUT_USUAL_SYMBOLS_H

#include <stdbool.h>
#include <stdint.h>

#define USUAL_FLOORS " .·░□⬜"
#define USUAL_SOLID_WALLS "■⬛🧱" /* besides the box lines and blocks */
#define USUAL_START_PICTURES "☺☻🐭🐁🙂"
#define USUAL_EXIT_PICTURES "⚐⚑★🏁🚩🧀"
/* In order of preference. */
#define USUAL_STARTS "@SPAsp" USUAL_START_PICTURES "😀😊🧍🚶🏃🤖入起"
#define USUAL_EXITS ">EFGBef" USUAL_EXIT_PICTURES "🚪🎯⭐出终終"

/* Whether a character is among those of a UTF-8 string. */
bool code_is_one_of(uint32_t code, const char *characters);
bool usual_is_floor(uint32_t code);
/* Whether it is a box line or a block, other than the light shade that is drawn for floor. */
bool usual_is_line_or_block(uint32_t code);
/* Whether it is nearly always wall: `#`, `%`, a box line or a block. */
bool usual_is_wall(uint32_t code);
bool usual_is_start(uint32_t code);

#endif
