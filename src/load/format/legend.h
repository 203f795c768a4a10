/* A legend says what each symbol in a map file stands for. A symbol is the text of one cell, such
 * as "*", "WG" or "-1". Its meaning is the glyph that our own format has for the same thing. */
#ifndef OWLBEAST_LOAD_FORMAT_LEGEND_H
#define OWLBEAST_LOAD_FORMAT_LEGEND_H

#include "base/buffer.h"
#include "base/report.h"
#include "grid/pos.h"

enum { LEGEND_CAPACITY = 256, SYMBOL_SIZE = 24, MEANING_NONE = 0 };

typedef struct {
    char symbol[SYMBOL_SIZE]; /* a blank is " " */
    char meaning;
    /* In a legend that describes a map: how many cells hold the symbol, and the first of them. */
    uint32_t count;
    Pos first;
} LegendEntry;

/* Starts as {0}. */
typedef struct {
    LegendEntry entries[LEGEND_CAPACITY];
    size_t count;
} Legend;

/* Adds the entries of a text such as `*=wall S=player G=h space=floor`. */
bool legend_parse(Legend *legend, Place at, Report *report);
/* Adds an entry or changes its meaning, and returns it. Returns NULL if the legend is full. */
LegendEntry *legend_set(Legend *legend, const char *symbol, char meaning);
/* Returns NULL if the symbol has no entry. */
LegendEntry *legend_find(Legend *legend, const char *symbol);
/* Returns MEANING_NONE if the symbol has no entry. */
char legend_meaning(const Legend *legend, const char *symbol);
/* Whether they give the same meanings to the same symbols. */
bool legend_equals(const Legend *a, const Legend *b);
/* Writes the first `most` entries in the form that legend_parse reads. */
void legend_write(const Legend *legend, size_t most, Buffer *out);

/* The symbol as --legend spells it: "space" for a blank. */
const char *legend_symbol_name(const char *symbol);
/* Returns "wall", "gem", "player" and so on, or a monster's glyph, which it keeps in `spare`. */
const char *legend_meaning_name(char meaning, char spare[2]);
/* Lists the meanings that are not monsters, from index 0. Returns MEANING_NONE past the last. */
char legend_named_meaning(size_t index);

#endif
