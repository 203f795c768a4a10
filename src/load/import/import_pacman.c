/* Imports the Pac-Man layouts of Berkeley's CS188 course. */
#include "load/import/picture.h"

enum { LEAST_ROWS = 3, WALLS_PER_SLIP = 8 };

static const Legend LEGEND = {
    .noun = "a Pac-Man layout",
    .glyphs = "% for wall, . for food, o for a capsule, P for you and G or 1 to 4 for ghosts",
    .ascii = {['%'] = '#',
              [' '] = '.',
              ['.'] = '$',
              ['o'] = '!',
              ['P'] = '@',
              ['G'] = 'h',
              ['1'] = 'h',
              ['2'] = 'h',
              ['3'] = 'h',
              ['4'] = 'h'},
};

/* A wall of ours is unknown here, so a stray '%' among them is far outnumbered. */
static bool detect(const Source *source) {
    Source rest = *source;
    Picture picture;
    if (!span_contains(rest.text, '%') || !picture_next(&rest, &LEGEND, &picture))
        return false;
    const Tally tally = picture_tally(&picture);
    return picture.height >= LEAST_ROWS && tally.of['#'] >= picture.height &&
           tally.of['#'] >= tally.of[CELL_UNKNOWN] * WALLS_PER_SLIP;
}

static bool read_pacman(const Source *source, const ImportOptions *options, Imported *out,
                        Report *report) {
    (void)options;
    Picture picture;
    if (!picture_only(source, &LEGEND, &picture, report))
        return false;
    picture_find_title(&picture, source, out);
    buffer_add(&out->settings, "moves = 4\n");
    return picture_draw(&picture, &out->glyphs, report);
}

const Importer IMPORT_PACMAN = {
    .name = "pacman",
    .help = "Berkeley Pac-Man layouts, with % for wall",
    .extensions = {".lay"},
    .detect = detect,
    .read = read_pacman,
};
