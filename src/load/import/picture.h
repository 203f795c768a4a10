/* Finds and reads a picture in someone else's legend, one character to a cell. For importers. */
#ifndef OWLBEAST_LOAD_IMPORT_PICTURE_H
#define OWLBEAST_LOAD_IMPORT_PICTURE_H

#include "load/import/import.h"

enum { LEGEND_SIZE = 128, CELL_UNKNOWN = 0 };

/* What each character stands for: '#' for wall, '.' for floor, '@' for the one player, and any
 * other ASCII cell that the importer likes, so long as it leaves only our own in the result. */
typedef struct {
    const char *noun;   /* "a maze" */
    const char *glyphs; /* what it may hold, for a mend */
    char ascii[LEGEND_SIZE];
    char (*beyond_ascii)(uint32_t glyph); /* may be NULL */
    bool wall_in_every_row;
} Legend;

/* A run of lines that are neither blank, prose nor `;` comments. It borrows the text. */
typedef struct {
    const Legend *legend;
    Source rows; /* its margin is the indent that they share */
    size_t width, height;
    Place top, widest;
} Picture;

/* How many there are of each cell. */
typedef struct {
    size_t of[LEGEND_SIZE];
} Tally;

/* Finds the next picture and moves `rest` past it. False if there is none. It stops at the first
 * row past the limit, which picture_check_height then reports. */
bool picture_next(Source *rest, const Legend *legend, Picture *picture);
bool picture_check_height(const Picture *picture, Report *report);
/* Finds the picture in a file that must hold exactly one. */
bool picture_only(const Source *source, const Legend *legend, Picture *picture, Report *report);
/* Of a picture past the size limit, only as much as could fit is counted. */
Tally picture_tally(const Picture *picture);
/* Short rows end in floor. An unknown glyph or a second '@' is an error. */
bool picture_draw(const Picture *picture, GlyphGrid *glyphs, Report *report);
/* The cells in one line of its `rows`. */
size_t picture_row_width(Place row);
Place picture_place_of(const Picture *picture, Pos pos);
/* Takes a title from the first line of prose above the picture, or else below it, if any. */
void picture_find_title(const Picture *picture, const Source *source, Imported *out);

#endif
