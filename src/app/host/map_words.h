/* The words that a guest may type after a map's name, to say how the map is to be read. They are
 * parsed here, and never by the program's own option parser, which knows about paths. */
#ifndef OWLBEAST_APP_HOST_MAP_WORDS_H
#define OWLBEAST_APP_HOST_MAP_WORDS_H

#include "load/load.h"

/* It points into itself, so it must not be moved once it has been read. Starts as {0}. */
typedef struct {
    const char *from; /* NULL if it was not given */
    ImportOptions import;
    char from_text[WORD_SIZE], walls_text[MESSAGE_SIZE], legend_text[HEADLINE_SIZE];
    const char *legend;
    bool wants_csv;         /* for `standings` */
    char player[NAME_SIZE]; /* for `answers`; empty if none was named */
} MapWords;

/* Reads `--level N`, or just `N`. With `may_reread` it also reads `--from FORMAT`, `--walls VALUES`
 * and `--legend ENTRIES...`. Returns false if there is anything else. */
bool map_words_read(MapWords *words, Span text, bool may_reread);
/* Reads `--format csv` or `--format text`, or for short `--csv` or `csv`. */
bool map_words_read_format(MapWords *words, Span text);
/* Reads a player's name, or nothing. */
bool map_words_read_player(MapWords *words, Span text);
/* Whether any word was given on how to read the map. */
bool map_words_are_given(const MapWords *words);

#endif
