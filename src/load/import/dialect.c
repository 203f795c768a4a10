/* The table of other people's formats, and the tests that tell the similar ones apart. */
#include "load/import/dialect.h"

#include "load/cut/usual_symbols.h"
#include "load/import/maze.h"
#include "load/import/rogue.h"
#include "load/text/scan.h"

#include <string.h>

enum { LEAST_ROWS = 3, CELLS_PER_UNKNOWN = 8 };

/* One P and one G are as likely to be a maze's start and goal. */
static bool has_ghosts(const AsciiGrid *grid) {
    return ascii_grid_count(grid, "P") == 1 &&
           (ascii_grid_count(grid, "G") > 1 || ascii_grid_count(grid, "XoO") > 1) &&
           2 * ascii_grid_count(grid, ".") > ascii_grid_count(grid, " ");
}

static bool has_a_goal_for_each_box(const AsciiGrid *grid) {
    return ascii_grid_count(grid, "X") == ascii_grid_count(grid, "O");
}

static bool has_minigrid_walls(const AsciiGrid *grid) {
    return strcmp(ascii_grid_border_symbol(grid)->text, "WG") == 0;
}

static bool is_all_ice(const AsciiGrid *grid) {
    return ascii_grid_count(grid, "SFHG") == ascii_grid_size(grid) &&
           ascii_grid_count(grid, "S") == 1 && ascii_grid_count(grid, "G") > 0 &&
           ascii_grid_border_symbol(grid)->code == 'F';
}

/* Berkeley's layouts have no marks but their own, so one with no P may be some other maze. */
static bool is_layout(const AsciiGrid *grid) {
    return ascii_grid_count(grid, "P") > 0 ||
           ascii_grid_count(grid, "% .oG1234") == ascii_grid_size(grid);
}

const Dialect DIALECTS[] = {
    {
        .name = "movingai",
        .help = "Moving AI benchmark maps, which start with 'type octile'",
        .noun = "a Moving AI map",
        .reader = READER_MOVINGAI,
        .characters = {[AS_WALL] = "@OoTt", [AS_FLOOR] = ".GgSs", [AS_WATER] = "Ww"},
        .unknown = UNKNOWN_IS_ERROR,
        .eight_ways = true,
    },
    {
        .name = "pacman",
        .help = "Pac-Man layouts, with % or # for wall",
        .noun = "a Pac-Man layout",
        .extensions = {".lay"},
        .characters = {[AS_WALL] = "%",
                       [AS_FLOOR] = " ",
                       [AS_GEM] = ".",
                       [AS_POTION] = "o",
                       [AS_PLAYER] = "P",
                       [AS_ENEMY] = "G1234"},
        .needs = "%",
        .fits = is_layout,
    },
    {
        .name = "pacman",
        .noun = "a Pac-Man layout",
        .characters = {[AS_WALL] = "#W█",
                       [AS_FLOOR] = " ",
                       [AS_DOOR] = "-=",
                       [AS_GEM] = ".",
                       [AS_POTION] = "XoO*",
                       [AS_PLAYER] = "P",
                       [AS_ENEMY] = "G"},
        .outside = OUTSIDE_IS_ROCK,
        .needs = "P G .",
        .fits = has_ghosts,
    },
    {
        .name = "sokoban",
        .help = "Sokoban levels and collections",
        .noun = "a Sokoban level",
        .extensions = {".xsb", ".sok"},
        .reader = READER_SOKOBAN,
        .characters =
            {[AS_WALL] = "#", [AS_FLOOR] = " -_$b", [AS_GEM] = ".*B", [AS_PLAYER] = "@p+P"},
        .unknown = UNKNOWN_IS_ERROR,
    },
    {
        .name = "sokoban",
        .noun = "a Sokoban level",
        .characters = {[AS_WALL] = "#", [AS_FLOOR] = " X", [AS_GEM] = "O", [AS_PLAYER] = "P"},
        .outside = OUTSIDE_IS_ROCK,
        .needs = "P X O",
        .fits = has_a_goal_for_each_box,
    },
    {
        .name = "rogue",
        .help = "Rogue screens: rooms of - and |, + for doors and # for corridors",
        .noun = "a Rogue level",
        .characters = {[AS_WALL] = "-| ",
                       [AS_FLOOR] = ".#<?)]/=:,\\",
                       [AS_DOOR] = "+",
                       [AS_SPIKES] = "^",
                       [AS_EXIT] = "%>",
                       [AS_GEM] = "*$",
                       [AS_POTION] = "!",
                       [AS_PLAYER] = "@",
                       [AS_ENEMY] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"},
        .eight_ways = true,
        .fits = rogue_fits,
        .adjust = rogue_adjust,
    },
    {
        .name = "maze",
        .help = "mazes drawn with #, +-|, underscores, box lines or blocks",
        .noun = "a maze",
        .characters = {[AS_WALL] = "#" MAZE_LINES,
                       [AS_FLOOR] = "_" USUAL_FLOORS,
                       [AS_EXIT] = ">" MAZE_EXITS,
                       [AS_PLAYER] = "@" MAZE_STARTS},
        .unknown = UNKNOWN_IS_MARK,
        .outside = OUTSIDE_IS_ROCK_IF_LARGE,
        .fits = maze_fits,
        .adjust = maze_adjust,
    },
    {
        .name = "matrix",
        .help = "0/1 matrices and CSV tile maps; --walls names the values that are wall",
        .noun = "a matrix",
        .extensions = {".csv"},
        .reader = READER_MATRIX,
        .characters = {[AS_WALL] = " "},
        .unknown = UNKNOWN_IS_GUESSED,
    },
    {
        .name = "tiled",
        .help = "a layer that Tiled saved as CSV: -1 is floor and every tile is wall",
        .noun = "a Tiled layer",
        .reader = READER_MATRIX,
        .long_symbol = "-1",
        .long_symbol_role = AS_FLOOR,
        .unknown = UNKNOWN_IS_WALL,
    },
    {
        .name = "so_long",
        .help = "so_long maps of 1, 0, P, C and E",
        .noun = "a so_long map",
        .extensions = {".ber"},
        .characters = {[AS_WALL] = "1 ",
                       [AS_FLOOR] = "0",
                       [AS_EXIT] = "E",
                       [AS_GEM] = "C",
                       [AS_PLAYER] = "P",
                       [AS_ENEMY] = "GMNX"},
        .needs = "P C",
    },
    {
        .name = "vgdl",
        .help = "VGDL and GVGAI levels, with w for wall and A for the avatar",
        .noun = "a VGDL level",
        .characters = {[AS_WALL] = "w",
                       [AS_FLOOR] = " ._",
                       [AS_EXIT] = "g",
                       [AS_GEM] = "+",
                       [AS_PLAYER] = "A",
                       [AS_ENEMY] = "123"},
        .outside = OUTSIDE_IS_ROCK,
        .needs = "A g",
    },
    {
        /* VGDL's Sokoban, with 1 for a box and 0 for a hole. */
        .name = "vgdl",
        .noun = "a VGDL level",
        .characters = {[AS_WALL] = "w", [AS_FLOOR] = " ._1*", [AS_GEM] = "0", [AS_PLAYER] = "A"},
        .outside = OUTSIDE_IS_ROCK,
        .needs = "A 0 1*",
    },
    {
        .name = "vgdl",
        .noun = "a VGDL level",
        .characters = {[AS_WALL] = "w", [AS_FLOOR] = " ._", [AS_PLAYER] = "A"},
        .unknown = UNKNOWN_IS_MARK,
        .outside = OUTSIDE_IS_ROCK,
        .needs = "A",
    },
    {
        /* The first character of a cell is the object, and the second is its colour. */
        .name = "minigrid",
        .help = "MiniGrid's printed grids, at two characters a cell",
        .noun = "a MiniGrid level",
        .characters = {[AS_WALL] = "W",
                       [AS_FLOOR] = " FAB",
                       [AS_DOOR] = "DL_",
                       [AS_SPIKES] = "V",
                       [AS_EXIT] = "G",
                       [AS_GEM] = "K",
                       [AS_PLAYER] = "><^"},
        .long_symbol = "VV",
        .long_symbol_role = AS_PLAYER,
        .fits = has_minigrid_walls,
    },
    {
        .name = "frozenlake",
        .help = "Frozen Lake grids of S, F, H and G",
        .noun = "a Frozen Lake grid",
        .characters = {[AS_FLOOR] = "F", [AS_WATER] = "H", [AS_EXIT] = "G", [AS_PLAYER] = "S"},
        .fits = is_all_ice,
    },
    {
        .name = "nethack",
        .help = "the MAP or des.map of a NetHack or MiniHack level",
        .noun = "a NetHack level",
        .extensions = {".des"},
        .characters = {[AS_WALL] = "-| Tx",
                       [AS_FLOOR] = ".#HB{\\KIA<",
                       [AS_DOOR] = "+S",
                       [AS_WATER] = "}PWF",
                       [AS_GRASS] = "C",
                       [AS_SPIKES] = "L^",
                       [AS_EXIT] = ">",
                       [AS_PLAYER] = "@"},
        .eight_ways = true,
    },
    {
        .name = "crawl",
        .help = "the MAP of a Dungeon Crawl vault",
        .noun = "a Crawl vault",
        .characters = {[AS_WALL] = "xXcvbt ",
                       [AS_FLOOR] = ".W([<ABCTUVYdefghijk",
                       [AS_DOOR] = "+=",
                       [AS_WATER] = "wlmnoGI",
                       [AS_SPIKES] = "^~",
                       [AS_EXIT] = ">})]",
                       [AS_GEM] = "$*|%",
                       [AS_PLAYER] = "{@",
                       [AS_ENEMY] = "0123456789"},
        .eight_ways = true,
        .many_starts = true,
    },
    {
        .name = "picture",
        .help = "any other grid: its border is wall, and the rest is worked out",
        .noun = "a picture",
        .unknown = UNKNOWN_IS_GUESSED,
        .outside = OUTSIDE_IS_ROCK,
        .many_starts = true,
    },
    {0},
};

const Dialect *dialect_by_name(const char *name) {
    for (const Dialect *dialect = DIALECTS; dialect->name; dialect++)
        if (text_same_ignoring_case(name, dialect->name))
            return dialect;
    return NULL;
}

const Dialect *dialect_by_extension(const char *path) {
    const char *extension = strrchr(text_file_name(path), '.');
    for (const Dialect *dialect = DIALECTS; extension && dialect->name; dialect++)
        for (size_t i = 0; i < COUNT_OF(dialect->extensions) && dialect->extensions[i]; i++)
            if (text_same_ignoring_case(extension, dialect->extensions[i]))
                return dialect;
    return NULL;
}

char dialect_meaning(const Dialect *dialect, const MapSymbol *symbol) {
    static const char glyphs[AS_COUNT] = {
        [AS_WALL] = '#',   [AS_FLOOR] = '.',  [AS_DOOR] = '+',  [AS_WATER] = '~',
        [AS_GRASS] = '"',  [AS_SPIKES] = '^', [AS_EXIT] = '>',  [AS_GEM] = '$',
        [AS_POTION] = '!', [AS_PLAYER] = '@', [AS_ENEMY] = 'h',
    };
    if (dialect->long_symbol && strcmp(dialect->long_symbol, symbol->text) == 0)
        return glyphs[dialect->long_symbol_role];
    for (SymbolRole role = 0; role < AS_COUNT; role++)
        if (dialect->characters[role] && symbol_is_one_of(symbol, dialect->characters[role]))
            return glyphs[role];
    return MEANING_NONE;
}

size_t dialect_count_unknown(const Dialect *dialect, const AsciiGrid *grid) {
    size_t count = 0;
    for (size_t i = 0; i < grid->symbol_count; i++)
        count += dialect_meaning(dialect, &grid->symbols[i]) ? 0 : grid->symbols[i].count;
    return count;
}

static bool has_each_group(const char *groups, const AsciiGrid *grid) {
    for (Span rest = span_of(groups); rest.length > 0;) {
        char group[WORD_SIZE];
        text_copy(group, sizeof group, span_cut(&rest, ' '));
        if (ascii_grid_count(grid, group) == 0)
            return false;
    }
    return true;
}

bool dialect_fits(const Dialect *dialect, const AsciiGrid *grid) {
    if (!dialect->needs)
        return dialect->fits && dialect->fits(grid);
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol_is_one_of(symbol, "SEF@>") && !dialect_meaning(dialect, symbol))
            return false;
    const bool is_walled = dialect_meaning(dialect, ascii_grid_border_symbol(grid)) == '#' ||
                           (dialect_count_unknown(dialect, grid) == 0 &&
                            ascii_grid_count(grid, dialect->characters[AS_WALL]) >= LEAST_ROWS);
    return grid->height >= LEAST_ROWS && is_walled && has_each_group(dialect->needs, grid) &&
           dialect_count_unknown(dialect, grid) * CELLS_PER_UNKNOWN <= ascii_grid_size(grid) &&
           (!dialect->fits || dialect->fits(grid));
}
