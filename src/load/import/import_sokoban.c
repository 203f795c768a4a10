/* Imports one level of a Sokoban collection. Goals become gems, and boxes floor. */
#include "load/format/grid_errors.h"
#include "load/format/scan.h"
#include "load/import/picture.h"

#include <inttypes.h>

enum { LEAST_ROWS = 3 }; /* fewer cannot wall a player in: they are a banner */

enum { GOAL = '$', BOX = 'b', BOX_ON_GOAL = '*', PLAYER = 'p', PLAYER_ON_GOAL = '+', RULED = '-' };

static const Legend LEGEND = {
    .noun = "a Sokoban level",
    .glyphs = "# for wall, @ or + for you, $ or * for a box, . for a goal, and space, - or _",
    .ascii = {['#'] = '#',
              [' '] = '.',
              ['-'] = RULED,
              ['_'] = RULED,
              ['.'] = GOAL,
              ['$'] = BOX,
              ['*'] = BOX_ON_GOAL,
              ['@'] = PLAYER,
              ['+'] = PLAYER_ON_GOAL},
    .wall_in_every_row = true,
};

static bool next_level(Source *rest, Picture *level) {
    while (picture_next(rest, &LEGEND, level))
        if (level->height >= LEAST_ROWS)
            return true;
    return false;
}

/* Passes `key` and its colon. */
static bool scan_field(Place *at, const char *key) {
    return scan_keyword(at, key) && scan_sign(at, ":");
}

static bool names_an_author(Source rest) {
    for (Place line; source_next_line(&rest, &line);)
        if (scan_field(&line, "author"))
            return true;
    return false;
}

/* Our maps use the same glyphs, but only by chance have one '.' for each '$'. Even then, a lone
 * level with nothing in it that ours lack is left to us. */
static bool detect(const Source *source) {
    if (!span_contains(source->text, '$'))
        return false;
    size_t levels = 0;
    size_t puzzles = 0;
    bool foreign = false;
    Source rest = *source;
    for (Picture level; next_level(&rest, &level); levels++) {
        const Tally tally = picture_tally(&level);
        if (tally.of[CELL_UNKNOWN] > 0 && puzzles < 2)
            return false;
        puzzles += tally.of[PLAYER] + tally.of[PLAYER_ON_GOAL] == 1 && tally.of[BOX] > 0 &&
                   tally.of[BOX] == tally.of[GOAL] + tally.of[PLAYER_ON_GOAL];
        foreign |= tally.of[RULED] + tally.of[BOX_ON_GOAL] > 0;
    }
    return puzzles > levels / 2 && (levels > 1 || foreign || names_an_author(*source));
}

/* A level's own `Title:` is among the lines that follow it with no gap. */
static bool take_title_below(const Source *source, const Picture *level, Imported *out) {
    Source rest = {.text = span_between(span_end(level->rows.text), span_end(source->text))};
    for (Place line; source_next_line(&rest, &line) && scan_peek(&line);)
        if (scan_field(&line, "title"))
            return import_take_title(out, line);
    return false;
}

static bool find_player(const Picture *level, const GlyphGrid *glyphs, Pos *player,
                        Report *report) {
    bool found = false;
    for (Pos pos = {0, 0}; pos.y < glyphs->height; pos.y++) {
        for (pos.x = 0; pos.x < glyphs->width; pos.x++) {
            if (*glyph_grid_at(glyphs, pos) != PLAYER &&
                *glyph_grid_at(glyphs, pos) != PLAYER_ON_GOAL)
                continue;
            if (found)
                return grid_error_second("player", picture_place_of(level, *player).line,
                                         picture_place_of(level, pos), report);
            found = true;
            *player = pos;
        }
    }
    if (found)
        return true;
    report_error(report, level->top, "this Sokoban level has no player");
    return report_fix(report, "mark one with @, or with + on a goal");
}

static void translate(GlyphGrid *glyphs) {
    const size_t size = glyph_grid_size(glyphs);
    for (char *cell = glyphs->cells; cell < glyphs->cells + size; cell++) {
        if (*cell == BOX_ON_GOAL || *cell == PLAYER_ON_GOAL)
            *cell = GOAL;
        else if (*cell == BOX || *cell == RULED)
            *cell = '.';
        else if (*cell == PLAYER)
            *cell = '@';
    }
}

static bool read_level(const Picture *level, Imported *out, Report *report) {
    Pos player = {0, 0};
    if (!picture_draw(level, &out->glyphs, report) ||
        !find_player(level, &out->glyphs, &player, report))
        return false;
    buffer_add(&out->settings, "moves = 4\n");
    if (*glyph_grid_at(&out->glyphs, player) == PLAYER_ON_GOAL)
        buffer_printf(&out->settings, "[place]\n@ = %" PRId32 ",%" PRId32 "\n", player.x, player.y);
    translate(&out->glyphs);
    /* The space round a level is drawn as its floor is. */
    return glyph_grid_wall_up_beyond(&out->glyphs, player) || report_no_memory(report);
}

static bool read_sokoban(const Source *source, const ImportOptions *options, Imported *out,
                         Report *report) {
    const uint32_t wanted = options->level ? options->level : 1;
    uint32_t count = 0;
    Picture level = {0};
    Source rest = *source;
    for (Picture next; next_level(&rest, &next);) {
        if (!picture_check_height(&next, report))
            return false;
        if (++count == wanted)
            level = next;
    }
    if (count == 0) {
        report_error(report, place_of_file(source->name), "there is no Sokoban level in this file");
        return report_fix(report, "%s holds %s", LEGEND.noun, LEGEND.glyphs);
    }
    if (count < wanted)
        return report_error(report, place_of_file(source->name),
                            "there is no level %" PRIu32 ": the file has %" PRIu32 " level%s",
                            wanted, count, text_plural(count));
    if (count == 1)
        picture_find_title(&level, source, out);
    else
        text_format(out->title, sizeof out->title, "Level %" PRIu32 " of %" PRIu32, wanted, count);
    take_title_below(source, &level, out);
    return read_level(&level, out, report);
}

const Importer IMPORT_SOKOBAN = {
    .name = "sokoban",
    .help = "Sokoban levels and collections; --level picks one",
    .extensions = {".xsb", ".sok"},
    .has_levels = true,
    .detect = detect,
    .read = read_sokoban,
};
