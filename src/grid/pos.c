/* What the directions are called. */
#include "grid/pos.h"

const char *direction_word(Direction direction) {
    static const char *const words[DIR_COUNT] = {"nw", "n",  "ne", "w", "wait",
                                                 "e",  "sw", "s",  "se"};
    return words[direction];
}

const char *direction_name(Direction direction) {
    static const char *const names[DIR_COUNT] = {"north-west", "north", "north-east",
                                                 "west",       "here",  "east",
                                                 "south-west", "south", "south-east"};
    return names[direction];
}
