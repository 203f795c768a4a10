/* Carries a game's what-ifs into the text of its map. Only those before the cursor count. */
#ifndef OWLBEAST_PLAY_WHAT_IF_TEXT_H
#define OWLBEAST_PLAY_WHAT_IF_TEXT_H

#include "timeline/timeline.h"

/* The rules as the files last gave them, before any what-if. */
const Rulebook *what_if_text_base_rules(const Timeline *timeline);
/* Makes each edit and setting since then in the files: a map, and then any rules files. They are as
 * sections.h takes them. */
void what_if_text_add_rules(const Timeline *timeline, Buffer *files, size_t count);
/* The latest text for a kind that has been applied since then, or NULL. */
const char *what_if_text_of(const Timeline *timeline, KindId kind);

/* What became of the what-ifs on actors. */
typedef struct {
    size_t placed;
    size_t crowded_out; /* added monsters whose cells are taken when the map starts */
    bool has_others;    /* such as a change of HP, which a map has no way to say */
} Placings;

/* Adds a `[place]` line for each monster that a what-if has added, unless the map has it already.
 * `loaded` is what the map gives so far, with no actors added for play. */
Placings what_if_text_add_monsters(const Timeline *timeline, const Scenario *loaded, Buffer *map);

#endif
