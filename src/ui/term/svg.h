/* Writes canvases as an SVG picture, in the colours of a 256-colour terminal. The picture is one
 * file with no script, no link and no font of its own. Text is written as text, and escaped. */
#ifndef OWLBEAST_UI_TERM_SVG_H
#define OWLBEAST_UI_TERM_SVG_H

#include "base/buffer.h"
#include "ui/term/canvas.h"

/* Set `out` and `theme`, which is THEME_DARK or THEME_LIGHT, and leave the rest 0. */
typedef struct {
    Buffer *out; /* the caller may empty it between calls */
    Theme theme;
    Canvas shown; /* the latest frame */
    bool is_in_line;
} Svg;

/* A picture is svg_begin, svg_ground, any lines, svg_glyphs, any later frames, and svg_end. A
 * viewer that cannot animate shows the first frame. Every canvas must be of the same size. */
void svg_begin(Svg *svg, const Canvas *first, const char *title);
void svg_ground(Svg *svg);
void svg_glyphs(Svg *svg);
/* Shows a canvas from `at_ms` until the next frame. The animation starts again after `loop_ms`. */
void svg_frame(Svg *svg, const Canvas *canvas, uint64_t at_ms, uint64_t loop_ms);
/* Frees what the Svg holds. */
void svg_end(Svg *svg);

/* A line joins the middles of some areas of the canvas. Lines in different lanes are drawn a little
 * apart, so that one does not hide another. */
void svg_line_to(Svg *svg, Rect area, unsigned lane);
void svg_line_end(Svg *svg, Style style);

#endif
