/* Finds and replaces the sections of a map or a rules file as text, comments and all. */
#ifndef OWLBEAST_LOAD_REWRITE_SECTIONS_H
#define OWLBEAST_LOAD_REWRITE_SECTIONS_H

#include "load/text/source.h"
#include "world/kind.h"

/* The names of the sections that hold no script. A script's section is named by its glyph, or by
 * the name of its ability. */
#define TOP_SECTION "[top]" /* the keys above the first heading */
#define GRID_SECTION "[map]"
#define PLACE_SECTION "[place]"
#define OTHER_SECTION "[other]"

/* A section begins with any comments that stand directly above its heading. It ends where the next
 * one begins, less any blank lines. */
typedef struct {
    char name[WORD_SIZE];
    Place heading; /* its `line` is 0 if there is no heading */
    Source source;
    uint32_t line_count;
} TextSection;

typedef struct {
    Source rest;
    bool has_bare_grid; /* a grid may begin with no [map] line */
} SectionReader;

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_FILLED } LineType;

LineType sections_line_type(Span text);
/* The text without the line breaks at its end. */
Span sections_trim(Span text);
/* For text with no grid, whose lines end in LF. */
SectionReader sections_of(Span text);
bool sections_next(SectionReader *reader, TextSection *section);
/* Finds the first section of that name in such a text. */
bool sections_find(Span text, const char *name, TextSection *section);
bool section_is_script(const TextSection *section);
/* KIND_NONE unless it is the section of the player or a monster. */
KindId section_kind(const TextSection *section);

/* In the rest, a file is UTF-8 with any line ends. Text that is given or returned has LF. When
 * memory runs out, the Buffer that is written to is marked as failed. */

/* Adds the file's section of that name, if it has one. Several of one name are joined. */
void sections_get(Span file, const char *name, Buffer *out);
/* Adds a text's lines, with the line ends that a file uses. */
void sections_add_lines(Span text, Span file, Buffer *out);
/* Makes `text` the file's only section of that name. All other lines stay byte for byte. */
void sections_put(Buffer *file, const char *name, Span text);
/* Of a map and the rules files that are laid over it, the last that has a section; or else the map.
 */
Buffer *sections_owner(Buffer *files, size_t count, const char *name);
/* Puts each section of `text` that holds a script into the file that owns it. */
void sections_put_scripts(Buffer *files, size_t count, Span text);
/* Adds each section of the file that holds a script. */
void sections_get_scripts(Span file, Buffer *out);
/* Turns a line of a script's section into spaces, so that the rest can be loaded without it. False,
 * with nothing changed, if it is a heading or is in any other section. */
bool sections_blank_script_line(Buffer *file, uint32_t line);
/* Each text is the scripts of one file: as they were, as someone else has left them, and as we
 * would write them. Reports an error if we would write over a section that they have changed. */
bool sections_check_conflict(Span base, Span theirs, Span ours, Report *report);

#endif
