/* The files that a game's rules came from, as text, with the game's what-ifs made in them. */
#ifndef OWLBEAST_APP_SESSION_MAP_TEXTS_H
#define OWLBEAST_APP_SESSION_MAP_TEXTS_H

#include "app/store/map_file.h"
#include "play/what_if_text.h"

/* Starts as {0}. The files are the map, then each rules file, and then each answer. */
typedef struct {
    size_t count, first_answer;
    Buffer *before, *after; /* in UTF-8 */
    bool is_converted;  /* the map has no text of ours to change, so it is written from the game */
    MapOptions options; /* with which the new texts are to be loaded */
    Placings placings;
} MapTexts;

/* Writes an answer, which may have any heading or none, under its seat's heading. It can then be
 * edited as a rules file is. The heading that it had goes in `own_heading`, unless that is NULL. */
void map_texts_seat_answer(Span answer, KindId seat, Buffer *out, Buffer *own_heading);
/* Adds the scripts' sections from all of those files, as they were last read. A map in someone
 * else's format has none. `map` may be NULL, here and below, and `rules` say what the seats are. */
void map_texts_add_scripts(const MapFile *map, const Rulebook *rules, Buffer *out);
/* Reads the files afresh and makes the what-ifs in them. `base` holds the scripts that the user had
 * to edit. If one that is to be replaced has since changed on disk, this fails once, and `base`
 * catches up. Returns what the new texts load as, or NULL after an error. */
Scenario *map_texts_compose(MapTexts *texts, const MapFile *map, const Timeline *timeline,
                            Buffer *base, Report *report);
void map_texts_free(MapTexts *texts);
bool map_texts_is_changed(const MapTexts *texts, size_t file);
/* The name that a file after the first was given by. */
const char *map_texts_path(const MapTexts *texts, size_t file);

#endif
