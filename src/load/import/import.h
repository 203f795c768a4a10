/* The table of other people's formats. A new one is a file in this folder and a row in import.c. */
#ifndef OWLBEAST_LOAD_IMPORT_IMPORT_H
#define OWLBEAST_LOAD_IMPORT_IMPORT_H

#include "load/format/glyph_grid.h"
#include "load/format/source.h"

#define OWN_FORMAT "owlbeast"

typedef struct {
    uint32_t level;    /* from 1; 0 if none was asked for */
    const char *walls; /* the text of --walls, or NULL */
} ImportOptions;

/* What an importer makes. Starts as {0}; the caller frees both parts, whatever the result. */
typedef struct {
    GlyphGrid glyphs; /* in our legend, with one '@' at most and built-in monsters only */
    Buffer settings;  /* lines in our format, such as "moves = 4" */
    char title[MESSAGE_SIZE];
} Imported;

typedef struct {
    const char *name; /* for --from */
    const char *help;
    const char *extensions[2];  /* such as ".lay"; they yield only to another's `detect` */
    bool has_levels, has_walls; /* whether it heeds --level and --walls */
    /* Whether decoded text looks like this format. It decides only for a file that is not valid in
     * ours or has an importer's extension, and must leave alone ours with a mistake in it. */
    bool (*detect)(const Source *source);
    bool (*read)(const Source *source, const ImportOptions *options, Imported *out, Report *report);
} Importer;

extern const Importer IMPORT_MOVINGAI, IMPORT_PACMAN, IMPORT_SOKOBAN, IMPORT_MAZE, IMPORT_MATRIX;

/* In the order that they are tried. Ends with NULL. */
extern const Importer *const IMPORTERS[];

/* Each gives NULL if there is none. */
const Importer *import_by_name(const char *name);
const Importer *import_by_extension(const Source *source);
const Importer *import_by_content(const Source *source);

/* Makes a line the title, less any `#` or `Title:` before it. False if that leaves nothing. */
bool import_take_title(Imported *out, Place line);

#endif
