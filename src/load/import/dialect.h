/* The table of other people's formats. A dialect is a row of data: how to find and cut the grid,
 * how to recognise it, and what its symbols mean. */
#ifndef OWLBEAST_LOAD_IMPORT_DIALECT_H
#define OWLBEAST_LOAD_IMPORT_DIALECT_H

#include "load/import/outside.h"

/* How the grid is found and cut into cells. */
typedef enum { READER_PICTURE, READER_MATRIX, READER_SOKOBAN, READER_MOVINGAI } Reader;

/* What a dialect's characters can stand for. Every enemy becomes a hound. */
typedef enum {
    AS_WALL,
    AS_FLOOR,
    AS_DOOR,
    AS_WATER,
    AS_GRASS,
    AS_SPIKES,
    AS_EXIT,
    AS_GEM,
    AS_POTION,
    AS_PLAYER,
    AS_ENEMY,
    AS_COUNT,
} SymbolRole;

/* What becomes of a symbol that the dialect does not list. */
typedef enum {
    UNKNOWN_IS_LEFT_OVER, /* floor, with a warning */
    UNKNOWN_IS_MARK,      /* perhaps the start or the exit, and otherwise left over */
    UNKNOWN_IS_GUESSED,   /* anything, even the wall or the floor */
    UNKNOWN_IS_WALL,
    UNKNOWN_IS_ERROR, /* the format has a specification */
} UnknownRule;

typedef struct {
    const char *name; /* for --from; variants of one dialect share it, and follow the first */
    const char *help; /* NULL in a variant */
    const char *noun; /* "a maze" */
    const char *extensions[2];
    Reader reader;

    const char *characters[AS_COUNT];
    const char *long_symbol; /* one that its first character does not explain; may be NULL */
    SymbolRole long_symbol_role;
    UnknownRule unknown;
    OutsideRule outside;
    bool eight_ways;
    bool many_starts; /* the first is the player, where otherwise a second is an error */

    /* A picture is in this dialect if its border is the dialect's wall, it has no strong mark of
     * another, and it has a character from each of these groups, which spaces separate. */
    const char *needs;
    bool (*fits)(const AsciiGrid *grid); /* a further test, or the only one; may be NULL */
    /* Gives the meanings that depend on more than the character. It may be NULL. */
    bool (*adjust)(AsciiGrid *grid, Report *report);
} Dialect;

/* In the order that they are tried. It ends with a NULL name. */
extern const Dialect DIALECTS[];

/* Each of these returns the first row that matches, or NULL. */
const Dialect *dialect_by_name(const char *name);
const Dialect *dialect_by_extension(const char *path);

/* Returns MEANING_NONE if the dialect does not list the symbol. */
char dialect_meaning(const Dialect *dialect, const MapSymbol *symbol);
bool dialect_fits(const Dialect *dialect, const AsciiGrid *grid);
/* How many cells hold a symbol that the dialect does not list. */
size_t dialect_count_unknown(const Dialect *dialect, const AsciiGrid *grid);

#endif
